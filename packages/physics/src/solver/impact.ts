import { Sweep } from '../broad-phase/sweep.ts';
import type { CollisionContext } from '../narrow-phase/collision-context.ts';
import { startPassing } from '../narrow-phase/filter.ts';
import { buildManifold, Manifold, type ManifoldPoint } from '../narrow-phase/manifold.ts';
import type { Ball } from '../world/body.ts';
import { findDepenetration } from './depenetration.ts';
import { applyResponse, isPinched, VelocitySolution } from './response.ts';

/** Passing through a solid uses up this share of a bounce, so that passes also come to an end. */
export const PASS_COST = 1 / 64;

/** A ball is crushed when its room is under this share of its radius, or it would never stop bouncing. */
const CRUSH_MARGIN = 0.25;

/** One instant at which a ball hits one or more solids. */
export class Impact {
  /** The ball as it arrives. Its `start` is the time of the impact. */
  declare readonly arrival: Sweep;
  /** The ball's `boost` as it arrives. */
  boost = NaN;
  /** How much of the tick has passed, from 0 to 1. Only a prediction goes on for several ticks. */
  tickFraction = NaN;
  readonly manifold = new Manifold();
  /** The solids within the crush margin. */
  readonly nearby = new Manifold();
  readonly solution = new VelocitySolution();

  constructor(isQuery: boolean) {
    this.arrival = new Sweep(isQuery);
    this.arrival.duration = 0;
  }

  /** Records the arrival of a ball at a time. `tick` is the whole tick in which that time lies. */
  begin(ball: Ball, { time }: { time: number }, tick = 0): void {
    this.arrival.copyBall(ball);
    this.arrival.start = time;
    this.tickFraction = time - tick;
    this.boost = ball.boost;
  }
}

/** Finds what a ball hits in an impact, and bounces it. A ball that is out of bounces stands still. */
export function resolveImpact(
  context: CollisionContext,
  impact: Impact,
  ball: Ball,
  isOutOfBounces: boolean,
): void {
  const { arrival, manifold } = impact;
  if (isOutOfBounces) arrival.vx = arrival.vy = 0;
  buildManifold(context, arrival, manifold, 0);
  arrival.vx = ball.vx;
  arrival.vy = ball.vy;

  let isPenetrating = false;
  let isPushed = false;
  for (let at = 0; at < manifold.count; at++) {
    const point = manifold.points[at]!;
    if (manifold.isInsideOneWay && point.isCorner && point.isOneWay) {
      // For a ball that is halfway through a one-way surface, the end of the next one is a seam.
      startPassing(ball, point.body.id, point.cell);
      ignore(point);
    }
    if (point.response === 'pass') continue;
    const pushes = normalSpeed(point) > 0;
    if (isOutOfBounces && point.isHit && pushes) markCrush(point);
    else if (isOutOfBounces) point.isHit = false;
    isPenetrating ||= point.isPenetrating();
    isPushed ||= pushes;
  }
  if (isOutOfBounces) return;
  if (isPenetrating) depenetrate(context, impact, ball);
  else if (isPushed) crushIfPinched(context, impact, ball);
  if (hasSolidHit(impact)) applyResponse(context.world, ball, impact);
}

/** Whether the ball has hit anything that it does not pass through. */
export function hasSolidHit({ manifold: { points, count } }: Impact): boolean {
  for (let at = 0; at < count; at++) {
    if (points[at]!.isHit && points[at]!.response !== 'pass') return true;
  }
  return false;
}

/** Makes the ball ignore what it passes through. Call it once the responses are final. */
export function recordPasses({ manifold: { points, count } }: Impact, ball: Ball): void {
  for (let at = 0; at < count; at++) {
    const { isHit, response, body, cell } = points[at]!;
    if (isHit && response === 'pass') startPassing(ball, body.id, cell);
  }
}

function depenetrate(context: CollisionContext, { arrival, manifold }: Impact, ball: Ball): void {
  const points = manifold.points.slice(0, manifold.count);
  const inside = points.filter((point) => point.response !== 'pass' && point.isPenetrating());
  // The other points are found again from where the ball ends up.
  for (const point of points) if (!inside.includes(point)) ignore(point);
  const move = findDepenetration(context, arrival, inside);
  if (!move) {
    const crusher = inside.reduce((one, other) => (crushesBefore(other, one) ? other : one));
    for (const point of inside) point.isHit = false;
    return markCrush(crusher);
  }
  ball.x += move.nx * move.distance;
  ball.y += move.ny * move.distance;
  for (const point of inside) {
    // The two walls of a corner keep their normals. A seam or a deep overlap takes that of the move.
    const isFace = !point.isCorner && point.separation > -ball.radius;
    if (isFace && point.nx * move.nx + point.ny * move.ny > 1e-9) continue;
    point.nx = move.nx;
    point.ny = move.ny;
  }
}

function crushIfPinched(context: CollisionContext, impact: Impact, ball: Ball): void {
  const { manifold, nearby } = impact;
  let fastest: ManifoldPoint | undefined;
  for (let at = 0; at < manifold.count; at++) {
    const point = manifold.points[at]!;
    if (point.response === 'pass') continue;
    if (!fastest || normalSpeed(point) > normalSpeed(fastest)) fastest = point;
  }
  buildManifold(context, impact.arrival, nearby, CRUSH_MARGIN);
  for (let at = 0; at < nearby.count; at++) {
    // The ball may still miss a corner that it has not reached.
    const point = nearby.points[at]!;
    if (point.isCorner && point.separation > point.slop) point.response = 'pass';
  }
  if (isPinched(context.world, ball, nearby, impact.solution)) markCrush(fastest!);
}

/** How fast a surface moves toward the ball. */
function normalSpeed({ vx, vy, nx, ny }: ManifoldPoint): number {
  return vx * nx + vy * ny;
}

function ignore(point: ManifoldPoint): void {
  point.isHit = false;
  point.response = 'pass';
}

function markCrush(point: ManifoldPoint): void {
  point.isHit = point.isCrush = true;
  point.response = 'pass';
}

/** Of two solids that leave a ball no room, the more mobile one crushes it, or else the deeper. */
function crushesBefore(one: ManifoldPoint, other: ManifoldPoint): boolean {
  return mobility(one) === mobility(other)
    ? one.separation < other.separation
    : mobility(one) > mobility(other);
}

/** 2 for a solid that moves, 1 for one that the user may have moved, and 0 for the rest. */
function mobility({ body, vx, vy }: ManifoldPoint): number {
  if (vx !== 0 || vy !== 0) return 2;
  return body.kind === 'grid' || body.fixed ? 0 : 1;
}
