import type { Solid } from './body.ts';
import { Path } from './path.ts';
import type { Scene } from './scene.ts';
import { Shape } from './shape.ts';
import { findPassing, letsThrough, visitNear } from './sweep.ts';
import type { Touch } from './touch.ts';

/** A straight move: its direction and length. */
export interface WayOut {
  nx: number;
  ny: number;
  distance: number;
}

/** A way out crosses at most so many cells of a grid. */
const MOST_CELLS = 256;

/** Ways out are tried along the normals of so many of the solids that a ball is in. */
const MOST_NORMALS = 8;

const shape = /* @__PURE__ */ new Shape();
const probe = /* @__PURE__ */ new Path();
const back = /* @__PURE__ */ new Path();

/**
 * The shortest move that frees the circle at the start of a path from the solids that it is in,
 * and takes it through no other. `null` if there is none.
 */
export function findWayOut(scene: Scene, path: Path, inside: readonly Touch[]): WayOut | null {
  const directions = inside.slice(0, MOST_NORMALS).map(({ nx, ny }) => [nx, ny]);
  directions.push([0, -1], [0, 1], [-1, 0], [1, 0]);
  // Out of an inside corner, the way is between the normals.
  directions.push([
    inside.reduce((sum, { nx, gap }) => sum - nx * gap, 0),
    inside.reduce((sum, { ny, gap }) => sum - ny * gap, 0),
  ]);
  let best: WayOut | null = null;
  for (const [x, y] of directions as [number, number][]) {
    const length = Math.sqrt(x * x + y * y);
    if (length === 0) continue;
    const way = { nx: x / length, ny: y / length, distance: 0 };
    if (inside.some((touch) => leadsThrough(way, touch, path))) continue;
    if (!extend(scene, path, inside, way) || way.distance >= (best?.distance ?? Infinity)) continue;
    if (!isBlocked(scene, path, inside, way)) best = way;
  }
  return best;
}

/** A ball whose centre is outside a solid stays on that side of it. */
function leadsThrough(way: WayOut, touch: Touch, path: Path): boolean {
  return touch.gap > touch.slack - path.radius && way.nx * touch.nx + way.ny * touch.ny < -1e-9;
}

/** Lengthens a way until its end is clear of the bodies that the ball is in. */
function extend(scene: Scene, path: Path, inside: readonly Touch[], way: WayOut): boolean {
  for (let cells = 0; cells < MOST_CELLS; cells++) {
    let further = 0;
    aim(probe, path, way, way.distance);
    probe.to = 0;
    probe.enclose();
    visitNear(scene, probe, (_, body, cell) => {
      if (!isAmong(inside, body) || findPassing(path.passing, body.id, cell) >= 0) return;
      shape.load(body, cell);
      shape.measure(probe);
      if (shape.isOverlapped()) further = Math.max(further, distanceThroughShape(way));
    });
    if (further === 0) return true;
    way.distance += further;
  }
  return false;
}

/** The probe leaves the shape where it would hit it, coming back from beyond. */
function distanceThroughShape(way: WayOut): number {
  const beyond = 3 * (shape.halfWidth + shape.halfHeight + shape.radius + probe.radius);
  aim(back, probe, way, beyond);
  back.vx = -way.nx;
  back.vy = -way.ny;
  back.span = beyond;
  const depth = -shape.gap;
  shape.measure(back);
  return Math.max(depth, beyond - shape.wait);
}

function isBlocked(scene: Scene, path: Path, inside: readonly Touch[], way: WayOut): boolean {
  let blocked = false;
  aim(probe, path, way, 0);
  probe.span = probe.to = way.distance;
  probe.enclose();
  visitNear(scene, probe, (_, body, cell) => {
    if (body.response === 'pass' || (body.layer & path.mask) === 0) return;
    if (findPassing(path.passing, body.id, cell) >= 0) return;
    // Only a ball that is buried in a grid may leave through its other cells.
    const isBuried = (touch: Touch): boolean => touch.gap <= touch.slack - path.radius;
    if (inside.some((it) => it.body === body && (it.cell === cell || isBuried(it)))) return;
    shape.load(body, cell);
    shape.measure(probe);
    blocked ||= shape.wait < way.distance - shape.slack && !letsThrough(body, shape);
  });
  return blocked;
}

/** Sets a path to go along a way in no time, from some distance down it. */
function aim(path: Path, origin: Path, { nx, ny }: WayOut, distance: number): void {
  path.x = origin.x + nx * distance;
  path.y = origin.y + ny * distance;
  path.vx = nx;
  path.vy = ny;
  path.radius = origin.radius;
  path.start = origin.start;
  path.from = 0;
  path.instant = path.foresees = true;
}

function isAmong(touches: readonly Touch[], body: Solid): boolean {
  return touches.some((touch) => touch.body === body);
}
