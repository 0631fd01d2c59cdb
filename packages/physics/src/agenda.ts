/** The `other` of an event in which a ball meets solids. */
export const SOLIDS = -1;

/**
 * The events that are due in a step, soonest first: a binary heap of (time, ball, other, serial).
 * Ties go by the balls' places in the world, so the order of booking does not count.
 */
export class Agenda {
  size = 0;
  /** The event that `book` adds, or that `take` has removed. */
  time = NaN;
  ball = 0;
  other = 0;
  /** How many legs had been planned when it was booked. A later leg of either ball voids it. */
  serial = 0;
  private heap = new Float64Array(64);

  book(): void {
    if (this.size * 4 + 4 >= this.heap.length) {
      const heap = new Float64Array(this.heap.length * 2);
      heap.set(this.heap);
      this.heap = heap;
    }
    const { heap } = this;
    let hole = this.size++ * 4;
    const spare = this.size * 4;
    heap[spare] = this.time;
    heap[spare + 1] = this.ball;
    heap[spare + 2] = this.other;
    heap[spare + 3] = this.serial;
    while (hole > 0) {
      const parent = ((hole - 4) >> 3) * 4;
      if (!isSooner(heap, spare, parent)) break;
      move(heap, parent, hole);
      hole = parent;
    }
    move(heap, spare, hole);
  }

  take(): void {
    const { heap } = this;
    this.time = heap[0]!;
    this.ball = heap[1]! | 0;
    this.other = heap[2]! | 0;
    this.serial = heap[3]! | 0;
    const last = --this.size * 4;
    let hole = 0;
    for (let child = 4; child < last; child = hole * 2 + 4) {
      if (child + 4 < last && isSooner(heap, child + 4, child)) child += 4;
      if (!isSooner(heap, child, last)) break;
      move(heap, child, hole);
      hole = child;
    }
    move(heap, last, hole);
  }
}

function isSooner(heap: Float64Array, one: number, other: number): boolean {
  if (heap[one] !== heap[other]) return heap[one]! < heap[other]!;
  if (heap[one + 1] !== heap[other + 1]) return heap[one + 1]! < heap[other + 1]!;
  return heap[one + 2]! < heap[other + 2]!;
}

function move(heap: Float64Array, from: number, to: number): void {
  heap[to] = heap[from]!;
  heap[to + 1] = heap[from + 1]!;
  heap[to + 2] = heap[from + 2]!;
  heap[to + 3] = heap[from + 3]!;
}
