// Points in square cells. The rows of cells are laid end to end and wrap around one table, so the
// world needs no bounds, and cells that are side by side are also side by side in memory. Cells that
// are far apart may share a bucket, which only costs a test of the distance.

/** The most cells that a search covers along x or y. */
const MAX_SPAN = 6;
/** Large enough that the rows of one search never share a bucket. */
const MIN_BUCKETS = 128;
/** Widens a search by more than rounding can move a distance. */
const MARGIN = 1 + 1e-9;

/** Finds the points in a circle. It suits a radius from a third of `cellSize` to twice it. */
export class SpatialHash {
  readonly cellSize: number;
  private readonly mask: number;
  private readonly rowStride: number;
  /** Where each bucket begins in the two lists below. */
  private readonly starts: Int32Array;
  private readonly indices: Int32Array;
  private readonly places: Float64Array;

  /** @param points - The x and y of each point, in turn. */
  constructor(points: Float64Array, cellSize: number) {
    const count = points.length / 2;
    const size = Math.max(MIN_BUCKETS, 1 << (32 - Math.clz32(count)));
    const mask = (this.mask = size - 1);
    const rowStride = (this.rowStride = (Math.floor(Math.sqrt(size)) + 2) | 1);
    const starts = (this.starts = new Int32Array(size + 1));
    const indices = (this.indices = new Int32Array(count));
    const places = (this.places = new Float64Array(2 * count));
    this.cellSize = cellSize;

    // A counting sort by bucket.
    const scale = 1 / cellSize;
    const buckets = new Int32Array(count);
    for (let at = 0; at < count; at++) {
      const column = Math.floor(points[2 * at]! * scale) | 0;
      const row = Math.floor(points[2 * at + 1]! * scale);
      starts[(buckets[at] = (Math.imul(row, rowStride) + column) & mask)]!++;
    }
    for (let bucket = 1; bucket <= size; bucket++) starts[bucket]! += starts[bucket - 1]!;
    for (let at = count - 1; at >= 0; at--) {
      const to = --starts[buckets[at]!]!;
      indices[to] = at;
      places[2 * to] = points[2 * at]!;
      places[2 * to + 1] = points[2 * at + 1]!;
    }
  }

  suits(radius: number): boolean {
    return radius <= 2 * this.cellSize && 3 * radius >= this.cellSize;
  }

  /**
   * Writes to `found` the indices over `after` of the points in a circle, from low to high, and
   * returns how many there are. `found` must have room for all points and one more.
   */
  search(x: number, y: number, radius: number, after: number, found: Int32Array): number {
    const { starts, indices, places, mask, rowStride } = this;
    const scale = 1 / this.cellSize;
    const reach = radius * MARGIN;
    const left = Math.floor((x - reach) * scale);
    const top = Math.floor((y - reach) * scale);
    const width = Math.floor((x + reach) * scale) - left + 1;
    const height = Math.floor((y + reach) * scale) - top + 1;
    // Numbers too large for cells make one row of the whole table.
    const fits = width <= MAX_SPAN && height <= MAX_SPAN;
    const columns = fits ? width | 0 : mask + 1;
    const rows = fits ? height | 0 : 1;
    const corner = (Math.imul(top, rowStride) + (left | 0)) & mask;
    const total = indices.length;
    const limit = radius * radius;
    let count = 0;
    for (let row = 0; row < rows; row++) {
      const first = (corner + row * rowStride) & mask;
      const last = first + columns;
      const end = last > mask ? total + starts[last - mask - 1]! : starts[last]!;
      for (let next = starts[first]!; next < end; next++) {
        const at = next < total ? next : next - total;
        const dx = places[2 * at]! - x;
        const dy = places[2 * at + 1]! - y;
        const index = (found[count] = indices[at]!);
        // A branch here would be mispredicted for about every third point.
        count += +(dx * dx + dy * dy <= limit) & +(index > after);
      }
    }
    sortStart(found, count);
    return count;
  }
}

function sortStart(list: Int32Array, count: number): void {
  if (count > 32) return void list.subarray(0, count).sort();
  for (let next = 1; next < count; next++) {
    const value = list[next]!;
    let at = next;
    for (; at > 0 && list[at - 1]! > value; at--) list[at] = list[at - 1]!;
    list[at] = value;
  }
}
