import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { readMap } from '../src/index.ts';
import { csvLayer, folder, png, reds, TILES, tileset, tmx } from './files.ts';

const SET = tileset('', 'firstgid="1"');

async function levelOf(files, name = 'map.tmx', onWarning = (line) => expect.fail(line)) {
  const path = folder({ 'tiles.png': TILES, ...files });
  return (await readMap(path(name), { onWarning })).levels[0];
}

const encoded = (attributes, text) =>
  `<layer name="Ground" width="2" height="2"><data ${attributes}>${text}</data></layer>`;
const base64 = (compression, bytes) =>
  encoded(`encoding="base64" compression="${compression}"`, `\n  ${bytes.toString('base64')}\n`);
/** A Zstandard frame with a window of 128 KiB. A block's header is its size, its type and "last". */
const zstd = (...blocks) => Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0x38, ...blocks.flat()]);
const json = (more) => ({ type: 'map', width: 2, height: 2, tilewidth: 2, tileheight: 2, ...more });

describe('cells', () => {
  // Tile 1, nothing, tile 2 mirrored, and tile 4 with all three flips and the bit for hexagons.
  const gids = [1, 0, 0x8000_0002, 0xf000_0004];
  const bytes = Buffer.from(Uint32Array.from(gids).buffer);

  it.each([
    ['CSV', csvLayer(`${gids.slice(0, 2)},\r\n${gids.slice(2)}`)],
    [
      'elements',
      encoded('', gids.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('')),
    ],
    [
      'elements in other spellings',
      encoded('', `<tile gid='1'/><tile/><tile gid="${gids[2]}"></tile><tile gid="${gids[3]}" />`),
    ],
    ['base64', base64('', bytes)],
    ['zlib', base64('zlib', deflateSync(bytes))],
    ['gzip', base64('gzip', gzipSync(bytes))],
    ['Zstandard', base64('zstd', zstd([(16 << 3) | 1, 0, 0, ...bytes]))],
  ])('are read from %s', async (_, layer) => {
    const { layers, tiles } = await levelOf({ 'map.tmx': tmx(SET + layer) });
    expect(layers).toMatchObject([
      { kind: 'tiles', cols: 2, cells: [1, 0, 2, 4], flips: [0, 0, 1, 7] },
    ]);
    expect(reds(tiles[2].sprite)).toEqual([21, 22, 23, 24]);
  });

  it('of an infinite map get one rectangle in all layers', async () => {
    const layer = (x, y, data) => ({
      type: 'tilelayer',
      chunks: [{ x, y, width: 2, height: 1, data }],
    });
    const layers = [layer(-2, -1, [0, 3]), layer(0, 0, [4, 0]), { type: 'tilelayer', chunks: [] }];
    const tilesets = [{ firstgid: 1, source: 'set.tsx' }];
    const files = { 'map.tmj': json({ infinite: true, tilesets, layers }), 'set.tsx': tileset() };
    expect(await levelOf(files, 'map.tmj')).toMatchObject({
      ...{ left: -2, top: -2, width: 4, height: 4 },
      layers: [
        { x: -2, y: -2, cells: [3, 0, 0, 0] },
        { cells: [0, 0, 0, 4] },
        { cells: [0, 0, 0, 0] },
      ],
    });
  });

  it.each([
    ['zlib', base64('zlib', deflateSync(Buffer.alloc(1e6)))],
    ['gzip', base64('gzip', gzipSync(Buffer.alloc(1e6)))],
    // 12 GB of zeros.
    ['Zstandard', base64('zstd', zstd(...new Array(100_000).fill([2, 0, 16, 0])))],
    ['Zstandard with a window of 1 GiB', base64('zstd', zstd([3, 0, 0, 0]).with(5, 0xa0))],
  ])('that inflate without end are refused: %s', async (_, layer) => {
    await expect(levelOf({ 'map.tmx': tmx(layer) })).rejects.toThrow(
      'The layer "Ground" is damaged: it inflates to more than its size allows.',
    );
  });
});

it('applies each group to the layers in it', async () => {
  const group = `<group offsetx="10" opacity="0.5" parallaxx="0.5" tintcolor="#ff8000" visible="0">
    <properties><property name="detail" type="bool" value="true"/></properties>
    ${csvLayer('0,0,0,0', 'offsetx="1" offsety="2" opacity="0.5" parallaxx="0.5" tintcolor="#8080ff"')}
    <objectgroup><object x="5" y="6"/></objectgroup></group>`;
  const { layers } = await levelOf({ 'map.tmx': tmx(group, 'parallaxoriginx="7"') });
  expect(layers).toMatchObject([
    {
      ...{ x: 11, y: 2, opacity: 0.25, tint: '#804000', visible: false },
      parallax: { x: 0.25, y: 1, originX: 7 },
      properties: { detail: true },
    },
    { objects: [{ x: 15, y: 6 }] },
  ]);
});

it('gives the same properties from XML and from JSON', async () => {
  const xml = `<properties>
    <property name="lives" type="int" value="3"/><property name="open" type="bool" value="false"/>
    <property name="glow" type="color" value="#80ff0000"/><property name="note">a &amp;\nb</property>
    <property name="__proto__" type="class"><properties><property name="hp" type="float" value="1.5"/></properties></property>
    <property name="keys" type="list"><item type="object" value="4"/><item value="x"/></property>
  </properties>`;
  const properties = [
    { name: 'lives', type: 'int', value: 3 },
    { name: 'open', type: 'bool', value: false },
    { name: 'glow', type: 'color', value: '#80ff0000' },
    { name: 'note', type: 'string', value: 'a &\nb' },
    { name: '__proto__', type: 'class', value: { hp: 1.5 } },
    {
      name: 'keys',
      type: 'list',
      value: [
        { type: 'object', value: 4 },
        { type: 'string', value: 'x' },
      ],
    },
  ];
  const files = { 'map.tmx': tmx(xml), 'map.json': json({ properties, layers: [] }) };
  for (const name of Object.keys(files)) {
    expect(JSON.stringify((await levelOf(files, name)).properties)).toBe(
      '{"lives":3,"open":false,"glow":"#ff000080","note":"a &\\nb","__proto__":{"hp":1.5},"keys":[4,"x"]}',
    );
  }
});

it('fills an object in from its template, and then from its tile', async () => {
  const property = (name, value) => `<property name="${name}" type="int" value="${value}"/>`;
  const properties = (...list) =>
    `<properties>${list.map((each) => property(...each)).join('')}</properties>`;
  const { layers, tiles } = await levelOf({
    'map.tmx': tmx(`${SET}<objectgroup>
      <object id="7" template="parts\\coin.tx" x="8" y="9" width="6" rotation="90">${properties(['a', 1])}</object>
      <object x="1" y="2"><polygon points="0,0 3,0 0,-4"/></object></objectgroup>`),
    'parts/coin.tx': `<template><tileset firstgid="5" source="set.tsx"/>
      <object name="gold" gid="${0x8000_0006}" width="2" height="4">${properties(['a', 2], ['b', 2])}</object></template>`,
    'parts/set.tsx': tileset(`<tile id="1" class="Coin">${properties(['b', 3], ['c', 3])}</tile>`),
    'parts/tiles.png': png([
      [1, 1, 7, 7],
      [1, 1, 7, 7],
    ]),
  });
  const [coin, triangle] = layers[0].objects;
  expect(coin).toMatchObject({
    id: 7,
    name: 'gold',
    type: 'Coin',
    x: 8,
    y: 9,
    left: 8,
    top: 5,
    width: 6,
  });
  expect(coin).toMatchObject({ angle: Math.PI / 2, flips: 1, properties: { a: 1, b: 2, c: 3 } });
  expect(reds(tiles[coin.tile].sprite)).toEqual([7, 7, 7, 7]);
  expect(triangle).toMatchObject({ shape: 'polygon', points: [1, 2, 4, 2, 1, -2] });
});

it('cuts tiles with a margin, a spacing and a clear colour, and from a picture for each', async () => {
  const { tiles } = await levelOf({
    'map.tmx': tmx(`<tileset firstgid="1" tilewidth="1" tileheight="1" margin="1" spacing="1">
        <image source="tiles.png" trans="180000"/></tileset>
      <tileset firstgid="9" tilewidth="2" tileheight="2"><tileoffset x="1" y="-1"/>
        <tile id="3" x="2" y="2" width="2" height="1"><image source="tiles.png"/>
        <animation><frame tileid="3" duration="40"/></animation></tile></tileset>`),
  });
  expect(tiles.slice(1, 5).map(({ sprite }) => sprite && reds(sprite))).toEqual([
    [14],
    null,
    [34],
    [44],
  ]);
  expect(reds(tiles[12].sprite)).toEqual([41, 42]);
  expect(tiles[12]).toMatchObject({
    offsetX: 1,
    offsetY: -1,
    animation: [{ tile: 12, duration: 40 }],
  });
});

it('reads the JSON of Tiled 1.0, with a byte order mark', async () => {
  const set = { firstgid: 1, image: 'tiles.png', tilewidth: 2, tileheight: 2 };
  const tilesets = [
    { ...set, tileproperties: { 1: { solid: false } }, tiles: { 1: { type: 'Bush' } } },
  ];
  const text = JSON.stringify(json({ version: 1, tilesets, layers: [], properties: { par: 30 } }));
  const level = await levelOf({ 'map.json': `\ufeff${text}` }, 'map.json');
  expect(level.properties).toEqual({ par: 30 });
  expect(level.tiles[2]).toMatchObject({ type: 'Bush', properties: { solid: false } });
});

it('lists every file that it needs, also a missing one', async () => {
  const path = folder({
    'map.tmx': tmx('<tileset firstgid="1" source="set.tsx"/>'),
    'set.tsx': tileset(),
  });
  const read = [];
  await expect(
    readMap(path('map.tmx'), { onRead: (file) => read.push(file) }),
  ).rejects.toMatchObject({
    name: 'AssetError',
    path: path('set.tsx'),
  });
  expect(read).toEqual(['map.tmx', 'set.tsx', 'tiles.png'].map((name) => path(name)));
});

it.each([
  [tmx('', 'version="1.13"'), 'newer version "1.13"'],
  [tmx(csvLayer('0,9,0,0')), 'has the tile 9, which is in no tileset'],
  [tmx(csvLayer('0,0,0,0', 'mode="add"')), 'without its blend mode "add"'],
])('warns of what it leaves out: %#', async (map, message) => {
  const warnings = [];
  await levelOf({ 'map.tmx': map }, 'map.tmx', (line) => warnings.push(line));
  expect(warnings).toEqual([expect.stringContaining(message)]);
});

const uses = (source) => tmx(`<tileset firstgid="1" source="${source}"/>`);
const shows = (source) => tmx(`<imagelayer><image source="${source}"/></imagelayer>`);

it.each([
  [uses('gone.tsx'), /map\.tmx: Its tileset "gone\.tsx" is missing.*\. Put it there/],
  [uses('secret.txt'), /secret\.txt: It is not a Tiled tileset\./],
  [uses('map.tmx'), /map\.tmx: It is not a Tiled tileset\./],
  [shows('secret.txt'), /secret\.txt: It is not a PNG or JPEG picture\./],
  [shows('.'), /Its picture "\." is not a file/],
  [shows('cut.png'), /cut\.png: The PNG is damaged: it is cut short/],
  [tmx(SET).slice(0, -30), /map\.tmx: It is cut short\. Save it again in Tiled/],
  [JSON.stringify(json({ layers: [] })).slice(0, -9), /It is cut short/],
  ['', /It is empty/],
  ['version https://git-lfs.github.com/spec/v1', /Run "git lfs pull"/],
  [tmx('<layer>\n</group>'), /not valid XML in line 4/],
  [tmx('<<<<<<< HEAD\n'), /merge conflict/],
  [`<!DOCTYPE map [<!ENTITY a SYSTEM "secret.txt">]><map>&a;</map>`, /not valid XML/],
  [tmx('', 'version="2.0"'), /newer version "2.0" of Tiled's format.*Update Arcade/],
  [tmx('', 'orientation="isometric"'), /"isometric", not orthogonal/],
  [tmx(csvLayer('1,2,3')), /"Ground" has 3 cells, but its size needs 4/],
  [tmx(csvLayer('1,2,x,4')), /no valid tile in cell 3/],
  [tmx(base64('lzma', Buffer.alloc(4))), /unknown compression "lzma"/],
  [tmx(csvLayer('0', 'opacity="much"')), /"opacity" has a value that is not valid/],
  [tmx('<layer width="99999" height="99999"><data/></layer>'), /the limit is 25,000,000 cells/],
  [tmx(tileset('', 'firstgid="99999999"')), /over 262,144 tiles/],
  [tmx('<group>'.repeat(99) + '</group>'.repeat(99)), /nested too deeply/],
  [tmx('<group>'.repeat(20_000) + '</group>'.repeat(20_000)), /nested too deeply/],
])('refuses bad map %# in one line', async (map, message) => {
  const files = { 'map.tmx': map, 'secret.txt': 'password', 'cut.png': TILES.subarray(0, 50) };
  const error = await levelOf(files).catch((thrown) => thrown);
  expect(error.message).toMatch(message);
  expect(error.message).not.toMatch(/\n|password/);
});

it('names an unknown extension', async () => {
  await expect(levelOf({ 'map.ogmo': '{}' }, 'map.ogmo')).rejects.toThrow(
    "map.ogmo: The extension .ogmo is not that of a map. Give Tiled's",
  );
});
