import type { Bounds } from './path.ts';

/** What covers more squares than this is kept in one list, which every search reads. */
const MOST_SQUARES = 256;

export const END = 0;

/**
 * A spatial hash of numbered items. The plane is cut into squares, and each square's bucket starts
 * a chain of links:
 *
 * ```text
 * heads[bucket] ─▶ links[at] = item, links[at + 1] ─▶ … ─▶ END
 * ```
 *
 * The last bucket holds the oversized items.
 */
export class Lattice {
  heads = new Int32Array(0);
  links = new Int32Array(64);
  /** The buckets that `cover` found. */
  buckets = new Int32Array(MOST_SQUARES + 1);
  /** The side of a square. */
  side = NaN;
  oversized = 0;
  /** How many buckets apart two squares are, one above the other. */
  rowStride = 0;
  private used = 0;

  /** Empties it, to hold so many items in squares of `this.side`. One link each needs no growth. */
  reset(items: number): void {
    const size = 1 << (33 - Math.clz32(items + 16));
    if (this.heads.length <= size) this.heads = new Int32Array(size + 1);
    else this.heads.fill(END, 0, size + 1);
    this.oversized = size;
    // The golden ratio spreads rows evenly over the table, whatever the shape of the scene.
    this.rowStride = (size * 0.618) | 1;
    if (this.links.length < size) this.links = new Int32Array(size * 2);
    this.used = 2;
  }

  /** Lists the buckets under some bounds, and says how many they are: 0 if too many. */
  cover(bounds: Bounds): number {
    const { buckets, rowStride } = this;
    const perUnit = 1 / this.side;
    const left = Math.floor(bounds.left * perUnit);
    const top = Math.floor(bounds.top * perUnit);
    const cols = Math.floor(bounds.right * perUnit) - left + 1;
    const rows = Math.floor(bounds.bottom * perUnit) - top + 1;
    if (!(cols * rows <= MOST_SQUARES)) return 0;
    const wrap = this.oversized - 1;
    let first = (Math.imul(top, rowStride) + (left | 0)) | 0;
    let count = 0;
    for (let row = rows | 0; row > 0; row--) {
      for (let col = 0; col < (cols | 0); col++) buckets[count++] = (first + col) & wrap;
      first = (first + rowStride) | 0;
    }
    return count;
  }

  insert(bounds: Bounds, item: number): void {
    const covered = this.cover(bounds);
    if (covered === 0) this.link(this.oversized, item);
    for (let at = 0; at < covered; at++) this.link(this.buckets[at]!, item);
  }

  link(bucket: number, item: number): void {
    const head = this.heads[bucket]!;
    // A fast ball crosses the same squares again and again.
    if (head !== END && this.links[head] === item) return;
    const at = this.used;
    if (at === this.links.length) this.grow();
    this.links[at] = item;
    this.links[at + 1] = head;
    this.heads[bucket] = at;
    this.used = at + 2;
  }

  private grow(): void {
    const links = new Int32Array(this.links.length * 2);
    links.set(this.links);
    this.links = links;
  }
}

const sizes = /* @__PURE__ */ new Float64Array(15);

/** The median size of a sample of items, which one giant or one bullet does not move. */
export function typicalSize<Item>(
  items: readonly Item[],
  measure: (item: Item, sizes: Float64Array, at: number) => void,
): number {
  for (let at = 0; at < sizes.length; at++) {
    // Steps of the golden ratio fall in with no regular order of the items.
    measure(items[Math.floor(((at * 0.618034) % 1) * items.length)]!, sizes, at);
  }
  return sizes.sort()[sizes.length >> 1]!;
}
