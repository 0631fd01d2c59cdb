import type { Bounds } from './chain.ts';

/** A world with more pairs than this, and 32 for each shape, is refused. */
const MAX_PAIRS = 1_000_000;

/** Returns a list with room for `length` numbers, and the contents of the old one. */
export function withRoom<List extends Int32Array | Float64Array>(list: List, length: number): List {
  if (length <= list.length) return list;
  const larger = new (list.constructor as new (length: number) => List)(2 * length);
  larger.set(list);
  return larger;
}

// Work space that all worlds share.
let bandStarts = /* @__PURE__ */ new Int32Array(0);
/** For each box, its first band and how many more it reaches into. */
let spans = /* @__PURE__ */ new Int32Array(0);
let entries = /* @__PURE__ */ new Int32Array(0);
let entryBoxes = /* @__PURE__ */ new Float64Array(0);
let halfSorted = /* @__PURE__ */ new Int32Array(0);
let counts = /* @__PURE__ */ new Int32Array(0);

/**
 * Finds the pairs of boxes that overlap, by sweep and prune along x. The plane is cut into level
 * bands that are swept one by one, so that a tall heap costs no more than a flat one.
 */
export class BroadPhase {
  count = 0;
  /** For each box: its least x and y, and its greatest x and y. */
  boxes = new Float64Array(0);
  /** For each box: its layer, its mask, its body, and 1 if it looks for others or else 0. */
  filters = new Int32Array(0);
  /** Two places in `boxes` for each pair, the lower one first. They are sorted. */
  pairs = new Int32Array(0);
  pairCount = 0;
  /** Whether each shape is still inside its box, by `leastMargin` or more. */
  areBoxesValid = false;
  leastMargin = 0;
  /** The boxes from left to right. It changes little from step to step. */
  #order = new Int32Array(0);

  setCount(count: number): void {
    this.boxes = withRoom(this.boxes, 4 * count);
    this.filters = withRoom(this.filters, 4 * count);
    if (count !== this.count) this.#order = new Int32Array(count).map((_, at) => at);
    this.count = count;
  }

  /** Notes where the shape of a box is now. */
  trackShape(box: number, { minX, minY, maxX, maxY }: Bounds): void {
    const { boxes, leastMargin } = this;
    this.areBoxesValid &&=
      boxes[4 * box]! <= minX - leastMargin &&
      boxes[4 * box + 1]! <= minY - leastMargin &&
      boxes[4 * box + 2]! >= maxX + leastMargin &&
      boxes[4 * box + 3]! >= maxY + leastMargin;
  }

  /** `usualSize` only tunes the speed. */
  findPairs(usualSize: number): void {
    this.#sortBoxes();
    const bands = 1 << (32 - Math.clz32(this.count >> 4));
    this.#fillBands(bands, usualSize);
    this.pairCount = 0;
    for (let band = 0; band < bands; band++) this.#sweep(band);
    halfSorted = withRoom(halfSorted, 2 * this.pairCount);
    this.#sortPairs(this.pairs, halfSorted, 1);
    this.#sortPairs(halfSorted, this.pairs, 0);
  }

  /** An insertion sort, which gives way to a general one if much has changed. */
  #sortBoxes(): void {
    const { boxes, count } = this;
    const order = this.#order;
    let movesLeft = 48 * count;
    for (let at = 1; at < count; at++) {
      const box = order[at]!;
      const left = boxes[4 * box]!;
      let to = at;
      for (; to > 0 && boxes[4 * order[to - 1]!]! > left; to--) order[to] = order[to - 1]!;
      order[to] = box;
      movesLeft -= at - to;
      if (movesLeft < 0) return sortByLeft(order, boxes);
    }
  }

  /** Lists each box in the bands that it touches. Bands that are `bands` apart share a list. */
  #fillBands(bands: number, usualSize: number): void {
    const { boxes, count } = this;
    const order = this.#order;
    const last = bands - 1;
    let heights = 0;
    for (let at = 0; at < 4 * count; at += 4) {
      heights += Math.min(boxes[at + 3]! - boxes[at + 1]!, 16 * usualSize);
    }
    const scale = count / (3 * heights);
    const starts = (bandStarts = withRoom(bandStarts, bands + 2)).fill(0, 0, bands + 2);
    const span = (spans = withRoom(spans, 2 * count));
    for (let box = 0; box < count; box++) {
      const top = Math.floor(boxes[4 * box + 1]! * scale);
      const more = Math.floor(boxes[4 * box + 3]! * scale) - top;
      const first = (span[2 * box] = top & last);
      const end = first + (span[2 * box + 1] = more < last ? more | 0 : last);
      for (let band = first; band <= end; band++) starts[(band & last) + 2]!++;
    }
    for (let band = 0; band < bands; band++) starts[band + 2]! += starts[band + 1]!;
    const listed = (entries = withRoom(entries, starts[bands + 1]!));
    const copies = (entryBoxes = withRoom(entryBoxes, 4 * starts[bands + 1]!));
    for (let at = 0; at < count; at++) {
      const box = order[at]!;
      const first = span[2 * box]!;
      for (let band = first + span[2 * box + 1]!; band >= first; band--) {
        const entry = starts[(band & last) + 1]!++;
        listed[entry] = box;
        for (let side = 0; side < 4; side++) copies[4 * entry + side] = boxes[4 * box + side]!;
      }
    }
  }

  #sweep(band: number): void {
    const { filters } = this;
    const [boxes, listed, span] = [entryBoxes, entries, spans];
    const end = bandStarts[band + 1]!;
    for (let one = bandStarts[band]!; one < end; one++) {
      const top = boxes[4 * one + 1]!;
      const right = boxes[4 * one + 2]!;
      const bottom = boxes[4 * one + 3]!;
      const a = listed[one]!;
      for (let two = one + 1; two < end && boxes[4 * two]! <= right; two++) {
        const otherTop = boxes[4 * two + 1]!;
        // One test for both sides, because a processor cannot guess their outcomes.
        if ((bottom - otherTop) * (boxes[4 * two + 3]! - top) < 0) continue;
        const b = listed[two]!;
        // A pair can share several bands. It counts in the one where its overlap starts.
        if (span[2 * (otherTop > top ? b : a)] !== band) continue;
        const canMeet =
          (filters[4 * a]! & filters[4 * b + 1]!) !== 0 &&
          (filters[4 * b]! & filters[4 * a + 1]!) !== 0 &&
          filters[4 * a + 2] !== filters[4 * b + 2] &&
          (filters[4 * a + 3]! | filters[4 * b + 3]!) !== 0;
        if (canMeet) this.#addPair(a, b);
      }
    }
  }

  #addPair(a: number, b: number): void {
    const at = 2 * this.pairCount++;
    if (this.pairCount > MAX_PAIRS + 32 * this.count) {
      throw new RangeError(
        `Over ${MAX_PAIRS} pairs of shapes overlap. Spread the bodies out, or give them layers that do not meet.`,
      );
    }
    if (at + 2 > this.pairs.length) this.pairs = withRoom(this.pairs, at + 2);
    this.pairs[at] = Math.min(a, b);
    this.pairs[at + 1] = Math.max(a, b);
  }

  /** A stable counting sort by one of the two members. */
  #sortPairs(from: Int32Array, to: Int32Array, member: number): void {
    const { count } = this;
    const end = 2 * this.pairCount;
    const starts = (counts = withRoom(counts, count + 1)).fill(0, 0, count + 1);
    for (let at = member; at < end; at += 2) starts[from[at]! + 1]! += 2;
    for (let box = 0; box < count; box++) starts[box + 1]! += starts[box]!;
    for (let at = 0; at < end; at += 2) {
      const place = (starts[from[at + member]!]! += 2);
      to[place - 2] = from[at]!;
      to[place - 1] = from[at + 1]!;
    }
  }
}

function sortByLeft(order: Int32Array, boxes: Float64Array): void {
  order.sort((a, b) => boxes[4 * a]! - boxes[4 * b]!);
}
