import type { Sweep } from '../broad-phase/sweep.ts';
import { outward } from '../world/body.ts';
import { projectedRadii, separationFromSlope, type Shape, type UprightBox } from './shape.ts';
import { slopBetween } from './time-of-impact.ts';
import { SPEED_TOLERANCE } from './tolerances.ts';

/** When a moving box hits a shape, and the normal there. */
export class BoxImpact {
  time = NaN;
  nx = NaN;
  ny = NaN;
  /** How far the box starts inside the shape, along the normal. It is 0 unless it does. */
  depth = NaN;
}

/** The axes after the shape's own: y, x, and the two diagonals of a round end. */
const AXES = [0, 1, 1, 0, Math.SQRT1_2, Math.SQRT1_2, Math.SQRT1_2, -Math.SQRT1_2];

/**
 * The swept separating axis test: a box hits a shape at the time when the last axis stops separating
 * them. A round end counts as an octagon. The box and its sweep must start at the same place.
 *
 * @returns Whether it hits. A box that starts inside may leave, but it may not go deeper.
 */
export function castBox(sweep: Sweep, box: UprightBox, shape: Shape, impact: BoxImpact): boolean {
  const { ux, uy, isSlope, oneWay } = shape;
  const slop = slopBetween(sweep, shape);
  const minApproach = (Math.abs(sweep.vx) + Math.abs(sweep.vy)) * SPEED_TOLERANCE;
  let exitTime = Infinity;
  let widest = -Infinity;
  let widestX = 0;
  let widestY = 0;
  impact.time = -Infinity;
  impact.nx = impact.ny = impact.depth = 0;
  const hasOwnAxis = isSlope || (ux !== 0 && uy !== 0);
  for (let at = hasOwnAxis ? -2 : 0; at < (shape.radius > 0 ? 8 : 4); at += 2) {
    let nx = shape.slopeNx;
    let ny = shape.slopeNy;
    let radii = Infinity;
    let separation;
    if (at < 0 && isSlope) separation = separationFromSlope(box, shape);
    else {
      const axisX = at < 0 ? -uy : AXES[at]!;
      const axisY = at < 0 ? ux : AXES[at + 1]!;
      const distance = (sweep.x - shape.x) * axisX + (sweep.y - shape.y) * axisY;
      nx = (distance > 0 ? axisX : -axisX) + 0;
      ny = (distance > 0 ? axisY : -axisY) + 0;
      radii = projectedRadii(nx, ny, box, shape);
      separation = Math.abs(distance) - radii;
    }
    const approach = -(sweep.vx * nx + sweep.vy * ny);
    if (separation > widest) {
      widest = separation;
      widestX = nx;
      widestY = ny;
    }
    if (approach <= minApproach) {
      if (separation >= -slop) return false;
      if (approach < 0) exitTime = Math.min(exitTime, (separation + slop) / approach);
      continue;
    }
    exitTime = Math.min(exitTime, (separation + 2 * radii - slop) / approach);
    const time = Math.abs(separation) <= slop ? 0 : separation / approach;
    // Of two axes at the same time the first wins, so a seam or the foot of a ramp is not a wall.
    if ((time - impact.time) * approach <= slop) continue;
    impact.time = time;
    impact.nx = nx;
    impact.ny = ny;
  }
  if (widest < -slop) {
    impact.time = 0;
    impact.nx = widestX;
    impact.ny = widestY;
    impact.depth = -widest;
    return oneWay === null && -(sweep.vx * widestX + sweep.vy * widestY) > minApproach;
  }
  if (impact.time > sweep.duration || impact.time >= exitTime) return false;
  return oneWay === null || outward(oneWay, impact) > 0;
}
