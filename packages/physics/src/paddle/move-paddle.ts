import { isPassing } from '../narrow-phase/filter.ts';
import { roomFor } from '../queries/cast.ts';
import { queryContextOf } from '../queries/query-context.ts';
import type { StepContext } from '../solver/step-context.ts';
import { NO_CELL, type Ball, type Box, type Side } from '../world/body.ts';
import { finite, oneOf, SIDES } from '../world/validate.ts';
import type { World } from '../world/world.ts';

/** Where a paddle should go. */
export interface PaddleMove {
  /** The side of the paddle that hits the ball. The paddle moves along it. */
  face: Side;
  /** The new `x` of a paddle whose face is its top or bottom, and otherwise the new `y`. */
  to: number;
}

/** A pushed ball stays this many of its radii clear of the paddle, whatever the rounding. */
const CLEARANCE = 1e-7;

/** A ball that would cross its gap more often than this in a tick slides out of it instead. */
const MAX_CROSSINGS = 2;

/**
 * Puts a paddle in a new place at once, as a key or a pointer asks. Call it before each `stepWorld`.
 *
 * However far it goes, its end pushes along the balls whose centres are behind its face. It stops
 * at a ball that is against a solid, until that ball has slid out. Nothing else stops it.
 *
 * @throws RangeError if a field is not valid. The message names the field.
 */
export function movePaddle(world: World, paddle: Box, move: PaddleMove): void {
  placePaddle(queryContextOf, world, paddle, move);
}

/** @param contextOf - Is called only if a ball is beside the paddle, which is rare. */
export function placePaddle(
  contextOf: (world: World) => StepContext,
  world: World,
  paddle: Box,
  { face, to }: PaddleMove,
): void {
  const isVertical = face === 'left' || face === 'right';
  if (!isVertical && face !== 'top') oneOf('face', face, SIDES);
  if (!Number.isFinite(to)) finite('to', to);
  let beside: Ball[] | undefined;
  for (let at = 0; at < world.balls.length; at++) {
    const ball = world.balls[at]!;
    if (isBeside(ball, paddle, face)) (beside ??= []).push(ball);
  }
  if (beside) pushBalls(contextOf(world), paddle, beside, { face, to });
  else if (isVertical) paddle.y = to;
  else paddle.x = to;
}

/** Whether an end of the paddle can meet a ball. One in front of the face is left to the step. */
function isBeside(ball: Ball, paddle: Box, face: Side): boolean {
  const isVertical = face === 'left' || face === 'right';
  const across = isVertical ? ball.x - paddle.x : ball.y - paddle.y;
  const ahead = face === 'right' || face === 'bottom' ? across : -across;
  const halfDepth = (isVertical ? paddle.width : paddle.height) / 2;
  if (ahead >= halfDepth || -ahead >= halfDepth + ball.radius * (1 - CLEARANCE)) return false;
  if (paddle.response === 'pass' || (ball.mask & paddle.layer) === 0) return false;
  return !isPassing(ball.passing, paddle.id, NO_CELL);
}

function pushBalls(
  context: StepContext,
  paddle: Box,
  balls: Ball[],
  { face, to }: PaddleMove,
): void {
  const isVertical = face === 'left' || face === 'right';
  const [along, across, speed] = isVertical
    ? (['y', 'x', 'vy'] as const)
    : (['x', 'y', 'vx'] as const);
  const [length, depth] = isVertical
    ? [paddle.height, paddle.width]
    : [paddle.width, paddle.height];
  const from = paddle[along];
  const pushes = balls.map((ball) => {
    const { radius } = ball;
    const side = ball[along] < from ? -1 : 1;
    const behind = Math.max(0, Math.abs(ball[across] - paddle[across]) - depth / 2);
    // The distance between the centres when the two touch.
    const reach = length / 2 + Math.sqrt(radius * radius - behind * behind) + radius * CLEARANCE;
    const way = side * (Math.abs(to - from) + reach + Math.abs(ball[speed]));
    const room =
      way * (isVertical ? roomFor(context, ball, 0, way) : roomFor(context, ball, way, 0));
    // The paddle's place when it holds the ball against a solid.
    const limit = ball[along] + room - side * reach;
    if (side * (to - from) > 0 && side * (to - limit) > 0) {
      to = side * (limit - from) > 0 ? limit : from;
    }
    return { ball, side, reach, limit };
  });
  paddle[along] = to;
  for (const { ball, side, reach, limit } of pushes) {
    const gap = side * (limit - to);
    if (side * (ball[along] - to) < reach) {
      ball[along] = (gap < 0 ? limit : to) + side * reach;
      ball[speed] = side * Math.abs(ball[speed]) + 0;
    }
    if (gap * MAX_CROSSINGS < Math.abs(ball[speed])) ball[speed] = 0;
  }
}
