import { ALL_LAYERS, NO_CELL, type Body } from './body.ts';
import { bits, finite, size } from './check.ts';
import type { Rectangle } from './grid.ts';
import { Path } from './path.ts';
import { currentScene } from './scene.ts';
import { Shape } from './shape.ts';
import { visitNear } from './sweep.ts';
import type { World } from './world.ts';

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

const path = /* @__PURE__ */ new Path();
const shape = /* @__PURE__ */ new Shape();
const frame = { x: NaN, y: NaN, halfWidth: NaN, halfHeight: NaN };

/**
 * All that overlaps a circle or a rectangle, balls and sensors too, in the order of ids and cells.
 * To touch is not to overlap. A body can serve as the area, and is then left out.
 */
export function overlaps<Data>(
  world: World<Data>,
  area: (Circle | Rectangle) & { mask?: number },
): Overlap<Data>[] {
  const mask = bits('mask', area.mask ?? ALL_LAYERS);
  const isRound = 'radius' in area;
  frame.x = path.x = finite('x', area.x);
  frame.y = path.y = finite('y', area.y);
  frame.halfWidth = isRound ? 0 : size('width', area.width) / 2;
  frame.halfHeight = isRound ? 0 : size('height', area.height) / 2;
  path.radius = isRound ? size('radius', area.radius) : 0;
  path.vx = path.vy = path.start = path.span = path.from = path.to = 0;
  path.foresees = true;
  path.enclose();
  path.left -= frame.halfWidth;
  path.right += frame.halfWidth;
  path.top -= frame.halfHeight;
  path.bottom += frame.halfHeight;

  const found: Overlap[] = [];
  const visit = (_: Path, body: Body, cell: number): void => {
    if ((body.layer & mask) === 0 || body === area) return;
    shape.load(body, cell);
    shape.measure(path);
    if (shape.isOverlapped() || (!isRound && overlapsFrame())) found.push({ body, cell });
  };
  visitNear(currentScene(world), path, visit);
  for (const ball of world.balls) visit(path, ball, NO_CELL);
  found.sort((one, other) => one.body.id - other.body.id || one.cell - other.cell);
  return found as Overlap<Data>[];
}

/** Two convex shapes overlap unless an axis parts them; a round end may do so at a corner too. */
function overlapsFrame(): boolean {
  const { ux, uy, halfWidth, radius, slack } = shape;
  const dx = frame.x - shape.x;
  const dy = frame.y - shape.y;
  const parts = (nx: number, ny: number): boolean =>
    Math.abs(dx * nx + dy * ny) >= reachAlong(nx, ny, frame, shape) - 2 * slack;
  if (parts(1, 0) || parts(0, 1) || parts(-uy, ux)) return false;
  if (radius === 0) return true;
  return [-halfWidth, halfWidth].every((along) => {
    const x = dx - ux * along;
    const y = dy - uy * along;
    const outX = x - Math.max(-frame.halfWidth, Math.min(frame.halfWidth, x));
    const outY = y - Math.max(-frame.halfHeight, Math.min(frame.halfHeight, y));
    const distance = Math.sqrt(outX * outX + outY * outY);
    return distance === 0 || !parts(outX / distance, outY / distance);
  });
}

/** How far apart, along a unit axis, the centres of an upright box and a shape are as they touch. */
export function reachAlong(
  nx: number,
  ny: number,
  box: { halfWidth: number; halfHeight: number },
  { ux, uy, halfWidth, halfHeight, radius }: Shape,
): number {
  const own = box.halfWidth * Math.abs(nx) + box.halfHeight * Math.abs(ny);
  const along = halfWidth * Math.abs(nx * ux + ny * uy);
  return own + along + halfHeight * Math.abs(ny * ux - nx * uy) + radius;
}
