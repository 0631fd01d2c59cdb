/**
 * Trigonometry and powers that give the same bits on every JavaScript engine, and in every later
 * release. Use them in rules, where `Math.sin` and its relatives would break replays. Each one is
 * within 2 units in the last place of the true value, and has the special cases of `Math`.
 *
 * @example
 * ```ts
 * import { atan2, hypot, rotate } from '@arcade/loop/math';
 *
 * const velocity = rotate({ x: 5, y: 0 }, atan2(4, 3));
 * console.log(Math.round(velocity.x), Math.round(velocity.y), hypot(3, 4)); // 3 4 5
 * ```
 *
 * @packageDocumentation
 */

// The functions use only operations that IEEE 754 defines exactly. Each one brings its argument into
// a small range, and evaluates a polynomial there. The polynomials interpolate the function at
// Chebyshev nodes. Replays depend on every bit, so do not change a constant or the order of a sum.
export { exp, log, pow } from './exponential.ts';
export { angleDifference, clamp, lerp, rotate, wrap, type Vector } from './helpers.ts';
export { hypot } from './hypot.ts';
export { acos, asin, atan, atan2 } from './inverse-trigonometry.ts';
export { createSpatialIndex, type SpatialIndex } from './spatial-index.ts';
export { cos, sin, tan } from './trigonometry.ts';
