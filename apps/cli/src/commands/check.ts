import { checkGame } from '@arcade/loop/testing';
import { readChoices, settingsFor, type ChoiceFlags } from '../files/choices.ts';
import { openCartridge } from '../files/games.ts';
import { exitStatus, placeOf } from '../mistake.ts';
import { print, printJson } from '../printable.ts';
import { readCount, readSeed } from './numbers.ts';

interface CheckFlags extends ChoiceFlags {
  seed?: string;
  ticks?: string;
  json?: boolean;
}

export async function check(name: string, flags: CheckFlags): Promise<void> {
  const seed = readSeed(flags.seed);
  const ticks = readCount('--ticks', flags.ticks, 1, 1_000_000);
  const cartridge = await openCartridge(name);
  const { id } = cartridge;
  const choices = await readChoices(cartridge, flags);
  const hasSettings = Object.keys(choices.settings).length > 0;
  const report = checkGame(cartridge, {
    seeds: seed === undefined ? undefined : [seed],
    ticks,
    options: choices.options,
    settings: hasSettings ? settingsFor(choices, cartridge.players) : undefined,
  });
  const faults = report.faults.map(({ cause, ...fault }) => ({ ...fault, place: placeOf(cause) }));
  if (!report.ok) process.exitCode = exitStatus.refused;

  if (flags.json) return printJson({ id, ...report, faults });
  if (report.ok) {
    print(`${id} passes: ${report.ticks} ticks of ${report.games} games were checked.`);
    if (report.ended === 0) print('No game ended, so what happens after the end went unchecked.');
    return;
  }
  print(`${id} has ${faults.length === 1 ? 'a fault' : `${faults.length} faults`}:`);
  for (const { message, place } of faults) print(`  ${message}${place ? ` (${place})` : ''}`);
}
