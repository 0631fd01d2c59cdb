// The order of events. A step is an event-driven simulation: it jumps from one collision to the
// next, in order of time over all balls. So a brick goes to the ball that reaches it first.
//
// 1. Each ball has a sweep, and every collision on that sweep is an event in the queue.
// 2. Take the earliest event. At equal times the ball with the lower index goes first, and solids
//    go before other balls. So the order never depends on how the broad phase found the events.
// 3. Move only the balls of that event to its time, bounce them, and call the callback.
// 4. Give those balls new sweeps for the rest of the step, and queue their new events.
//
// A new sweep makes the ball's older events wrong, but they stay in the queue. Each event holds the
// version at which it was predicted, and is skipped if one of its balls has a newer sweep.
//
// The loop always ends, because each contact uses up some of the ball's bounce budget.

import { BUDGET, SWEEP_SIZE } from '../broad-phase/sweep-layout.ts';
import type { Ball } from '../world/body.ts';
import { checkBall } from '../world/validate.ts';
import { SOLIDS } from './event-queue.ts';
import { hasSolidHit, Impact, PASS_COST, recordPasses, resolveImpact } from './impact.ts';
import { checkMovableSolids, planSweep } from './plan-sweeps.ts';
import { reportContacts } from './report-contacts.ts';
import type { StepContext } from './step-context.ts';

/** Handles every collision of a step. */
export function handleEvents(context: StepContext): void {
  const { sweeps, events, event, listener } = context;
  // The callback may add balls to the world's list, and remove them.
  if (listener) sweeps.balls = sweeps.balls.slice();
  context.dirty = false;
  while (events.size > 0) {
    events.pop(event);
    const { ball, other } = event;
    if (!sweeps.isStale(ball, event)) {
      if (other === SOLIDS) handleSolids(context, ball);
      else if (!sweeps.isStale(other, event))
        context.ballCollisions!.handlePair(context, ball, other);
    }
    if (context.dirty) replanAll(context);
    if (listener && events.size === 0) {
      for (let each = 0; each < sweeps.count; each++) replanIfEdited(context, each);
    }
  }
}

function handleSolids(context: StepContext, ball: number): void {
  if (replanIfEdited(context, ball)) return;
  const { sweeps } = context;
  const body = sweeps.balls[ball]!;
  sweeps.advanceToEnd(ball);
  const givesWay = body.heap || context.world.revision >= 3;
  if (givesWay && sweeps.isOutOfBounces(ball) && context.findsPairs) {
    // A solid has reached a ball that waits among others. The ball gives way, whatever balls it meets.
    const { ghosts } = context.pairFinder!;
    if (!ghosts[ball]) sweeps.data[ball * SWEEP_SIZE + BUDGET] = context.world.bounceBudget;
    ghosts[ball] = 1;
    context.hasPressedBalls = true;
  }
  const isOutOfBounces = sweeps.isOutOfBounces(ball);
  const impact = (context.impact ??= new Impact(false));
  impact.begin(body, context.event);
  resolveImpact(context, impact, body, isOutOfBounces);
  if (context.listener) {
    reportContacts(context, impact, body);
    context.broadPhase.afterCallback?.();
  }
  recordPasses(impact, body);
  sweeps.data[ball * SWEEP_SIZE + BUDGET]! -= isOutOfBounces || hasSolidHit(impact) ? 1 : PASS_COST;
  if (context.findsPairs && hasSolidHit(impact)) sweeps.hasHitSolid[ball] = 1;
  if (!isOutOfBounces && sweeps.isOutOfBounces(ball)) takeBackGravity(context, body);
  if (!sweeps.isRemoved(ball)) planSweep(context, ball);
}

/** A ball that waits for the next step does not fall, so it must not keep the speed of that fall. */
export function takeBackGravity({ world, event }: StepContext, ball: Ball): void {
  if (world.revision === 1) return;
  const { gravityX, gravityY } = world;
  const falling = ball.vx * gravityX + ball.vy * gravityY;
  if (falling <= 0) return;
  const ticks = Math.min(1 - event.time, falling / (gravityX * gravityX + gravityY * gravityY));
  ball.vx -= gravityX * ticks;
  ball.vy -= gravityY * ticks;
}

function replanAll(context: StepContext): void {
  const { sweeps } = context;
  context.dirty = false;
  checkMovableSolids(context);
  context.broadPhase.beginSweeps?.(sweeps.count, false);
  for (let ball = 0; ball < sweeps.count; ball++) {
    if (sweeps.isRemoved(ball) || replanIfEdited(context, ball)) continue;
    sweeps.advanceTo(ball, context.event);
    planSweep(context, ball);
  }
}

/** A ball that the callback has changed goes on from there, for the time that it had left. */
export function replanIfEdited(context: StepContext, ball: number): boolean {
  const wasEdited = context.listener !== undefined && context.sweeps.wasEdited(ball);
  if (wasEdited) replan(context, ball);
  return wasEdited;
}

export function replan(context: StepContext, ball: number): void {
  if (context.sweeps.isRemoved(ball)) return;
  if (context.listener) checkBall(context.sweeps.balls[ball]!);
  planSweep(context, ball);
}
