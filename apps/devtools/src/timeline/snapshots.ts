import { clone, estimateBytes } from '@arcade/loop';

const MAX_BYTES = 128_000_000;
/** Snapshots up to this age are equally dense. Older ones thin out with their age. */
const DENSE_TICKS = 36_000;
/** The newest are never dropped, so that a step back from the present is quick. */
const KEPT_NEWEST = 4;

export interface Snapshot {
  tick: number;
  /** Do not change it. */
  state: unknown;
  bytes: number;
}

/** Copies of the state at some ticks, within a limit of memory. The first is always kept. */
export class Snapshots {
  #list: Snapshot[] = [];
  readonly #maxBytes: number;
  bytes = 0;

  constructor(maxBytes = MAX_BYTES) {
    this.#maxBytes = maxBytes;
  }

  /** Keeps a copy of the state, in place of all snapshots from its tick on. */
  add(tick: number, state: unknown): void {
    while ((this.#list.at(-1)?.tick ?? -1) >= tick) this.bytes -= this.#list.pop()!.bytes;
    this.#list.push(this.#measure(tick, clone(state)));
    while (this.bytes > this.#maxBytes && this.#list.length > KEPT_NEWEST + 1) this.#dropOne();
  }

  /** Makes this state the first snapshot, in place of all up to its tick. */
  startAt(tick: number, state: unknown): void {
    this.#list = this.#list.filter((snapshot) => snapshot.tick > tick);
    this.bytes = this.#list.reduce((sum, { bytes }) => sum + bytes, 0);
    this.#list.unshift(this.#measure(tick, state));
  }

  latestAt(tick: number): Snapshot {
    return this.#list[indexAt(this.#list, tick)]!;
  }

  copy(): Snapshots {
    const copy = new Snapshots(this.#maxBytes);
    copy.#list = [...this.#list];
    copy.bytes = this.bytes;
    return copy;
  }

  #measure(tick: number, state: unknown): Snapshot {
    const bytes = estimateBytes(state);
    this.bytes += bytes;
    return { tick, state, bytes };
  }

  /** Drops the one that leaves the smallest gap, for its age. */
  #dropOne(): void {
    const list = this.#list;
    const now = list.at(-1)!.tick;
    let best = { at: 1, loss: Infinity };
    for (let at = 1; at < list.length - KEPT_NEWEST; at++) {
      const gap = list[at + 1]!.tick - list[at - 1]!.tick;
      const loss = gap / Math.max(DENSE_TICKS, now - list[at]!.tick);
      if (loss < best.loss) best = { at, loss };
    }
    this.bytes -= list.splice(best.at, 1)[0]!.bytes;
  }
}

/** In a list in the order of its ticks: the last item at or before a tick, or else the first. */
export function indexAt(list: readonly { tick: number }[], tick: number): number {
  let [low, high] = [0, list.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (list[middle]!.tick <= tick) low = middle;
    else high = middle - 1;
  }
  return low;
}
