import type { Replay } from '@arcade/loop/replay';
import { hasWonAll, messageOf, progressOf, resultOf, type Round } from '@arcade/shell';
import { exitStatus } from '../errors.ts';
import { shellQuote } from '../output.ts';
import type { OutFile } from '../storage/out-file.ts';
import { readLevels, saveProgress } from '../storage/progress.ts';
import { saveReplay } from '../storage/replays.ts';
import { storeRound } from '../storage/saves.ts';
import { saveResult, type RecordStatus } from '../storage/scores.ts';
import type { SceneManager } from './scene-manager.ts';

/** The files that a command names. */
export interface Destinations {
  /** The file that gets a copy of the latest replay. */
  out?: OutFile;
  /** The file of a user's own cartridge. */
  file?: string;
}

/** Stores what a round leaves behind. Play goes on if a write fails, and the exit message says so. */
export interface RoundSaver {
  /** Keeps the round so that it can be continued, even after a crash. */
  autosave(): void;
  /** Also stores its replay and its result. Only the first call does. */
  finish(how?: { restarted: boolean }): RecordStatus;
}

export function createRoundSaver(
  scenes: SceneManager,
  round: Round,
  destinations: Destinations,
): RoundSaver {
  const firstTick = round.tick;
  let recordStatus: RecordStatus | undefined;

  function attempt<Result>(what: string, write: () => Result): Result | undefined {
    try {
      return write();
    } catch (error) {
      scenes.printOnExit(what, `A ${what} was not saved. ${messageOf(error)}`);
      return undefined;
    }
  }

  return {
    autosave: () => void attempt('game', () => storeRound(round)),
    finish({ restarted } = { restarted: false }) {
      if (recordStatus) return recordStatus;
      recordStatus = { isRecord: false };
      const isWanted = round.unrankedReason !== 'bots' || destinations.out;
      if (round.tick > firstTick && isWanted) {
        saveReplayAndReport(scenes, round.replay(), destinations);
        const stored = attempt('result', () => ({ isRecord: false, ...storeResult(round) }));
        // With its result not stored, the last save is all that is left of the round.
        if (!stored) return recordStatus;
        recordStatus = stored;
      }
      // The save goes last, so that a crash between the two loses nothing.
      const hasSave = attempt('game', () => storeRound(round, { restarted }));
      const game = shellQuote(destinations.file ?? round.cartridge.id);
      const line =
        hasSave && !restarted && `To continue this game, press C in: arcade play ${game}`;
      if (round.tick > 0) scenes.printOnExit('continue', line || undefined);
      return recordStatus;
    },
  };
}

/** Stores the result among the game's records, and what the round adds to the progress in its levels. */
function storeResult(round: Round): RecordStatus | undefined {
  const { cartridge, game } = round;
  const result = resultOf(round);
  const status = result && saveResult(result, cartridge);
  const added = progressOf(round, result);
  if (added.length === 0) return status;
  const hadWonAll = hasWonAll(readLevels(cartridge));
  saveProgress(added, cartridge);
  const levels = readLevels(cartridge);
  const best = levels.find(({ name }) => name === cartridge.levels!.of(game.options)!.name)!.best;
  const isRecord = result !== undefined && best?.date === result.date;
  return { best, isRecord, hasJustWonAll: !hadWonAll && hasWonAll(levels) };
}

/** The command that shows a saved replay. `file` is that of a user's own cartridge. */
export function replayCommand(path: string, file: string | undefined): string {
  const game = file === undefined ? '' : ` --game ${shellQuote(file)}`;
  return `arcade replay ${shellQuote(path)}${game}`;
}

/** Saves a replay in the usual folder and where `--out` says, and tells afterwards how to watch it. */
export function saveReplayAndReport(
  scenes: SceneManager,
  replay: Replay,
  { out, file }: Destinations,
): void {
  for (const target of new Set([undefined, out])) {
    try {
      scenes.printOnExit(
        'replay',
        `Replay saved: ${replayCommand(saveReplay(replay, target), file)}`,
      );
    } catch (error) {
      scenes.printOnExit(`unsaved ${target?.path}`, `A replay was not saved. ${messageOf(error)}`);
      if (target) process.exitCode ||= exitStatus.usage;
    }
  }
}
