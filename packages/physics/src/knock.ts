import { NO_CELL, type Ball, type ContactResponse } from './body.ts';
import { oneOf, RESPONSES } from './check.ts';
import type { Contact, ContactListener } from './contact.ts';
import { A_BALL, startPassing } from './passing.ts';
import { capSpeed, REST } from './response.ts';
import { findPassing } from './sweep.ts';
import type { World } from './world.ts';

/** Balls that rest on each other part at this share of gravity, or their knocks would never end. */
const PARTING = 1 / 16;

/** Whether two balls can hit each other. */
export function canKnock(ball: Ball, other: Ball): boolean {
  if ((ball.mask & other.layer) === 0 || (other.mask & ball.layer) === 0) return false;
  if (findPassing(ball.passing, other.id, A_BALL) >= 0) return false;
  return findPassing(other.passing, ball.id, A_BALL) < 0;
}

/** Bounces two balls that touch off each other, and tells a listener of it. */
export function knock(
  world: World,
  ball: Ball,
  other: Ball,
  at: { time: number },
  listener: ContactListener | undefined,
): void {
  const { x, y, vx, vy } = ball;
  const { vx: otherVx, vy: otherVy } = other;
  const distance = Math.sqrt((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y));
  const nx = (x - other.x) / distance;
  const ny = (y - other.y) / distance;
  const approach = (otherVx - vx) * nx + (otherVy - vy) * ny;
  if (!(approach > 0)) return;

  const pull = Math.abs(world.gravityX * nx + world.gravityY * ny);
  const bounce = approach * ball.restitution * other.restitution;
  const rebound = approach <= REST * pull ? pull * PARTING : bounce;
  const push = (approach + rebound) / (ball.mass + other.mass);
  ball.vx += push * other.mass * nx;
  ball.vy += push * other.mass * ny;
  other.vx -= push * ball.mass * nx;
  other.vy -= push * ball.mass * ny;
  capSpeed(world, ball);
  capSpeed(world, other);
  if (!listener) return;

  const { time } = at;
  // prettier-ignore
  const contact: Contact = {
    ball, body: other, cell: NO_CELL, nx, ny, crush: false, time, x, y, vx, vy, response: 'bounce',
  };
  const { vx: bouncedVx, vy: bouncedVy } = ball;
  const { vx: otherBouncedVx, vy: otherBouncedVy } = other;
  listener(contact);
  const response: ContactResponse = oneOf('contact.response', contact.response, RESPONSES);
  if (response !== 'pass' && response !== 'stop') return;
  const passes = response === 'pass';
  if (passes) startPassing(ball, other.id, A_BALL);
  if (ball.vx === bouncedVx && ball.vy === bouncedVy) {
    ball.vx = passes ? vx : 0;
    ball.vy = passes ? vy : 0;
  }
  if (other.vx === otherBouncedVx && other.vy === otherBouncedVy) {
    other.vx = passes ? otherVx : 0;
    other.vy = passes ? otherVy : 0;
  }
}
