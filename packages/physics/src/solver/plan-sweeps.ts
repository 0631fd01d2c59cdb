import { BUDGET, DURATION, RADIUS, START, SWEEP_SIZE } from '../broad-phase/sweep-layout.ts';
import { VX, VY, X, Y } from '../broad-phase/sweep-layout.ts';
import { updatePassing } from '../narrow-phase/filter.ts';
import { clipToFirstHit } from '../narrow-phase/shape-cast.ts';
import { checkBall, checkBox, checkGrid, checkSegment } from '../world/validate.ts';
import { SOLIDS } from './event-queue.ts';
import { accelerate } from './response.ts';
import type { StepContext } from './step-context.ts';
import { DONE } from './sweep-buffer.ts';

/** A ball that is out of bounces can still be crushed this many times in the step. */
const MAX_EXTRA_CRUSHES = 8;

/** Applies gravity, and gives each ball its first sweep. Most balls need no search for that. */
export function startSweeps(context: StepContext): void {
  const { world, sweeps, broadPhase } = context;
  const { freeSpace, movable } = broadPhase;
  const { balls, bounceBudget } = world;
  const hasHeaps = !!world.heap;
  const hasSolids = movable.bodies.length + world.grids.length > 0;
  // No callback and no other ball can see where a free ball is in this step, so it can move at once.
  const isUnobserved = !context.listener && !world.ballsCollide;
  let moved = 0;
  const count = balls.length;
  sweeps.reset(balls);
  context.events.size = 0;
  context.findsPairs = false;
  broadPhase.beginSweeps?.(count, true);

  // The sweep is written here and not in a helper. A shorter function would be inlined into its
  // caller, and then V8 has no budget left to inline the calls in this loop.
  const { data, versions } = sweeps;
  for (let ball = 0; ball < count; ball++) {
    const body = balls[ball]!;
    checkBall(body);
    const hasMoved = hasHeaps && body.heap !== null;
    if (hasMoved) moved++;
    else accelerate(world, body);
    const isFree =
      hasMoved ||
      (hasSolids
        ? freeSpace.isFree(body, ball)
        : body.passing === null && freeSpace.isClearOfFixed(body, ball));
    if (isFree && isUnobserved) {
      body.x += body.vx;
      body.y += body.vy;
      versions[ball] = DONE;
      continue;
    }
    const at = ball * SWEEP_SIZE;
    data[at + X] = body.x;
    data[at + Y] = body.y;
    data[at + VX] = body.vx;
    data[at + VY] = body.vy;
    data[at + RADIUS] = body.radius;
    data[at + START] = versions[ball] = 0;
    data[at + DURATION] = 1;
    data[at + BUDGET] = bounceBudget;
    if (hasMoved) {
      data[at + VX] = data[at + VY] = 0;
      data[at + BUDGET] = -MAX_EXTRA_CRUSHES;
    } else if (!isFree) planSweep(context, ball);
  }
  if (world.ballsCollide && moved < count) context.ballCollisions!.findPairs(context);
}

/** Gives a ball a new sweep from where it is, and queues the collisions on that sweep. */
export function planSweep(context: StepContext, ball: number): void {
  const { sweeps, sweep, newEvent } = context;
  const body = sweeps.balls[ball]!;
  const budget = sweeps.data[ball * SWEEP_SIZE + BUDGET]!;
  sweep.copyBall(body);
  sweep.start = sweeps.data[ball * SWEEP_SIZE + START]!;
  sweep.duration = Math.max(0, 1 - sweep.start);
  if (body.passing !== null) updatePassing(context, body, sweep);
  if (budget <= 0) sweep.vx = sweep.vy = 0;
  const hitsSolid = budget > -MAX_EXTRA_CRUSHES && clipToFirstHit(context, sweep);
  sweeps.store(ball, sweep);
  if (hitsSolid) {
    newEvent.time = sweep.start + sweep.duration;
    newEvent.ball = ball;
    newEvent.other = SOLIDS;
    newEvent.version = sweeps.version;
    context.events.push(newEvent);
  }
  if (context.findsPairs) context.pairFinder!.add(ball);
}

/**
 * Throws if the user has set a bad number in a grid, or in a body that is not fixed.
 *
 * @returns Whether any of those bodies may move, or did in the last step.
 */
export function checkMovableSolids({ world: { grids }, broadPhase }: StepContext): boolean {
  broadPhase.syncMovable();
  broadPhase.onMoved?.();
  const { bodies } = broadPhase.movable;
  let hasMotion = false;
  for (let at = 0; at < bodies.length; at++) {
    const body = bodies[at]!;
    if (body.kind === 'box') checkBox(body);
    else checkSegment(body);
    if (body.kind !== 'box' || body.vx !== 0 || body.vy !== 0 || body.lastMotion) hasMotion = true;
  }
  for (let at = 0; at < grids.length; at++) checkGrid(grids[at]!);
  return hasMotion;
}
