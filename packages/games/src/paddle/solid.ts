import type { Ball, BallPhysics, Box, Contact, PaddleMove, World } from '@arcade/physics';
import { targetOf, type Track } from './steering.ts';

/** Keeps a pushed ball clear of the paddle, whatever the rounding. */
const CLEARANCE = 1e-6;

/** Moves a paddle as an input says. */
export type Steer = (world: World, paddle: Box, input: number) => void;

/** @param facing - 1 if the paddle's face looks toward greater coordinates, and otherwise −1. */
export function createSteering(
  track: Track,
  facing: number,
  isSolid: boolean,
  movePaddle: BallPhysics['movePaddle'],
): Steer {
  const along = track.vertical ? 'y' : 'x';
  const faces = track.vertical ? (['left', 'right'] as const) : (['top', 'bottom'] as const);
  const move: PaddleMove = { face: faces[facing < 0 ? 0 : 1], to: NaN };
  return (world, paddle, input) => {
    move.to = targetOf(paddle, track, input);
    if (isSolid && world.revision >= 3) return movePaddle(world, paddle, move);
    const from = paddle[along];
    paddle[along] = move.to;
    if (isSolid) pushBalls(world.balls, paddle, track, from, facing);
  };
}

/** Revision 2 pushes along the balls that a paddle's end has met, but never stops the paddle. */
function pushBalls(
  balls: readonly Ball[],
  paddle: Box,
  track: Track,
  from: number,
  facing: number,
): void {
  const { vertical, start, length } = track;
  const to = vertical ? paddle.y : paddle.x;
  const halfDepth = (vertical ? paddle.width : paddle.height) / 2;
  for (let at = 0; at < balls.length; at++) {
    const ball = balls[at]!;
    const { radius } = ball;
    const ahead = facing * (vertical ? ball.x - paddle.x : ball.y - paddle.y);
    const behind = Math.max(0, -ahead - halfDepth);
    if (ahead >= halfDepth || behind >= radius) continue;
    const reach =
      (vertical ? paddle.height : paddle.width) / 2 + Math.sqrt(radius * radius - behind * behind);
    const place = vertical ? ball.y : ball.x;
    const side = place < from ? -1 : 1;
    if (side * (place - to) >= reach) continue;
    // Against a wall there is no room, and the paddle goes over the ball.
    const pushed = Math.max(
      start + radius,
      Math.min(start + length - radius, to + side * (reach + CLEARANCE)),
    );
    ball[vertical ? 'y' : 'x'] = pushed;
    const speed = vertical ? 'vy' : 'vx';
    ball[speed] = side * Math.abs(ball[speed]) + 0;
  }
}

/** Whether a ball's centre is in front of the paddle's face. */
export function isInFront(
  { x, y }: Contact,
  paddle: Box,
  { vertical }: Track,
  facing: number,
): boolean {
  return vertical
    ? facing * (x - paddle.x) >= paddle.width / 2
    : facing * (y - paddle.y) >= paddle.height / 2;
}
