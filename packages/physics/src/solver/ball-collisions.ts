// All that balls do to each other. The rest of the solver reaches it only through the step's context.

import { BallPairFinder, type PairListener } from '../broad-phase/ball-pair-finder.ts';
import { BUDGET, RADIUS, START, SWEEP_SIZE, VX, VY } from '../broad-phase/sweep-layout.ts';
import { canCollide } from '../narrow-phase/filter.ts';
import { computeBallTimeOfImpact } from '../narrow-phase/time-of-impact.ts';
import { collideBalls } from './collide-balls.ts';
import { replan, replanIfEdited, takeBackGravity } from './event-loop.ts';
import { isBouncy, joinHeap } from './heap/membership.ts';
import { finishHeaps, moveHeaps } from './heap/move-heaps.ts';
import { separateBalls } from './heap/separate-balls.ts';
import type { BallCollisions, StepContext } from './step-context.ts';
import type { SweepBuffer } from './sweep-buffer.ts';

/** A ball that has bounced this often in a step joins a heap when it comes to rest on another. */
const BOUNCES_TO_REST = 4;

/** A ball that has bounced this often in a step joins a heap at its next lossy collision. */
const BOUNCES_TO_COLLAPSE = 16;

/** Balls part by themselves if their velocities differ by this share of their two radii. */
const PARTING_SPEED = 0.05;

export const ballCollisions: BallCollisions = {
  moveHeaps,
  findPairs,
  handlePair,
  finishHeaps,
  separateBalls,
};

function findPairs(context: StepContext): void {
  const { world, sweeps } = context;
  context.findsPairs = true;
  sweeps.hasHitSolid.fill(0);
  (context.pairFinder ??= new BallPairFinder(new PairTester(context))).addAll(world, sweeps.data);
}

/** Tests the pairs that the broad phase finds, and queues those that collide. */
class PairTester implements PairListener {
  declare private readonly context: StepContext;

  constructor(context: StepContext) {
    this.context = context;
  }

  onPair(ball: number, other: number): void {
    const { context } = this;
    const { sweeps, newEvent } = context;
    const isHit = computeBallTimeOfImpact(sweeps.data, ball, other, newEvent);
    if (newEvent.startsInside) {
      newEvent.startsInside = false;
      context.hasOverlap ||= stayTogether(sweeps, ball, other);
    }
    if (!isHit) return;
    newEvent.ball = Math.min(ball, other);
    newEvent.other = Math.max(ball, other);
    newEvent.version = sweeps.version;
    context.events.push(newEvent);
  }
}

/** Whether two balls that overlap at the start of the step need a push to part. */
function stayTogether({ data, balls }: SweepBuffer, ball: number, other: number): boolean {
  const a = ball * SWEEP_SIZE;
  const b = other * SWEEP_SIZE;
  if (ball === other || data[a + START] !== 0 || data[b + START] !== 0) return false;
  const radii = data[a + RADIUS]! + data[b + RADIUS]!;
  const speed = Math.abs(data[a + VX]! - data[b + VX]!) + Math.abs(data[a + VY]! - data[b + VY]!);
  const one = balls[ball]!;
  const two = balls[other]!;
  return speed < radii * PARTING_SPEED && !(one.heap && two.heap) && canCollide(one, two);
}

function handlePair(context: StepContext, ball: number, other: number): void {
  if (replanIfEdited(context, ball) || replanIfEdited(context, other)) return;
  const { world, sweeps, event } = context;
  const { balls, data, hasHitSolid } = sweeps;
  const { ghosts } = context.pairFinder!;
  if (ghosts[ball] || ghosts[other] || !canCollide(balls[ball]!, balls[other]!)) return;
  const budget = Math.min(data[ball * SWEEP_SIZE + BUDGET]!, data[other * SWEEP_SIZE + BUDGET]!);
  sweeps.advanceTo(ball, event);
  sweeps.advanceTo(other, event);
  if (budget <= 0) stopFalling(context, ball, other);
  const outcome = collideBalls(context, balls[ball]!, balls[other]!, event);

  const bounces = world.bounceBudget - budget;
  const isStuck =
    outcome === 'resting'
      ? bounces >= BOUNCES_TO_REST && !isBouncy(world, balls[ball]!)
      : bounces >= BOUNCES_TO_COLLAPSE && outcome === 'lossy';
  // Balls that fall together are no heap.
  const isPiling = budget <= 1 || (isStuck && hasHitSolid[ball]! + hasHitSolid[other]! > 0);
  const hasGravity = world.gravityX !== 0 || world.gravityY !== 0;
  const joinsHeap = isPiling && hasGravity && world.revision !== 1;
  if (joinsHeap && budget > 0) stopFalling(context, ball, other);
  // A ball that is out of bounces cannot move away, so the ball that hits it stops too.
  const bothStop = joinsHeap || budget <= 0;
  for (let turn = 0; turn < 2; turn++) {
    const each = turn === 0 ? ball : other;
    const left = data[each * SWEEP_SIZE + BUDGET]!;
    data[each * SWEEP_SIZE + BUDGET] = bothStop ? Math.min(0, left) : left - 1;
    if (joinsHeap) joinHeap(world, balls[each]!, outcome === 'resting');
    sweeps.disable(each);
  }
  replan(context, ball);
  replan(context, other);
}

function stopFalling(context: StepContext, ball: number, other: number): void {
  const { sweeps } = context;
  if (!sweeps.isOutOfBounces(ball)) takeBackGravity(context, sweeps.balls[ball]!);
  if (!sweeps.isOutOfBounces(other)) takeBackGravity(context, sweeps.balls[other]!);
}
