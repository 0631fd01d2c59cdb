import type { Help } from '@arcade/shell';
import * as v from 'valibot';
import { jsonFormat } from './format.ts';

/** Unfinished rounds of one game that are kept, so that each of a few tabs has its own. */
const MOST_OF_A_GAME = 4;

/** A round in progress. */
export interface Save {
  /** The cartridge's id. */
  id: string;
  /** Tells the round from others of the same game. */
  token: number;
  /** The round so far, as the text of a replay. */
  replay: string;
  help?: Help;
}

export interface Saves {
  /** The latest first. */
  saves: Save[];
}

const save = v.object({
  id: v.string(),
  token: v.number(),
  replay: v.string(),
  help: v.optional(v.picklist(['options', 'hints', 'replay', 'bots'])),
});

export const savesFormat = jsonFormat<Saves>(
  'arcade-saves',
  1,
  v.looseObject({ saves: v.array(save) }),
  { saves: [] },
);

export function withoutSave(stored: Saves, token: number): Saves {
  return { ...stored, saves: stored.saves.filter((other) => other.token !== token) };
}

export function withSave(stored: Saves, latest: Save): Saves {
  const { saves } = withoutSave(stored, latest.token);
  const oldest = saves.filter(({ id }) => id === latest.id).slice(MOST_OF_A_GAME - 1);
  return { ...stored, saves: [latest, ...saves.filter((other) => !oldest.includes(other))] };
}
