import type { Solid } from '../world/body.ts';
import { Interval, type Sweep } from './sweep.ts';

/** Bounds are widened by this share of their coordinates, which is far more than any rounding. */
export const PADDING = 1e-11;

/** An axis-aligned bounding box. */
export class Aabb {
  left = NaN;
  top = NaN;
  right = NaN;
  bottom = NaN;

  overlaps({ left, top, right, bottom }: Aabb): boolean {
    return this.left <= right && this.right >= left && this.top <= bottom && this.bottom >= top;
  }

  grow(margin: number): void {
    this.left -= margin;
    this.top -= margin;
    this.right += margin;
    this.bottom += margin;
  }

  writeTo(numbers: Float64Array, at: number): void {
    numbers[at] = this.left;
    numbers[at + 1] = this.top;
    numbers[at + 2] = this.right;
    numbers[at + 3] = this.bottom;
  }

  /** Becomes the box around all that a solid covers in an interval. */
  encloseSolid(solid: Solid, { from, to }: Readonly<Interval>): void {
    let x, y, extentX, extentY;
    if (solid.kind === 'box') {
      const half = (to - from) / 2;
      x = solid.x + solid.vx * (from + half);
      y = solid.y + solid.vy * (from + half);
      extentX = solid.width / 2 + Math.abs(solid.vx) * half;
      extentY = solid.height / 2 + Math.abs(solid.vy) * half;
    } else if (solid.kind === 'grid') {
      extentX = (solid.cols * solid.cellWidth) / 2;
      extentY = (solid.rows * solid.cellHeight) / 2;
      x = solid.left + extentX;
      y = solid.top + extentY;
    } else {
      const { x1, y1, x2, y2, vx = 0, vy = 0, spin = 0 } = solid;
      const half = (to - from) / 2;
      // No point of a segment that spins goes further than its tip does, or than across its circle.
      const swing = (Math.abs(x2 - x1) + Math.abs(y2 - y1)) * Math.min(2, Math.abs(spin * to));
      const radius = solid.radius * 1.000001 + swing;
      x = (x1 + x2) / 2 + vx * (from + half);
      y = (y1 + y2) / 2 + vy * (from + half);
      extentX = Math.abs(x2 - x1) / 2 + Math.abs(vx) * half + radius;
      extentY = Math.abs(y2 - y1) / 2 + Math.abs(vy) * half + radius;
    }
    const padding = (Math.abs(x) + Math.abs(y) + extentX + extentY) * PADDING;
    this.left = x - extentX - padding;
    this.right = x + extentX + padding;
    this.top = y - extentY - padding;
    this.bottom = y + extentY + padding;
  }
}

/** Where and when the broad phase searches. */
export class SweptAabb extends Aabb {
  /** Counted like `Sweep.start`. */
  readonly during = new Interval();

  /** Becomes the box around a part of a sweep. The part's times count from the sweep's start. */
  encloseSweep(sweep: Sweep, { from, to }: Readonly<Interval>): void {
    const { x, y, vx, vy, start, isInstant } = sweep;
    const half = (to - from) / 2;
    const midX = x + vx * (from + half);
    const midY = y + vy * (from + half);
    const scale = Math.abs(x) + Math.abs(y) + Math.abs(midX) + Math.abs(midY);
    const radius = sweep.radius * 1.000001 + scale * PADDING;
    const extentX = radius + Math.abs(vx) * half;
    const extentY = radius + Math.abs(vy) * half;
    this.left = midX - extentX;
    this.right = midX + extentX;
    this.top = midY - extentY;
    this.bottom = midY + extentY;
    this.during.from = isInstant ? start : start + from;
    this.during.to = isInstant ? start : start + to;
  }
}
