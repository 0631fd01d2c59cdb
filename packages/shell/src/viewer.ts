import { clone } from '@arcade/loop';
import type { Cartridge } from '@arcade/loop/cartridge';
import {
  createPlayer,
  createVerifier,
  findGame,
  resumeRecorder,
  type Replay,
  type Verdict,
} from '@arcade/loop/replay';
import { roundFrom, type Help, type Round } from './round.ts';
import type { Showing } from './view.ts';

/** The speeds that a viewer offers, in ticks of the replay for each tick of the clock. */
export const viewerSpeeds = [0.25, 0.5, 1, 2, 4, 8, 16];

/** Milliseconds of each update for seeking, loading and verifying, so that no replay stalls a host. */
const WORK_TIME = 5;
/** Steps between two looks at the clock. */
const SLICE = 32;

/** A replay on a screen. To abandon the work on a long one, stop updating it. */
export interface Viewer extends Showing {
  readonly replay: Replay;
  /** The last tick. */
  readonly ticks: number;
  /** Up to this tick a seek is at once. */
  readonly loaded: number;
  /** Where a seek is heading, until it arrives. */
  readonly seekingTo: number | undefined;
  /** What the verifier found, once it is through. */
  readonly verdict: Verdict | undefined;
  readonly paused: boolean;
  speed: number;
  /** Pauses or plays. At the end it plays again from the start. */
  togglePause(): void;
  seek(tick: number): void;
  /** Pauses, and goes some ticks forward or back. */
  stepBy(ticks: number): void;
  /**
   * A paused round that goes on from the tick on show. Its result is no record, unless the replay
   * is the player's own save: then pass the `help` that its round had.
   */
  playOn(save?: { help: Help | undefined }): Round;
}

/** Throws a ReplayError for an unknown game or revision, or bad options. */
export function createViewer(replay: Replay, cartridges: readonly Cartridge[]): Viewer {
  const game = findGame(replay, cartridges);
  const cartridge = cartridges.find(({ id }) => id === replay.id) as Cartridge;
  const player = createPlayer(game, replay);
  const verifier = createVerifier(replay, cartridges);
  let verdict: Verdict | undefined;
  let seekingTo: number | undefined;
  let paused = false;
  let owed = 0;

  function work(isDone: () => boolean): void {
    const end = performance.now() + WORK_TIME;
    while (!isDone() && performance.now() < end);
  }

  function goOnSeeking(): boolean {
    if (seekingTo !== undefined && player.seek(seekingTo, SLICE)) seekingTo = undefined;
    return seekingTo === undefined;
  }

  // The verifier goes first: it meets a fault of the game's, and names it, before the player can.
  function goOnLoading(): boolean {
    verdict ??= verifier.advance(SLICE);
    if (verdict?.valid === false && verdict.reason === 'game failed') return true;
    return player.load(SLICE) && verdict !== undefined;
  }

  function seek(tick: number): void {
    seekingTo = Math.min(player.ticks, Math.max(0, tick));
    work(goOnSeeking);
  }

  const viewer: Viewer = {
    cartridge,
    game,
    replay,
    hints: false,
    speed: 1,
    get state() {
      return player.state;
    },
    get tick() {
      return player.tick;
    },
    get ticks() {
      return player.ticks;
    },
    get loaded() {
      return player.loaded;
    },
    get seekingTo() {
      return seekingTo;
    },
    get verdict() {
      return verdict;
    },
    get paused() {
      return paused;
    },
    seek,
    togglePause() {
      paused = !paused;
      if (!paused && player.tick === player.ticks) seek(0);
    },
    stepBy(ticks) {
      paused = true;
      seek((seekingTo ?? player.tick) + ticks);
    },
    update() {
      const events: unknown[] = [];
      work(() => goOnSeeking() && goOnLoading());
      if (paused || seekingTo !== undefined) return events;
      for (owed += viewer.speed; owed >= 1; owed--) player.step((event) => events.push(event));
      if (player.tick === player.ticks) paused = true;
      return events;
    },
    playOn(save = { help: 'replay' }) {
      const recorder = resumeRecorder(game, replay, player.tick);
      const state = clone(player.state);
      return roundFrom({ cartridge, game, seed: replay.seed, state, recorder, help: save.help });
    },
  };
  return viewer;
}
