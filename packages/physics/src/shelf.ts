import type { Piece } from './body.ts';
import { END, Lattice, typicalSize } from './lattice.ts';
import { Bounds, enclosePiece, ONE_STEP, Period, type Path } from './path.ts';

/** A list that is refilled without allocation. */
export class Found {
  pieces: Piece[] = [];
  count = 0;
}

/** So many are quickly dealt with one by one. */
export const FEW = 8;

/** An index costs about so many plain searches to build. */
export const PAYBACK = 24;

/** Up to so many records are read in a row, which is faster than a lattice. */
const SMALL = 48;

/** A record is left, top, right, bottom, and the last search that found it. */
export const RECORD = 5;

const bounds = /* @__PURE__ */ new Bounds();
const during = /* @__PURE__ */ new Period();

/** Pieces, to be searched one by one or through an index of their bounds over one step. */
export class Shelf {
  pieces: Piece[] = [];
  indexed = false;
  /** With an index, a length of path that is cheap to search. */
  stride = Infinity;
  /** The searches until it builds its index by itself. */
  patience = -1;
  records!: Float64Array;
  /** The items that `lookUp` found. */
  readonly near: number[] = [];
  private lattice: Lattice | undefined;
  /** The pieces of the index, with `null` where one was removed since. */
  private readonly items: (Piece | null)[] = [];
  private searches = 0;

  index(): void {
    const { pieces, items } = this;
    const count = (items.length = pieces.length);
    if (!(this.records?.length >= count * RECORD)) this.records = new Float64Array(count * RECORD);
    const lattice = count > SMALL ? (this.lattice ??= new Lattice()) : null;
    if (lattice) lattice.side = typicalSize(pieces, measure) || 1;
    lattice?.reset(count);
    this.indexed = true;
    this.stride = lattice ? 2 * lattice.side : Infinity;
    for (let item = 0; item < count; item++) {
      enclosePiece(bounds, (items[item] = pieces[item]!), ONE_STEP);
      bounds.store(this.records, item * RECORD);
      lattice?.insert(bounds, item);
    }
  }

  remove(piece: Piece): void {
    const at = this.pieces.indexOf(piece);
    if (at < 0) return;
    this.pieces.splice(at, 1);
    if (this.indexed) this.items[this.items.indexOf(piece)] = null;
  }

  /** Adds the pieces that may meet the current stretch of a path, each once and in any order. */
  search(path: Path, found: Found): void {
    if (this.patience > 0 && --this.patience === 0) this.index();
    if (!this.indexed) return this.testEach(path, found);
    for (let at = this.lookUp(path) - 1; at >= 0; at--) {
      found.pieces[found.count++] = this.items[this.near[at]!]!;
    }
  }

  testEach(path: Path, found: Found): void {
    const { pieces } = this;
    during.from = path.instant ? path.start : path.start + path.from;
    during.to = path.instant ? path.start : path.start + path.to;
    for (let at = 0; at < pieces.length; at++) {
      enclosePiece(bounds, pieces[at]!, during);
      if (bounds.meets(path)) found.pieces[found.count++] = pieces[at]!;
    }
  }

  /** Lists in `near` the items of the index that meet an area, and says how many they are. */
  lookUp(area: Bounds): number {
    const { records, items, near, lattice } = this;
    const { left, top, right, bottom } = area;
    const covered = items.length > SMALL ? lattice!.cover(area) : 0;
    let count = 0;
    if (covered === 0) {
      for (let item = 0, at = 0; item < items.length; item++, at += RECORD) {
        if (records[at + 1]! > bottom || records[at + 3]! < top) continue;
        if (records[at]! <= right && records[at + 2]! >= left && items[item]) near[count++] = item;
      }
      return count;
    }
    const { heads, links, buckets, oversized } = lattice!;
    const search = ++this.searches;
    buckets[covered] = oversized;
    for (let bucket = 0; bucket <= covered; bucket++) {
      for (let link = heads[buckets[bucket]!]!; link !== END; link = links[link + 1]!) {
        const item = links[link]!;
        const at = item * RECORD;
        if (records[at + 1]! > bottom || records[at + 3]! < top) continue;
        if (records[at]! > right || records[at + 2]! < left) continue;
        if (records[at + 4] !== search && items[item]) near[count++] = item;
        records[at + 4] = search;
      }
    }
    return count;
  }
}

function measure(piece: Piece, sizes: Float64Array, at: number): void {
  enclosePiece(bounds, piece, ONE_STEP);
  sizes[at] = bounds.right - bounds.left + bounds.bottom - bounds.top;
}
