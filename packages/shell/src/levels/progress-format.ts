import * as v from 'valibot';
import { decodeStored, encodeStored, type StoredFormat } from '../records/stored-json.ts';

const FORMAT: StoredFormat = {
  name: 'arcade-progress',
  version: 1,
  noun: { en: 'level results', es: 'resultados de los niveles' },
};

/** What a player has done in one level. A level that has such an entry is open. */
export interface LevelProgress {
  /** The cartridge's id. */
  id: string;
  /** The level's name. */
  level: string;
  won: boolean;
  /** The fields are those of a `Result`. */
  best?: { value: number; date: string; replay: string };
}

/** The progress in any games. It keeps the entries of levels that a game no longer has. */
export type Progress = readonly LevelProgress[];

/** Writes progress as text, for a host's storage or for `encodeScores`. */
export function encodeProgress(levels: Progress): string {
  return encodeStored(FORMAT, { levels });
}

/** Reads that text. Throws an Error that names the cause; leave the stored text as it is then. */
export function decodeProgress(text: string): LevelProgress[] {
  const best = v.object({
    value: v.pipe(v.number(), v.finite()),
    date: v.pipe(v.string(), v.isoTimestamp()),
    replay: v.string(),
  });
  const entry = v.object({
    id: v.string(),
    level: v.string(),
    won: v.boolean(),
    best: v.optional(best),
  });
  return decodeStored(FORMAT, text, () => v.object({ levels: v.array(entry) })).levels;
}

/** The progress in an export that `decodeScores` has accepted. It throws as `decodeProgress` does. */
export function exportedProgress(text: string): LevelProgress[] {
  const { progress } = JSON.parse(text.trim()) as { progress?: unknown };
  return progress === undefined ? [] : decodeProgress(JSON.stringify(progress));
}
