import type { ContactListener } from '../world/contact.ts';
import { finishMove } from '../world/motion.ts';
import { NEWEST_REVISION } from '../world/revision.ts';
import { checkBall } from '../world/validate.ts';
import { checkOptions, type World } from '../world/world.ts';
import { ballCollisions } from './ball-collisions.ts';
import { handleEvents } from './event-loop.ts';
import { checkMovableSolids, startSweeps } from './plan-sweeps.ts';
import { contextOf, type StepContext } from './step-context.ts';

/** With more balls than this, it is unlikely that all of them are in free space. */
const MAX_FAST_PATH_BALLS = 8;

/**
 * Advances a world by one tick. Contacts are handled in order of time. After each contact, the ball
 * travels on for the rest of the tick.
 *
 * @param onContact - Is called for each contact, after the bounce. It may change the ball, choose
 * another response, and add or remove bodies.
 * @throws RangeError if a field was set to a bad number. The message names the field.
 */
export function stepWorld<Data>(world: World<Data>, onContact?: ContactListener<Data>): void {
  const context = contextOf(world);
  context.ballCollisions = ballCollisions;
  if (context.broadPhase.checksUntilLock > 0) context.broadPhase.checkFixed();
  step(context, onContact as ContactListener | undefined);
}

export function step(context: StepContext, onContact: ContactListener | undefined): void {
  const { world } = context;
  if (context.isLocked) {
    throw new Error('This world is in a step. Step it again after the callback.');
  }
  const hasSolids = context.broadPhase.movable.bodies.length + world.grids.length > 0;
  const hasMotion = hasSolids && checkMovableSolids(context);
  if (tryFastPath(context, hasSolids)) {
    if (hasMotion) moveSolids(context);
    return;
  }
  moveBalls(context, onContact);
  moveSolids(context);
  if (world.revision >= 3 && (context.hasOverlap || context.hasPressedBalls))
    context.ballCollisions!.separateBalls(context);
}

/** Moves a few balls straight on if none can hit anything, as in most steps of most games. */
function tryFastPath(
  { world, broadPhase: { freeSpace } }: StepContext,
  hasSolids: boolean,
): boolean {
  const { balls, maxSpeed } = world;
  if (balls.length > 1 && (world.ballsCollide || balls.length > MAX_FAST_PATH_BALLS)) return false;
  if (world.gravityX !== 0 || world.gravityY !== 0 || !(maxSpeed > 0)) return false;
  // The full step throws the error for this.
  if (world.revision > NEWEST_REVISION) return false;
  for (let at = 0; at < balls.length; at++) {
    const ball = balls[at]!;
    checkBall(ball);
    if (ball.vx * ball.vx + ball.vy * ball.vy > maxSpeed * maxSpeed) return false;
    if ((ball.drag ?? 0) !== 0 || ball.passing !== null) return false;
    if (!(hasSolids ? freeSpace.isFree(ball, at) : freeSpace.isClearOfFixed(ball, at)))
      return false;
  }
  for (let at = 0; at < balls.length; at++) {
    const ball = balls[at]!;
    ball.x += ball.vx;
    ball.y += ball.vy;
  }
  return true;
}

function moveBalls(context: StepContext, listener: ContactListener | undefined): void {
  const { world } = context;
  const hasHeaps = !!world.heap;
  checkOptions(world);
  context.listener = listener;
  context.isLocked = true;
  context.hasOverlap = context.hasPressedBalls = false;
  try {
    if (hasHeaps) context.ballCollisions!.moveHeaps(context);
    startSweeps(context);
    if (context.events.size > 0) handleEvents(context);
    context.sweeps.finish();
    if (hasHeaps) context.ballCollisions!.finishHeaps(context);
  } finally {
    context.isLocked = false;
    context.broadPhase.endSweeps?.();
    context.listener = context.removed = undefined;
  }
}

function moveSolids({ broadPhase }: StepContext): void {
  const { bodies } = broadPhase.movable;
  for (let at = 0; at < bodies.length; at++) finishMove(bodies[at]!);
  broadPhase.onMoved?.();
}
