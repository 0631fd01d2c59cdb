import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { anyGame, createRecorder, decodeReplay, encodeReplay } from '@arcade/loop/replay';
import { findGame, verifyReplay } from '@arcade/loop/replay';
import * as loopAssets from '@arcade/loop/assets';
import { button, defineCartridge, defineLevels, defineRules } from '@arcade/loop/cartridge';
import { build } from 'esbuild';
import { describe, expect, it } from 'vitest';
import assets from '../src/plugin/esbuild.ts';
import { ase, csvLayer, folder, png, TILES, tileset, tmx } from './files.ts';

/** Bundles a module in a folder, and returns what it exports. */
async function run(path, contents, options = {}, define = undefined) {
  const { outputFiles } = await build({
    ...{ stdin: { contents, resolveDir: path() }, bundle: true, write: false, format: 'cjs' },
    ...{ packages: 'external', logLevel: 'silent', plugins: [assets(options)] },
  });
  const module = { exports: {} };
  new Function('module', 'require', 'define', outputFiles[0].text)(
    module,
    () => loopAssets,
    define,
  );
  return module.exports;
}

const map = (cells, more = '') => tmx(tileset('', 'firstgid="1"') + csvLayer(cells) + more);
const exporting = (...names) =>
  names.map((name, at) => `export { default as file${at} } from ${JSON.stringify(name)};`).join('');
/** The header of a TrueType font with one table, of four bytes. */
const FONT = Buffer.from(
  `\0\x01\0\0\0\x01${'\0'.repeat(6)}cmap${'\0'.repeat(7)}\x1c\0\0\0\x04data`,
  'latin1',
);

it('imports each kind of file', async () => {
  const path = folder({
    'map.json': { width: 1, height: 1, tilewidth: 8, tileheight: 8, layers: [] },
    'HERO.ASE': ase.file({}, [ase.layer(), ase.cel([1, 2, 3, 4])]),
    'pixel.ttf': FONT,
    'notes.txt': '\ufeffone\r\n</script>',
  });
  const sound = createRequire(import.meta.url).resolve('./sounds/tone.ogg');
  const names = [
    './map.json?map',
    './HERO.ASE',
    './pixel.ttf',
    './notes.txt?raw',
    sound,
    './map.json',
  ];
  expect(Object.values(await run(path, exporting(...names)))).toMatchObject([
    { levels: [{ name: 'map', width: 8 }] },
    { frames: [{ rgba: Uint8ClampedArray.of(1, 2, 3, 4), duration: 50 }] },
    { kind: 'font', name: 'pixel.ttf', base64: FONT.toString('base64') },
    'one\n</script>',
    { kind: 'sample', name: 'tone.ogg' },
    { tilewidth: 8 },
  ]);
});

it('lets maps share the sprites of a tileset', async () => {
  const path = folder({ 'a.tmx': map('1,0,0,0'), 'b.tmx': map('2,0,0,0'), 'tiles.png': TILES });
  const { file0, file1 } = await run(path, exporting('./a.tmx', './b.tmx'));
  expect(file0.levels[0].tiles[3].sprite).toBe(file1.levels[0].tiles[3].sprite);
});

it('reads a map again when its picture changes, and always lists its files', async () => {
  const path = folder({ 'a.tmx': map('1,0,0,0'), 'tiles.png': TILES });
  const firstRed = async () => {
    const read = new Set();
    const { file0 } = await run(path, exporting('./a.tmx'), { onRead: (file) => read.add(file) });
    expect([...read]).toEqual([path('a.tmx'), path('tiles.png')]);
    return file0.levels[0].tiles[1].sprite.rgba[0];
  };
  expect([await firstRed(), await firstRed()]).toEqual([11, 11]);
  writeFileSync(
    path('tiles.png'),
    png([
      [9, 9],
      [9, 9],
    ]),
  );
  expect(await firstRed()).toBe(9);
});

it.each([
  [
    'song.flac',
    'x',
    'The extension .flac is not that of a file that a game can import. Export it as .ogg',
  ],
  ['level.xyz', 'x', 'For its text, add ?raw to the name.'],
  ['song.ogg', 'password', 'song.ogg: It is not an Ogg, MP3 or WAV file'],
  ['pixel.ttf', 'true story of my passwords', 'pixel.ttf: It is'],
  ['pixel.otf', FONT.subarray(0, -1), 'pixel.otf: It is cut short'],
  ['pixel.woff2', TILES, 'It is not a TrueType, OpenType or WOFF font'],
  ['tiles.png?raw', TILES, 'It is not text'],
  ['map.tmx?inline', 'x', 'It needs no ?inline'],
])('refuses %s', async (name, content, message) => {
  const path = folder({ [name.replace(/\?.*/, '')]: content });
  await expect(run(path, exporting(`./${name}`))).rejects.toThrow(message);
});

describe('after an edit, a replay', () => {
  const controls = { wait: button() };

  /** A walk along the first two cells, which scores their tiles. */
  async function load(path, name = './a.tmx') {
    const script = `import map from '${name}'; export const cartridge = define(map);`;
    writeFileSync(path('game.js'), script);
    return (await run(path, "export * from './game.js'", {}, define)).cartridge;
  }

  function define(map) {
    const game = ({ level }) =>
      defineRules({
        controls,
        init: () => ({ at: 0, seen: 0, sum: 0 }),
        step(state) {
          const tile = level.layers[0].cells[state.at++];
          if (tile === 3) throw new Error('lava');
          state.seen += tile;
          state.sum += Math.sign(tile);
          if (tile === 4) state.at = 2;
        },
        score: ({ sum }) => sum,
        outcome: ({ at }) => (at === 2 ? 'won' : null),
      });
    return defineCartridge({ id: 'walk', controls, game, levels: defineLevels(map.levels) });
  }

  async function verdictAfter(edits, { ticks = 2, forge = {}, name = undefined } = {}) {
    const path = folder({ 'a.tmx': map('1,1,0,0'), 'tiles.png': TILES });
    const before = await load(path);
    const game = before.create(before.levels.list[0].options);
    const [state, recorder] = [game.init(1), createRecorder(game, 1)];
    for (let tick = 0; tick < ticks; tick++) {
      game.step(state, [0]);
      recorder.record([0]);
    }
    const text = encodeReplay({ ...recorder.replay(state), ...forge });
    for (const [file, content] of Object.entries(edits)) writeFileSync(path(file), content);
    const after = await load(path, name);
    const verdict = verifyReplay(text, [after], anyGame);
    if (name) expect(() => findGame(decodeReplay(text), [after])).toThrow('game changed');
    return verdict.valid || verdict.reason;
  }

  it.each([
    ['another score', '1,0,0,0'],
    ['the same score in another state', '1,2,0,0'],
    ['an earlier end', '4,1,0,0'],
    ['an error', '3,1,0,0'],
  ])('that now gives %s says that the game has changed', async (_, cells) => {
    expect(await verdictAfter({ 'a.tmx': map(cells) })).toBe('game changed');
  });

  it('says so too as a save, and if its level is gone', async () => {
    expect(await verdictAfter({ 'a.tmx': map('2,1,0,0') }, { ticks: 1 })).toBe('game changed');
    const options = { name: './b.tmx', forge: { options: { level: 'a' } } };
    expect(await verdictAfter({ 'b.tmx': map('1,1,0,0') }, options)).toBe('game changed');
  });

  it('stays valid if the run never met the edit', async () => {
    expect(await verdictAfter({ 'a.tmx': map('1,1,0,2') })).toBe(true);
  });

  it('is still caught lying if only the art changed', async () => {
    const art = {
      'tiles.png': png([
        [9, 9],
        [9, 9],
      ]),
      'a.tmx': map('1,1,0,0', '<imagelayer/>'),
    };
    expect(await verdictAfter(art)).toBe(true);
    expect(await verdictAfter(art, { forge: { scores: [99] } })).toBe('claim does not match');
  });
});
