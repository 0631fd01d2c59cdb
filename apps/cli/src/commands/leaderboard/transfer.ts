// The export of the records, which also carries the player's secret. The web app has the same.
import { existsSync } from 'node:fs';
import type { Cartridge } from '@arcade/loop/cartridge';
import { checkResult, decodeIdentity, decodeScores, encodeScores, messageOf } from '@arcade/shell';
import { checkProgress, encodeProgress, exportedProgress } from '@arcade/shell';
import type { Identity, Progress, Result } from '@arcade/shell';
import { UsageError } from '../../errors.ts';
import { print, warn } from '../../output.ts';
import { writeAtomically } from '../../storage/files.ts';
import { openPlayerFile } from '../../storage/player.ts';
import { readProgress, saveProgress } from '../../storage/progress.ts';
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
  const ofLevels = cartridges.map(readProgress);
  const progress = ofLevels.flatMap((each) => each.progress);
  const player = openPlayerFile();
  const { identity } = player.read();
  for (const problem of [
    ...[...tables, ...ofLevels].flatMap((each) => each.problems),
    player.problem,
  ]) {
    if (problem) warn(problem);
  }
  writeAtomically(
    path,
    encodeScores(results, identity, progress.length > 0 ? encodeProgress(progress) : undefined),
    0o600,
  );
  const secret = identity ? ' It has your secret for leaderboards, so keep it private.' : '';
  const levels = progress.length > 0 ? ` Levels: ${progress.length}.` : '';
  print(`Wrote ${path}. Results: ${results.length}.${levels}${secret}`);
}

export async function importRecords(
  cartridges: readonly Cartridge[],
  path: string,
  force = false,
): Promise<void> {
  const { results, progress, identity } = await readExport(path);
  let proven = 0;
  for (const result of results) {
    const cartridge = cartridges.find(({ id }) => id === result.id);
    if (!cartridge || !finish(checkResult(result, cartridge))) continue;
    saveResult(result, cartridge);
    proven++;
  }
  print(
    `Results that their replay proves: ${proven} of ${results.length}. Each game keeps its ten best.`,
  );
  const others = results.filter((result) => !cartridges.some(({ id }) => id === result.id)).length;
  if (others > 0)
    print(`Results of other games: ${others}. For a game of your own, name its file.`);
  if (progress.length > 0) importProgress(cartridges, progress);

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

function importProgress(cartridges: readonly Cartridge[], progress: Progress): void {
  let [gained, known, proven] = [0, 0, 0];
  for (const cartridge of cartridges) {
    const entries = progress.filter(({ id }) => id === cartridge.id);
    const checked = entries.flatMap((entry) => finish(checkProgress(entry, cartridge)) ?? []);
    known += checked.length;
    proven += checked.filter((entry) => entries.includes(entry)).length;
    gained += saveProgress(checked, cartridge);
  }
  print(`Levels with new progress: ${gained} of ${progress.length}.`);
  if (proven < known)
    print(`Best results of levels that their replay does not prove: ${known - proven}.`);
  if (known < progress.length) {
    print(
      `Levels that are not here: ${progress.length - known}. For a game of your own, name its file.`,
    );
  }
}

async function readExport(
  path: string,
): Promise<{ results: Result[]; progress: Progress; identity?: Identity }> {
  const text = await readText(path, MAX_CHARACTERS);
  if (text === undefined) throw new UsageError(`${path} is over 64 MiB. Name a file of scores.`);
  try {
    return {
      results: decodeScores(text),
      progress: exportedProgress(text),
      identity: decodeIdentity(text),
    };
  } catch (cause) {
    throw new UsageError(`${path}: ${messageOf(cause)}`, { cause });
  }
}

function finish<Value>(check: Generator<void, Value>): Value {
  for (;;) {
    const step = check.next();
    if (step.done) return step.value;
  }
}
