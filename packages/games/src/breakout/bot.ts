import { randomFraction, randomInt, type Bot, type Random } from '@arcade/loop';
import type { Pace } from '@arcade/loop/cartridge';
import { cellBounds, predictPath, type Ball, type BallPhysics } from '@arcade/physics';
import { countDownReaction, createBotMemory, followBall, inputToTarget } from '../paddle/bot.ts';
import { skillOf, type BotMemory, type Skill } from '../paddle/bot.ts';
import { PADDLE_LAYER } from '../paddle/steering.ts';
import { gridOf } from './bricks.ts';
import type { PlayfieldOptions } from './options.ts';
import { paddleOf, trackOf } from './paddle.ts';
import type { BreakoutState } from './state.ts';

const SKILLS: Readonly<Record<Pace, Skill>> = {
  human: { speed: 1.6, reaction: 12, error: 4.5 },
  // Even the best bot can miss a fast ball, so that its games end.
  full: { speed: 6, reaction: 1, error: 1.2 },
};

/** The bot aims with this share of the paddle, from its centre. */
const MAX_AIM_OFFSET = 0.7;
/** This share of the shots is random, so that the ball gets past unbreakable bricks in the end. */
const RANDOM_SHOT_SHARE = 0.25;
const PREDICTION_TICKS = 240;
/** The bot is idle while no ball will arrive within this many ticks. */
const IDLE_TICKS = 45;

/**
 * Creates a bot that predicts where the next ball will land, and aims it at a brick.
 *
 * @param idleTarget - Returns the x to move to while no ball is near, such as that of a capsule.
 */
export function breakoutBot<Variant>(
  options: PlayfieldOptions,
  level: Pace | Skill,
  idleTarget?: (state: BreakoutState<Variant>) => number | undefined,
): Bot<BreakoutState<Variant>> {
  return createBreakoutBot(predictPath, options, level, idleTarget);
}

export function createBreakoutBot<Variant>(
  predict: BallPhysics['predictPath'],
  options: PlayfieldOptions,
  level: Pace | Skill,
  idleTarget?: (state: BreakoutState<Variant>) => number | undefined,
): Bot<BreakoutState<Variant>> {
  const skill = skillOf(level, SKILLS);
  const track = trackOf(options);

  function chooseTarget(state: BreakoutState<Variant>, memory: BotMemory): void {
    const paddle = paddleOf(state);
    const ball = nextToArrive(state);
    const isIdle = !ball || (paddle.y - ball.y) / ball.vy > IDLE_TICKS;
    const idleX = isIdle ? idleTarget?.(state) : undefined;
    if (!ball || idleX !== undefined) {
      memory.ball = 0;
      memory.target = idleX ?? (paddle.x + (state.world.balls[0]?.x ?? 0) / 2) / 2;
    } else if (followBall(memory, ball)) {
      const untilY = paddle.y - paddle.height / 2 - ball.radius;
      const query = { ticks: PREDICTION_TICKS, mask: ~PADDLE_LAYER, untilY };
      const { x } = ball.y < untilY ? predict(state.world, ball, query).at(-1)! : ball;
      const error = memory.slip * skill.error * (Math.abs(ball.vx) + ball.vy);
      const offset = chooseOffset(state, x, memory);
      memory.target = x - (offset * paddle.width) / 2 + error;
    }
  }

  /** Finds the falling ball that arrives first. It prefers balls that the paddle can reach. */
  function nextToArrive(state: BreakoutState): Ball | undefined {
    const paddle = paddleOf(state);
    const { balls } = state.world;
    let next: Ball | undefined;
    let soonest = Infinity;
    for (const ball of balls) {
      if (ball.vy <= 0 || ball.y > paddle.y) continue;
      let ticks = (paddle.y - ball.y) / ball.vy;
      const distance = Math.abs(ball.x - paddle.x) - paddle.width / 2;
      if (distance > ticks * skill.speed * track.keySpeed) ticks += PREDICTION_TICKS;
      if (ticks >= soonest) continue;
      next = ball;
      soonest = ticks;
    }
    return next;
  }

  function chooseOffset(state: BreakoutState, x: number, { random }: BotMemory): number {
    if (randomFraction(random) < RANDOM_SHOT_SHARE)
      return (2 * randomFraction(random) - 1) * MAX_AIM_OFFSET;
    const brick = cellBounds(gridOf(state), randomBrick(state, random));
    const slope = (brick.x - x) / Math.max(1, paddleOf(state).y - brick.y);
    return Math.max(-MAX_AIM_OFFSET, Math.min(MAX_AIM_OFFSET, slope / options.spread));
  }

  return {
    init: createBotMemory,
    input(state, memory: BotMemory) {
      if (countDownReaction(memory, skill)) chooseTarget(state, memory);
      return inputToTarget(memory, skill, track, paddleOf(state));
    },
  };
}

function randomBrick(state: BreakoutState, random: Random): number {
  const { cells } = gridOf(state);
  let cell = randomInt(random, cells.length);
  for (let left = cells.length; left > 0 && cells[cell]! <= 0; left--) {
    cell = (cell + 1) % cells.length;
  }
  return cell;
}
