import type { Piece } from './body.ts';
import { END, Lattice, typicalSize } from './lattice.ts';
import { Bounds, enclosePiece, ONE_STEP, Period, type Path } from './path.ts';

/** A list that is refilled without allocation. */
export class Found {
  pieces: Piece[] = [];
  count = 0;
}

/** Up to so many pieces are always tested one by one. */
export const FEW = 8;

/** An index costs about so many plain searches to build. */
export const PAYBACK = 24;

const bounds = /* @__PURE__ */ new Bounds();
const during = /* @__PURE__ */ new Period();

/** Pieces, to be searched one by one or through an index of their bounds over one step. */
export class Shelf {
  pieces: Piece[] = [];
  /** A length of path that is cheap to search. Infinity while there is no index. */
  stride = Infinity;
  /** The searches until it builds its index by itself. */
  patience = -1;
  #lattice: Lattice | undefined;
  /** The pieces of the index, with `null` where one was removed since. */
  #items: (Piece | null)[] = [];
  /** For each item: left, top, right, bottom, and the last search that found it. */
  #records: Float64Array | undefined;
  #searches = 0;

  index(): void {
    const { pieces } = this;
    const count = pieces.length;
    if (count <= FEW) return;
    const lattice = (this.#lattice ??= new Lattice());
    if (!this.#records || this.#records.length < count * 5) {
      this.#records = new Float64Array(count * 5);
    }
    lattice.side = typicalSize(pieces, measure) || 1;
    lattice.reset(count);
    this.stride = 2 * lattice.side;
    this.#items.length = count;
    for (let item = 0; item < count; item++) {
      enclosePiece(bounds, (this.#items[item] = pieces[item]!), ONE_STEP);
      bounds.store(this.#records, item * 5);
      lattice.insert(bounds, item);
    }
  }

  remove(piece: Piece): void {
    const at = this.pieces.indexOf(piece);
    if (at < 0) return;
    this.pieces.splice(at, 1);
    if (this.stride < Infinity) this.#items[this.#items.indexOf(piece)] = null;
  }

  /** Adds the pieces that may meet the current stretch of a path, each once and in any order. */
  search(path: Path, found: Found): void {
    if (this.patience > 0 && --this.patience === 0) this.index();
    const covered = this.stride < Infinity ? this.#lattice!.cover(path) : 0;
    if (covered === 0) return this.testEach(path, found);
    const { heads, links, buckets, oversized } = this.#lattice!;
    const records = this.#records!;
    const search = ++this.#searches;
    buckets[covered] = oversized;
    for (let bucket = 0; bucket <= covered; bucket++) {
      for (let link = heads[buckets[bucket]!]!; link !== END; link = links[link + 1]!) {
        const at = links[link]! * 5;
        if (records[at]! > path.right || records[at + 2]! < path.left) continue;
        if (records[at + 1]! > path.bottom || records[at + 3]! < path.top) continue;
        const piece = this.#items[links[link]!];
        if (piece && records[at + 4] !== search) found.pieces[found.count++] = piece;
        records[at + 4] = search;
      }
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
}

function measure(piece: Piece, sizes: Float64Array, at: number): void {
  enclosePiece(bounds, piece, ONE_STEP);
  sizes[at] = bounds.right - bounds.left + bounds.bottom - bounds.top;
}
