import { ALL_LAYERS, NO_CELL, type Body } from './body.ts';
import { bits, finite, size } from './check.ts';
import { startPassing } from './passing.ts';
import { Path } from './path.ts';
import { currentScene, type Scene } from './scene.ts';
import { ROUNDING, Shape } from './shape.ts';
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

const path = /* @__PURE__ */ new Path();
const shape = /* @__PURE__ */ new Shape();
const touches = /* @__PURE__ */ new Touches();

/**
 * The first body that a ray hits, or `null`. It sees balls too, and boxes where they stand. It
 * ignores sensors, the back of a one-way surface, and what it starts in.
 */
export function castRay<Data>(world: World<Data>, ray: Ray): Hit<Data> | null {
  const { x, y, dx, dy } = ray;
  const hit = castBall(world, { ...ray, radius: 0 });
  if (!hit || touches.count < 2 || hit.body.kind === 'ball') return hit;
  // At a seam a ray touches a hidden side too. Something with a width hits only the open one.
  const radius = (Math.abs(x) + Math.abs(y) + Math.abs(dx) + Math.abs(dy)) * ROUNDING * 1e4;
  const wide = castBall(world, { ...ray, radius });
  if (!wide || hit.fraction - wide.fraction > 1e-6) return hit;
  return { ...wide, x: hit.x, y: hit.y, fraction: hit.fraction };
}

/** The first body that a circle hits along a ray, or `null`. It sees what `castRay` sees. */
export function castBall<Data>(
  world: World<Data>,
  ray: Ray & { radius: number },
): Hit<Data> | null {
  path.x = finite('x', ray.x);
  path.y = finite('y', ray.y);
  path.vx = finite('dx', ray.dx);
  path.vy = finite('dy', ray.dy);
  path.radius = size('radius', ray.radius);
  path.mask = bits('mask', ray.mask ?? ALL_LAYERS);
  path.passing = null;
  path.start = 0;
  path.instant = true;
  const ballHit = castAtBalls(world);
  return (castAtSolids(currentScene(world), ballHit?.fraction ?? 1) ?? ballHit) as Hit<Data> | null;
}

function castAtBalls({ balls }: World): Hit | null {
  let hit: Hit | null = null;
  path.span = 1;
  for (const body of balls) {
    if ((body.layer & path.mask) === 0) continue;
    shape.load(body);
    shape.measure(path);
    const fraction = shape.wait;
    if (shape.isOverlapped() || fraction > 1 || (hit && fraction >= hit.fraction)) continue;
    const x = path.x + path.vx * fraction;
    const y = path.y + path.vy * fraction;
    const reach = path.radius + body.radius;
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
    const moved = path.span > 0;
    fraction += path.span;
    path.x += path.vx * path.span;
    path.y += path.vy * path.span;
    findTouches(scene, path, touches);
    for (const touch of touches.list.slice(0, touches.count)) {
      const { body, cell, nx, ny } = touch;
      const startsIn = fraction === 0 && !moved && touch.isOverlapped();
      if (body.response === 'pass' || startsIn) startPassing(path, body.id, cell);
      else if (touch.hit) return { body, cell, x: path.x, y: path.y, nx, ny, fraction };
    }
  }
}
