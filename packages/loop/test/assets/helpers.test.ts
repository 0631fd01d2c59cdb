import { describe, expect, it } from 'vitest';
import { digest } from '../../src/assets/digest.ts';
import {
  drawLayer,
  drawLevel,
  frameOf,
  gridOf,
  layerOf,
  objectsOf,
} from '../../src/assets/index.ts';
import { defineCartridge } from '../../src/cartridge/index.ts';
import { clone } from '../../src/index.ts';

const sprite = (width, ...reds) => ({
  ...{ width, height: reds.length / width },
  rgba: Uint8ClampedArray.from(reds.flatMap((red) => [red, 0, 0, 255])),
});
const tile = (properties = {}, more = {}) => ({
  sprite: sprite(1, 1),
  tileset: 'set',
  type: '',
  properties,
  ...more,
});
const layer = (kind, more) => ({
  ...{ kind, name: 'Ground', x: 0, y: 0, visible: true, opacity: 1, tint: null, parallax: null },
  ...{
    properties: {},
    rows: 1,
    cols: more.cells?.length,
    cellWidth: 1,
    cellHeight: 1,
    overhang: 0,
    ...more,
  },
});
const level = (tiles, ...layers) => ({
  name: 'cave',
  background: null,
  tiles: [null, ...tiles],
  layers,
});

describe('frameOf', () => {
  /** At ten ticks a second, the three frames last 1, 2 and 1 ticks. */
  const play = (direction, repeat) => {
    const frames = [100, 100, 200, 100].map((duration, name) => ({ duration, name }));
    const sheet = { frames, tags: [{ name: 'run', from: 1, to: 3, direction, repeat }] };
    return Array.from({ length: 14 }, (_, tick) => frameOf(sheet, 'run', tick, 10).name).join('');
  };

  it.each([
    ['forward', 0, '12231223122312'],
    ['forward', 2, '12231223333333'],
    ['reverse', 0, '32213221322132'],
    ['reverse', 1, '32211111111111'],
    ['pingpong', 0, '12232212232212'],
    ['pingpong', 1, '12233333333333'],
    ['pingpong', 2, '12232211111111'],
    ['pingpong', 3, '12232212233333'],
    ['pingpong_reverse', 0, '32212232212232'],
    ['pingpong_reverse', 2, '32212233333333'],
  ])('plays %s with the repeat %i', (direction, repeat, expected) => {
    expect(play(direction, repeat)).toBe(expected);
  });

  it('suggests a tag', () => {
    expect(() => frameOf({ frames: [], tags: [{ name: 'Run' }] }, 'run', 0)).toThrow(
      'Did you mean "Run"?',
    );
  });
});

it.each([
  ['NFD', 'NFC'],
  ['NFC', 'NFD'],
])('finds a name with an accent that is saved as %s and typed as %s', (savedAs, typedAs) => {
  const [name, typed] = ['caída'.normalize(savedAs), 'caída'.normalize(typedAs)];
  const frames = [{ duration: 100 }, { duration: 100 }];
  const tags = [{ name, from: 1, to: 1, direction: 'forward', repeat: 0 }];
  expect(frameOf({ frames, tags }, typed, 0)).toBe(frames[1]);
  const map = level(
    [tile({}, { type: name })],
    layer('tiles', { cells: [1] }),
    layer('values', { name, cells: [1], values: { 1: { name } } }),
    layer('objects', { name: 'Things', objects: [{ type: name }] }),
  );
  expect(objectsOf(map, typed)).toHaveLength(1);
  expect(gridOf(map, 'Ground', { [typed]: null }).cells).toEqual([0]);
  expect(gridOf(map, typed, { [typed]: null }).cells).toEqual([0]);
});

describe('gridOf', () => {
  const kindsOf = (properties, flips) => {
    const { cells, cellKinds } = gridOf(
      level([tile(properties)], layer('tiles', { cells: flips.map(() => 1), flips })),
      'Ground',
    );
    return cells.map((value) => cellKinds[value]);
  };

  it('gives all blocks one number, and is not copied by a clone', () => {
    const tiles = [
      tile(),
      tile({ price: 3 }),
      tile({ solid: false }),
      tile({ OneWay: true }),
      tile({ sensor: 'true' }),
    ];
    const grid = gridOf(
      level(tiles, layer('tiles', { x: 8, cells: [1, 2, 3, 4, 5, 0] })),
      'Ground',
    );
    expect(grid).toMatchObject({ left: 8, cols: 6, cells: [1, 1, 0, 2, 3, 0], fixed: true });
    expect(grid.cellKinds).toEqual({ 2: { oneWay: 'top' }, 3: { response: 'pass' } });
    expect(clone(grid).cells).toBe(grid.cells);
  });

  it('flips slopes and planks with their tiles', () => {
    // The last three are Tiled's turns by a quarter clockwise and back, and a plain transposition.
    const flips = [0, 1, 2, 3, 5, 6, 4];
    expect(kindsOf({ slope: '0, 1' }, flips).map(({ slope }) => slope.join())).toEqual([
      '0,1',
      '1,0',
      '0,-1',
      '-1,0',
      '1,0',
      '0,-1',
      '0,1',
    ]);
    expect(kindsOf({ oneWay: true }, flips).map(({ oneWay }) => oneWay)).toEqual([
      'top',
      'top',
      'bottom',
      'bottom',
      'right',
      'left',
      'left',
    ]);
  });

  it('takes the kinds of an IntGrid by name', () => {
    const values = { 1: { name: 'wall' }, 2: { name: 'plank' }, 3: { name: 'grass' } };
    const cave = level([], layer('values', { cells: [1, 2, 3], values }));
    expect(gridOf(cave, 'Ground', { plank: { oneWay: 'top' }, grass: null })).toMatchObject({
      cells: [1, 2, 0],
      cellKinds: { 2: { oneWay: 'top' } },
    });
    expect(() => gridOf(cave, 'Ground', { planks: null })).toThrow('Did you mean "plank"?');
  });

  it('names what it cannot use', () => {
    expect(() => kindsOf({ slope: 'up' }, [0])).toThrow(
      'A tile of "set" has the "slope" "up". Give two heights',
    );
    expect(() => kindsOf({ slope: [0, 0.5] }, [4])).toThrow('is rotated in the map');
    expect(() => gridOf(level([], layer('tiles', { cells: [0] })), 'ground')).toThrow(
      'Did you mean "Ground"?',
    );
    expect(() => gridOf({ levels: [] }, 'Ground')).toThrow('Give one level of a map');
  });
});

it('finds layers and objects', () => {
  const objects = [{ type: 'Coin' }, { type: 'Door' }];
  const cave = level([], layer('tiles', { cells: [0] }), layer('objects', { objects }));
  expect(layerOf(cave, 'Ground', 'objects').objects).toBe(objects);
  expect(objectsOf(cave, 'Door')).toEqual([{ type: 'Door' }]);
});

describe('drawing', () => {
  /** What a screen of 4 × 2 gets, with the camera at `left`. */
  function shapesOf(left, draw) {
    const shapes = [];
    const host = {
      sprite: ({ rgba }, x, y, style) =>
        shapes.push({ reds: [...rgba].filter((_, at) => at % 4 === 0), x, y, ...style }),
      rect: (x, y, width, height, { color }) => shapes.push({ x, width, color }),
    };
    const cartridge = defineCartridge({
      ...{ id: 'cave', game: () => ({}), controls: [], size: { width: 4, height: 2 } },
      draw: (painter) => painter.group({ x: -left }, () => draw(painter)),
    });
    cartridge.draw(host, {}, {});
    return shapes;
  }

  it('paints only the tiles on the screen', () => {
    const cave = level([tile()], layer('tiles', { cells: new Array(1000).fill(1) }));
    expect(shapesOf(500, (painter) => drawLevel(painter, cave)).map(({ x }) => x)).toEqual([
      0, 1, 2, 3,
    ]);
  });

  it('turns, animates and tints tiles, which stand on the bottom of their cells', () => {
    const animation = [
      { tile: 2, duration: 100 },
      { tile: 3, duration: 100 },
    ];
    const tiles = [
      tile({}, { sprite: sprite(2, 1, 2, 3, 4, 5, 6) }),
      tile({}, { animation }),
      tile({}, { sprite: sprite(1, 9) }),
    ];
    const ground = layer('tiles', {
      cells: [1, 2],
      flips: [5, 0],
      tint: '#ff0000',
      opacity: 0.5,
      overhang: 2,
    });
    expect(
      shapesOf(0, (painter) => drawLayer(painter, level(tiles, ground), 'Ground', 6)),
    ).toMatchObject([
      {
        reds: [1, 3, 5, 2, 4, 6],
        x: 0,
        y: -1,
        flipX: true,
        flipY: false,
        tint: '#ff0000',
        opacity: 0.5,
      },
      { reds: [9], x: 1, y: 0 },
    ]);
  });

  it('moves a layer by its parallax, and repeats a picture across the screen', () => {
    const parallax = { x: 0.5, y: 1, originX: 0, originY: 0, scale: 1 };
    const sky = layer('image', { sprite: sprite(3, 1, 2, 3), scale: 1, repeatX: true, parallax });
    // The middle of the screen is at 100, so the layer is moved by 50, and a copy starts at 98.
    const starts = shapesOf(98, (painter) => drawLevel(painter, level([], sky))).map(({ x }) => x);
    expect(starts.filter((x) => x > -3)).toEqual([0, 3]);
  });

  it('shows an IntGrid in its colours, and objects only when asked', () => {
    const values = layer('values', { cells: [1, 1, 0, 1], values: { 1: { color: '#00ff00' } } });
    const object = {
      x: 1,
      y: 2,
      left: 1,
      top: 1,
      width: 2,
      height: 1,
      angle: 0,
      visible: true,
      tile: 1,
    };
    const cave = level([tile()], values, layer('objects', { name: 'Things', objects: [object] }));
    expect(shapesOf(0, (painter) => drawLevel(painter, cave))).toEqual([
      { x: 0, width: 2, color: '#00ff00' },
      { x: 3, width: 1, color: '#00ff00' },
    ]);
    expect(shapesOf(0, (painter) => drawLayer(painter, cave, 'Things'))).toMatchObject([
      { reds: [1, 1], x: 1, y: 1 },
    ]);
  });
});

it('digests a state whatever the order of its keys, and tells near ones apart', () => {
  expect(digest({ a: -0, b: [null, 'x'] })).toBe(digest({ b: [null, 'x'], a: 0 }));
  const near = [
    0,
    1,
    '1',
    [1],
    [[1]],
    [1, 0],
    [0, 1],
    {},
    [],
    { a: 1 },
    [['a', 1]],
    null,
    'null',
    1 + 2 ** -52,
  ];
  expect(new Set(near.map(digest)).size).toBe(near.length);
});
