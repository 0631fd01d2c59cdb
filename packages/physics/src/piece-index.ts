import type { Piece } from './body.ts';
import { END, Lattice, SAMPLES, sampleAt } from './lattice.ts';
import { Bounds, enclosePiece } from './path.ts';

/** A list that is refilled without allocation. */
export class Found {
  pieces: Piece[] = [];
  count = 0;
}

const ONE_STEP = { from: 0, to: 1 };

const bounds = /* @__PURE__ */ new Bounds();
const sizes = /* @__PURE__ */ new Float64Array(SAMPLES);

/** Finds the pieces whose bounds, over one step, meet some others. */
export class PieceIndex {
  readonly lattice = new Lattice();
  /** `null` where one was removed. */
  pieces: (Piece | null)[] = [];
  /** For each piece: left, top, right, bottom, and the last search that found it. */
  private records = new Float64Array(0);
  private searches = 0;

  build(pieces: readonly Piece[]): void {
    const { lattice } = this;
    const count = (this.pieces.length = pieces.length);
    if (this.records.length < count * 5) this.records = new Float64Array(count * 5);
    for (let sample = 0; sample < SAMPLES; sample++) {
      enclosePiece(bounds, pieces[sampleAt(sample, count)]!, ONE_STEP);
      sizes[sample] = bounds.right - bounds.left + bounds.bottom - bounds.top;
    }
    lattice.side = sizes.sort()[SAMPLES >> 1]! || 1;
    lattice.reset(count);
    for (let item = 0; item < count; item++) {
      enclosePiece(bounds, (this.pieces[item] = pieces[item]!), ONE_STEP);
      this.records[item * 5] = bounds.left;
      this.records[item * 5 + 1] = bounds.top;
      this.records[item * 5 + 2] = bounds.right;
      this.records[item * 5 + 3] = bounds.bottom;
      const covered = lattice.cover(bounds);
      if (covered === 0) lattice.link(lattice.oversized, item);
      for (let at = 0; at < covered; at++) lattice.link(lattice.buckets[at]!, item);
    }
  }

  remove(piece: Piece): void {
    const item = this.pieces.indexOf(piece);
    if (item >= 0) this.pieces[item] = null;
  }

  search(area: Bounds, found: Found): void {
    const { lattice } = this;
    const { heads, links, buckets } = lattice;
    const covered = lattice.cover(area);
    this.searches++;
    if (covered === 0) {
      for (let item = 0; item < this.pieces.length; item++) this.offer(item, area, found);
      return;
    }
    buckets[covered] = lattice.oversized;
    for (let at = 0; at <= covered; at++) {
      for (let link = heads[buckets[at]!]!; link !== END; link = links[link + 1]!) {
        this.offer(links[link]!, area, found);
      }
    }
  }

  private offer(item: number, area: Bounds, found: Found): void {
    const { records } = this;
    const at = item * 5;
    if (records[at]! > area.right || records[at + 2]! < area.left) return;
    if (records[at + 1]! > area.bottom || records[at + 3]! < area.top) return;
    const piece = this.pieces[item];
    if (!piece || records[at + 4] === this.searches) return;
    records[at + 4] = this.searches;
    found.pieces[found.count++] = piece;
  }
}
