import type { Cartridge } from '@arcade/loop/cartridge';
import {
  anyGame,
  createPlayer,
  createVerifier,
  findGame,
  resumeRecorder,
  type Replay,
  type Verdict,
} from '@arcade/loop/replay';
import type { Rival } from './ghost.ts';
import { roundFrom, type Round } from './round.ts';
import type { UnrankedReason } from './unranked.ts';
import type { Session } from './session.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];

/** How long each update may seek, load and verify, so that no replay stalls a host. */
const WORK_BUDGET_MS = 5;

/** Plays a replay. It loads and verifies a little in each update, so it never blocks the host. */
export interface Viewer extends Session {
  readonly replay: Replay;
  /** The last tick. */
  readonly ticks: number;
  /** A seek to any tick up to this one is instant. */
  readonly loaded: number;
  /** The target tick of a seek that is still under way. */
  readonly seekingTo: number | undefined;
  /** The verifier's result, once it has finished. */
  readonly verdict: Verdict | undefined;
  readonly paused: boolean;
  /** Ticks of the replay for each tick of the clock. */
  speed: number;
  /** The speeds to offer, from slow to fast. */
  readonly speeds: readonly number[];
  /** Pauses or plays. At the end it plays again from the start. */
  togglePause(): void;
  seek(tick: number): void;
  /** Pauses, and goes some ticks forward or back. */
  stepBy(ticks: number): void;
  /**
   * Creates a paused round that continues from the current tick. It does not count for records.
   * If the replay is the player's own save, pass the `unrankedReason` that the saved round had, how
   * many `people` played it, its `takenOverAt` and its `rival`.
   */
  takeOver(save?: {
    unrankedReason: UnrankedReason | undefined;
    people?: number;
    takenOverAt?: number;
    rival?: Rival;
  }): Round;
}

/** Creates a viewer. Throws a ReplayError for an unknown game or revision, or bad options. */
export function createViewer(replay: Replay, cartridges: readonly Cartridge[]): Viewer {
  const game = findGame(replay, cartridges);
  const cartridge = cartridges.find(({ id }) => id === replay.id) as Cartridge;
  const player = createPlayer(game, replay);
  const verifier = createVerifier(replay, cartridges, { ...anyGame, level: 'any' });
  let verdict: Verdict | undefined;
  let seekingTo: number | undefined;
  let paused = false;
  let pendingTicks = 0;

  /** Works a tick at a time, because some options make a single tick slow. */
  function work(isDone: () => boolean, end = performance.now() + WORK_BUDGET_MS): void {
    while (!isDone() && performance.now() < end);
  }

  function play(events: unknown[], end: number): void {
    pendingTicks += viewer.speed;
    work(() => {
      if (pendingTicks < 1) return true;
      pendingTicks--;
      return !player.step((event) => events.push(event));
    }, end);
    // A replay that is too heavy for its speed plays slower.
    pendingTicks %= 1;
    if (player.tick === player.ticks) paused = true;
  }

  function continueSeeking(): boolean {
    if (seekingTo !== undefined && player.seek(seekingTo, 1)) seekingTo = undefined;
    return seekingTo === undefined;
  }

  // The verifier runs first. If the game throws, the verifier reports it before the player gets there.
  function continueLoading(): boolean {
    verdict ??= verifier.advance(1);
    if (verdict?.valid === false && verdict.reason === 'game failed') return true;
    return player.load(1) && verdict !== undefined;
  }

  function seek(tick: number): void {
    seekingTo = Math.min(player.ticks, Math.max(0, tick));
    work(continueSeeking);
  }

  const viewer: Viewer = {
    cartridge,
    game,
    replay,
    hints: false,
    speed: 1,
    speeds: SPEEDS,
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
      const end = performance.now() + WORK_BUDGET_MS;
      work(() => continueSeeking() && continueLoading(), end);
      if (!paused && seekingTo === undefined) play(events, end + WORK_BUDGET_MS);
      return events;
    },
    takeOver(
      save = { unrankedReason: 'replay', people: cartridge.people, takenOverAt: player.tick },
    ) {
      const recorder = resumeRecorder(game, replay, player.tick);
      const state = player.copyState();
      return roundFrom({
        cartridge,
        game,
        seed: replay.seed,
        state,
        recorder,
        // A save names no number if people had every seat.
        people: save.people ?? game.players,
        takenOverAt: save.takenOverAt,
        rival: save.rival,
        unrankedReason: save.unrankedReason,
      });
    },
  };
  return viewer;
}
