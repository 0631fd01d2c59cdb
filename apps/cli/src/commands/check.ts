import { compileCartridge } from '../bundler/load-cartridge.ts';
import { noteChangedAssets } from '../check/changed-assets.ts';
import { checkInTime } from '../check/check-in-time.ts';
import { compareLoads, type PlacedFault } from '../check/compare-loads.ts';
import { watchLoad } from '../check/watch-load.ts';
import { exitStatus } from '../errors.ts';
import { print, printJson } from '../output.ts';
import { sourceLocationOf } from '../source-location.ts';
import { createProgress } from '../terminal/progress.ts';
import { openCartridge, sourceFileOf } from './arguments/cartridge.ts';
import { readGameArguments, settingsFor, type GameFlags } from './arguments/game-arguments.ts';
import { choosesLevel } from './arguments/level.ts';
import { readCount, readSeed } from './arguments/numbers.ts';

interface CheckFlags extends GameFlags {
  seed?: string;
  ticks?: string;
  json?: boolean;
}

const DEFAULT_SEEDS = [1, 2];

export async function check(name: string, flags: CheckFlags): Promise<void> {
  const seed = readSeed(flags.seed);
  const ticks = readCount('--ticks', flags.ticks, 1, 1_000_000);
  const file = sourceFileOf(name);
  const compiled = file === undefined ? undefined : await compileCartridge(file, true);
  const cartridge = compiled ? (await watchLoad(compiled)).cartridge : await openCartridge(name);
  const { id } = cartridge;
  const config = await readGameArguments(cartridge, flags);
  const hasSettings = Object.keys(config.settings).length > 0;
  const games = {
    seeds: seed === undefined ? DEFAULT_SEEDS : [seed],
    settings: hasSettings ? settingsFor(config, cartridge.players) : undefined,
  };
  const levels = choosesLevel(cartridge, config.options) ? undefined : cartridge.levels?.list;

  const report = { games: 0, ended: 0, ticks: 0 };
  const notes = new Set<string>();
  const unended: string[] = [];
  let faults: PlacedFault[] = [];
  let level: string | undefined;
  const progress = createProgress();
  for (const [at, each] of (levels ?? [undefined]).entries()) {
    const options = { ...config.options, ...each?.options };
    const onTick = (seed: number, tick: number): void => {
      const done = (at + games.seeds.indexOf(seed) / games.seeds.length) / (levels?.length ?? 1);
      progress.show(done, `Checking ${each?.name ?? id}, seed ${seed}, tick ${tick}`);
    };
    const checked = checkInTime(cartridge, { ...games, options, ticks, onTick });
    for (const count of ['games', 'ended', 'ticks'] as const) report[count] += checked[count];
    if (each && checked.ended === 0) unended.push(each.name);
    // A game with a fault may differ from itself, which would say nothing about its loading.
    const loads =
      compiled && checked.ok
        ? await compareLoads(compiled, { ...games, options, ticks })
        : undefined;
    faults =
      loads?.faults ??
      checked.faults.map(({ cause, ...fault }) => ({ ...fault, place: sourceLocationOf(cause) }));
    for (const { name, place } of loads?.harmless ?? []) {
      notes.add(
        `${name} is called as the file loads. No checked game depended on it, so keep it for drawing only. (${place})`,
      );
    }
    if (faults.length === 0) continue;
    // The other levels would most likely repeat these faults.
    level = each?.name;
    notes.clear();
    break;
  }
  progress.clear();
  const ok = faults.length === 0;
  if (ok && compiled) for (const note of noteChangedAssets(compiled, cartridge)) notes.add(note);
  if (!ok) process.exitCode = exitStatus.refused;

  if (flags.json) return printJson({ id, ...report, ok, level, faults, notes: [...notes] });
  if (ok) {
    const where = levels ? ` in ${levels.length} levels` : '';
    print(`${id} passes: ${report.ticks} ticks of ${report.games} games${where} were checked.`);
    if (report.ended === 0) print('No game ended, so what happens after the end went unchecked.');
    else if (unended.length > 0) print(`No game ended in these levels: ${unended.join(', ')}.`);
    for (const note of notes) print(note);
    return;
  }
  const count = faults.length === 1 ? 'a fault' : `${faults.length} faults`;
  print(`${id} has ${count}${level === undefined ? '' : ` in the level ${level}`}:`);
  for (const { message, place } of faults) print(`  ${message}${place ? ` (${place})` : ''}`);
}
