import { clone } from '@arcade/loop';
import { findNewDifference, type Difference, type Pair } from '../state/compare.ts';
import { Cursor, type History } from './history.ts';
import type { Timeline } from './timeline.ts';

/** A run as it was before its inputs were played again under other rules. */
export interface EarlierRun {
  history: History;
  /** Its last tick. */
  end: number;
}

/** Where two runs part. Without a difference, the later one cannot play that tick at all. */
export interface Parting extends Partial<Difference> {
  tick: number;
}

/** Plays an earlier run beside the timeline, from a tick on, until the two part. */
export class Comparison {
  readonly from: number;
  /** The last tick of the earlier run. */
  readonly end: number;
  /** The last tick that was found to be the same. */
  tick: number;
  parting: Parting | undefined;
  #job: Generator<boolean> | undefined;

  /** Call it while the timeline ends at the tick of the change. */
  constructor(earlier: EarlierRun, timeline: Timeline) {
    this.from = this.tick = Math.max(timeline.end, earlier.history.start);
    this.end = earlier.end;
    this.#job = this.#compare(earlier, timeline);
  }

  get isDone(): boolean {
    return this.#job === undefined;
  }

  /** Does a little of what is left, and returns whether there was anything. */
  work(): boolean {
    const step = this.#job?.next();
    if (step?.done) this.#job = undefined;
    return step?.value ?? false;
  }

  /** It yields `false` while it waits for the timeline. */
  *#compare({ history, end }: EarlierRun, timeline: Timeline): Generator<boolean> {
    while (timeline.end < Math.min(this.from, timeline.last)) yield false;
    if (timeline.end < this.from) return void (this.parting = { tick: timeline.end + 1 });
    const [earlier, later] = [history, timeline.history].map(
      (each) => new Cursor(each, this.from, each.stateAt(this.from)),
    ) as [Cursor, Cursor];
    const start: Pair = [clone(earlier.state), clone(later.state)];
    for (; this.tick < end; this.tick++, yield true) {
      while (timeline.end === this.tick && timeline.last > this.tick) yield false;
      if (timeline.end === this.tick) return void (this.parting = { tick: this.tick + 1 });
      earlier.step();
      later.step();
      const difference = findNewDifference([earlier.state, later.state], start);
      if (difference) return void (this.parting = { ...clone(difference), tick: later.tick });
    }
  }
}
