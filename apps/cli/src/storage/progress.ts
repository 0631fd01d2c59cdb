import type { Cartridge } from '@arcade/loop/cartridge';
import { decodeProgress, encodeProgress, levelStates, withProgress } from '@arcade/shell';
import type { LevelProgress, LevelState, Progress } from '@arcade/shell';
import { readGameFiles, type GameFiles } from './game-files.ts';
import { readScores } from './scores.ts';

/** A level has one file, or more after two programs wrote at once. They are read as one. */
function openProgress(cartridge: Cartridge): GameFiles<LevelProgress> & { progress: Progress } {
  const files = readGameFiles('progress', cartridge, decodeProgress);
  const entries = files.items.map(({ id, level, won, best }) => ({ id, level, won, best }));
  return { ...files, progress: withProgress([], entries.reverse(), cartridge) };
}

export function readProgress(cartridge: Cartridge): { progress: Progress; problems: string[] } {
  return openProgress(cartridge);
}

/** The levels of a game, each with what the player has done there. */
export function readLevels(cartridge: Cartridge): LevelState[] {
  if (!cartridge.levels) return [];
  return levelStates(cartridge, readProgress(cartridge).progress, readScores(cartridge).results);
}

/** Stores what is new in some entries, and returns how many levels gained by it. */
export function saveProgress(added: Progress, cartridge: Cartridge): number {
  if (added.length === 0) return 0;
  const { progress, items, add, remove } = openProgress(cartridge);
  const changed = withProgress(progress, added, cartridge).filter(
    (entry, at) => entry !== progress[at],
  );
  for (const entry of changed) {
    add(encodeProgress([entry]));
    items.filter(({ level }) => level === entry.level).forEach(remove);
  }
  return changed.length;
}
