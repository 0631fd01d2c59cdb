import type { Input } from '@arcade/loop';
import { formatPath, type Patch, type Path } from '../state/path.ts';
import { Comparison } from '../timeline/comparison.ts';
import { InputLog } from '../timeline/input-log.ts';
import { Meter, now } from '../timeline/meter.ts';
import { Playhead } from '../timeline/playhead.ts';
import { Plot } from '../timeline/plot.ts';
import { Timeline } from '../timeline/timeline.ts';
import type { Version } from '../timeline/version.ts';

const MAX_PLOTS = 3;
/** The result of a comparison is shown for so many new ticks. */
const COMPARISON_TICKS = 600;

/** A timeline with all that follows it: the shown tick, the plots and a comparison. */
export class Run {
  readonly meter = new Meter();
  timeline: Timeline;
  playhead: Playhead;
  plots: readonly Plot[] = [];
  /** With the run as it was before the last change in its past. */
  comparison: Comparison | undefined;

  /** Throws what the game's `init` throws. */
  constructor(version: Version) {
    this.timeline = new Timeline(version, this.meter);
    this.playhead = new Playhead(this.timeline, this.meter);
  }

  get inputs(): InputLog {
    return this.timeline.history.inputs;
  }

  /** The shown tick, or the one that a seek is going to. */
  get tick(): number {
    return this.playhead.target ?? this.playhead.tick;
  }

  /** Whether a seek waits for inputs to be played under new rules. */
  get isCatchingUp(): boolean {
    return this.tick > this.timeline.end;
  }

  /** Starts again with no inputs, or with these. Throws what the game's `init` throws. */
  restart(version: Version, inputs = new InputLog()): void {
    this.timeline = new Timeline(version, this.meter, inputs, this.timeline.isChecked);
    this.playhead = new Playhead(this.timeline, this.meter);
    this.comparison = undefined;
    for (const plot of this.plots) plot.reset(this.timeline);
  }

  /**
   * Changes the rules or the state at a tick, and shows that tick. The later inputs are then played
   * again, and compared with what they gave before.
   */
  change(tick: number, version: Version, patches: readonly Patch[], isEdit = false): void {
    this.#compareAround(() => {
      this.timeline.rewrite({ tick, version, patches, isEdit });
      this.playhead.reset();
      for (const plot of this.plots) plot.reset(this.timeline);
    });
  }

  /** Like `change`, from the start that these rules make. */
  replayFromStart(version: Version): void {
    this.#compareAround(() => this.restart(version, this.inputs));
  }

  /** Adds the inputs of a new tick, which no earlier run had. */
  record(inputs: readonly Input[]): void {
    this.inputs.push(inputs);
    const isOld = this.inputs.length > (this.comparison?.end ?? 0) + COMPARISON_TICKS;
    if (isOld) this.comparison = undefined;
  }

  /** Plays the next recorded tick. */
  advance(): void {
    this.playhead.advance();
    for (const plot of this.plots) plot.follow();
  }

  togglePlot(path: Path): void {
    const others = this.plots.filter((plot) => formatPath(plot.path) !== formatPath(path));
    const isNew = others.length === this.plots.length;
    this.plots = isNew ? [...others, new Plot(path, this.timeline)].slice(-MAX_PLOTS) : others;
  }

  /** Does what is waiting, the most urgent first. Returns whether there was anything. */
  work(deadline: number): boolean {
    const { playhead, timeline } = this;
    let hasWorked = playhead.target !== undefined;
    function repeat(step: () => boolean): void {
      while (now() < deadline && step()) hasWorked = true;
    }
    repeat(() => timeline.end < (playhead.target ?? 0) && this.#extend());
    playhead.continueSeek(deadline);
    repeat(() => this.comparison?.work() || this.#extend());
    for (const plot of this.plots) repeat(() => plot.work());
    return hasWorked;
  }

  #compareAround(change: () => void): void {
    const earlier = { history: this.timeline.history.copy(), end: this.timeline.end };
    change();
    const { timeline } = this;
    this.comparison = earlier.end > timeline.end ? new Comparison(earlier, timeline) : undefined;
    this.playhead.seek(timeline.end);
  }

  #extend(): boolean {
    if (this.timeline.end >= this.timeline.last) return false;
    this.playhead.detach();
    this.timeline.extend({ isInBulk: true });
    for (const plot of this.plots) plot.follow();
    return true;
  }
}
