import type { Random } from '@arcade/loop';
import { OptionError } from '@arcade/loop/options';
import { addBall, addBox, addGrid, createWorld } from '@arcade/physics';
import type { Ball, Box, World } from '@arcade/physics';
import { PADDLE_LAYER } from '../paddle/motion.ts';
import type { Rail } from '../paddle/steering.ts';
import { gridOf, type BrickColor, type Layout } from './bricks.ts';
import type { BreakoutOptions } from './options.ts';

/** A game of Breakout. The origin is the centre of the field. */
export interface BreakoutState<Variant = unknown> {
  /** The only record of balls, paddle and bricks. Every ball in it is in play. */
  world: World;
  score: number;
  lives: number;
  level: number;
  /** The ticks until the serve; 0 while the ball is in play. */
  serveIn: number;
  /** The side that the next serve goes to: −1 is left and 1 is right. */
  serveTo: number;
  serves: Random;
  /** `null` while the game is open. A hook may set it to end the game. */
  outcome: 'won' | 'lost' | null;
  /** What the `variant` hook returned; `null` without one. */
  variant: Variant;
}

/** The options that say where the paddle can go, and how it sends a ball. */
export type FieldOptions = Pick<BreakoutOptions, 'width' | 'height' | 'paddleSpeed' | 'spread'>;

/** So thick and so long that no ball gets round a wall before it is counted as lost. */
const WALL = 1000;
/** The least room for a ball between the bricks and the paddle, in radii. */
const ROOM = 8;
const ROW_COLORS: readonly BrickColor[] = ['red', 'orange', 'yellow', 'green', 'blue', 'purple'];

/** The paddle, three walls, and a grid with no brick yet. */
export function createField(options: BreakoutOptions): World {
  const { width, height, paddleWidth, paddleHeight } = options;
  const world = createWorld();
  const y = height / 2 - options.paddleInset;
  addBox(world, { x: 0, y, width: paddleWidth, height: paddleHeight, layer: PADDLE_LAYER });
  for (const side of [-1, 1]) {
    const x = (side * (width + WALL)) / 2;
    addBox(world, { x, y: 0, width: WALL, height: height + 2 * WALL, fixed: true });
  }
  addBox(world, { x: 0, y: -(height + WALL) / 2, width, height: WALL, fixed: true });
  addGrid(world, {
    left: -width / 2,
    top: options.headroom - height / 2,
    cols: 1,
    rows: 1,
    cellWidth: width,
    cellHeight: options.brickHeight,
    response: 'axis',
  });
  return world;
}

export function checkRoom(options: BreakoutOptions): void {
  const { height, rows, brickHeight, headroom, ballRadius, paddleInset, paddleHeight } = options;
  const needed = headroom + rows * brickHeight + ROOM * ballRadius + paddleHeight / 2 + paddleInset;
  if (needed <= height) return;
  throw new OptionError(
    `${rows} rows of bricks leave no room for the ball in a field ${height} high. ` +
      `Raise "height" to ${Math.ceil(needed)}, or lower "brickHeight".`,
    'height',
  );
}

/** Full rows, with a colour for each. */
export function plainLayout({ rows, cols }: BreakoutOptions): Layout {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, () => ({ color: ROW_COLORS[row % ROW_COLORS.length]!, hits: 1 })),
  );
}

export function railOf({ width, paddleSpeed }: FieldOptions): Rail {
  return { upright: false, start: -width / 2, length: width, keySpeed: paddleSpeed };
}

/** The paddle. */
export function paddleOf(state: BreakoutState): Box {
  return state.world.boxes[0]!;
}

/** Sets the paddle's width, which is kept from 1 up to the field's. */
export function resizePaddle(state: BreakoutState, width: number): void {
  const edge = -gridOf(state).left;
  const paddle = paddleOf(state);
  paddle.width = Math.max(1, Math.min(2 * edge, width));
  paddle.x = Math.max(paddle.width / 2 - edge, Math.min(edge - paddle.width / 2, paddle.x));
}

/** Turns a ball to move `slope` pixels to the right for each one up or down, at the same speed. */
export function slantBall(ball: Ball, slope: number): void {
  const { vx, vy } = ball;
  const climb = Math.sqrt((vx * vx + vy * vy) / (1 + slope * slope));
  ball.vx = slope * climb;
  ball.vy = vy > 0 ? climb : -climb;
}

/** Adds a twin of a ball, with the slope that {@link slantBall} takes. */
export function splitBall(state: BreakoutState, ball: Ball, slope: number): Ball {
  const twin = addBall(state.world, ball);
  slantBall(twin, slope);
  return twin;
}
