import { cartridges } from '@arcade/games';
import type { Cartridge } from '@arcade/loop/cartridge';
import { formatResult, say, type LevelState } from '@arcade/shell';
import { openCartridge } from './arguments/cartridge.ts';
import { printBoard } from './leaderboard/print-board.ts';
import { exportRecords, importRecords } from './leaderboard/transfer.ts';
import { readLevels, readProgress } from '../storage/progress.ts';
import { dayOf, readScores, type StoredResult } from '../storage/scores.ts';
import { print, printJson, shellQuote, warn } from '../output.ts';

/** How many results of each game are shown when all games are. */
const RESULTS_IN_OVERVIEW = 3;

interface ScoresFlags {
  server?: string;
  level?: string;
  today?: boolean;
  export?: string;
  import?: string;
  force?: boolean;
  json?: boolean;
}

export async function scores(name: string | undefined, flags: ScoresFlags): Promise<void> {
  const listed = name === undefined ? cartridges : [await openCartridge(name)];
  if (flags.export !== undefined) return exportRecords(listed, flags.export, flags.force);
  if (flags.import !== undefined) return importRecords(listed, flags.import, flags.force);
  if (flags.server !== undefined || flags.today || flags.level !== undefined)
    return printBoard(name === undefined ? undefined : listed[0], flags);
  const tables = listed.map((cartridge) => ({
    cartridge,
    levels: readLevels(cartridge),
    ...readScores(cartridge),
  }));
  for (const { cartridge, problems } of tables)
    [...problems, ...readProgress(cartridge).problems].forEach(warn);
  if (flags.json) {
    const ofLevels = (levels: LevelState[]): object[] =>
      levels.flatMap(({ best }) => (best?.level ? [best] : []));
    return printJson(tables.flatMap(({ results, levels }) => [...results, ...ofLevels(levels)]));
  }

  const played = tables.filter(
    ({ results, levels }) => results.length > 0 || levels.some(({ won, best }) => won || best),
  );
  if (played.length === 0) {
    return print(
      `No results yet. Finish a game: arcade play ${shellQuote(name ?? cartridges[0]!.id)}`,
    );
  }
  for (const { cartridge, results, levels } of played) {
    print(`${say(cartridge.title, 'en')} (${cartridge.id})`);
    results
      .slice(0, name === undefined ? RESULTS_IN_OVERVIEW : Infinity)
      .forEach((result, place) => {
        const file = name === undefined ? '' : `  ${shellQuote(result.file)}`;
        print(row(result, place, cartridge) + file);
      });
    const shown = levels.filter(({ won, best }) => name !== undefined || won || best?.level);
    if (shown.length > 0) print('  Levels');
    for (const level of shown) print(levelRow(level, cartridge));
  }
  if (name !== undefined && played[0]!.results.length > 0)
    print('"arcade replay" shows any of these files.');
}

function row(result: StoredResult, place: number, cartridge: Cartridge): string {
  return `${String(place + 1).padStart(4)}. ${formatResult(result, cartridge).padStart(10)}  ${dayOf(result)}`;
}

function levelRow({ number, name, open, won, best }: LevelState, cartridge: Cartridge): string {
  const result = best ? formatResult(best, cartridge) : '';
  const state = won ? 'won' : open ? 'open' : 'locked';
  return `${String(number).padStart(4)}. ${result.padStart(10)}  ${(best ? dayOf(best) : '').padEnd(10)}  ${state.padEnd(6)}  ${name}`;
}
