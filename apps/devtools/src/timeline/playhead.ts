import { clone } from '@arcade/loop';
import { clamp } from '@arcade/loop/math';
import { Cursor } from './history.ts';
import { now, type Meter } from './meter.ts';
import type { Timeline } from './timeline.ts';
import type { Version } from './version.ts';

/** The tick on the screen. A seek is done in parts, so that no frame waits for it. */
export class Playhead {
  readonly #timeline: Timeline;
  readonly #meter: Meter;
  /** Without one, it shows the timeline's own head. */
  #cursor: Cursor | undefined;
  #ticksSinceCopy = 0;
  tick = 0;
  /** Where a seek is going. */
  target: number | undefined;
  /** The state one tick earlier. During play, a large state has it only now and then. */
  previous: unknown;
  /** The events of the shown tick. */
  events: readonly unknown[] = [];

  constructor(timeline: Timeline, meter: Meter) {
    this.#timeline = timeline;
    this.#meter = meter;
  }

  get state(): unknown {
    return this.#cursor ? this.#cursor.state : this.#timeline.head;
  }

  get version(): Version {
    return this.#timeline.history.changeAt(this.tick).version;
  }

  seek(tick: number): void {
    this.target = clamp(Math.round(tick), this.#timeline.history.start, this.#timeline.last);
  }

  /** Goes on with a seek, as far as the timeline has been played, or until the deadline. */
  continueSeek(deadline: number): void {
    if (this.target === undefined) return;
    const { history, end, last } = this.#timeline;
    const goal = clamp(this.target, history.start, end);
    const cursor = this.#cursorTowards(goal - 1);
    while (cursor.tick < goal - 1 && now() < deadline) cursor.step();
    this.#cursor = cursor;
    this.previous = undefined;
    this.events = [];
    if (cursor.tick === goal - 1) this.#stepCursor(cursor, true);
    this.tick = cursor.tick;
    if (this.tick === end) this.#cursor = undefined;
    if (this.tick === goal && goal >= Math.min(this.target, last)) this.target = undefined;
  }

  /** Plays the next tick, whose inputs must be recorded. */
  advance(): void {
    const timeline = this.#timeline;
    const keepsCopy =
      ++this.#ticksSinceCopy >= this.#meter.clone.ticksBetween(this.version.game.tickRate);
    if (keepsCopy) this.#ticksSinceCopy = 0;
    if (this.tick < timeline.end) {
      this.#stepCursor(this.#cursor!, keepsCopy);
      this.tick++;
      return;
    }
    this.#cursor = undefined;
    this.previous = keepsCopy ? this.#copy(timeline.head) : undefined;
    this.events = timeline.extend();
    this.tick = timeline.end;
    if (timeline.crash) this.seek(this.tick);
  }

  /** Keeps the shown state while the timeline plays on. */
  detach(): void {
    this.#cursor ??= new Cursor(this.#timeline.history, this.tick, clone(this.#timeline.head));
  }

  /** Shows the end of the timeline. Call it when that was rewritten. */
  reset(): void {
    this.#cursor = this.previous = this.target = undefined;
    this.events = [];
    this.tick = this.#timeline.end;
  }

  #cursorTowards(tick: number): Cursor {
    const { history } = this.#timeline;
    const own = this.#cursor;
    const isOnTheWay = own && own.tick <= tick && own.tick >= history.snapshots.latestAt(tick).tick;
    return isOnTheWay ? own : history.cursorBefore(tick);
  }

  #stepCursor(cursor: Cursor, keepsCopy: boolean): void {
    const events: unknown[] = [];
    this.previous = keepsCopy ? this.#copy(cursor.state) : undefined;
    cursor.step((event) => events.push(event));
    this.events = events;
  }

  #copy(state: unknown): unknown {
    return this.#meter.clone.time(() => clone(state));
  }
}
