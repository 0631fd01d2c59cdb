import { clone } from '../clone.ts';
import { weigh } from '../weigh.ts';

/** Copies of a value at evenly spaced ticks, which thin out to stay within their memory. */
export interface Snapshots<Value> {
  /** The first tick after `tick` at which a snapshot may be due. */
  dueAfter(tick: number): number;
  /** Keeps a copy, if one is due at `tick`. */
  offer(tick: number, value: Value): void;
  /** The latest at or before `tick`. It must not be changed. */
  before(tick: number): Value;
}

const FIRST_SPACING = 128;

/** The snapshot of tick 0 always stays, whatever it weighs. */
export function createSnapshots<Value>(first: Value, mostBytes: number): Snapshots<Value> {
  let kept = [{ value: clone(first), bytes: weigh(first) }];
  let spacing = FIRST_SPACING;
  let bytes = kept[0]!.bytes;
  return {
    dueAfter: (tick) => Math.max(kept.length, Math.floor(tick / spacing) + 1) * spacing,
    offer(tick, value) {
      if (tick !== kept.length * spacing) return;
      const snapshot = { value: clone(value), bytes: weigh(value) };
      kept.push(snapshot);
      bytes += snapshot.bytes;
      while (bytes > mostBytes && kept.length > 1) {
        kept = kept.filter((_, at) => at % 2 === 0);
        bytes = kept.reduce((sum, each) => sum + each.bytes, 0);
        spacing *= 2;
      }
    },
    before: (tick) => kept[Math.min(kept.length - 1, Math.floor(tick / spacing))]!.value,
  };
}
