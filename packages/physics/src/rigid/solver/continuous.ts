// Continuous collision. The solver has moved every body to the end of the step. A body that went too
// far into a wall on its way is taken back to where they met, and the next step finds that contact.

import type { Bounds } from '../collision/chain.ts';
import { separationAt, timeOfImpact, type SweptShape } from '../collision/time-of-impact.ts';
import { Transform } from '../collision/transform.ts';
import { sweptBounds, type BodySim, type Collider } from '../dynamics/body-sim.ts';
import { canCollide, updatePairs } from '../dynamics/pairs.ts';
import type { WorldSim } from '../dynamics/world-sim.ts';
import type { StepContext } from './context.ts';

/** A shape that moves by less than this share of its inner radius cannot pass through anything. */
const SAFE_TRAVEL = 0.5;

/** A shape may end a step this share of its inner radius deep. So a seam does not stop a slide. */
const SAFE_DEPTH = 0.25;

/** A shape and what it hits first. */
export interface Impact {
  mover: Collider;
  obstacle: Collider;
  time: number;
}

const moverBounds: Bounds = { minX: 0.5, minY: 0.5, maxX: 0.5, maxY: 0.5 };
const obstacleBounds: Bounds = { ...moverBounds };
const pose = /* @__PURE__ */ new Transform();

/** Whether some shape may be fast against another, when no point has moved more than `most`. */
export function isAnyFast(
  { leastRadius }: WorldSim,
  { awake, awakeCount }: StepContext,
  most: number,
): boolean {
  if (most > SAFE_TRAVEL * leastRadius) return true;
  for (let at = 0; at < awakeCount && 2 * most > SAFE_TRAVEL * leastRadius; at++) {
    const { isDynamic, travel, shapes } = awake[at]!;
    if (!isDynamic) continue;
    for (const shape of shapes) if (travel + most > SAFE_TRAVEL * shape.innerRadius) return true;
  }
  return false;
}

/** @returns The sensors that a shape went all the way through in this step. */
export function solveContinuous(sim: WorldSim, context: StepContext): Impact[] {
  const found = findImpacts(sim, context);
  if (found.length === 0) return found;
  const stops = earliestOfEach(found);
  // A moving obstacle takes the body along for the rest of the step, but not through a wall.
  const carried = new Set<BodySim>();
  for (const [body, impact] of stops) {
    if (impact.obstacle.body.travel === 0 || stops.has(impact.obstacle.body)) continue;
    carry(impact);
    carried.add(body);
  }
  for (const body of carried) stops.delete(body);
  if (carried.size > 0) {
    const atWalls = findImpacts(sim, context, carried);
    for (const [body, impact] of earliestOfEach(atWalls)) stops.set(body, impact);
  }
  stopWelded(sim, stops);
  for (const [body, { time }] of stops) stopAt(body, time, context);
  const passes = found.filter(isPass);
  return passes.filter(({ mover, time }) => time <= (stops.get(mover.body)?.time ?? 1));
}

/** What is welded to a body stops with it. A weld that was torn open would snap back, and throw both. */
function stopWelded({ joints }: WorldSim, stops: Map<BodySim, Impact>): void {
  const bodies = [...stops.keys()];
  for (const body of bodies) {
    const impact = stops.get(body)!;
    for (let at = body.firstJoint; at >= 0;) {
      const { a, b, json, nextOfA, nextOfB } = joints[at]!;
      const other = a === body ? b : a;
      at = a === body ? nextOfA : nextOfB;
      if (json.kind !== 'weld' || json.spring || !other.isDynamic) continue;
      if (impact.time >= (stops.get(other)?.time ?? 1)) continue;
      stops.set(other, impact);
      bodies.push(other);
    }
  }
}

/** With `carried`, it finds only the impacts of those bodies on what stands still. */
function findImpacts(sim: WorldSim, context: StepContext, carried?: Set<BodySim>): Impact[] {
  updatePairs(sim);
  const { colliders } = sim;
  const { pairs, pairCount } = sim.broadPhase;
  const impacts: Impact[] = [];
  for (let pair = 0; pair < 2 * pairCount; pair += 2) {
    const a = colliders[pairs[pair]!]!;
    const b = colliders[pairs[pair + 1]!]!;
    if (!a.body.isAwake && !b.body.isAwake) continue;
    const isWithWall = !a.body.isDynamic || !b.body.isDynamic;
    if (!isWithWall && !a.body.bullet && !b.body.bullet) continue;
    for (let side = 0; side < 2; side++) {
      const mover = side === 0 ? a : b;
      const obstacle = side === 0 ? b : a;
      if (!isSweptAgainst(mover, obstacle)) continue;
      if (carried && (obstacle.body.travel > 0 || !carried.has(mover.body))) continue;
      const time = firstImpact(sim, context, mover, obstacle);
      if (time <= 1) impacts.push({ mover, obstacle, time });
    }
  }
  return impacts;
}

function isPass({ mover, obstacle }: Impact): boolean {
  return mover.fields.sensor || obstacle.fields.sensor;
}

/** The first impact that stops each body. */
function earliestOfEach(impacts: readonly Impact[]): Map<BodySim, Impact> {
  const earliest = new Map<BodySim, Impact>();
  for (const impact of impacts) {
    const { body } = impact.mover;
    const isFirst = impact.time < (earliest.get(body)?.time ?? Infinity);
    if (isFirst && !isPass(impact)) earliest.set(body, impact);
  }
  return earliest;
}

function isSweptAgainst(mover: Collider, obstacle: Collider): boolean {
  const { body } = mover;
  const other = obstacle.body;
  if (!body.isDynamic || (other.isDynamic && !body.bullet)) return false;
  // Between a wall and what crushes it, the wall wins.
  if (body.isCrushed && other.travel > 0) return false;
  return body.travel + other.travel > SAFE_TRAVEL * mover.innerRadius;
}

function firstImpact(
  sim: WorldSim,
  context: StepContext,
  mover: Collider,
  obstacle: Collider,
): number {
  const one = sweptBounds(mover, moverBounds);
  const two = sweptBounds(obstacle, obstacleBounds);
  const isApart =
    one.minX > two.maxX || two.minX > one.maxX || one.minY > two.maxY || two.minY > one.maxY;
  if (isApart || !isFastAgainst(mover, obstacle.body)) return Infinity;
  if (!canCollide(sim, mover, obstacle)) return Infinity;
  const { body, chain, convex } = obstacle;
  const a: SweptShape = { convex: mover.convex, sweep: mover.body.sweep, reach: mover.reach };
  const b: SweptShape = { convex, sweep: body.sweep, reach: obstacle.reach };
  const timeOf = mover.fields.sensor || obstacle.fields.sensor ? timeOfPassing : timeOfStopping;
  let first = Infinity;
  if (chain) {
    const count = chain.query(body.pose, one, body.travel);
    for (let at = 0; at < count; at++) {
      b.convex = chain.select(chain.found[at]!, body.pose);
      first = Math.min(first, timeOf(a, b, mover.innerRadius, context.slop));
    }
  } else {
    first = timeOf(a, b, mover.innerRadius, context.slop);
    convex.place(body.pose);
  }
  mover.convex.place(mover.body.pose);
  return first;
}

/** Whether a shape moves far as the other body sees it. What rides in a drum or on a lift does not. */
function isFastAgainst({ body, reach, innerRadius }: Collider, { sweep: other }: BodySim): boolean {
  const { sweep } = body;
  const dx = sweep.dx - other.dx + other.turn * (sweep.y - other.y);
  const dy = sweep.dy - other.dy - other.turn * (sweep.x - other.x);
  const travel = Math.sqrt(dx * dx + dy * dy) + Math.abs(sweep.turn - other.turn) * reach;
  return travel > SAFE_TRAVEL * innerRadius;
}

function timeOfStopping(a: SweptShape, b: SweptShape, innerRadius: number, slop: number): number {
  const tolerance = Math.min(slop, innerRadius / 20);
  const start = separationAt(a, b, 0);
  const overlap = Math.min(start, 0);
  const deepest = overlap - Math.max(SAFE_DEPTH * (innerRadius + overlap), 2 * tolerance);
  const time = timeOfImpact(a, b, deepest, tolerance);
  return time <= 1 && start > 2 * slop ? Math.min(time, timeOfImpact(a, b, 0, tolerance)) : time;
}

/** An overlap at the start or the end of the step is found by the narrow phase. */
function timeOfPassing(a: SweptShape, b: SweptShape, innerRadius: number, slop: number): number {
  if (separationAt(a, b, 0) < 0 || separationAt(a, b, 1) < 0) return Infinity;
  const tolerance = Math.min(slop, innerRadius / 20);
  return timeOfImpact(a, b, -2 * tolerance, tolerance);
}

/** Ends a body's sweep where it is, relative to the obstacle, as it was when they met. */
function carry({ mover: { body }, obstacle, time }: Impact): void {
  const { sweep } = body;
  const other = obstacle.body;
  const met = other.sweep.poseAt(time, pose);
  const local = met.toLocal(sweep.x + time * sweep.dx, sweep.y + time * sweep.dy);
  const end = other.pose.toWorld(local.x, local.y);
  sweep.dx = end.x - sweep.x;
  sweep.dy = end.y - sweep.y;
  sweep.turn = time * sweep.turn + (1 - time) * other.sweep.turn;
  body.travel = Math.abs(sweep.dx) + Math.abs(sweep.dy) + Math.abs(sweep.turn) * body.reach;
  sweep.poseAt(1, body.pose);
  body.placeShapes();
  body.wake();
}

function stopAt(body: BodySim, time: number, { gravityX, gravityY }: StepContext): void {
  body.sweep.poseAt(time, body.pose);
  body.placeShapes();
  if (body.isAwake && !body.hasContact) {
    // It did not fall for the rest of the step, so it must not keep the speed of that fall.
    body.vx -= (1 - time) * body.gravityScale * gravityX;
    body.vy -= (1 - time) * body.gravityScale * gravityY;
  }
  body.wake();
}
