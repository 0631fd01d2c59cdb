// The time of impact for the two shapes that have no closed form of their own: a slope, and a
// segment that spins. Both are tested as a series of lines at rest.

import { Sweep } from '../broad-phase/sweep.ts';
import { rotate } from '../world/motion.ts';
import { distanceToSlope, Shape } from './shape.ts';
import { computeTimeOfImpact, ToiResult } from './time-of-impact.ts';

/** A ball that rolls on a spinning segment makes tiny hops, of at least this share of the horizon. */
const HOP_SHARE = 1 / 8;

/** After this many advances the search reports the time that it has reached, which is safe. */
const MAX_ADVANCES = 256;

export class LineTests {
  private readonly line = new Shape();
  private readonly probe = new Sweep(true);
  private readonly toi = new ToiResult();
  private readonly arm = { x: NaN, y: NaN };

  constructor() {
    this.line.vx = this.line.vy = this.line.halfHeight = this.probe.start = 0;
    this.probe.isInstant = true;
  }

  /** A slope is its four edges. The nearest gives the normal, and the first gives the time. */
  testSlope(sweep: Sweep, shape: Shape, result: ToiResult): void {
    const { line, toi } = this;
    const { x, y, halfWidth, halfHeight, leftY, rightY } = shape;
    const left = x - halfWidth;
    const right = x + halfWidth;
    const baseY = y - Math.sign(shape.slopeNy) * halfHeight;
    let timeOfImpact = Infinity;
    line.radius = 0;
    for (let edge = 0; edge < 4; edge++) {
      if (edge === 0) line.placeLine(left, leftY, right, rightY);
      else if (edge === 1) line.placeLine(left, baseY, right, baseY);
      else if (edge === 2) line.placeLine(left, leftY, left, baseY);
      else line.placeLine(right, rightY, right, baseY);
      computeTimeOfImpact(sweep, line, toi);
      timeOfImpact = Math.min(timeOfImpact, toi.timeOfImpact);
      const isNearest = edge === 0 || toi.separation < result.separation - toi.slop;
      if (isNearest) computeTimeOfImpact(sweep, line, result);
    }
    result.timeOfImpact = timeOfImpact;
    const isInBounds = Math.abs(sweep.x - x) < halfWidth && Math.abs(sweep.y - y) < halfHeight;
    if (!isInBounds || distanceToSlope(sweep.x, sweep.y, shape) >= 0) return;
    result.separation = -result.separation - 2 * sweep.radius;
    result.nx = 0 - result.nx;
    result.ny = 0 - result.ny;
  }

  /**
   * Conservative advancement. Seen from the segment, the ball moves on a curve whose acceleration
   * has a known bound. So the separation stays above a parabola, and the search can jump to the time
   * when that parabola reaches 0. It never jumps past an impact, and it converges as Newton's method.
   */
  testSpinning(sweep: Sweep, shape: Shape, result: ToiResult): void {
    const { line, probe, arm } = this;
    const spin = Math.abs(shape.spin);
    const speed = Math.abs(sweep.vx - shape.vx) + Math.abs(sweep.vy - shape.vy);
    // The time over which the bound holds: a tick, a radian, or the ball's way along the segment.
    const horizon =
      1 / Math.max(1, spin, speed / (2 * shape.halfWidth + shape.radius + sweep.radius));
    line.radius = shape.radius;
    probe.radius = sweep.radius;
    probe.vx = sweep.vx;
    probe.vy = sweep.vy;
    probe.duration = sweep.isInstant ? sweep.duration : 0;
    for (let advances = 0, time = 0; time <= sweep.duration; advances++) {
      const now = sweep.start + time;
      const pivotX = shape.x - shape.ux * shape.halfWidth + shape.vx * now;
      const pivotY = shape.y - shape.uy * shape.halfWidth + shape.vy * now;
      arm.x = 2 * shape.ux * shape.halfWidth;
      arm.y = 2 * shape.uy * shape.halfWidth;
      rotate(arm, shape.spin * now);
      line.placeLine(pivotX, pivotY, pivotX + arm.x, pivotY + arm.y);
      probe.x = sweep.x + sweep.vx * time;
      probe.y = sweep.y + sweep.vy * time;
      const found = advances === 0 ? result : this.toi;
      computeTimeOfImpact(probe, line, found);
      if (sweep.isInstant) return;
      result.timeOfImpact = Infinity;

      const { nx, ny, separation, slop } = found;
      const x = probe.x - pivotX;
      const y = probe.y - pivotY;
      found.vx = shape.vx - shape.spin * (y - ny * sweep.radius);
      found.vy = shape.vy + shape.spin * (x - nx * sweep.radius);
      const leaving = (sweep.vx - found.vx) * nx + (sweep.vy - found.vy) * ny;
      // The Coriolis and the centrifugal acceleration.
      const acceleration =
        spin * (2 * speed + spin * (Math.abs(x) + Math.abs(y) + speed * horizon));
      // A ball that only kept pace with the surface would touch it again at once, without end.
      const hop = acceleration * horizon * HOP_SHARE;
      const isHit = separation <= (advances === 0 ? slop : slop / 2) && leaving < hop / 2;
      if (isHit && leaving > -hop) {
        found.vx += nx * hop;
        found.vy += ny * hop;
      }
      if (isHit || advances === MAX_ADVANCES) result.timeOfImpact = time;
      if (isHit || advances === MAX_ADVANCES || found.isPenetrating()) return;
      const gap = Math.max(0, separation);
      const root = Math.sqrt(leaving * leaving + 2 * acceleration * gap);
      const safe = leaving < 0 ? (2 * gap) / (root - leaving) : (root + leaving) / acceleration;
      const unreachable = gap / (speed + 2 * spin * shape.halfWidth);
      time += Math.max(Math.min(horizon, safe), unreachable);
    }
  }
}
