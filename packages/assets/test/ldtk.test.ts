import { expect, it } from 'vitest';
import { readMap } from '../src/index.ts';
import { folder, reds, TILES } from './files.ts';

const layer = (type, more = {}) => ({
  ...{ __identifier: type, __type: type, __cWid: 2, __cHei: 1, __gridSize: 2 },
  ...{ layerDefUid: 1, __tilesetDefUid: 2, ...more },
});
const level = (identifier, layerInstances, more = {}) => {
  return { identifier, iid: identifier, pxWid: 4, pxHei: 2, layerInstances, ...more };
};
const project = (levels, { set = {}, definition = {}, ...more } = {}) => ({
  jsonVersion: '1.5.3',
  levels,
  defs: {
    layers: [
      {
        uid: 1,
        intGridValues: [{ value: 300, identifier: 'wall', color: '#FF0000' }],
        ...definition,
      },
    ],
    tilesets: [
      {
        uid: 2,
        identifier: 'Cave',
        relPath: 'tiles.png',
        pxWid: 4,
        pxHei: 4,
        tileGridSize: 2,
        ...set,
      },
      { uid: 3, identifier: 'Unused', relPath: 'gone.png', pxWid: 4, pxHei: 4, tileGridSize: 2 },
    ],
  },
  ...more,
});

async function read(world, files = {}, onWarning = (line) => expect.fail(line)) {
  const path = folder({ 'world.ldtk': world, 'tiles.png': TILES, ...files });
  return (await readMap(path('world.ldtk'), { onWarning })).levels;
}

it('lists layers from back to front, with auto-tiles over their IntGrid', async () => {
  const autoLayerTiles = [
    { px: [0, 0], t: 0, f: 0 },
    { px: [2, 0], t: 1, f: 1 },
    { px: [0, 0], t: 2, f: 0, a: 0.5 },
    // It covers half of both cells, so it must be drawn after all three.
    { px: [1, 0], t: 3, f: 0 },
  ];
  const grid = layer('IntGrid', { intGridCsv: [300, 0], autoLayerTiles });
  const [{ layers, tiles }] = await read(project([level('A', [layer('Entities'), grid])]));
  expect(layers).toMatchObject([
    {
      kind: 'values',
      visible: false,
      cells: [300, 0],
      values: { 300: { name: 'wall', color: '#ff0000' } },
    },
    { kind: 'tiles', name: 'IntGrid', cells: [1, 2], flips: [0, 1] },
    {
      kind: 'tiles',
      name: 'IntGrid',
      cells: [3, 4],
      adjustments: { 0: [0, 0, 0.5], 1: [-1, 0, 1] },
    },
    { kind: 'objects' },
  ]);
  expect(reds(tiles[3].sprite)).toEqual([31, 32, 33, 34]);
});

it('reads entities with their fields', async () => {
  const field = (__identifier, __value) => ({ __identifier, __type: '', __value });
  const entity = {
    ...{ __identifier: 'Door', iid: 'd', px: [10, 20], __pivot: [0.5, 1], width: 4, height: 6 },
    __tile: { tilesetUid: 2, x: 1, y: 0, w: 2, h: 1 },
    fieldInstances: [
      field('path', [{ cx: 1, cy: 2 }]),
      field('key', { entityIid: 'k' }),
      field('hint', null),
    ],
  };
  const entities = layer('Entities', { __pxTotalOffsetX: 100, entityInstances: [entity] });
  const [{ layers, tiles }] = await read(project([level('A', [entities])]));
  const [door] = layers[0].objects;
  expect(door).toMatchObject({ id: 'd', type: 'Door', x: 110, y: 20, left: 108, top: 14 });
  expect(door.properties).toEqual({ path: [{ cx: 1, cy: 2, x: 103, y: 5 }], key: 'k', hint: null });
  expect(reds(tiles[door.tile].sprite)).toEqual([12, 21]);
});

it('gives tiles their enum tags and custom data', async () => {
  const customData = [
    { tileId: 1, data: '{ "slope": [0, 1], "animation": [1, 2] }' },
    { tileId: 2, data: 'lava' },
  ];
  const set = { customData, enumTags: [{ enumValueId: 'Ice', tileIds: [1] }] };
  const tiled = layer('Tiles', { gridTiles: [{ px: [0, 0], t: 1, f: 0 }] });
  const [{ tiles }] = await read(project([level('A', [tiled])], { set }));
  expect(tiles[2]).toMatchObject({ type: 'Ice', properties: { Ice: true, slope: [0, 1] } });
  expect(tiles[2].animation).toEqual([
    { tile: 2, duration: 100 },
    { tile: 3, duration: 100 },
  ]);
  expect(tiles[3].properties).toEqual({ data: 'lava' });
});

it('joins worlds and separate level files, with places and neighbours', async () => {
  const first = level('A', [], { __neighbours: [{ levelIid: 'B', dir: 'e' }] });
  const second = level('B', null, { externalRelPath: 'world/B.ldtkl', worldX: -1 });
  const worlds = [{ worldLayout: 'LinearHorizontal', levels: [first, second] }];
  const __bgPos = { topLeftPx: [0, 0], scale: [2, 4], cropRect: [2, 0, 2, 1] };
  const file = level('B', [], { bgRelPath: 'tiles.png', __bgPos });
  const levels = await read(project([], { worlds }), { 'world/B.ldtkl': file });
  expect(levels).toMatchObject([
    { name: 'A', worldX: 0, neighbours: [{ level: 1, direction: 'e' }] },
    { name: 'B', worldX: 4, layers: [{ kind: 'image', scale: 2 }] },
  ]);
  expect(reds(levels[1].layers[0].sprite)).toEqual([21, 22, 21, 22]);
});

it('opens a level without its background picture, and says so', async () => {
  const warnings = [];
  await read(project([level('A', [], { bgRelPath: 'sky.png' })]), {}, (line) =>
    warnings.push(line),
  );
  expect(warnings).toEqual([expect.stringContaining('background picture "sky.png" is missing')]);
});

const usesTiles = [level('A', [layer('Tiles', { gridTiles: [{ px: [0, 0], t: 0, f: 0 }] })])];

it.each([
  [
    project(usesTiles, { set: { relPath: 'gone.png' } }),
    'world.ldtk: Its tileset "gone.png" is missing',
  ],
  [project([level('A', null, { externalRelPath: 'A.ldtkl' })]), 'Its level "A.ldtkl" is missing'],
  [project([level('A', null, { externalRelPath: 'world.ldtk' })]), 'It is not an LDtk level'],
  [project(usesTiles, { jsonVersion: '2.0.0' }), 'newer version "2.0.0" of LDtk\'s format'],
  [JSON.stringify(project(usesTiles)).slice(0, 200), 'It is cut short. Save it again in LDtk'],
  [{ name: 'a package' }, 'It is not an LDtk project'],
  [project([]), 'It has no levels'],
  [
    project([level('A', [layer('IntGrid', { intGridCsv: [1] })])]),
    'has 1 cells, but its size needs 2',
  ],
  [
    project([level('A', [layer('Tiles', { __cWid: 1e5, __cHei: 1e5 })])]),
    'the limit is 25,000,000 cells',
  ],
  [
    project([level('A', [layer('Tiles', { gridTiles: [null] })])]),
    'gridTiles" has a value that is not valid',
  ],
  [
    project(usesTiles, { set: { customData: [{ tileId: 1, data: '{ "a": }' }] } }),
    'tile 1 of "Cave" is not valid JSON',
  ],
])('refuses bad project %#', async (world, message) => {
  await expect(read(world)).rejects.toThrow(message);
});
