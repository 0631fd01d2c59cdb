import { randomFraction, randomInt, type Bot, type Random } from '@arcade/loop';
import type { Pace } from '@arcade/loop/cartridge';
import { cellBounds, predictPath, type Ball } from '@arcade/physics';
import { PADDLE_LAYER } from '../paddle/motion.ts';
import { createReflexes, looksNow, reach, skillOf, watch } from '../paddle/reflexes.ts';
import type { Reflexes, Skill } from '../paddle/reflexes.ts';
import { gridOf } from './bricks.ts';
import { paddleOf, railOf, type BreakoutState, type FieldOptions } from './field.ts';

const SKILLS: Readonly<Record<Pace, Skill>> = {
  human: { speed: 1.6, reaction: 12, error: 4.5 },
  // Even this one errs with a fast ball, so that its games end.
  full: { speed: 6, reaction: 1, error: 1.2 },
};

/** How far from the paddle's centre it dares to take a ball. */
const DARING = 0.7;
/** The share of its shots that go anywhere, which gets round unbreakable bricks in the end. */
const WILD_SHOTS = 0.25;
const FORESIGHT_TICKS = 240;
/** It runs an errand only while no ball is due within so many ticks. */
const SPARE_TICKS = 45;

/**
 * A bot that waits for the next ball on its predicted path, and aims it at a brick.
 *
 * @param errand - Where to take the paddle while no ball is near, such as under a capsule.
 */
export function breakoutBot<Variant>(
  options: FieldOptions,
  level: Pace | Skill,
  errand?: (state: BreakoutState<Variant>) => number | undefined,
): Bot<BreakoutState<Variant>> {
  const skill = skillOf(level, SKILLS);
  const rail = railOf(options);

  function look(state: BreakoutState<Variant>, reflexes: Reflexes): void {
    const paddle = paddleOf(state);
    const ball = nextToArrive(state);
    const isFree = !ball || (paddle.y - ball.y) / ball.vy > SPARE_TICKS;
    const errandX = isFree ? errand?.(state) : undefined;
    if (!ball || errandX !== undefined) {
      reflexes.ball = 0;
      reflexes.target = errandX ?? (paddle.x + (state.world.balls[0]?.x ?? 0) / 2) / 2;
    } else if (watch(reflexes, ball)) {
      const untilY = paddle.y - paddle.height / 2 - ball.radius;
      const forecast = { ticks: FORESIGHT_TICKS, mask: ~PADDLE_LAYER, untilY };
      const { x } = ball.y < untilY ? predictPath(state.world, ball, forecast).at(-1)! : ball;
      const misjudged = reflexes.slip * skill.error * (Math.abs(ball.vx) + ball.vy);
      const offset = chooseOffset(state, x, reflexes);
      reflexes.target = x - (offset * paddle.width) / 2 + misjudged;
    }
  }

  /** The falling ball that is due first, of those that the paddle may still get to. */
  function nextToArrive(state: BreakoutState): Ball | undefined {
    const paddle = paddleOf(state);
    const { balls } = state.world;
    let next: Ball | undefined;
    let soonest = Infinity;
    for (const ball of balls) {
      if (ball.vy <= 0 || ball.y > paddle.y) continue;
      let ticks = (paddle.y - ball.y) / ball.vy;
      const way = Math.abs(ball.x - paddle.x) - paddle.width / 2;
      if (way > ticks * skill.speed * rail.keySpeed) ticks += FORESIGHT_TICKS;
      if (ticks >= soonest) continue;
      next = ball;
      soonest = ticks;
    }
    return next;
  }

  function chooseOffset(state: BreakoutState, x: number, { random }: Reflexes): number {
    if (randomFraction(random) < WILD_SHOTS) return (2 * randomFraction(random) - 1) * DARING;
    const brick = cellBounds(gridOf(state), someBrick(state, random));
    const slope = (brick.x - x) / Math.max(1, paddleOf(state).y - brick.y);
    return Math.max(-DARING, Math.min(DARING, slope / options.spread));
  }

  return {
    init: createReflexes,
    input(state, reflexes: Reflexes) {
      if (looksNow(reflexes, skill)) look(state, reflexes);
      return reach(reflexes, skill, rail, paddleOf(state));
    },
  };
}

function someBrick(state: BreakoutState, random: Random): number {
  const { cells } = gridOf(state);
  let cell = randomInt(random, cells.length);
  for (let left = cells.length; left > 0 && cells[cell]! <= 0; left--) {
    cell = (cell + 1) % cells.length;
  }
  return cell;
}
