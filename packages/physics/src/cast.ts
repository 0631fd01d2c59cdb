import { ALL_LAYERS, NO_CELL, type Body } from './body.ts';
import { bits, finite, size } from './check.ts';
import { startPassing } from './passing.ts';
import { Path } from './path.ts';
import { currentScene, type Scene } from './scene.ts';
import { Shape } from './shape.ts';
import { sweep } from './sweep.ts';
import { findTouches, Touches } from './touch.ts';
import type { World } from './world.ts';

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
  /** Where the ray's tip, or the centre of what moves, is by then. */
  x: number;
  y: number;
  /** The unit normal, which points away from the body. */
  nx: number;
  ny: number;
  /** How much of the move was made, from 0 to 1. */
  fraction: number;
}

/** The least radius of what is cast, as a share of its coordinates. */
const HAIR = 1e-11;

const path = /* @__PURE__ */ new Path();
const shape = /* @__PURE__ */ new Shape();
const touches = /* @__PURE__ */ new Touches();

/**
 * The first body that a ray hits, or `null`. It sees balls too, and boxes where they stand. It
 * ignores sensors, the back of a one-way surface, and a body that it starts inside.
 */
export function castRay<Data>(world: World<Data>, ray: Ray): Hit<Data> | null {
  return castBall(world, { ...ray, radius: 0 });
}

/** The first body that a circle hits along a ray, or `null`. It sees what `castRay` sees. */
export function castBall<Data>(
  world: World<Data>,
  ray: Ray & { radius: number },
): Hit<Data> | null {
  const { x, y, dx, dy, radius } = ray;
  const scale = Math.abs(finite('x', x)) + Math.abs(finite('y', y));
  const length = Math.abs(finite('dx', dx)) + Math.abs(finite('dy', dy));
  // With no width at all, rounding could take it through a line or into a seam.
  aim(ray, Math.max(size('radius', radius), (scale + length) * HAIR));
  const ballHit = castAtBalls(world);
  const hit = castAtSolids(currentScene(world), ballHit?.fraction ?? 1) ?? ballHit;
  if (hit && path.radius > radius) {
    aim(ray, radius);
    shape.load(hit.body, hit.cell);
    shape.measure(path);
    if (shape.wait < Infinity) hit.fraction = Math.min(1, shape.wait);
    hit.x = x + dx * hit.fraction;
    hit.y = y + dy * hit.fraction;
  }
  return hit as Hit<Data> | null;
}

function aim({ x, y, dx, dy, mask = ALL_LAYERS }: Ray, radius: number): void {
  path.x = x;
  path.y = y;
  path.vx = dx;
  path.vy = dy;
  path.radius = radius;
  path.mask = bits('mask', mask);
  path.passing = null;
  path.start = 0;
  path.span = 1;
  path.instant = path.foresees = true;
}

/** A circle that starts in a shape hits it only if its centre is outside, and heads deeper. */
function isLeftBehind(measured: Shape): boolean {
  const isInside = measured.gap + path.radius < -measured.slack;
  return isInside || (measured.isOverlapped() && measured.wait > 0);
}

function castAtBalls({ balls }: World): Hit | null {
  let hit: Hit | null = null;
  for (const body of balls) {
    if ((body.layer & path.mask) === 0) continue;
    shape.load(body);
    shape.measure(path);
    const fraction = shape.wait;
    if (isLeftBehind(shape) || fraction > 1 || (hit && fraction >= hit.fraction)) continue;
    const x = path.x + path.vx * fraction;
    const y = path.y + path.vy * fraction;
    const reach = Math.sqrt((x - body.x) * (x - body.x) + (y - body.y) * (y - body.y));
    hit = {
      body,
      cell: NO_CELL,
      x,
      y,
      nx: (x - body.x) / reach,
      ny: (y - body.y) / reach,
      fraction,
    };
  }
  return hit;
}

function castAtSolids(scene: Scene, limit: number): Hit | null {
  touches.margin = 0;
  for (let fraction = 0; ;) {
    path.span = Math.max(0, limit - fraction);
    if (!sweep(scene, path)) return null;
    fraction += path.span;
    path.x += path.vx * path.span;
    path.y += path.vy * path.span;
    findTouches(scene, path, touches);
    for (const touch of touches.list.slice(0, touches.count)) {
      const { body, cell, nx, ny } = touch;
      if (body.response === 'pass' || isLeftBehind(touch)) startPassing(path, body.id, cell);
      else if (touch.hit) return { body, cell, x: path.x, y: path.y, nx, ny, fraction };
    }
  }
}
