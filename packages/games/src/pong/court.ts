import type { Random } from '@arcade/loop';
import { addBall, addBox, createWorld, type Box, type World } from '@arcade/physics';
import { PADDLE_LAYER } from '../paddle/motion.ts';
import type { Rail } from '../paddle/steering.ts';
import type { PongOptions } from './options.ts';

/** A match of Pong. Player 0 has the left paddle, and the origin is the top left corner. */
export interface PongState<Variant = unknown> {
  /** The only record of balls and paddles. Every ball in it is in play. */
  world: World;
  goals: [left: number, right: number];
  scores: [left: number, right: number];
  /** The returns since the last goal. */
  rally: number;
  /** The ticks until the serve; 0 while the ball is in play. */
  serveIn: number;
  /** The player whom the next serve goes to. */
  serveTo: number;
  serves: Random;
  /** What the `variant` hook returned; `null` without one. */
  variant: Variant;
}

/** So thick and so long that no ball gets round a wall before its goal is counted. */
const WALL = 1000;

/** The paddles, then the walls above and below, and a ball at rest in the centre. */
export function createCourt(options: PongOptions): World {
  const { width, height, paddleWidth, paddleHeight, paddleInset, ballRadius } = options;
  const world = createWorld();
  const inset = paddleInset - paddleWidth / 2;
  for (const x of [inset, width - inset]) {
    addBox(world, {
      x,
      y: height / 2,
      width: paddleWidth,
      height: paddleHeight,
      layer: PADDLE_LAYER,
    });
  }
  for (const y of [-WALL / 2, height + WALL / 2]) {
    addBox(world, { x: width / 2, y, width: width + 2 * WALL, height: WALL, fixed: true });
  }
  addBall(world, { x: width / 2, y: height / 2, radius: ballRadius });
  return world;
}

/** A player's paddle. Set its `height` to resize it. */
export function paddleOf(state: PongState, player: number): Box {
  return state.world.boxes[player]!;
}

export function railOf({ height, paddleSpeed }: PongOptions): Rail {
  return { upright: true, start: 0, length: height, keySpeed: paddleSpeed };
}
