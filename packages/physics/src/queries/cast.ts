import { Sweep } from '../broad-phase/sweep.ts';
import { testBody } from '../narrow-phase/collision-context.ts';
import { isPassing, startPassing } from '../narrow-phase/filter.ts';
import { buildManifold, type Manifold, type ManifoldPoint } from '../narrow-phase/manifold.ts';
import { clipToFirstHit } from '../narrow-phase/shape-cast.ts';
import type { ToiResult } from '../narrow-phase/time-of-impact.ts';
import type { StepContext } from '../solver/step-context.ts';
import { ALL_LAYERS, NO_CELL, type Ball, type Body, type Grid } from '../world/body.ts';
import { bitmask, finite, nonNegative } from '../world/validate.ts';
import type { World } from '../world/world.ts';
import { queryContextOf, queryImpactOf, resetQuerySweep } from './query-context.ts';

/** A straight move. */
export interface Move {
  dx: number;
  dy: number;
  /** The layers that it can hit. Default: all. */
  mask?: number;
}

/** A line from (x, y) to (x + dx, y + dy). */
export interface Ray extends Move {
  x: number;
  y: number;
}

/** Where a move meets a body. */
export interface Hit<Data = unknown> {
  body: Body<Data>;
  /** The index into `body.cells` for a grid, and −1 for any other body. */
  cell: number;
  /** The position at the hit: the tip of the ray, or the centre of the shape that moves. */
  x: number;
  y: number;
  /** The unit normal, which points away from the body. */
  nx: number;
  ny: number;
  /** How much of the move was made, from 0 to 1. */
  fraction: number;
}

/** The smallest radius of a cast, as a share of its coordinates. */
const MIN_RADIUS = 1e-11;

/**
 * Returns the first body that a ray hits, or `null`. A ray can hit balls, and it sees moving boxes
 * where they are now. It ignores sensors, the back of a one-way surface, and a body that it starts
 * inside.
 */
export function castRay<Data>(world: World<Data>, ray: Ray): Hit<Data> | null {
  return castBall(world, { ...ray, radius: 0 });
}

/** Returns the first body that a circle hits along a ray, or `null`. It sees what `castRay` sees. */
export function castBall<Data>(
  world: World<Data>,
  ray: Ray & { radius: number },
): Hit<Data> | null {
  const { x, y, dx, dy, radius } = ray;
  const scale = Math.abs(finite('x', x)) + Math.abs(finite('y', y));
  const length = Math.abs(finite('dx', dx)) + Math.abs(finite('dy', dy));
  // With no width at all, rounding could take a ray through a line or into a seam.
  const safeRadius = Math.max(nonNegative('radius', radius), (scale + length) * MIN_RADIUS);
  const context = queryContextOf(world);
  const sweep = sweepAlong(context, ray, safeRadius);
  const ballHit = castAtBalls(context, sweep);
  const hit = castAtSolids(context, sweep, ballHit?.fraction ?? 1) ?? ballHit;
  if (hit && safeRadius > radius) {
    const exact = testBody(context, sweepAlong(context, ray, radius), hit.body, hit.cell);
    if (exact.timeOfImpact < Infinity) hit.fraction = Math.min(1, exact.timeOfImpact);
    hit.x = x + dx * hit.fraction;
    hit.y = y + dy * hit.fraction;
  }
  return hit as Hit<Data> | null;
}

/** Returns the share of a move that a ball could make before it hits a solid. */
export function roomFor(
  context: StepContext,
  { x, y, radius, mask }: Ball,
  dx: number,
  dy: number,
): number {
  const sweep = sweepAlong(context, { x, y, dx, dy, mask }, radius);
  return castAtSolids(context, sweep, 1)?.fraction ?? 1;
}

function sweepAlong(context: StepContext, ray: Ray, radius: number): Sweep {
  const { x, y, dx, dy, mask = ALL_LAYERS } = ray;
  const sweep = resetQuerySweep(context);
  sweep.x = x;
  sweep.y = y;
  sweep.vx = dx;
  sweep.vy = dy;
  sweep.radius = radius;
  sweep.mask = bitmask('mask', mask);
  sweep.duration = 1;
  return sweep;
}

/** A circle that starts in a shape hits it only if its centre is outside and it moves deeper. */
function isIgnoredOverlap(sweep: Sweep, toi: ToiResult): boolean {
  const isCentreInside = toi.separation + sweep.radius < -toi.slop;
  return isCentreInside || (toi.isPenetrating() && toi.timeOfImpact > 0);
}

function castAtBalls(context: StepContext, sweep: Sweep): Hit | null {
  let hit: Hit | null = null;
  for (const body of context.world.balls) {
    if ((body.layer & sweep.mask) === 0) continue;
    const toi = testBody(context, sweep, body, NO_CELL);
    const fraction = toi.timeOfImpact;
    if (isIgnoredOverlap(sweep, toi) || fraction > 1 || (hit && fraction >= hit.fraction)) continue;
    const x = sweep.x + sweep.vx * fraction;
    const y = sweep.y + sweep.vy * fraction;
    const distance = Math.sqrt((x - body.x) * (x - body.x) + (y - body.y) * (y - body.y));
    const nx = (x - body.x) / distance;
    const ny = (y - body.y) / distance;
    hit = { body, cell: NO_CELL, x, y, nx, ny, fraction };
  }
  return hit;
}

function castAtSolids(context: StepContext, sweep: Sweep, maxFraction: number): Hit | null {
  const { manifold } = queryImpactOf(context);
  const skipsSeams = context.world.revision !== 1;
  for (let fraction = 0; ;) {
    sweep.duration = Math.max(0, maxFraction - fraction);
    if (!clipToFirstHit(context, sweep)) return null;
    fraction += sweep.duration;
    sweep.x += sweep.vx * sweep.duration;
    sweep.y += sweep.vy * sweep.duration;
    // What the cast has left behind is forgotten, so a long way through tiles stays cheap.
    const passed = sweep.passing;
    if (skipsSeams) sweep.passing = null;
    buildManifold(context, sweep, manifold, 0);
    for (let at = 0; at < manifold.count; at++) {
      const point = manifold.points[at]!;
      const { body, cell, nx, ny } = point;
      const isIgnored =
        point.response === 'pass' ||
        isPassing(passed, body.id, cell) ||
        isIgnoredOverlap(sweep, point) ||
        (skipsSeams && body.kind === 'grid' && isSeamOfGrid(sweep, manifold, point, body)) ||
        (context.world.revision >= 3 && isSeam(context, sweep, manifold, point));
      if (isIgnored) startPassing(sweep, body.id, cell);
      else if (point.isHit) return { body, cell, x: sweep.x, y: sweep.y, nx, ny, fraction };
    }
  }
}

/**
 * Whether a cast meets a grid or a fixed body at a point of another one, which it is inside. Other
 * bodies have no seams: a ray from inside a character must hit the floor that it stands on.
 */
function isSeam(
  context: StepContext,
  sweep: Sweep,
  { points, count }: Manifold,
  point: ManifoldPoint,
): boolean {
  if (count === 1 || !point.isHit || !isStatic(point)) return false;
  const probe = new Sweep(true);
  probe.x = sweep.x - point.nx * (point.separation + sweep.radius);
  probe.y = sweep.y - point.ny * (point.separation + sweep.radius);
  probe.vx = probe.vy = probe.radius = probe.start = probe.duration = 0;
  return points.slice(0, count).some((other) => {
    if (other === point || other.response === 'pass' || !isStatic(other)) return false;
    if (other.separation + sweep.radius < -other.slop) return true;
    // Two faces that look the same way are one surface, and the cast hits that.
    if (!other.isPenetrating() || other.nx * point.nx + other.ny * point.ny > 1 - 1e-12)
      return false;
    return testBody(context, probe, other.body, other.cell).separation <= 4 * point.slop;
  });
}

function isStatic({ body }: ManifoldPoint): boolean {
  return body.kind === 'grid' || body.fixed;
}

/** Whether a cast meets a cell from inside the grid's solid part, where one box would have no edge. */
function isSeamOfGrid(
  sweep: Sweep,
  { points, count }: Manifold,
  point: ManifoldPoint,
  grid: Grid,
): boolean {
  const col = (point.cell % grid.cols) + Math.sign(point.nx);
  const beside = col >= 0 && col < grid.cols ? point.cell + Math.sign(point.nx) : NO_CELL;
  const aboveOrBelow = point.cell + Math.sign(point.ny) * grid.cols;
  return points.some((other, at) => {
    if (at >= count || other === point || other.body !== grid) return false;
    if (other.response === 'pass' || !other.isPenetrating()) return false;
    if (other.separation + sweep.radius < -other.slop) return true;
    const isWhole = !grid.cellKinds?.[grid.cells[other.cell]!]?.slope;
    return isWhole && (other.cell === beside || other.cell === aboveOrBelow);
  });
}
