// Each result is a file of its own, scores/<game>/<time>.json, in the shell's format. So two
// programs that end at once need no lock, and a damaged file costs one result and is left alone.

import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { cartridges } from '@arcade/games';
import type { Cartridge } from '@arcade/loop/cartridge';
import {
  bestResults,
  decodeScores,
  encodeScores,
  findCartridge,
  withResult,
  type Result,
} from '@arcade/shell';
import { messageOf } from '../mistake.ts';
import { dataFolder, freshName, writeWhole } from './folder.ts';

export interface StoredResult extends Result {
  file: string;
}

export interface Scores {
  /** Best first. */
  results: StoredResult[];
  /** A line for each file that could not be read. */
  problems: string[];
}

/** How a result stands among the others. */
export interface Standing {
  isRecord: boolean;
  best?: Result;
}

/** A user's own cartridge may bear a built-in one's id, and must not share its results. */
function folderOf(cartridge: Cartridge): string {
  const isBuiltIn = findCartridge(cartridges, cartridge.id) === cartridge;
  return join(dataFolder(), isBuiltIn ? 'scores' : 'own-scores', cartridge.id);
}

export function readScores(cartridge: Cartridge): Scores {
  const folder = folderOf(cartridge);
  const problems: string[] = [];
  function attempt<Item>(path: string, read: () => Item[]): Item[] {
    try {
      return read();
    } catch (error) {
      if (existsSync(path)) problems.push(`${path} is left as it is. ${messageOf(error)}`);
      return [];
    }
  }
  const results = attempt(folder, () => readdirSync(folder))
    .filter((name) => name.endsWith('.json'))
    .map((name) => join(folder, name))
    .flatMap((file) =>
      attempt(file, () =>
        decodeScores(readFileSync(file, 'utf8')).map((result) => ({ ...result, file })),
      ),
    );
  return { results: bestResults(results, cartridge) as StoredResult[], problems };
}

/** Stores a result if it is among the best, and drops those that it pushes out. */
export function keepResult(result: Result, cartridge: Cartridge): Standing {
  const { results } = readScores(cartridge);
  const kept = withResult(results, result, cartridge);
  if (kept.includes(result)) {
    writeWhole(join(folderOf(cartridge), `${freshName()}.json`), encodeScores([result]));
  }
  for (const beaten of results.filter((stored) => !kept.includes(stored))) {
    // A file with more results was put here by its owner, such as an export of the web app.
    if (decodeScores(readFileSync(beaten.file, 'utf8')).length === 1)
      rmSync(beaten.file, { force: true });
  }
  return { isRecord: kept[0] === result, best: kept[0] };
}
