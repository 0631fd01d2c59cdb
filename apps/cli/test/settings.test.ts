import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, it, vi } from 'vitest';
import { exportRecords } from '../src/commands/leaderboard/transfer.ts';
import { findCartridge } from '../src/find-cartridge.ts';
import { keyRows } from '../src/screens/menu/key-rows.ts';
import { openPlayerFile } from '../src/storage/player.ts';
import {
  currentSettings,
  settingsProblem,
  storedChanges,
  updateSettings,
} from '../src/storage/settings.ts';
import { emptyFolder } from './folder.ts';

const sprint = findCartridge('tetris-sprint')!;
const text = (handling = '"das": 7') => `{
  "format": "arcade-settings", "version": 1, "muted": false, "colorBlind": false,
  "keymaps": {}, "options": {}, "looks": {},
  "settings": { "tetris": { ${handling} } }
}
`;
let file: string;

beforeEach(() => {
  vi.stubEnv('ARCADE_HOME', emptyFolder());
  file = join(process.env.ARCADE_HOME!, 'settings.json');
});

it.each([
  ['as it was written', text()],
  ['with a BOM and CRLF', `\uFEFF${text().replaceAll('\n', '\r\n')}`],
  ['as UTF-16', Buffer.from(`\uFEFF${text()}`, 'utf16le')],
  ['with a comment and a last comma', text('"das": 7, // fast\n')],
])('reads the file %s', (_, content) => {
  writeFileSync(file, content);
  expect([storedChanges(sprint, 'settings'), settingsProblem(sprint)]).toEqual([
    { das: 7 },
    undefined,
  ]);
});

it.each(['"das": 700', '"das": "fast"', '"DAS": 7'])('names the mistake in %s', (handling) => {
  writeFileSync(file, text(handling));
  expect(settingsProblem(sprint)).toMatch(/settings\.json has a mistake at settings\.tetris\.das/i);
});

it.each([
  [text('"das" 7'), 'line 4'],
  [text().replace('"version": 1', '"version": 9'), 'newer Arcade'],
])('never overwrites a file that it cannot read, and says why (%#)', (content, cause) => {
  writeFileSync(file, content);
  updateSettings((old) => ({ ...old, name: 'Ana' }));
  updateSettings((old) => ({ ...old, colorBlind: true }));
  expect(currentSettings()).toMatchObject({ name: 'Ana', colorBlind: true });
  expect([readFileSync(file, 'utf8'), settingsProblem(sprint)]).toEqual([
    content,
    expect.stringContaining(cause),
  ]);
});

it.each(['j', 'keyj', 'KEYJ', 'KeyJ '])('names %j as no key', (key) => {
  writeFileSync(
    file,
    text().replace('{}', JSON.stringify({ alone: { left: ['F2', 'Space', key] } })),
  );
  expect(settingsProblem(sprint)).toContain('a mistake at keymaps.alone.left');
});

it('keeps what another program has changed meanwhile', () => {
  expect(storedChanges(sprint, 'settings')).toEqual({});
  writeFileSync(file, text());
  updateSettings((old) => ({ ...old, name: 'Ana' }));
  expect(JSON.parse(readFileSync(file, 'utf8'))).toMatchObject({
    name: 'Ana',
    settings: { tetris: { das: 7 } },
  });
});

it.each(['\n', '\r\n'])('keeps the comments of a file that it changes (%#)', (newline) => {
  const handling = '\n// Was 10.\n"das": 7, /* "a" */ // fast\n"arr": 1 // gone\n';
  writeFileSync(file, `${text(handling)}// The end`.replaceAll('\n', newline));
  updateSettings((old) => ({ ...old, settings: { tetris: { das: 8 } } }));
  updateSettings((old) => ({ ...old, name: 'Ana' }));
  const lines = readFileSync(file, 'utf8').split('\n');
  const das = lines.indexOf('      "das": 8');
  expect(lines.slice(das - 3, das).map((line) => line.trim())).toEqual([
    '// Was 10.',
    '/* "a" */',
    '// fast',
  ]);
  expect(lines.slice(0, 3)).toEqual(['// gone', '// The end', '{']);
  expect([currentSettings().name, settingsProblem(sprint)]).toEqual(['Ana', undefined]);
});

const storedKeys = () => JSON.parse(readFileSync(file, 'utf8')).keymaps.alone;
const withKeys = (alone: object) => text().replace('{}', JSON.stringify({ alone }));

/** The actions of a control of Snake, for a player who presses K when asked for a key. */
function actionsOf(id: string) {
  const scenes = { show: async () => 'KeyK' } as never;
  return keyRows(scenes, findCartridge('snake')!).find(({ label }) => label.en === id)!.actions!;
}

it('keeps a key that another program has chosen meanwhile', async () => {
  const [choose] = actionsOf('Right');
  writeFileSync(file, withKeys({ left: ['KeyJ'], up: ['KeyK'] }));
  await choose.run();
  expect(storedKeys()).toEqual({ left: ['KeyJ'], up: ['ArrowRight', 'KeyD'], right: ['KeyK'] });
});

it('restores the keys of one game, and keeps those of controls that it does not have', () => {
  const others = { turn: ['KeyT'], 'horde.bomb': ['KeyU'] };
  writeFileSync(file, withKeys({ left: ['KeyJ'], ...others }));
  actionsOf('Right')[1].run();
  expect([storedKeys(), actionsOf('Right').length]).toEqual([others, 1]);
});

/** Puts a file where the data's folder should be. Returns the function that takes it away. */
function blockFolder() {
  const home = join(process.env.ARCADE_HOME!, 'home');
  vi.stubEnv('ARCADE_HOME', home);
  file = join(home, 'settings.json');
  writeFileSync(home, '');
  return () => rmSync(home);
}

it('saves the changes of a failed write with the next one', () => {
  const unblock = blockFolder();
  updateSettings((old) => ({ ...old, name: 'Ana' }));
  expect(settingsProblem(sprint)).toContain('not saved');
  unblock();
  updateSettings((old) => ({ ...old, colorBlind: true }));
  expect(JSON.parse(readFileSync(file, 'utf8'))).toMatchObject({ name: 'Ana', colorBlind: true });
  expect(settingsProblem(sprint)).toBeUndefined();
});

it("saves the player's secret of a failed write with the next change", () => {
  const unblock = blockFolder();
  const [player, identity] = [openPlayerFile(), { secret: 'a'.repeat(32), name: 'Ana' }];
  player.update('identity', (old) => ({ ...old, identity }));
  expect([player.read().identity, player.problem]).toEqual([identity, expect.any(String)]);
  unblock();
  player.update('server', (old) => ({ ...old, server: 'http://127.0.0.1/' }));
  expect([openPlayerFile().read().identity, player.problem]).toEqual([identity, undefined]);
});

it.skipIf(process.platform === 'win32')('keeps an export private, also over an open file', () => {
  writeFileSync(file, '', { mode: 0o644 });
  vi.spyOn(process.stdout, 'write').mockReturnValueOnce(true);
  exportRecords([], file, true);
  expect(statSync(file).mode & 0o777).toBe(0o600);
});
