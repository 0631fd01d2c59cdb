import { randomFraction, type Bot } from '@arcade/loop';
import type { Pace } from '@arcade/loop/cartridge';
import { predictPath, type Ball, type Box } from '@arcade/physics';
import { PADDLE_LAYER } from '../paddle/motion.ts';
import { createReflexes, looksNow, reach, skillOf, watch } from '../paddle/reflexes.ts';
import type { Reflexes, Skill } from '../paddle/reflexes.ts';
import { paddleOf, railOf, type PongState } from './court.ts';
import type { PongOptions, Strength } from './options.ts';

const SKILLS: Readonly<Record<Strength | Pace, Skill>> = {
  easy: { speed: 0.45, reaction: 30, error: 7 },
  normal: { speed: 0.7, reaction: 20, error: 4 },
  hard: { speed: 1, reaction: 10, error: 2 },
  human: { speed: 1.3, reaction: 16, error: 3.2 },
  // Even this one errs a little at the top speed, so that a match of two of them ends.
  full: { speed: 4, reaction: 1, error: 0.7 },
};

/** How far from the paddle's centre it dares to take a ball, to send it away from the opponent. */
const DARING = 0.6;
const FORESIGHT_TICKS = 300;

/**
 * A bot for either paddle: the computer at one of its strengths, a player at a pace, or a skill
 * of your own. It follows the ball's predicted path, so it knows a variant's obstacles too.
 */
export function pongBot(options: PongOptions, level: Strength | Pace | Skill): Bot<PongState> {
  const skill = skillOf(level, SKILLS);
  const rail = railOf(options);

  function look(state: PongState, reflexes: Reflexes, player: number): void {
    const paddle = paddleOf(state, player);
    const ball = nextToArrive(state.world.balls, paddle, player === 0 ? -1 : 1);
    if (!ball) {
      reflexes.ball = 0;
      reflexes.target = (options.height / 2 + paddle.y) / 2;
    } else if (watch(reflexes, ball)) {
      const untilX = paddle.x - Math.sign(ball.vx) * (paddle.width / 2 + ball.radius);
      const forecast = { ticks: FORESIGHT_TICKS, mask: ~PADDLE_LAYER, untilX };
      const { y } = predictPath(state.world, ball, forecast).at(-1)!;
      const away = paddleOf(state, 1 - player).y < y ? 1 : -1;
      const offset = away * DARING * (0.5 + randomFraction(reflexes.random) / 2);
      const misjudged = reflexes.slip * skill.error * Math.abs(ball.vx);
      reflexes.target = y - (offset * paddle.height) / 2 + misjudged;
    }
  }

  return {
    init: createReflexes,
    input(state, reflexes: Reflexes, player) {
      if (looksNow(reflexes, skill)) look(state, reflexes, player);
      return reach(reflexes, skill, rail, paddleOf(state, player));
    },
  };
}

function nextToArrive(balls: readonly Ball[], paddle: Box, direction: number): Ball | undefined {
  let next: Ball | undefined;
  let soonest = Infinity;
  for (const ball of balls) {
    if (ball.vx * direction <= 0) continue;
    const ticks = (paddle.x - ball.x) / ball.vx;
    if (ticks < 0 || ticks >= soonest) continue;
    next = ball;
    soonest = ticks;
  }
  return next;
}
