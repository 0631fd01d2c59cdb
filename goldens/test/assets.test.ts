import { stampCartridges } from '@arcade/loop/assets';
import { button, defineCartridge, defineRules } from '@arcade/loop/cartridge';
import { decodeReplay, verifyReplay } from '@arcade/loop/replay';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterEach, expect, it, onTestFinished } from 'vitest';
import { noteChangedAssets } from '../../apps/cli/src/check/changed-assets.ts';
import { pathOf, readText } from './data.ts';

afterEach(() => stampCartridges());

/** The digest of the assets with which the sample was recorded. */
const RECORDED = decodeReplay(readText('samples/assets-3.replay')).assets[0];

/** A game of three ticks, whose last state has a value of each kind. */
function tally(digest: number, name: string) {
  stampCartridges(digest);
  const controls = { add: button() };
  const rules = defineRules({
    controls,
    init: () => ({ name, ticks: 0, parts: [null, true, { share: 0.1 }] }),
    step: (state) => void state.ticks++,
    outcome: ({ ticks }) => (ticks === 3 ? 'won' : null),
  });
  return defineCartridge({ id: 'tally', controls, game: () => rules });
}

it('a replay of format 3 is known by its assets, or else by its last state', () => {
  const verify = (...game: Parameters<typeof tally>) =>
    verifyReplay(readText('samples/assets-3.replay'), [tally(...game)]);
  expect(verify(RECORDED, 'a state of another layout')).toMatchObject({ valid: true });
  expect(verify(2, 'café')).toMatchObject({ valid: true });
  expect(verify(2, 'cave')).toMatchObject({ reason: 'game changed' });
});

it('version 1 of the list of assets opens', () => {
  const assets = new Map([[fileURLToPath(pathOf('samples/level.txt')), { 'the text': 2 }]]);
  const [note] = noteChangedAssets(
    { path: fileURLToPath(pathOf('samples/version-1.ts')), assets },
    { revision: 4 },
  );
  expect(note).toContain('revision 4 was first checked or built: the text in level.txt');
});

it('a newer list of assets is named as such, and left as it is', () => {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [list, text] = [join(folder, 'game.assets.json'), '{"format":"arcade-assets","version":2}'];
  writeFileSync(list, text);
  const assets = new Map([[join(folder, 'level.txt'), { 'the text': 2 }]]);
  const [note] = noteChangedAssets({ path: join(folder, 'game.ts'), assets }, { revision: 1 });
  expect([note, readFileSync(list, 'utf8')]).toEqual([
    expect.stringContaining('Update this one'),
    text,
  ]);
});
