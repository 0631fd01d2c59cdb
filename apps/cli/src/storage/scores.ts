import type { Cartridge } from '@arcade/loop/cartridge';
import { bestResults, decodeScores, encodeScores, withResult, type Result } from '@arcade/shell';
import { readGameFiles, type Stored } from './game-files.ts';

export type StoredResult = Stored<Result>;

export interface Scores {
  /** Best first. */
  results: StoredResult[];
  /** A line for each file that could not be read. */
  problems: string[];
}

/** How a result stands among the others. */
export interface RecordStatus {
  isRecord: boolean;
  best?: Result;
  /** Whether its round won the last level that was left. */
  hasJustWonAll?: boolean;
}

export function readScores(cartridge: Cartridge): Scores {
  const { items, problems } = readGameFiles('scores', cartridge, decodeScores);
  return { results: bestResults(items, cartridge) as StoredResult[], problems };
}

/** The day of a result in the local time zone. Swedish dates are written as ISO 8601 has them. */
export function dayOf({ date }: Result): string {
  return new Date(date).toLocaleDateString('sv');
}

/** Stores a result if it is among the best, and drops those that it pushes out. */
export function saveResult(result: Result, cartridge: Cartridge): RecordStatus {
  const files = readGameFiles('scores', cartridge, decodeScores);
  const results = bestResults(files.items, cartridge) as StoredResult[];
  const kept = withResult(results, result, cartridge);
  if (kept.includes(result)) files.add(encodeScores([result]));
  results.filter((stored) => !kept.includes(stored)).forEach(files.remove);
  return { isRecord: kept[0] === result, best: kept[0] };
}
