import { clone } from '../contract/state/clone.ts';
import { estimateBytes } from '../contract/state/estimate-bytes.ts';

/** Copies of a value at evenly spaced ticks. If all would not fit in memory, the spacing doubles. */
export interface Snapshots<Value> {
  /** The first tick after `tick` at which a snapshot may be due. */
  nextTickAfter(tick: number): number;
  /** Keeps a copy, if one is due at `tick`. */
  saveIfDue(tick: number, value: Value): void;
  /** Returns the latest snapshot at or before `tick`. Do not change it. */
  latestAt(tick: number): Value;
}

const INITIAL_SPACING = 128;

/** The snapshot of tick 0 is always kept, even if it is larger than `maxBytes`. */
export function createSnapshots<Value>(
  first: Value,
  lastTick: number,
  maxBytes: number,
): Snapshots<Value> {
  let kept = [{ value: clone(first), bytes: estimateBytes(first) }];
  let spacing = INITIAL_SPACING;
  let bytes = kept[0]!.bytes;
  return {
    nextTickAfter: (tick) => Math.max(kept.length, Math.floor(tick / spacing) + 1) * spacing,
    saveIfDue(tick, value) {
      if (tick !== kept.length * spacing) return;
      const snapshot = { value: clone(value), bytes: estimateBytes(value) };
      kept.push(snapshot);
      bytes += snapshot.bytes;
      // Counting those still to come saves taking copies that would be dropped.
      const average = bytes / kept.length;
      const toCome = (): number => Math.floor(lastTick / spacing) + 1 - kept.length;
      while (bytes + toCome() * average > maxBytes && spacing <= lastTick) {
        kept = kept.filter((_, at) => at % 2 === 0);
        bytes = kept.reduce((sum, each) => sum + each.bytes, 0);
        spacing *= 2;
      }
    },
    latestAt: (tick) => kept[Math.min(kept.length - 1, Math.floor(tick / spacing))]!.value,
  };
}
