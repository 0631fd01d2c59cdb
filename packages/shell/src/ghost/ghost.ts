import type { Game } from '@arcade/loop';
import { formatTime } from '@arcade/loop/cartridge';
import { createPlayer, decodeReplay, findGame } from '@arcade/loop/replay';
import type { Replay, ReplayPlayer } from '@arcade/loop/replay';
import type { Ghost, Rival } from '../play/ghost.ts';
import type { Round } from '../play/round.ts';
import { ghostLabels } from './labels.ts';
import { addSplit, gapAt, type Splits } from './splits.ts';

/** How long a tick or a frame may spend on catching up, so that no ghost stalls a host. */
const WORK_BUDGET_MS = 2;
/** Inside a group with a key of its own, the ghost's shapes do not glide toward the player's. */
const GROUP = { key: 'ghost', opacity: 0.5 };

/**
 * Creates the ghost of a run, to set as `round.ghost`. It plays the run on a state of its own and
 * follows the round's tick, so it can begin at any moment and never touches the rules. There is no
 * ghost of a run that this game cannot open.
 */
export function createGhost(round: Round, rival: Rival): Ghost | undefined {
  const { cartridge } = round;
  let replay: Replay;
  let game: Game<unknown, unknown>;
  try {
    replay = decodeReplay(rival.replay);
    game = findGame(replay, [cartridge]);
  } catch {
    return undefined;
  }
  const progressOf = (of: Game<unknown, unknown>, state: unknown): number =>
    cartridge.progress ? cartridge.progress(state) : of.status(state).scores[0]!;
  const playerOf = (of: Game<unknown, unknown>, run: Replay): ReplayPlayer<unknown, unknown> =>
    createPlayer(of, run, { snapshotBytes: 0 });

  /** Plays ahead to the run's end, for its splits and its true result. */
  const scout = playerOf(game, replay);
  const rivalSplits: Splits = { values: [], ticks: [] };
  /** The result of the run, once the scout has arrived. It is `null` if the run does not finish. */
  let result: number | null | undefined;
  /** Plays what the round had played before the ghost began, such as a save, for its splits. */
  let past = round.tick > 0 ? playerOf(round.game, round.replay()) : undefined;
  const pastSplits: Splits = { values: [], ticks: [] };
  let ownSplits: Splits = { values: [], ticks: [] };
  /** It exists only in a game that draws its ghost. */
  let drawn: ReplayPlayer<unknown, unknown> | undefined;

  function advanceScout(): void {
    try {
      addSplit(rivalSplits, progressOf(game, scout.state), scout.tick);
      if (scout.step()) return;
      const status = game.status(scout.state);
      const isTrue = status.over && scout.tick === replay.ticks;
      result = isTrue ? cartridge.ranking.value(status, scout.tick) : null;
    } catch {
      // Another's run must not end the player's game.
      result = null;
    }
  }

  function advancePast(): void {
    addSplit(pastSplits, progressOf(round.game, past!.state), past!.tick);
    if (past!.step()) return;
    ownSplits.values.forEach((value, at) => addSplit(pastSplits, value, ownSplits.ticks[at]!));
    [ownSplits, past] = [pastSplits, undefined];
  }

  /** It stays behind the scout, which has shown that those ticks do not throw. */
  function advanceDrawn(): void {
    if (drawn) work(() => drawn!.tick < Math.min(round.tick, scout.tick), drawn.step);
  }

  function noteProgress(): void {
    addSplit(ownSplits, progressOf(round.game, round.state), round.tick);
  }

  function gap(): number | undefined {
    if (typeof result !== 'number' || past) return undefined;
    if (round.screen === 'over') {
      const own = cartridge.ranking.value(round.game.status(round.state), round.tick);
      return own === null ? undefined : own - result;
    }
    noteProgress();
    return gapAt(round.tick, ownSplits, rivalSplits, replay.ticks);
  }

  const time = (ticks: number): string => formatTime(ticks, game.tickRate);
  /** Such as `1.25`, or `1:07.25`. */
  const span = (ticks: number): string => time(Math.abs(ticks)).replace(/^0:0?/, '');

  return {
    get result() {
      return result ?? undefined;
    },
    get drawnTick() {
      return drawn?.tick ?? -1;
    },
    update() {
      if (result === null) return;
      noteProgress();
      work(() => past !== undefined, advancePast);
      work(() => result === undefined, advanceScout);
      advanceDrawn();
    },
    draw(painter, draw) {
      const player = (drawn ??= playerOf(game, replay));
      advanceDrawn();
      const isRunning = result !== null && player.tick === round.tick && player.tick < replay.ticks;
      if (isRunning) painter.group(GROUP, () => draw(painter, player.state));
    },
    hud() {
      if (result === null) return [];
      const ticks = gap();
      const sign = ticks === 0 ? '±' : ticks! < 0 ? '−' : '+';
      const value = ticks === undefined ? time(result ?? replay.ticks) : sign + span(ticks);
      return [{ label: ghostLabels.ghost, value }];
    },
    problem: () => (result === null ? ghostLabels.broken : undefined),
  };
}

/** Takes at least two steps, so that it catches up with a round however slow a step is. */
function work(isLeft: () => boolean, step: () => unknown): void {
  const end = performance.now() + WORK_BUDGET_MS;
  for (let steps = 0; isLeft() && (steps < 2 || performance.now() < end); steps++) step();
}
