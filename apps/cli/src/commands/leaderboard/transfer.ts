// The export of the records, which also carries the player's secret. The web app has the same.
import { existsSync } from 'node:fs';
import type { Cartridge } from '@arcade/loop/cartridge';
import { checkResult, decodeIdentity, decodeScores, encodeScores, messageOf } from '@arcade/shell';
import type { Identity, Result } from '@arcade/shell';
import { UsageError } from '../../errors.ts';
import { print, warn } from '../../output.ts';
import { writeAtomically } from '../../storage/files.ts';
import { openPlayerFile } from '../../storage/player.ts';
import { readScores, saveResult } from '../../storage/scores.ts';
import { readText } from '../../storage/text.ts';

const MAX_CHARACTERS = 64 * 1024 * 1024;

export function exportRecords(cartridges: readonly Cartridge[], path: string, force = false): void {
  // An earlier export may hold the only copy of another secret.
  if (existsSync(path) && !force) {
    throw new UsageError(
      `${path} is left as it is. Name another file, or add --force to replace it.`,
    );
  }
  const tables = cartridges.map(readScores);
  const results = tables
    .flatMap((table) => table.results)
    .map(({ id, value, date, replay }) => ({ id, value, date, replay }));
  const player = openPlayerFile();
  const { identity } = player.read();
  for (const problem of [...tables.flatMap((table) => table.problems), player.problem]) {
    if (problem) warn(problem);
  }
  writeAtomically(path, encodeScores(results, identity), 0o600);
  const secret = identity ? ' It has your secret for leaderboards, so keep it private.' : '';
  print(`Wrote ${path}. Results: ${results.length}.${secret}`);
}

export async function importRecords(
  cartridges: readonly Cartridge[],
  path: string,
  force = false,
): Promise<void> {
  const { results, identity } = await readExport(path);
  let proven = 0;
  for (const result of results) {
    const cartridge = cartridges.find(({ id }) => id === result.id);
    if (!cartridge || !isProven(result, cartridge)) continue;
    saveResult(result, cartridge);
    proven++;
  }
  print(
    `Results that their replay proves: ${proven} of ${results.length}. Each game keeps its ten best.`,
  );

  const player = openPlayerFile();
  const own = player.read().identity;
  if (!identity || identity.secret === own?.secret) return;
  if (own && !force) {
    return print(
      `On leaderboards you stay ${own.name}. To be ${identity.name} instead, add --force.`,
    );
  }
  player.update('identity', (old) => ({ ...old, identity }));
  if (player.problem) throw new UsageError(player.problem);
  print(`On leaderboards you are ${identity.name}.`);
}

async function readExport(path: string): Promise<{ results: Result[]; identity?: Identity }> {
  const text = await readText(path, MAX_CHARACTERS);
  if (text === undefined) throw new UsageError(`${path} is over 64 MiB. Name a file of scores.`);
  try {
    return { results: decodeScores(text), identity: decodeIdentity(text) };
  } catch (cause) {
    throw new UsageError(`${path}: ${messageOf(cause)}`, { cause });
  }
}

function isProven(result: Result, cartridge: Cartridge): boolean {
  const check = checkResult(result, cartridge);
  for (;;) {
    const { done, value } = check.next();
    if (done) return value;
  }
}
