import { valueAt, type Path } from '../state/path.ts';
import { Column } from './column.ts';
import type { Timeline } from './timeline.ts';

/** One number of the state over time. The past is filled in by playing it again, the newest first. */
export class Plot {
  readonly path: Path;
  values = new Column(NaN);
  /** The values before the run was last played again under other rules. */
  earlier: Column | undefined;
  #timeline: Timeline;
  /** The ticks from `#from` up to and without `#to` are filled in. */
  #from: number;
  #to: number;
  #job: Generator<void> | undefined;

  constructor(path: Path, timeline: Timeline) {
    this.path = path;
    this.#timeline = timeline;
    this.#from = this.#to = timeline.end;
  }

  /** How many ticks are filled in. */
  get filled(): number {
    return this.#to - this.#from;
  }

  /** Takes the newest tick. Call it after each, so that live play needs no second run. */
  follow(): void {
    const { end, head } = this.#timeline;
    if (this.#to === end && !this.#job) this.#record(this.#to++, head);
  }

  /** Forgets the ticks from the timeline's end on. Call it when that was rewritten or replaced. */
  reset(timeline: Timeline): void {
    const { end, history } = timeline;
    if (history.inputs.length > end && this.#to > end + 1) this.earlier = this.values.copy();
    else if (history.inputs.length === end) this.earlier = undefined;
    this.values.clearFrom(end);
    this.#timeline = timeline;
    this.#from = Math.min(this.#from, end);
    this.#to = Math.min(this.#to, end);
    this.#job = undefined;
    this.follow();
  }

  /** Does a little of what is left, and returns whether there was anything. */
  work(): boolean {
    const { end, history } = this.#timeline;
    if (this.#to <= end) this.#job ??= this.#fillForward();
    else if (this.#from > history.start) this.#job ??= this.#fillBackward();
    if (!this.#job) return false;
    if (this.#job.next().done) this.#job = undefined;
    return true;
  }

  *#fillForward(): Generator<void> {
    for (const cursor = this.#timeline.history.cursorBefore(this.#to); ; cursor.step()) {
      this.#record(cursor.tick, cursor.state);
      this.#to = Math.max(this.#to, cursor.tick + 1);
      if (cursor.tick >= this.#timeline.end) return;
      yield;
    }
  }

  *#fillBackward(): Generator<void> {
    const cursor = this.#timeline.history.cursorBefore(this.#from - 1);
    const first = cursor.tick;
    for (; ; cursor.step()) {
      this.#record(cursor.tick, cursor.state);
      if (cursor.tick >= this.#from - 1) break;
      yield;
    }
    this.#from = first;
  }

  #record(tick: number, state: unknown): void {
    const value = valueAt(state, this.path);
    this.values.set(tick, ['number', 'boolean'].includes(typeof value) ? Number(value) : NaN);
  }
}
