import { clone, type Input } from '@arcade/loop';
import { replayLimits } from '@arcade/loop/replay';
import { monitorGame, type Fault, type GameMonitor } from '@arcade/loop/testing';
import { withPatches } from '../state/path.ts';
import { EventLog } from './event-log.ts';
import { History, type Change } from './history.ts';
import { InputLog } from './input-log.ts';
import { Timer, type Meter } from './meter.ts';
import { quietly, withThisConsole } from './quiet.ts';
import { startOf, type Version } from './version.ts';

/** A snapshot is taken when the steps since the last took this long, so a seek takes no longer. */
const SNAPSHOT_MS = 2;
const MAX_SNAPSHOT_TICKS = 120;
/** Taking them may add a quarter to the time of the steps. */
const STEPS_PER_SNAPSHOT_TIME = 4;
/** In play, and while recorded inputs are played at full speed. */
const MAX_UNCHECKED_TICKS = { live: 60, bulk: 240 };

export interface Crash {
  /** The tick that could not be played, or shown. */
  tick: number;
  error: unknown;
}

/**
 * One run of a game. The ticks up to `end` have been played. The inputs may go on beyond it: after a
 * change in the past, they wait to be played under the new rules.
 */
export class Timeline {
  readonly history: History;
  readonly events = new EventLog();
  readonly #meter: Meter;
  end = 0;
  /** The state at `end`. */
  head: unknown;
  /** Whether the game has ended there. */
  isOver: boolean;
  crash: Crash | undefined;
  /** The first fault of the newest build. */
  fault: Fault | undefined;
  /** The first tick at which a value of the state was typed in. */
  editedAt: number | undefined;
  #monitor: GameMonitor | undefined;
  #isChecked: boolean;
  readonly #checkTimer = new Timer();
  readonly #snapshotTimer = new Timer();
  #uncheckedTicks = 0;
  #sinceSnapshot = { ticks: 0, ms: 0 };

  /** Throws what the game's `init` throws. */
  constructor(version: Version, meter: Meter, inputs = new InputLog(), isChecked = true) {
    this.#meter = meter;
    this.#isChecked = isChecked;
    this.head = startOf(version);
    this.isOver = version.game.isOver(this.head);
    this.history = new History(inputs, [{ tick: 0, version, patches: [], isEdit: false }]);
    this.history.snapshots.add(0, this.head);
    this.#startMonitor();
  }

  /** The rules at `end`. */
  get version(): Version {
    return this.history.changes.at(-1)!.version;
  }

  /** The last tick that a seek can reach, as far as is known. */
  get last(): number {
    return this.crash || this.isOver ? this.end : this.history.inputs.length;
  }

  /** Whether ticks are checked for faults of determinism. That plays each of them twice. */
  get isChecked(): boolean {
    return this.#isChecked;
  }

  set isChecked(isChecked: boolean) {
    this.#isChecked = isChecked;
    this.#startMonitor();
  }

  /** Plays the next recorded inputs, and returns their events. If the step throws, `end` stays. */
  extend({ isInBulk = false } = {}): readonly unknown[] {
    const { game } = this.version;
    const inputs = this.history.inputs.at(this.end, game);
    const events: unknown[] = [];
    try {
      this.#step(inputs, () => game.step(this.head, inputs, (event) => events.push(event)));
      this.isOver = game.isOver(this.head) || this.end + 1 >= replayLimits.ticks;
    } catch (error) {
      this.crash = { tick: this.end + 1, error };
      this.head = quietly(() => this.#lastGoodState());
      this.check();
      return [];
    }
    this.events.record(++this.end, events);
    this.#snapshotIfDue();
    const { live, bulk } = MAX_UNCHECKED_TICKS;
    const interval = isInBulk ? bulk : Math.min(live, this.#checkTimer.ticksBetween(game.tickRate));
    if (++this.#uncheckedTicks >= interval) this.check();
    return events;
  }

  /** Checks the ticks that are not checked yet. */
  check(): void {
    const monitor = this.#monitor;
    if (!monitor || this.#uncheckedTicks === 0) return;
    this.#uncheckedTicks = 0;
    const fault = quietly(() => this.#checkTimer.time(() => monitor.check(this.head)));
    if (!fault) return;
    this.#monitor = undefined;
    // A `draw` that throws is shown as a crash.
    if (fault.kind !== 'throws') this.fault = fault;
  }

  /** Do not change it. */
  stateAt(tick: number): unknown {
    return tick === this.end ? this.head : this.history.stateAt(tick);
  }

  /** Goes back to the tick of a change, and makes it. The later inputs are kept. If the game throws, nothing has changed. */
  rewrite(change: Change): void {
    const { tick, patches, version, isEdit } = change;
    const isSameRules = version === this.history.changeAt(tick).version;
    const { fault } = this;
    const keepsFault = fault && fault.tick <= tick && version.build === this.version.build;
    const state = withPatches(this.stateAt(tick), patches);
    this.isOver = version.game.isOver(state);
    this.head = state;
    this.end = tick;
    this.crash = undefined;
    if (this.editedAt === undefined || this.editedAt > tick)
      this.editedAt = isEdit ? tick : undefined;
    if (isSameRules && patches.length === 0) this.history.cutAfter(tick, this.head);
    else this.history.rewrite(change, this.head);
    this.events.bits.clearFrom(tick + 1);
    this.#sinceSnapshot = { ticks: 0, ms: 0 };
    if (!keepsFault) this.#startMonitor();
  }

  #step(inputs: readonly Input[], play: () => void): void {
    const step = (): void => this.#meter.step.time(play);
    const monitor = this.#monitor;
    if (!monitor) return step();
    const audibleStep = withThisConsole(step);
    quietly(() => monitor.watch(inputs, audibleStep));
  }

  /** A game that is not deterministic may throw on the way there. It then goes back further. */
  #lastGoodState(): unknown {
    try {
      return this.history.stateAt(this.end);
    } catch {
      const snapshot = this.history.snapshots.latestAt(this.end);
      this.end = snapshot.tick;
      return clone(snapshot.state);
    }
  }

  #snapshotIfDue(): void {
    const since = this.#sinceSnapshot;
    since.ms += this.#meter.step.last;
    const worthMs = Math.max(SNAPSHOT_MS, STEPS_PER_SNAPSHOT_TIME * this.#snapshotTimer.median);
    if (++since.ticks < MAX_SNAPSHOT_TICKS && since.ms < worthMs) return;
    this.#snapshotTimer.time(() => this.history.snapshots.add(this.end, this.head));
    this.#sinceSnapshot = { ticks: 0, ms: 0 };
  }

  #startMonitor(): void {
    const { build, game, setup } = this.version;
    const config = { ...setup, game, state: this.head, tick: this.end };
    this.#monitor = this.#isChecked ? monitorGame(build.cartridge, config) : undefined;
    this.#uncheckedTicks = 0;
    this.fault = undefined;
  }
}
