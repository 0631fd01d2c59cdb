import { bitmask, finite } from '../world/validate.ts';
import type { Bounds } from './collision/chain.ts';
import { Convex, createConvex } from './collision/convex.ts';
import { SeparatingAxis } from './collision/separating-axis.ts';
import { Transform } from './collision/transform.ts';
import type { Collider } from './dynamics/body-sim.ts';
import { readWorld } from './dynamics/world-sim.ts';
import type { RigidBody } from './world/body.ts';
import { checkKeys } from './world/fields.ts';
import { createShape, type Shape, type ShapeSpec } from './world/shape.ts';
import type { RigidWorld } from './world/world.ts';

/** A point in the world, or a shape there. */
export interface Probe {
  x: number;
  y: number;
  /** Any but a chain. Default: none, which leaves a point. */
  shape?: ShapeSpec;
  /** How far the shape is turned. Default 0. */
  angle?: number;
  /** The layers that it can meet. Default: all. */
  mask?: number;
}

/** A line from (x, y) to (x + dx, y + dy). */
export interface Ray extends Pick<Probe, 'x' | 'y' | 'mask'> {
  dx: number;
  dy: number;
}

/** A shape in a world, with its body. */
export interface Overlap<Data = unknown> {
  body: RigidBody<Data>;
  shape: Shape;
}

/** Where a cast meets a shape. */
export interface Hit<Data = unknown> extends Overlap<Data> {
  /** The position at the hit: the tip of the ray, or that of the shape that moves. */
  x: number;
  y: number;
  /** The unit normal, which points away from the body. */
  nx: number;
  ny: number;
  /** How much of the move was made, from 0 to 1. */
  fraction: number;
}

const RAY_FIELDS = ['x', 'y', 'dx', 'dy', 'mask'];
const MAX_ADVANCES = 64;

const point = /* @__PURE__ */ new Convex([0, 0], 0);
const pose = /* @__PURE__ */ new Transform();
const axis = /* @__PURE__ */ new SeparatingAxis();

/**
 * Returns the first shape that a ray hits, or `null`. It ignores sensors, and a shape that it starts
 * inside. Like every query it sees all edits, so its time grows with the number of bodies.
 */
export function castRay<Data>(world: RigidWorld<Data>, ray: Ray): Hit<Data> | null {
  checkKeys('ray', ray, RAY_FIELDS);
  return castShape(world, ray);
}

/**
 * Returns the first shape that a moving shape hits, or `null`. It ignores sensors, and a shape that
 * its position starts inside. A shape that it already touches is hit only if it moves deeper.
 */
export function castShape<Data>(world: RigidWorld<Data>, cast: Ray & Probe): Hit<Data> | null {
  checkKeys('cast', cast, [...RAY_FIELDS, 'shape', 'angle']);
  const [dx, dy] = [finite('dx', cast.dx), finite('dy', cast.dy)];
  const moving = placeProbe(cast);
  const { x, y } = cast;
  // Rounding must not take a ray through a line, or between two segments.
  const tolerance = 1e-11 * (Math.abs(x) + Math.abs(y) + Math.abs(dx) + Math.abs(dy));
  const bounds = {
    minX: moving.minX + Math.min(dx, 0) - tolerance,
    minY: moving.minY + Math.min(dy, 0) - tolerance,
    maxX: moving.maxX + Math.max(dx, 0) + tolerance,
    maxY: moving.maxY + Math.max(dy, 0) + tolerance,
  };
  let hit: Hit<Data> | null = null;
  visitNear(world, bounds, cast, (collider, convex) => {
    if (collider.fields.sensor) return;
    for (let round = 0, fraction = 0; fraction <= (hit?.fraction ?? 1); round++) {
      pose.x = x + fraction * dx;
      pose.y = y + fraction * dy;
      moving.place(pose);
      axis.find(convex, moving);
      const { separation, nx, ny } = axis;
      const approach = -(dx * nx + dy * ny);
      if (approach <= tolerance) return;
      if (separation > tolerance && round < MAX_ADVANCES) {
        fraction += (separation - tolerance / 2) / approach;
        continue;
      }
      if (separation < -tolerance && contains(convex, pose)) return;
      fraction = Math.min(1, Math.max(0, fraction + separation / approach));
      if (hit && fraction >= hit.fraction) return;
      const tip = { x: x + fraction * dx, y: y + fraction * dy };
      hit = { ...overlapOf<Data>(collider), ...tip, nx: nx + 0, ny: ny + 0, fraction };
      return;
    }
  });
  return hit;
}

/** Returns the shapes that hold a point, or overlap a shape, sensors too, in the order of the bodies. */
export function overlaps<Data>(world: RigidWorld<Data>, probe: Probe): Overlap<Data>[] {
  checkKeys('probe', probe, ['x', 'y', 'shape', 'angle', 'mask']);
  const own = placeProbe(probe);
  const found = new Set<Collider>();
  visitNear(world, own, probe, (collider, convex) => {
    axis.find(convex, own);
    if (axis.separation <= 0) found.add(collider);
  });
  return Array.from(found, overlapOf<Data>);
}

function placeProbe({ x, y, angle = 0, shape }: Probe): Convex {
  if (shape?.kind === 'chain') throw new RangeError('The shape of a query cannot be a chain.');
  const convex = shape === undefined ? point : createConvex(createShape('shape', shape) as Shape);
  pose.x = finite('x', x);
  pose.y = finite('y', y);
  pose.angle = finite('angle', angle);
  pose.updateRotation();
  convex.place(pose);
  return convex;
}

function contains(convex: Convex, place: Transform): boolean {
  point.place(place);
  axis.find(convex, point);
  return axis.separation < 0;
}

/** Visits each shape, and each segment of a chain, whose bounding box meets `bounds`. */
function visitNear(
  world: RigidWorld,
  bounds: Bounds,
  { mask = -1 }: Probe,
  visit: (collider: Collider, convex: Convex) => void,
): void {
  const layers = bitmask('mask', mask);
  const { minX, minY, maxX, maxY } = bounds;
  for (const body of readWorld(world).bodies) {
    for (const collider of body.shapes) {
      const { convex, chain } = collider;
      const isApart =
        convex.minX > maxX || convex.maxX < minX || convex.minY > maxY || convex.maxY < minY;
      if (isApart || !(collider.fields.layer & layers)) continue;
      if (!chain) visit(collider, convex);
      const count = chain?.query(body.pose, bounds, 0) ?? 0;
      for (let at = 0; at < count; at++) {
        visit(collider, chain!.select(chain!.found[at]!, body.pose));
      }
    }
  }
}

function overlapOf<Data>({ body: { json }, index }: Collider): Overlap<Data> {
  return { body: json as RigidBody<Data>, shape: json.shapes[index]! };
}
