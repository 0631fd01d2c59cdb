import { bitmask, finite, nonNegative, oneOf } from '../../world/validate.ts';
import { positive, share, throwInvalid } from '../../world/validate.ts';
import { boolean, checkFields, checkKeys, fill, type Rules } from './fields.ts';

/** What every shape has. Between steps you may set any field. */
export interface ShapeBase {
  /** Where the shape is on its body. Default 0. */
  x: number;
  y: number;
  /** How far it is turned on its body. Default 0. */
  angle: number;
  /** Its mass for each unit of area. Default 1, and 0 for a sensor. */
  density: number;
  /** 0.05 is like ice, and 1 like rubber. Two shapes have the root of their product. Default 0.6. */
  friction: number;
  /** The share of speed that a bounce keeps, from 0 to 1. The greater of two counts. Default 0. */
  restitution: number;
  /** Two shapes meet if the `layer` of each has a bit in the `mask` of the other. Default 1. */
  layer: number;
  /** Default: all layers. */
  mask: number;
  /** A sensor stops nothing, and only reports when a contact begins and ends. Default `false`. */
  sensor: boolean;
}

/** A disc. */
export interface CircleShape extends ShapeBase {
  kind: 'circle';
  radius: number;
}

/** A rectangle, or the capsule that fits in it: its two shorter sides are half circles. */
export interface BoxShape extends ShapeBase {
  kind: 'box' | 'capsule';
  width: number;
  height: number;
}

/**
 * A convex polygon of 3 to 64 corners, in either direction, or a chain: a line of up to 100,000
 * points, for ground with no seams. A chain is solid from both sides, and is a loop if its last point
 * is its first. It has no mass, so its body cannot be dynamic.
 */
export interface PolygonShape extends ShapeBase {
  kind: 'polygon' | 'chain';
  /** x, y, x, y… */
  points: number[];
}

/** A part of a body. */
export type Shape = CircleShape | BoxShape | PolygonShape;

/** The fields of a new shape. */
export type ShapeSpec = Partial<ShapeBase> &
  (
    | { kind: 'circle'; radius: number }
    | { kind: 'box' | 'capsule'; width: number; height: number }
    | { kind: 'polygon' | 'chain'; points: readonly number[] }
  );

/** Each shape really has the fields of all kinds, so that the engine sees one layout. */
export interface AnyShape extends ShapeBase {
  kind: Shape['kind'];
  radius: number;
  width: number;
  height: number;
  points: number[] | null;
}

const MAX_CORNERS = 64;
const MAX_CHAIN_POINTS = 100_000;

/** The sine of the smallest angle that is taken for a turn, and not for rounding. */
const STRAIGHT = 1e-9;

const COMMON: Rules = {
  x: finite,
  y: finite,
  angle: finite,
  density: nonNegative,
  friction: nonNegative,
  restitution: share,
  layer: bitmask,
  mask: bitmask,
  sensor: boolean,
};

const RULES: Record<Shape['kind'], Rules> = {
  circle: { radius: size, ...COMMON },
  box: { width: size, height: size, ...COMMON },
  capsule: { width: size, height: size, ...COMMON },
  polygon: { points: polygonPoints, ...COMMON },
  chain: { points: chainPoints, ...COMMON },
};

const SIZE_FIELDS = ['radius', 'width', 'height', 'points'] as const;

/** Returns a checked copy of a shape, with all defaults. */
export function createShape(name: string, spec: ShapeSpec | Shape): AnyShape {
  const rules = rulesOf(name, spec);
  // The shape of another body is a valid spec, though it has empty fields of the other kinds.
  const empty = SIZE_FIELDS.filter((key) => key in spec && !(spec as AnyShape)[key]);
  checkKeys(name, spec, [...new Set(['kind', ...Object.keys(rules), ...empty])]);
  const shape: AnyShape = {
    kind: spec.kind,
    x: 0,
    y: 0,
    angle: 0,
    radius: 0,
    width: 0,
    height: 0,
    points: null,
    density: spec.sensor ? 0 : 1,
    friction: 0.6,
    restitution: 0,
    layer: 1,
    mask: -1,
    sensor: false,
  };
  const missing = SIZE_FIELDS.find((key) => key in rules && (spec as AnyShape)[key] === undefined);
  if (missing) throw new RangeError(`${name} is a ${spec.kind}, and needs its ${missing}.`);
  return fill(name, shape, spec, rules);
}

export function checkShape(name: string, shape: Shape): void {
  checkFields(name, shape, rulesOf(name, shape));
}

function rulesOf(name: string, shape: Pick<Shape, 'kind'>): Rules {
  if (typeof shape !== 'object' || !shape) throwInvalid(name, 'an object', shape);
  return RULES[oneOf(`${name}.kind`, shape.kind, Object.keys(RULES) as Shape['kind'][])];
}

function size(name: string, value: number): number {
  return positive(name, value) >= 1e-30 ? value : throwInvalid(name, '1e-30 or more', value);
}

function copyPoints(name: string, points: number[], least: number, most: number): number[] {
  if (!Array.isArray(points)) throwInvalid(name, 'a list of x, y, x, y…', points);
  const { length } = points;
  if (length % 2 !== 0 || length < 2 * least || length > 2 * most) {
    throwInvalid(`${name}.length`, `an x and a y for each of ${least} to ${most} points`, length);
  }
  const copy = Array.from(points, (value, at) => finite(`${name}[${at}]`, value));
  for (let at = 2; at < length; at += 2) {
    const [dx, dy] = [copy[at]! - copy[at - 2]!, copy[at + 1]! - copy[at - 1]!];
    if (dx * dx + dy * dy > 0) continue;
    throw new RangeError(`${name} has (${copy[at]}, ${copy[at + 1]}) twice in a row. Remove one.`);
  }
  return copy;
}

function chainPoints(name: string, points: number[]): number[] {
  return copyPoints(name, points, 2, MAX_CHAIN_POINTS);
}

function polygonPoints(name: string, given: number[]): number[] {
  const points = copyPoints(name, given, 3, MAX_CORNERS);
  // Many editors close an outline by repeating its first point.
  if (points[0] === points.at(-2) && points[1] === points.at(-1)) points.length -= 2;
  const { length } = points;
  let [hasLeft, hasRight] = [false, false];
  for (let edge = 0; edge < length; edge += 2) {
    const [x, y] = [points[edge]!, points[edge + 1]!];
    const [ex, ey] = [points[(edge + 2) % length]! - x, points[(edge + 3) % length]! - y];
    for (let at = 0; at < length; at += 2) {
      const [dx, dy] = [points[at]! - x, points[at + 1]! - y];
      const side = ex * dy - ey * dx;
      const tolerance = STRAIGHT * Math.sqrt((ex * ex + ey * ey) * (dx * dx + dy * dy));
      hasLeft ||= side < -tolerance;
      hasRight ||= side > tolerance;
    }
  }
  if (hasLeft && hasRight) {
    throw new RangeError(
      `${name} is a polygon that is concave or crosses itself. Split it into convex shapes, or use a chain.`,
    );
  }
  if (!hasLeft && !hasRight) {
    throw new RangeError(`${name} is a polygon with no area: its corners lie on one line.`);
  }
  return points;
}
