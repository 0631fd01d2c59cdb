import { AT_START } from '../broad-phase/sweep.ts';
import { testBody } from '../narrow-phase/collision-context.ts';
import { projectedRadii, separationFromSlope } from '../narrow-phase/shape.ts';
import type { Shape, UprightBox } from '../narrow-phase/shape.ts';
import { ALL_LAYERS, NO_CELL, type Body } from '../world/body.ts';
import type { Rectangle } from '../world/grid.ts';
import { bitmask, finite, nonNegative } from '../world/validate.ts';
import type { World } from '../world/world.ts';
import { queryContextOf, resetQuerySweep } from './query-context.ts';

/** A circle, by its centre. With a radius of 0 it is a point. */
export interface Circle {
  x: number;
  y: number;
  radius: number;
}

/** A body, or one cell of it, in an area. */
export interface Overlap<Data = unknown> {
  body: Body<Data>;
  /** The index into `body.cells` for a grid, and −1 for any other body. */
  cell: number;
}

/**
 * Returns everything that overlaps a circle or a rectangle, sorted by id and then by cell. That
 * includes balls and sensors, but not a body that only touches the area. You can pass a body as the
 * area, and it is then left out of the result.
 */
export function overlaps<Data>(
  world: World<Data>,
  area: (Circle | Rectangle) & { mask?: number },
): Overlap<Data>[] {
  const mask = bitmask('mask', area.mask ?? ALL_LAYERS);
  const isCircle = 'radius' in area;
  const box: UprightBox = {
    x: finite('x', area.x),
    y: finite('y', area.y),
    halfWidth: isCircle ? 0 : nonNegative('width', area.width) / 2,
    halfHeight: isCircle ? 0 : nonNegative('height', area.height) / 2,
  };
  const context = queryContextOf(world);
  const sweep = resetQuerySweep(context);
  sweep.x = box.x;
  sweep.y = box.y;
  sweep.radius = isCircle ? nonNegative('radius', area.radius) : 0;
  const bounds = context.area;
  bounds.encloseSweep(sweep, AT_START);
  bounds.left -= box.halfWidth;
  bounds.right += box.halfWidth;
  bounds.top -= box.halfHeight;
  bounds.bottom += box.halfHeight;

  const found: Overlap[] = [];
  const test = (body: Body, cell: number): void => {
    if ((body.layer & mask) === 0 || body === area) return;
    const toi = testBody(context, sweep, body, cell);
    if (toi.isPenetrating() || (!isCircle && overlapsBox(box, context.shape, toi.slop))) {
      found.push({ body, cell });
    }
  };
  for (const near = context.broadPhase.search(sweep, bounds); near.next();) {
    test(near.body, near.cell);
  }
  for (const ball of world.balls) test(ball, NO_CELL);
  found.sort((one, other) => one.body.id - other.body.id || one.cell - other.cell);
  return found as Overlap<Data>[];
}

/** The separating axis test. A round end adds the axis to the nearest point of the box. */
function overlapsBox(box: UprightBox, shape: Shape, slop: number): boolean {
  const { ux, uy, halfWidth, radius } = shape;
  const dx = box.x - shape.x;
  const dy = box.y - shape.y;
  const separates = (nx: number, ny: number): boolean =>
    Math.abs(dx * nx + dy * ny) >= projectedRadii(nx, ny, box, shape) - 2 * slop;
  if (separates(1, 0) || separates(0, 1) || separates(-uy, ux)) return false;
  if (radius === 0) return !shape.isSlope || separationFromSlope(box, shape) < -2 * slop;
  return [-halfWidth, halfWidth].every((end) => {
    const x = dx - ux * end;
    const y = dy - uy * end;
    const outsideX = x - Math.max(-box.halfWidth, Math.min(box.halfWidth, x));
    const outsideY = y - Math.max(-box.halfHeight, Math.min(box.halfHeight, y));
    const distance = Math.sqrt(outsideX * outsideX + outsideY * outsideY);
    return distance === 0 || !separates(outsideX / distance, outsideY / distance);
  });
}
