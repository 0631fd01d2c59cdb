import type { Ball } from './body.ts';
import { CREEP } from './shape.ts';
import type { Touch, Touches } from './touch.ts';
import type { World } from './world.ts';

/** A ball rests on a surface that it meets no faster than so many ticks of gravity would make it. */
export const REST = 2;

/** A wedge that would squeeze a ball out faster than so many times its own speed crushes it. */
const SQUEEZE = 4;

/** The velocity nearest to the ball's that runs into nothing it touches. */
const slide = { vx: NaN, vy: NaN };
const trial = { vx: NaN, vy: NaN };

/** Gives a ball the velocity with which it leaves all that it touches, at a time in its tick. */
export function respond(world: World, ball: Ball, touches: Touches, at: { phase: number }): void {
  let restitution = 0;
  let moving = false;
  for (let index = 0; index < touches.count; index++) {
    const touch = touches.list[index]!;
    if (!touch.hit || touch.response === 'pass') continue;
    if (touch.response === 'stop') {
      ball.vx = touch.vx;
      ball.vy = touch.vy;
      return;
    }
    if (touch.response === 'axis') turnOnAxis(ball, touch);
    else restitution = Math.max(restitution, ball.restitution * touch.body.restitution);
    moving ||= touch.vx !== 0 || touch.vy !== 0;
  }
  if (!findSlide(ball, touches)) return;

  // All the surfaces act as one mirror, whose normal is the direction of their push.
  const pushX = slide.vx - ball.vx;
  const pushY = slide.vy - ball.vy;
  const approach = Math.sqrt(pushX * pushX + pushY * pushY);
  if (approach === 0) return;
  const nx = pushX / approach;
  const ny = pushY / approach;

  // A tick's velocity is the true one at its middle. To mirror the one of this instant keeps the
  // energy exactly, so that a lossless ball neither climbs nor sinks and a lossy one comes to rest.
  const pull = world.gravityX * nx + world.gravityY * ny;
  const lag = pull * (at.phase - 0.5);
  let rebound = approach <= -REST * pull ? 0 : Math.max(0, restitution * (approach - lag) - lag);
  if (restitution === 0) rebound = 0;

  const speed = Math.sqrt(ball.vx * ball.vx + ball.vy * ball.vy);
  const advance = slide.vx * nx + slide.vy * ny;
  if (moving && advance > 0) {
    // A box adds its speed once. If it did so on every hit, a closing gap would pump the ball.
    const most = Math.max(1, restitution) * (2 * advance + Math.max(0, speed - ball.boost));
    const limit = Math.max(speed, most);
    const along = slide.vy * nx - slide.vx * ny;
    const room = Math.sqrt(Math.max(0, limit * limit - along * along)) - advance;
    if (room < rebound * (1 - CREEP)) rebound = Math.max(0, room);
  }
  ball.vx = slide.vx + rebound * nx + 0;
  ball.vy = slide.vy + rebound * ny + 0;
  if (capSpeed(world, ball) && moving && !isFree(ball, touches)) {
    ball.vx = slide.vx;
    ball.vy = slide.vy;
  }
  if (moving) {
    ball.boost = Math.max(0, ball.boost + Math.sqrt(ball.vx * ball.vx + ball.vy * ball.vy) - speed);
  }
}

/** Slows a ball to the world's limit, and says whether it had to. */
export function capSpeed({ maxSpeed }: World, ball: Ball): boolean {
  const squared = ball.vx * ball.vx + ball.vy * ball.vy;
  if (squared <= maxSpeed * maxSpeed) return false;
  const speed = Math.sqrt(squared);
  ball.vx = (ball.vx / speed) * maxSpeed;
  ball.vy = (ball.vy / speed) * maxSpeed;
  return true;
}

/** Whether the surfaces close in on a ball and leave it no way to go. */
export function isPinched(ball: Ball, touches: Touches): boolean {
  if (!findSlide(ball, touches)) return true;
  let fastest = Math.abs(ball.vx) + Math.abs(ball.vy);
  for (let at = 0; at < touches.count; at++) {
    const { vx, vy } = touches.list[at]!;
    fastest = Math.max(fastest, SQUEEZE * (Math.abs(vx) + Math.abs(vy)));
  }
  return slide.vx * slide.vx + slide.vy * slide.vy > fastest * fastest * 1.000001;
}

/** Whether a velocity runs into a surface. */
export function runsInto({ vx, vy }: { vx: number; vy: number }, touch: Touch): boolean {
  const scale = Math.abs(vx) + Math.abs(vy) + Math.abs(touch.vx) + Math.abs(touch.vy);
  return (touch.vx - vx) * touch.nx + (touch.vy - vy) * touch.ny > (scale * CREEP) / 2;
}

/** Reverses the component that does most to bring the ball closer, which is enough to leave. */
function turnOnAxis(ball: Ball, { nx, ny }: Touch): void {
  const alongX = ball.vx * nx;
  const alongY = ball.vy * ny;
  if (alongX + alongY >= 0) return;
  if (alongX < alongY) ball.vx = -ball.vx;
  else ball.vy = -ball.vy;
}

/** Sets `slide`: the ball's own velocity, or one along a surface, or one that two agree on. */
function findSlide(ball: Ball, touches: Touches): boolean {
  const { list, count } = touches;
  slide.vx = ball.vx;
  slide.vy = ball.vy;
  if (isFree(ball, touches)) return true;
  for (let at = 0; at < count; at++) {
    const touch = list[at]!;
    if (touch.response === 'pass' || !runsInto(ball, touch)) continue;
    const { nx, ny } = touch;
    const advance = touch.vx * nx + touch.vy * ny;
    const along = ball.vy * nx - ball.vx * ny;
    slide.vx = advance * nx - along * ny;
    slide.vy = advance * ny + along * nx;
    if (isFree(slide, touches)) return true;
  }
  let nearest = Infinity;
  for (let first = 0; first < count; first++) {
    for (let second = 0; second < first; second++) {
      const one = list[first]!;
      const other = list[second]!;
      const cross = one.nx * other.ny - one.ny * other.nx;
      if (one.response === 'pass' || other.response === 'pass' || cross === 0) continue;
      const oneAdvance = one.vx * one.nx + one.vy * one.ny;
      const otherAdvance = other.vx * other.nx + other.vy * other.ny;
      trial.vx = (oneAdvance * other.ny - otherAdvance * one.ny) / cross;
      trial.vy = (otherAdvance * one.nx - oneAdvance * other.nx) / cross;
      const dx = trial.vx - ball.vx;
      const dy = trial.vy - ball.vy;
      if (dx * dx + dy * dy >= nearest || !isFree(trial, touches)) continue;
      nearest = dx * dx + dy * dy;
      slide.vx = trial.vx;
      slide.vy = trial.vy;
    }
  }
  return nearest < Infinity;
}

function isFree(velocity: { vx: number; vy: number }, { list, count }: Touches): boolean {
  for (let at = 0; at < count; at++) {
    if (list[at]!.response !== 'pass' && runsInto(velocity, list[at]!)) return false;
  }
  return true;
}
