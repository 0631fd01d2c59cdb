import { quote } from '../../contract/text/sanitize.ts';
import type { Area } from './painter.ts';

const MAX_CORNERS = 10_000;

/** Throws unless `points` is a list of x, y, x, y… for three corners or more. */
export function checkPolygon(points: readonly number[]): void {
  if (!Array.isArray(points as unknown)) {
    throw new TypeError(`A polygon is a list such as [0, 0, 9, 0, 0, 9], not ${quote(points)}.`);
  }
  const { length } = points;
  let bad = 0;
  while (bad < length && Number.isFinite(points[bad])) bad++;
  if (bad === length && length % 2 === 0 && length >= 6 && length <= 2 * MAX_CORNERS) return;
  const name = `The polygon [${points.slice(0, 6).map(quote).join(', ')}${length > 6 ? ', …' : ''}]`;
  throw new RangeError(
    bad < length
      ? `${name} has ${quote(points[bad])} at index ${bad}. Give finite numbers: x, y, x, y…`
      : `${name} has ${length} numbers. Give an x and a y for each of 3 to ${MAX_CORNERS} corners.`,
  );
}

/** The smallest upright rectangle around a list of x, y, x, y… */
export function boundsOf(points: readonly number[]): Area {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let at = 0; at < points.length; at += 2) {
    left = Math.min(left, points[at]!);
    right = Math.max(right, points[at]!);
    top = Math.min(top, points[at + 1]!);
    bottom = Math.max(bottom, points[at + 1]!);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** The corners of a rectangle, clockwise from the top left. */
export function cornersOf(x: number, y: number, width: number, height: number): number[] {
  return [x, y, x + width, y, x + width, y + height, x, y + height];
}
