import { NO_CELL, type Body } from './body.ts';
import type { Path } from './path.ts';

/** Two things touch within this share of the radius, plus `ROUNDING` of their coordinates. */
const SKIN = 1e-9;
const ROUNDING = 4e-15;

/** An approach slower than this share of the speed is rounding: the ball moves along the surface. */
export const CREEP = 1e-12;

/**
 * The narrow phase. Every body is one shape, a rectangle with a direction and rounded by a radius:
 * a box has no radius, a segment no height, and a ball neither width nor height.
 */
export class Shape {
  x = NaN;
  y = NaN;
  vx = NaN;
  vy = NaN;
  halfWidth = NaN;
  halfHeight = NaN;
  radius = NaN;
  /** The unit vector along its width. */
  ux = NaN;
  uy = NaN;

  // What `measure` finds.
  /** The distance to the circle at the start of its path; negative where they overlap. */
  gap = NaN;
  /** A gap this small is a touch. */
  slack = NaN;
  /** The normal at the nearest point, toward the circle. */
  nx = NaN;
  ny = NaN;
  /** Whether that point is a corner. */
  corner = false;
  /** The ticks until the circle runs into the shape, or Infinity. Only right up to its span. */
  wait = NaN;

  load(body: Body, cell = NO_CELL): void {
    this.ux = 1;
    this.uy = this.vx = this.vy = this.radius = this.halfWidth = this.halfHeight = 0;
    if (body.kind === 'box') {
      this.x = body.x;
      this.y = body.y;
      this.halfWidth = body.width / 2;
      this.halfHeight = body.height / 2;
      if (body.fixed) return;
      this.vx = body.vx;
      this.vy = body.vy;
    } else if (body.kind === 'grid') {
      const row = Math.floor(cell / body.cols);
      this.x = body.left + (cell - row * body.cols + 0.5) * body.cellWidth;
      this.y = body.top + (row + 0.5) * body.cellHeight;
      this.halfWidth = body.cellWidth / 2;
      this.halfHeight = body.cellHeight / 2;
    } else if (body.kind === 'segment') {
      const dx = body.x2 - body.x1;
      const dy = body.y2 - body.y1;
      const length = Math.sqrt(dx * dx + dy * dy);
      this.x = body.x1 + dx / 2;
      this.y = body.y1 + dy / 2;
      this.halfWidth = length / 2;
      this.radius = body.radius;
      if (length === 0) return;
      this.ux = dx / length;
      this.uy = dy / length;
    } else {
      this.x = body.x;
      this.y = body.y;
      this.radius = body.radius;
    }
  }

  measure(path: Path): void {
    const { ux, uy, halfWidth, halfHeight } = this;
    const radius = path.radius + this.radius;
    const scale = Math.abs(path.x) + Math.abs(path.y) + Math.abs(this.x) + Math.abs(this.y);
    const slack = radius * SKIN + (scale + halfWidth + halfHeight) * ROUNDING;

    // From here on the shape stands still and upright at the origin.
    const dx = path.x - (this.x + this.vx * path.start);
    const dy = path.y - (this.y + this.vy * path.start);
    const x = dx * ux + dy * uy;
    const y = dy * ux - dx * uy;
    const dvx = path.instant ? path.vx : path.vx - this.vx;
    const dvy = path.instant ? path.vy : path.vy - this.vy;
    const vx = dvx * ux + dvy * uy;
    const vy = dvy * ux - dvx * uy;
    const creep = (Math.abs(path.vx) + Math.abs(path.vy) + Math.abs(vx) + Math.abs(vy)) * CREEP;

    let sideX = x > 0 ? 1 : -1;
    let sideY = y > 0 ? 1 : -1;
    const outX = Math.abs(x) - halfWidth;
    const outY = Math.abs(y) - halfHeight;
    const corner = outX > slack && outY > slack;
    const distance = corner ? Math.sqrt(outX * outX + outY * outY) : Math.max(outX, outY);
    const nx = corner ? (sideX * outX) / distance : outX > outY ? sideX : 0;
    const ny = corner ? (sideY * outY) / distance : outX > outY ? 0 : sideY;
    const gap = distance - radius;
    this.gap = gap;
    this.slack = slack;
    this.corner = corner;
    this.nx = nx * ux - ny * uy + 0;
    this.ny = nx * uy + ny * ux + 0;
    this.wait = Infinity;

    // The shape is convex, so the gap never closes faster than it does now.
    const approach = -(vx * nx + vy * ny);
    if (approach <= creep || gap - slack > approach * path.span) return;
    if (!corner && gap <= slack) {
      this.wait = 0;
      return;
    }

    // Enter the rectangle that is larger by the radius. Away from its corners, that is the hit.
    if ((outX > radius && vx * sideX >= 0) || (outY > radius && vy * sideY >= 0)) return;
    const waitX = outX > radius ? (outX - radius) / Math.abs(vx) : 0;
    const waitY = outY > radius ? (outY - radius) / Math.abs(vy) : 0;
    const entry = Math.max(waitX, waitY);
    const entryX = x + vx * entry;
    const entryY = y + vy * entry;
    const past = waitX > waitY ? Math.abs(entryY) - halfHeight : Math.abs(entryX) - halfWidth;
    if (entry > 0 && past <= slack) {
      this.wait = entry;
      return;
    }

    // A corner. To graze it is no hit, or a ball that rolls over a seam would trip.
    sideX = entryX > 0 ? 1 : -1;
    sideY = entryY > 0 ? 1 : -1;
    const cornerX = entryX - sideX * halfWidth;
    const cornerY = entryY - sideY * halfHeight;
    const speed = Math.sqrt(vx * vx + vy * vy);
    const ahead = -(cornerX * vx + cornerY * vy) / speed;
    const aside = Math.abs(cornerX * vy - cornerY * vx) / speed;
    const headsInside = vx * sideX < -creep && vy * sideY < -creep;
    if (!headsInside && (ahead <= 0 || aside >= radius - slack)) return;
    const halfChord = Math.sqrt(Math.max(0, (radius - aside) * (radius + aside)));
    this.wait = gap <= slack ? 0 : Math.max(0, entry + (ahead - halfChord) / speed);
  }

  /** Whether the circle starts deeper in the shape than a touch or a graze could leave it. */
  isOverlapped(): boolean {
    return this.gap < -2 * this.slack;
  }
}
