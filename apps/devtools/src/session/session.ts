import { clamp } from '@arcade/loop/math';
import type { Patch, Path } from '../state/path.ts';
import type { InputLog } from '../timeline/input-log.ts';
import { now } from '../timeline/meter.ts';
import { quietly } from '../timeline/quiet.ts';
import type { Crash } from '../timeline/timeline.ts';
import { NeedsReplayError } from '../timeline/to-replay.ts';
import { createVersion, levelIn, nextVersion } from '../timeline/version.ts';
import type { Build, Setup, Version } from '../timeline/version.ts';
import { fitState, type Fit } from './fit.ts';
import { Players } from './players.ts';
import { Run } from './run.ts';
import { Stretch } from './stretch.ts';

/** How long seeks, replays and plots may work in one frame. */
const FRAME_WORK_MS = 8;
/** While a replay catches up, there is nothing to do but wait, so it takes most of the time. */
const CATCH_UP_WORK_MS = 40;

/** `waiting` is a pause that any of the game's buttons ends. */
export type Mode = 'waiting' | 'paused' | 'playing';

/** New rules that the state does not fit. They wait for the author's choice. */
export interface Misfit extends Required<Fit> {
  tick: number;
  version: Version;
}

/** What the author does with a run: play it, move in it, and change its rules. It needs no page. */
export class DevSession {
  readonly run: Run;
  readonly stretch = new Stretch();
  /** The newest rules that were taken. Earlier ticks keep those of their time. */
  version: Version;
  players: Players;
  mode: Mode = 'waiting';
  isLooping = false;
  /** Whether new rules play the inputs again, from the mark or the start, or go on from the state. */
  replaysOnChange = false;
  /** While the newest save has an error, the game waits. */
  isHeld = false;
  misfit: Misfit | undefined;
  /** Parts of the state that start differently under the newest rules, but were left as they are. */
  kept: readonly Path[] = [];
  /** The last error outside `step`, such as in `draw` or in a bot. It lasts until the run changes. */
  #failure: Crash | undefined;

  /** Throws what the game's `create` and `init` throw. */
  constructor(build: Build, setup: Setup) {
    this.version = createVersion(build, setup);
    this.run = new Run(this.version);
    this.players = new Players(this.version, build.cartridge.people);
  }

  /** The newest rules, also if they still wait as a misfit. */
  get newest(): Version {
    return this.misfit?.version ?? this.version;
  }

  /** The crash that stops play at the shown tick. */
  get crash(): Crash | undefined {
    const { timeline, tick } = this.run;
    if (tick === this.#failure?.tick) return this.#failure;
    return tick === timeline.end ? timeline.crash : undefined;
  }

  /** Whether the shown tick is the last that has inputs, so that the next needs new ones. */
  get isAtPresent(): boolean {
    return this.run.tick >= this.run.inputs.length;
  }

  get isOver(): boolean {
    return this.run.tick === this.run.timeline.end && this.run.timeline.isOver;
  }

  get isRunning(): boolean {
    return this.mode === 'playing' && !this.#isBlocked && (this.isLooping || !this.isOver);
  }

  /** Where a loop and a replay begin. */
  get markedStart(): number {
    const { history, last } = this.run.timeline;
    return this.stretch.start ? clamp(this.stretch.start, history.start, last) : 0;
  }

  get #isBlocked(): boolean {
    return this.isHeld || this.misfit !== undefined || this.crash !== undefined;
  }

  /** Call it at the tick rate. Returns the events of the tick, if it played one. */
  update(): readonly unknown[] {
    const { run } = this;
    if (this.#isBlocked || run.playhead.target !== undefined) return [];
    const wasRecorded = !this.isAtPresent;
    if (this.mode === 'waiting') this.#guard(() => this.#startOnPress());
    if (this.mode !== 'playing') return [];
    if (this.isLooping && run.tick >= Math.min(this.stretch.end ?? Infinity, run.timeline.last)) {
      run.playhead.seek(this.markedStart);
      return [];
    }
    const events = this.#advance();
    // The player's hands may not be on the keys yet.
    if (wasRecorded && !this.isLooping) this.waitForPlayer();
    return events;
  }

  /** Call it in each frame. Returns whether it had anything to do. */
  work(budget = this.run.isCatchingUp ? CATCH_UP_WORK_MS : FRAME_WORK_MS): boolean {
    const { run } = this;
    if (this.#failure?.tick === run.tick && run.playhead.target === undefined) return false;
    const isStill = !this.isRunning && run.timeline.end === run.timeline.last;
    if (isStill) run.timeline.check();
    const lacksPrevious = run.playhead.previous === undefined;
    if (isStill && lacksPrevious && run.tick > run.timeline.history.start)
      run.playhead.seek(run.tick);
    const hasWorked = this.#guard(() => quietly(() => run.work(now() + budget)));
    // A game that is not deterministic may throw on a tick that it has played before.
    if (hasWorked === undefined) run.playhead.target = undefined;
    return hasWorked ?? true;
  }

  /** Stops the game at a tick, for an error that its code threw outside `step`. */
  fail(error: unknown, tick = this.run.playhead.tick): void {
    if (this.#failure?.tick !== tick) this.#failure = { tick, error };
  }

  play(): void {
    if (this.mode === 'paused') this.players.releaseAll();
    this.mode = 'playing';
  }

  pause(): void {
    this.mode = 'paused';
  }

  /** Stops a game that needs a person now, until they press a button. */
  waitForPlayer(): void {
    const needsPerson = this.isAtPresent && !this.isLooping && !this.players.areAllBots;
    if (this.mode === 'playing' && needsPerson) this.mode = 'waiting';
  }

  seek(tick: number): void {
    this.pause();
    this.run.playhead.seek(tick);
  }

  /** Pauses, and moves by some ticks. At the present, one forward is played with what is held. */
  stepBy(ticks: number): void {
    const { run } = this;
    if (ticks <= 0 || !this.isAtPresent || run.isCatchingUp) return this.seek(run.tick + ticks);
    this.pause();
    // A seek to the present may still be waiting for the next frame.
    this.#guard(() => quietly(() => run.playhead.continueSeek(Infinity)));
    for (let left = ticks; left > 0 && !this.#isBlocked; left--) this.#advance();
  }

  /** Drops the inputs after the shown tick, and plays on from it under the newest rules. */
  takeOver(): void {
    const { run } = this;
    const { tick } = run;
    if (this.misfit || this.isHeld) return;
    this.isLooping = false;
    if (this.isAtPresent) return this.play();
    run.inputs.truncate(tick);
    this.stretch.cutAfter(tick);
    if (!run.isCatchingUp) this.#applyAt(tick, this.version);
    run.comparison = undefined;
    this.play();
  }

  /** Plays the marked stretch again and again, under the newest rules. */
  setLooping(isLooping: boolean): void {
    this.isLooping = isLooping && this.run.inputs.length > 0;
    if (!this.isLooping) return;
    const { changes } = this.run.timeline.history;
    if (changes.at(-1)!.tick > this.markedStart) this.replay(this.markedStart);
    this.seek(this.markedStart);
    this.play();
  }

  /** Plays the same inputs under the newest rules, from a tick up to the shown one. */
  replay(from: number): void {
    const { tick } = this.run;
    if (from === 0) this.#replayFromStart(this.newest);
    else this.#applyAt(from, this.newest);
    if (!this.misfit && !this.isLooping) this.run.playhead.seek(tick);
  }

  /** Takes rules that the state does not fit, with the missing parts as `init` makes them. */
  goOnAnyway(): void {
    if (!this.misfit) return;
    const { tick, version, patches } = this.misfit;
    this.#take(version, () => this.run.change(tick, version, patches));
  }

  /** Starts a new run. Throws what the game's `create` and `init` throw. */
  restart(changes: Partial<Setup> = {}, inputs?: InputLog): void {
    const { build, setup } = this.newest;
    this.#restartWith(createVersion(build, { ...setup, ...changes }), inputs);
  }

  /** Takes a new save. Throws what the game's `create` and `init` throw, and then changes nothing. */
  load(build: Build): void {
    const version = nextVersion(this.newest, build);
    if (levelIn(build, this.newest) === null) this.#restartWith(version);
    else this.#change(version);
  }

  /** Takes other options or settings, as if they had been saved. It throws like `load`. */
  configure(changes: Partial<Setup>): void {
    const { build, setup } = this.newest;
    this.#change(createVersion(build, { ...setup, ...changes }));
  }

  /** Sets a part of the shown state, which goes on under the newest rules. The run has no replay then. */
  edit(patch: Patch): void {
    const { newest, run } = this;
    const { tick } = run.playhead;
    const { patches, misfit } = quietly(() => fitState(run.timeline, tick, newest));
    if (misfit) throw new NeedsReplayError('This state does not fit the newest code.');
    this.#take(newest, () => run.change(tick, newest, [...patches, patch], true));
  }

  setPeople(people: number): void {
    this.#guard(() => (this.players = new Players(this.version, people, this.players)));
  }

  #restartWith(version: Version, inputs?: InputLog): void {
    this.#take(version, () => this.run.restart(version, inputs));
    this.stretch.clear();
    this.isLooping = false;
    this.mode = 'waiting';
    if (inputs) this.seek(inputs.length);
  }

  #change(version: Version): void {
    const { tick } = this.run;
    const replays = this.isLooping || this.replaysOnChange;
    this.#applyAt(replays ? this.markedStart : tick, version);
    if (!this.misfit && !this.isLooping) this.run.playhead.seek(tick);
  }

  #applyAt(wanted: number, version: Version): void {
    const { timeline } = this.run;
    // A replay that has not got there yet begins again, with the newer rules.
    const tick = wanted <= timeline.end ? wanted : timeline.history.changes.at(-1)!.tick;
    if (tick === 0 && timeline.editedAt !== 0) return this.#replayFromStart(version);
    const fit = quietly(() => fitState(timeline, tick, version));
    if (fit.misfit) this.misfit = { ...fit, misfit: fit.misfit, tick, version };
    else this.#take(version, () => this.run.change(tick, version, fit.patches), fit.kept);
  }

  #replayFromStart(version: Version): void {
    this.#take(version, () => this.run.replayFromStart(version));
  }

  #take(version: Version, changeRun: () => void, kept: readonly Path[] = []): void {
    quietly(changeRun);
    this.version = version;
    this.kept = kept;
    this.misfit = this.#failure = undefined;
    this.setPeople(this.players.people);
  }

  /** The press that ends the wait counts, also if it is shorter than a tick. */
  #startOnPress(): void {
    const { run, players } = this;
    const inputs = players.readInputs(run.playhead.state);
    if (!players.areAllBots && !players.isAnyPressing) return;
    if (this.isAtPresent && !this.isOver) run.record(inputs);
    this.mode = 'playing';
  }

  #advance(): readonly unknown[] {
    const { run } = this;
    const events = this.#guard(() => {
      if (this.isOver) return [];
      if (this.isAtPresent) run.record(this.players.readInputs(run.timeline.head));
      run.advance();
      return run.playhead.events;
    });
    return events ?? [];
  }

  #guard<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      this.fail(error);
      return undefined;
    }
  }
}
