import type { Shape } from '../world/shape.ts';
import { Transform } from './transform.ts';

/**
 * A convex core with a radius around it. The core of a circle is one vertex, and that of a capsule
 * or a chain's segment two. Vertices run clockwise, and each takes four numbers: its x and y, and the
 * outward normal of the edge that starts at it.
 */
export class Convex {
  count = 0;
  radius = 0;
  /** In the body's coordinates. */
  local: number[];
  /** In the world, as of the last call of `place`. */
  vertices: number[];
  /** Both are 0 unless it is a box. */
  halfWidth = 0;
  halfHeight = 0;
  /** Its bounding box in the world. */
  minX = 0;
  minY = 0;
  maxX = 0;
  maxY = 0;

  /** `corners` is x, y, x, y…, clockwise. */
  constructor(corners: readonly number[], radius: number) {
    this.count = corners.length / 2;
    this.radius = radius;
    // A fraction makes the engine store the list as plain doubles from the start.
    const local = [0.5];
    local.pop();
    for (let at = 0; at < corners.length; at += 2) {
      const next = (at + 2) % corners.length;
      const ex = corners[next]! - corners[at]!;
      const ey = corners[next + 1]! - corners[at + 1]!;
      const length = Math.sqrt(ex * ex + ey * ey) || 1;
      local.push(corners[at]!, corners[at + 1]!, ey / length, -ex / length);
    }
    // A list that grew has spare room, and a copy has none.
    this.local = local.slice();
    this.vertices = local.slice();
  }

  place(transform: Transform): void {
    const { local, vertices, radius } = this;
    const { cos, sin } = transform;
    let minX = Infinity;
    let minY = Infinity;
    let maxX = -Infinity;
    let maxY = -Infinity;
    for (let at = 0; at < local.length; at += 4) {
      const x = transform.x + cos * local[at]! - sin * local[at + 1]!;
      const y = transform.y + sin * local[at]! + cos * local[at + 1]!;
      vertices[at] = x;
      vertices[at + 1] = y;
      vertices[at + 2] = cos * local[at + 2]! - sin * local[at + 3]!;
      vertices[at + 3] = sin * local[at + 2]! + cos * local[at + 3]!;
      if (x < minX) minX = x;
      if (x > maxX) maxX = x;
      if (y < minY) minY = y;
      if (y > maxY) maxY = y;
    }
    this.minX = minX - radius;
    this.minY = minY - radius;
    this.maxX = maxX + radius;
    this.maxY = maxY + radius;
  }
}

export function createConvex(shape: Shape): Convex {
  const convex = new Convex(cornersOf(shape), radiusOf(shape));
  if (shape.kind === 'box') {
    convex.halfWidth = shape.width / 2;
    convex.halfHeight = shape.height / 2;
  }
  return convex;
}

export function radiusOf(shape: Shape): number {
  if (shape.kind === 'circle') return shape.radius;
  return shape.kind === 'capsule' ? Math.min(shape.width, shape.height) / 2 : 0;
}

/** The corners of a shape's core, or the points of a chain, in the coordinates of its body. */
export function cornersOf(shape: Shape): number[] {
  return transformPoints(ownCorners(shape), Transform.of(shape));
}

export function transformPoints(points: readonly number[], transform: Transform): number[] {
  const moved: number[] = [];
  for (let at = 0; at < points.length; at += 2) {
    const { x, y } = transform.toWorld(points[at]!, points[at + 1]!);
    moved.push(x, y);
  }
  return moved;
}

function ownCorners(shape: Shape): readonly number[] {
  switch (shape.kind) {
    case 'circle':
      return [0, 0];
    case 'chain':
      return shape.points;
    case 'polygon':
      return clockwise(shape.points);
  }
  const x = shape.width / 2 - radiusOf(shape);
  const y = shape.height / 2 - radiusOf(shape);
  if (shape.kind === 'box') return [-x, -y, x, -y, x, y, -x, y];
  return x + y > 1e-9 * shape.width ? [-x, -y, x, y] : [0, 0];
}

/** The corners of a convex polygon, clockwise, without those at which it does not turn. */
function clockwise(points: readonly number[]): number[] {
  const isClosed = points[0] === points.at(-2) && points[1] === points.at(-1);
  const length = points.length - (isClosed ? 2 : 0);
  const corners: number[] = [];
  for (let at = 0; at < length; at += 2) {
    const [before, after] = [(at + length - 2) % length, (at + 2) % length];
    const [x, y] = [points[at]!, points[at + 1]!];
    const [inX, inY] = [x - points[before]!, y - points[before + 1]!];
    const [outX, outY] = [points[after]! - x, points[after + 1]! - y];
    const turn = inX * outY - inY * outX;
    if (Math.abs(turn) <= 1e-9 * (inX * outX + inY * outY)) continue;
    if (turn > 0) corners.push(x, y);
    else corners.unshift(x, y);
  }
  return corners;
}
