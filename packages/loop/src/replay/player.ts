import { checkRules } from '../contract/check-rules.ts';
import type { Emit, Game } from '../contract/game.ts';
import type { Input } from '../contract/input.ts';
import { clone } from '../contract/state/clone.ts';
import { createCursor, playUntil, type ReplayCursor } from './cursor.ts';
import type { Replay } from './replay.ts';
import { createSnapshots } from './snapshots.ts';

/** After a long seek, going back by up to this many ticks is quick. */
const RECENT_TICKS = 60;

/** The configuration of a {@link ReplayPlayer}. */
export interface ReplayPlayerConfig {
  /**
   * The memory limit for snapshots. At the limit they are spaced further apart. The default is 32
   * MiB.
   */
  snapshotBytes?: number;
}

/** Plays a replay tick by tick, and seeks to any tick. It does not verify the claimed result. */
export interface ReplayPlayer<State = unknown, Event = never> {
  /**
   * The state after `tick` ticks. A seek may replace this object. Do not change it.
   */
  readonly state: State;
  /** Returns a copy of the state, to keep or to play on from. */
  copyState(): State;
  readonly tick: number;
  /**
   * The length of the replay. It shrinks if the game turns out to end earlier than the replay
   * claims.
   */
  readonly ticks: number;
  /** Each player's input in the last step. At tick 0 they are all 0. */
  readonly inputs: readonly Input[];
  /** The furthest tick that has been played or loaded. Seeking up to this tick is fast. */
  readonly loaded: number;
  /** Plays one tick. Returns `false` at the end of the replay. */
  step(emit?: Emit<Event>): boolean;
  /**
   * Goes to a tick without sending events. The tick is clamped to the replay. With `maxSteps` it
   * stops after that many steps, and the next call continues. Returns whether it has arrived.
   */
  seek(tick: number, maxSteps?: number): boolean;
  /**
   * Plays ahead on a separate state, to take the snapshots that make seeking fast. With `maxSteps`
   * it stops after that many steps, and the next call continues. Returns whether all is loaded.
   */
  load(maxSteps?: number): boolean;
}

/** Creates a replay player at tick 0. Use `findGame` to get the game of a replay. */
export function createPlayer<State, Event>(
  game: Game<State, Event>,
  replay: Replay,
  { snapshotBytes = 32 * 1024 * 1024 }: ReplayPlayerConfig = {},
): ReplayPlayer<State, Event> {
  checkRules(game, "createPlayer's first argument");
  if (typeof replay === 'string') {
    throw new TypeError('createPlayer takes a replay object, not a text. Call decodeReplay first.');
  }
  let current = createCursor(game, replay);
  let preloader: ReplayCursor<State> | undefined;
  const snapshots = createSnapshots(current, replay.ticks, snapshotBytes);
  /** One more snapshot, from shortly before the last seek's target, where the next is likely to go. */
  let recent: ReplayCursor<State> | undefined;
  let { ticks } = replay;
  let loaded = 0;

  function play(cursor: ReplayCursor<State>, target: number, emit?: Emit<Event>): void {
    while (cursor.tick < Math.min(target, ticks)) {
      const end = Math.min(target, ticks, snapshots.nextTickAfter(cursor.tick));
      playUntil(game, replay.inputs, cursor, end, emit);
      if (game.isOver(cursor.state)) ticks = cursor.tick;
      snapshots.saveIfDue(cursor.tick, cursor);
      loaded = Math.max(loaded, cursor.tick);
    }
  }

  /** Returns the best place to play from: `cursor`, or a copy of a snapshot if that is closer. */
  function nearest(cursor: ReplayCursor<State> | undefined, target: number): ReplayCursor<State> {
    let snapshot = snapshots.latestAt(target);
    if (recent && recent.tick <= target && recent.tick > snapshot.tick) snapshot = recent;
    return cursor && cursor.tick <= target && cursor.tick >= snapshot.tick
      ? cursor
      : clone(snapshot);
  }

  return {
    get state() {
      return current.state;
    },
    copyState: () => clone(current.state),
    get tick() {
      return current.tick;
    },
    get ticks() {
      return ticks;
    },
    get inputs() {
      return current.heldInputs;
    },
    get loaded() {
      return loaded;
    },
    step(emit) {
      const { tick } = current;
      play(current, tick + 1, emit);
      return current.tick > tick;
    },
    seek(tick, maxSteps = Infinity) {
      const target = Math.min(ticks, Math.max(0, Math.floor(tick) || 0));
      current = nearest(current, target);
      const end = Math.min(target, current.tick + maxSteps);
      const shortlyBefore = target - RECENT_TICKS;
      if (current.tick < shortlyBefore && shortlyBefore <= end) {
        play(current, shortlyBefore);
        recent = clone(current);
      }
      play(current, end);
      return current.tick === Math.min(target, ticks);
    },
    load(maxSteps = Infinity) {
      if (loaded < ticks) {
        preloader = nearest(preloader, ticks);
        play(preloader, preloader.tick + maxSteps);
      }
      if (loaded === ticks) preloader = undefined;
      return loaded === ticks;
    },
  };
}
