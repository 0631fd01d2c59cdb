import { quote } from '../../contract/text/sanitize.ts';

/** Places a drawing: it is scaled, then turned about its origin, and then moved. */
export interface Transform {
  x: number;
  y: number;
  /** In radians, clockwise on the screen. */
  angle: number;
  scale: number;
}

/** A transform with its cosine and sine, which are both multiplied by its scale. */
export interface Matrix extends Readonly<Transform> {
  readonly cos: number;
  readonly sin: number;
}

export const IDENTITY: Matrix = { x: 0, y: 0, angle: 0, scale: 1, cos: 1, sin: 0 };

/** Throws unless a transform can be drawn. `name` is what it places. */
export function checkTransform(
  name: string,
  x: number,
  y: number,
  angle?: number,
  scale?: number,
): void {
  const size = scale ?? 1;
  if (!(Number.isFinite(x + y + (angle ?? 0) + size) && size >= 0)) refuse(name, x, y, angle, size);
}

function refuse(name: string, x: number, y: number, angle = 0, scale = 1): never {
  throw new RangeError(
    `A ${name} has x ${quote(x)}, y ${quote(y)}, angle ${quote(angle)} and scale ${quote(scale)}. Give finite numbers, and a scale of 0 or more.`,
  );
}

export function toMatrix({ x, y, angle, scale }: Transform): Matrix {
  return { x, y, angle, scale, cos: Math.cos(angle) * scale, sin: Math.sin(angle) * scale };
}

export function transformX(matrix: Matrix, x: number, y: number): number {
  return matrix.x + x * matrix.cos - y * matrix.sin;
}

export function transformY(matrix: Matrix, x: number, y: number): number {
  return matrix.y + x * matrix.sin + y * matrix.cos;
}

/** Returns the transform that applies `inner` first, and then `outer`. */
export function compose(outer: Matrix, inner: Transform): Transform {
  return {
    x: transformX(outer, inner.x, inner.y),
    y: transformY(outer, inner.x, inner.y),
    angle: outer.angle + inner.angle,
    scale: outer.scale * inner.scale,
  };
}

/** Returns the matrix that undoes another. */
export function invert({ x, y, angle, scale }: Matrix): Matrix {
  const back = toMatrix({ x: 0, y: 0, angle: -angle, scale: 1 / scale });
  return { ...back, x: -transformX(back, x, y), y: -transformY(back, x, y) };
}

/** Transforms a list of x, y, x, y… */
export function transformPoints(matrix: Matrix, points: readonly number[]): number[] {
  const moved: number[] = [];
  for (let at = 0; at < points.length; at += 2) {
    const [x, y] = [points[at]!, points[at + 1]!];
    moved.push(transformX(matrix, x, y), transformY(matrix, x, y));
  }
  return moved;
}
