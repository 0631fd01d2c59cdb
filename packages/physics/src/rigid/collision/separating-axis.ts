import type { Convex } from './convex.ts';

/** The direction along which two convex shapes are farthest apart, or overlap least. */
export class SeparatingAxis {
  /** The gap between the shapes along the normal. It is negative if they overlap. */
  separation = 0;
  /** It points from the first shape to the second. */
  nx = 0;
  ny = 0;
  /** Whether two edges face each other. If not, the shapes meet in one point, (x, y). */
  isFace = false;
  /** Whether the reference edge, which gave the normal, belongs to the second shape. */
  isFlipped = false;
  /** The place of the reference edge in its shape's vertices. */
  edge = 0;
  x = 0;
  y = 0;
  /** An edge of the second shape must be better by this much, so that the choice does not flicker. */
  tolerance = 0;

  find(a: Convex, b: Convex): void {
    if (b.count === 1) this.#findForCircle(a, b, false);
    else if (a.count === 1) this.#findForCircle(b, a, true);
    else if (a.halfWidth > 0 && b.halfWidth > 0) this.#findForBoxes(a, b);
    else this.#findForPolygons(a, b);
  }

  #findForCircle(other: Convex, circle: Convex, isFlipped: boolean): void {
    const { vertices } = other;
    const x = circle.vertices[0]!;
    const y = circle.vertices[1]!;
    let distance = -Infinity;
    // Two circles with one centre part sideways.
    let nx = 1;
    let ny = 0;
    let corner = 0;
    if (other.count > 1) {
      let edge = 0;
      for (let at = 0; at < vertices.length; at += 4) {
        const gap =
          (x - vertices[at]!) * vertices[at + 2]! + (y - vertices[at + 1]!) * vertices[at + 3]!;
        if (gap > distance) {
          distance = gap;
          edge = at;
        }
      }
      nx = vertices[edge + 2]!;
      ny = vertices[edge + 3]!;
      const end = nextVertex(other, edge);
      if (distance < 0 && other.count > 2) corner = -1;
      else if ((y - vertices[edge + 1]!) * nx - (x - vertices[edge]!) * ny < 0) corner = edge;
      else if ((y - vertices[end + 1]!) * nx - (x - vertices[end]!) * ny > 0) corner = end;
      else corner = -1;
    }
    if (corner >= 0) {
      const dx = x - vertices[corner]!;
      const dy = y - vertices[corner + 1]!;
      distance = Math.sqrt(dx * dx + dy * dy);
      if (distance > 0) {
        nx = dx / distance;
        ny = dy / distance;
      }
    }
    const separation = distance - other.radius - circle.radius;
    this.separation = separation;
    this.nx = isFlipped ? -nx : nx;
    this.ny = isFlipped ? -ny : ny;
    this.isFace = false;
    this.x = x - nx * (circle.radius + separation / 2);
    this.y = y - ny * (circle.radius + separation / 2);
  }

  /** Opposite edges of a box share an axis, so four projections of the half sizes are enough. */
  #findForBoxes(a: Convex, b: Convex): void {
    const one = a.vertices;
    const two = b.vertices;
    const dx = (two[0]! + two[8]! - one[0]! - one[8]!) / 2;
    const dy = (two[1]! + two[9]! - one[1]! - one[9]!) / 2;
    // The normal of the second edge is the box's own x axis.
    const cos = Math.abs(one[6]! * two[6]! + one[7]! * two[7]!);
    const sin = Math.abs(one[6]! * two[7]! - one[7]! * two[6]!);
    const alongA = dx * one[6]! + dy * one[7]!;
    const acrossA = dy * one[6]! - dx * one[7]!;
    const alongB = dx * two[6]! + dy * two[7]!;
    const acrossB = dy * two[6]! - dx * two[7]!;
    const sideA = Math.abs(alongA) - a.halfWidth - cos * b.halfWidth - sin * b.halfHeight;
    const topA = Math.abs(acrossA) - a.halfHeight - sin * b.halfWidth - cos * b.halfHeight;
    const sideB = Math.abs(alongB) - b.halfWidth - cos * a.halfWidth - sin * a.halfHeight;
    const topB = Math.abs(acrossB) - b.halfHeight - sin * a.halfWidth - cos * a.halfHeight;
    const gapA = sideA > topA ? sideA : topA;
    const gapB = sideB > topB ? sideB : topB;
    this.isFlipped = gapB > gapA + this.tolerance;
    if (this.isFlipped) {
      this.separation = gapB;
      this.edge = sideB > topB ? (alongB < 0 ? 4 : 12) : acrossB < 0 ? 8 : 0;
    } else {
      this.separation = gapA;
      this.edge = sideA > topA ? (alongA > 0 ? 4 : 12) : acrossA > 0 ? 8 : 0;
    }
    this.useEdge(a, b);
  }

  #findForPolygons(a: Convex, b: Convex): void {
    this.separation = -Infinity;
    this.#tryEdges(a, b, false);
    this.#tryEdges(b, a, true);
    this.useEdge(a, b);
    const radius = a.radius + b.radius;
    const areCoresApart = this.separation > -1e-6 * radius;
    this.separation -= radius;
    if (radius > 0 && areCoresApart) this.#tryCorners(a, b);
  }

  #tryEdges({ vertices }: Convex, { vertices: others }: Convex, isFlipped: boolean): void {
    let best = this.separation + (isFlipped ? this.tolerance : 0);
    for (let edge = 0; edge < vertices.length; edge += 4) {
      const x = vertices[edge]!;
      const y = vertices[edge + 1]!;
      const nx = vertices[edge + 2]!;
      const ny = vertices[edge + 3]!;
      let least = Infinity;
      for (let at = 0; at < others.length && least > best; at += 4) {
        const gap = (others[at]! - x) * nx + (others[at + 1]! - y) * ny;
        if (gap < least) least = gap;
      }
      if (least <= best) continue;
      best = least;
      this.separation = least;
      this.edge = edge;
      this.isFlipped = isFlipped;
    }
  }

  /** Takes the normal from the reference edge. */
  useEdge(a: Convex, b: Convex): void {
    const { edge, isFlipped } = this;
    this.isFace = true;
    this.nx = isFlipped ? -b.vertices[edge + 2]! : a.vertices[edge + 2]!;
    this.ny = isFlipped ? -b.vertices[edge + 3]! : a.vertices[edge + 3]!;
  }

  /** Round shapes can be nearest at two vertices, along a line that is the normal of no edge. */
  #tryCorners(a: Convex, b: Convex): void {
    const one = a.vertices;
    const two = b.vertices;
    let least = Infinity;
    let nearA = 0;
    let nearB = 0;
    for (let atA = 0; atA < one.length; atA += 4) {
      for (let atB = 0; atB < two.length; atB += 4) {
        const dx = two[atB]! - one[atA]!;
        const dy = two[atB + 1]! - one[atA + 1]!;
        if (dx * dx + dy * dy >= least) continue;
        least = dx * dx + dy * dy;
        nearA = atA;
        nearB = atB;
      }
    }
    if (least === 0) return;
    const distance = Math.sqrt(least);
    const nx = (two[nearB]! - one[nearA]!) / distance;
    const ny = (two[nearB + 1]! - one[nearA + 1]!) / distance;
    let endOfA = -Infinity;
    let startOfB = Infinity;
    for (let at = 0; at < one.length; at += 4) {
      const along = one[at]! * nx + one[at + 1]! * ny;
      if (along > endOfA) endOfA = along;
    }
    for (let at = 0; at < two.length; at += 4) {
      const along = two[at]! * nx + two[at + 1]! * ny;
      if (along < startOfB) startOfB = along;
    }
    const separation = startOfB - endOfA - a.radius - b.radius;
    if (separation <= this.separation + this.tolerance) return;
    this.separation = separation;
    this.nx = nx;
    this.ny = ny;
    this.isFace = false;
    this.x = one[nearA]! + nx * (a.radius + separation / 2);
    this.y = one[nearA + 1]! + ny * (a.radius + separation / 2);
  }
}

export function nextVertex({ vertices }: Convex, at: number): number {
  return at + 4 < vertices.length ? at + 4 : 0;
}
