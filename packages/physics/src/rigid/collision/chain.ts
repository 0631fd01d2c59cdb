import { Convex } from './convex.ts';
import type { Manifold } from './manifold.ts';
import type { Transform } from './transform.ts';

/** A bounding box. */
export interface Bounds {
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
}

/** How far, as a sine, the edge of a polygon may lean over the next segment and still give the normal. */
const EDGE_LEAN = 0.05;

/** A line of segments, with a tree of bounding boxes over runs of them. */
export class Chain {
  /** In the body's coordinates. */
  readonly points: readonly number[];
  /** The segment that `select` chose. */
  readonly segment = new Convex([0.5, 0, 1, 0], 0);
  /** The segments that `query` found, in order. */
  readonly found: number[] = [];
  readonly #count: number;
  readonly #isLoop: boolean;
  /** Node n has the children 2n and 2n + 1, and four numbers. Segment s is node `leaves + s`. */
  readonly #tree: Float64Array;
  readonly #leaves: number;

  constructor(points: readonly number[]) {
    this.points = points;
    this.#count = points.length / 2 - 1;
    this.#isLoop = points[0] === points.at(-2) && points[1] === points.at(-1);
    this.#leaves = 1 << (32 - Math.clz32(this.#count - 1));
    const tree = (this.#tree = new Float64Array(8 * this.#leaves));
    for (let node = 2 * this.#leaves - 1; node > 0; node--) {
      const start = 2 * (node - this.#leaves);
      for (let axis = 0; axis < 2; axis++) {
        let [min, max] = [Infinity, -Infinity];
        if (start < 0) {
          min = Math.min(tree[8 * node + axis]!, tree[8 * node + 4 + axis]!);
          max = Math.max(tree[8 * node + 2 + axis]!, tree[8 * node + 6 + axis]!);
        } else if (start < 2 * this.#count) {
          min = Math.min(points[start + axis]!, points[start + 2 + axis]!);
          max = Math.max(points[start + axis]!, points[start + 2 + axis]!);
        }
        tree[4 * node + axis] = min;
        tree[4 * node + 2 + axis] = max;
      }
    }
  }

  /** The corners of its bounding box, in the body's coordinates. */
  outerCorners(): number[] {
    const [left = 0, top = 0, right = 0, bottom = 0] = this.#tree.subarray(4);
    return [left, top, right, top, right, bottom, left, bottom];
  }

  /** Finds the segments that may be within `margin` of a box in the world, and returns how many. */
  query(transform: Transform, bounds: Bounds, margin: number): number {
    const { found } = this;
    const tree = this.#tree;
    const leaves = this.#leaves;
    const { cos, sin } = transform;
    const halfWidth = (bounds.maxX - bounds.minX) / 2;
    const halfHeight = (bounds.maxY - bounds.minY) / 2;
    const dx = bounds.minX + halfWidth - transform.x;
    const dy = bounds.minY + halfHeight - transform.y;
    const x = cos * dx + sin * dy;
    const y = cos * dy - sin * dx;
    const reachX = Math.abs(cos) * halfWidth + Math.abs(sin) * halfHeight + margin;
    const reachY = Math.abs(sin) * halfWidth + Math.abs(cos) * halfHeight + margin;
    let count = 0;
    for (let node = 1; ;) {
      const at = 4 * node;
      const isNear =
        tree[at]! <= x + reachX &&
        tree[at + 2]! >= x - reachX &&
        tree[at + 1]! <= y + reachY &&
        tree[at + 3]! >= y - reachY;
      if (isNear && node < leaves) {
        node *= 2;
        continue;
      }
      if (isNear) found[count++] = node - leaves;
      while (node & 1) node >>= 1;
      if (node === 0) return count;
      node++;
    }
  }

  /** Puts a segment in `segment`, and places it. */
  select(index: number, transform: Transform): Convex {
    const { points, segment } = this;
    const { local } = segment;
    const ex = (local[4] = points[2 * index + 2]!) - (local[0] = points[2 * index]!);
    const ey = (local[5] = points[2 * index + 3]!) - (local[1] = points[2 * index + 1]!);
    const length = Math.sqrt(ex * ex + ey * ey) || 1;
    local[6] = -(local[2] = ey / length);
    local[7] = -(local[3] = -ex / length);
    segment.place(transform);
    return segment;
  }

  /**
   * Collides a segment with a shape. A normal that leans over the next segment comes from a seam, and
   * would be felt as a bump. Such a contact is left to that segment, or gets this one's own normal.
   */
  collide(index: number, transform: Transform, other: Convex, manifold: Manifold): void {
    const segment = this.select(index, transform);
    const { axis } = manifold;
    axis.find(segment, other);
    manifold.count = 0;
    if (axis.separation > manifold.margin) return;
    const { points } = this;
    const count = this.#count;
    const { vertices } = segment;
    const lean = axis.ny * vertices[2]! - axis.nx * vertices[3]!;
    const isAtEnd = lean > 0;
    let neighbour = isAtEnd ? index + 2 : index - 1;
    if (this.#isLoop) neighbour = (neighbour + count) % count;
    if (Math.abs(lean) > 1e-9 && neighbour >= 0 && neighbour <= count) {
      const corner = 2 * (isAtEnd ? index + 1 : index);
      const localX = points[2 * neighbour]! - points[corner]!;
      const localY = points[2 * neighbour + 1]! - points[corner + 1]!;
      const ex = transform.cos * localX - transform.sin * localY;
      const ey = transform.sin * localX + transform.cos * localY;
      const overhang = (axis.nx * ex + axis.ny * ey) / Math.sqrt(ex * ex + ey * ey);
      if (overhang > (axis.isFace ? EDGE_LEAN : 1e-9)) {
        if (!axis.isFace || axis.separation > 0) return;
        // The shape is on the side of the bend that its middle is on.
        const sign = (isAtEnd ? 1 : -1) / Math.sqrt(ex * ex + ey * ey);
        const dx = (other.minX + other.maxX) / 2 - vertices[isAtEnd ? 4 : 0]!;
        const dy = (other.minY + other.maxY) / 2 - vertices[isAtEnd ? 5 : 1]!;
        const overOwn = dx * vertices[2]! + dy * vertices[3]! > 0;
        const overNext = sign * (dx * ey - dy * ex) > 0;
        const bendsUp = ex * vertices[2]! + ey * vertices[3]! > 0;
        axis.edge = (bendsUp ? overOwn && overNext : overOwn || overNext) ? 0 : 4;
        axis.isFlipped = false;
        axis.useEdge(segment, other);
      }
    }
    manifold.findPoints(segment, other);
  }
}
