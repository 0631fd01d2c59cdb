import type { Convex } from './convex.ts';
import { nextVertex, SeparatingAxis } from './separating-axis.ts';

/** The one or two points in which two shapes touch, or nearly do. The normal is that of `axis`. */
export class Manifold {
  readonly axis = new SeparatingAxis();
  /** Points with a gap up to this are kept, so that the solver can stop the shapes as they meet. */
  margin = 0;
  /** An overlap that is too small to see. */
  slop = 0;
  count = 0;
  // Two points are in order along the tangent (−ny, nx), so each is known again in the next step.
  x1 = 0;
  y1 = 0;
  separation1 = 0;
  x2 = 0;
  y2 = 0;
  separation2 = 0;

  collide(a: Convex, b: Convex): void {
    this.axis.find(a, b);
    this.findPoints(a, b);
  }

  /** Finds the points for the axis as it is. */
  findPoints(a: Convex, b: Convex): void {
    const { axis } = this;
    this.count = 0;
    if (axis.separation > this.margin) return;
    if (axis.isFace) return this.#clip(axis.isFlipped ? b : a, axis.isFlipped ? a : b);
    this.count = 1;
    this.x1 = axis.x;
    this.y1 = axis.y;
    this.separation1 = axis.separation;
  }

  /** Cuts the edge of `incident` that faces the reference edge to the length of that edge. */
  #clip(reference: Convex, incident: Convex): void {
    const { edge, isFlipped } = this.axis;
    const own = reference.vertices;
    const other = incident.vertices;
    const x = own[edge]!;
    const y = own[edge + 1]!;
    const nx = own[edge + 2]!;
    const ny = own[edge + 3]!;
    let facing = 0;
    let least = Infinity;
    for (let at = 0; at < other.length; at += 4) {
      const alignment = other[at + 2]! * nx + other[at + 3]! * ny;
      if (alignment < least) {
        least = alignment;
        facing = at;
      }
    }
    // Places are now measured along the reference edge, and as heights over it.
    const end = nextVertex(reference, edge);
    const length = (own[end + 1]! - y) * nx - (own[end]! - x) * ny;
    const start = nextVertex(incident, facing);
    let low = (other[start + 1]! - y) * nx - (other[start]! - x) * ny;
    let high = (other[facing + 1]! - y) * nx - (other[facing]! - x) * ny;
    let lowHeight = (other[start]! - x) * nx + (other[start + 1]! - y) * ny;
    let highHeight = (other[facing]! - x) * nx + (other[facing + 1]! - y) * ny;
    const radius = reference.radius + incident.radius;
    // Corners that only graze each other, as at the seam of two tiles, must not stop a slide.
    const isGrazing = radius === 0 && this.axis.separation > -this.slop;
    const leastOverlap = isGrazing ? Math.min(this.slop, length / 4) : -radius;
    if (high < leastOverlap || low > length - leastOverlap) return;
    const slope = high - low > 1e-9 * length ? (highHeight - lowHeight) / (high - low) : 0;
    if (low < 0 && high > 0) {
      lowHeight -= slope * low;
      low = 0;
    }
    if (high > length && low < length) {
      highHeight -= slope * (high - length);
      high = length;
    }
    const firstIsLow = !isFlipped;
    const along1 = firstIsLow ? low : high;
    const along2 = firstIsLow ? high : low;
    const separation1 = (firstIsLow ? lowHeight : highHeight) - radius;
    const separation2 = (firstIsLow ? highHeight : lowHeight) - radius;
    const hasFirst = separation1 <= this.margin;
    const hasSecond = separation2 <= this.margin;
    this.count = Number(hasFirst) + Number(hasSecond);
    const height2 = reference.radius + separation2 / 2;
    this.x2 = x + nx * height2 - ny * along2;
    this.y2 = y + ny * height2 + nx * along2;
    this.separation2 = separation2;
    const height1 = reference.radius + separation1 / 2;
    this.x1 = hasFirst ? x + nx * height1 - ny * along1 : this.x2;
    this.y1 = hasFirst ? y + ny * height1 + nx * along1 : this.y2;
    this.separation1 = hasFirst ? separation1 : separation2;
  }
}
