import { createSprite, drawTiles } from '@arcade/loop/cartridge';
import { beforeAll, describe, expect, it } from 'vitest';
import { sprites } from '../src/renderer/features.ts';
import { Groups } from '../src/renderer/groups.ts';
import { Interpolator } from '../src/renderer/interpolation/interpolator.ts';
import { createPainter } from '../src/renderer/painter.ts';
import { Stage } from '../src/renderer/stage.ts';
import { createShelves } from '../src/renderer/webgl/shelves.ts';

const white = { color: '#ffffff' };
const block = createSprite(Array(16).fill('w'.repeat(16)), { w: '#ffffff' });

beforeAll(sprites.load);

/** Returns a function that paints a frame of 400 × 200 pixels, and gives the shapes that the surface got. */
function createFrames(scale = 1) {
  let shapes;
  const record = (...given) => void shapes.push({ ...given.at(-1) });
  const floats = new Float32Array(2048);
  const quads = {
    ...{
      floats,
      words: new Uint32Array(floats.buffer),
      open: () => (quads.length = 0),
      locate() {},
    },
    close() {
      for (let at = 0; at < quads.length; at += 8) {
        shapes.push({ x: floats[at], width: floats[at + 2], turns: floats[at + 4] });
      }
    },
  };
  const surface = { box: record, line: record, polygon: record, text: record, quads: () => quads };
  const interpolator = new Interpolator(40);
  const stage = new Stage(surface, new Groups(interpolator), () => {});
  const painter = createPainter(Object.assign(stage, { width: 400, height: 200 }), false);
  painter.sprite(block, 0, 0);
  painter.loadSprites();
  return (draw, tick = 0, progress = 1) => {
    shapes = [];
    stage.groups.begin(0, 0, scale);
    interpolator.begin(tick, progress);
    draw(painter);
    stage.flush();
    return shapes;
  };
}

it('keeps a thin line along any edge of the canvas in sight', () => {
  const lines = createFrames()((painter) => {
    painter.line(0, 0, 0, 200, white);
    painter.line(400, 0, 400, 200, white);
  });
  expect(lines).toMatchObject([
    { x: 0.5, y: 0.5, width: 0, height: 199 },
    { x: 399.5, y: 0.5, width: 0, height: 199 },
  ]);
});

it('keeps the order of sprites, tiles of any kind, and other shapes', () => {
  const tileOf = (cell) => ({ sprite: block, y: cell === 2 ? -3 : 0 });
  const cells = [1, 2, 2, 1, 0, 2];
  const grid = { cols: 6, rows: 1, cellWidth: 16, cellHeight: 16, cells, tileOf };
  const shapes = createFrames()((painter) => {
    for (let x = 0; x < 300; x++) {
      if (x % 140 === 3) painter.rect(x, 0, 1, 1, white);
      else painter.sprite(block, x, 0);
    }
    drawTiles(painter, grid, 300);
    painter.sprite(block, 390, 0);
    painter.text('a', 391, 0, white);
  });
  const xs = [...Array(300).keys(), 300, 316, 332, 348, 380, 390, 391];
  expect(shapes.map(({ x }) => x)).toEqual(xs);
});

describe('groups', () => {
  it('scale, turn, move and fade, from the inside out, and then end', () => {
    const shapes = createFrames(2)((painter) => {
      painter.group({ x: 50, y: 50, angle: Math.PI / 2, scale: 2, opacity: 0.5 }, () => {
        painter.group({ x: 10, opacity: 0.5 }, () => painter.circle(5, 0, 3, white));
      });
      painter.rect(1, 2, 3, 4, white);
    });
    expect(shapes).toMatchObject([
      { x: 88, y: 148, width: 24, radius: 12, opacity: 0.25 },
      { x: 2, y: 4, width: 6, height: 8, opacity: 1 },
    ]);
  });

  it('tell what is on the screen, and draw nothing else', () => {
    const shapes = createFrames(2)((painter) =>
      painter.group({ x: -5000, scale: 2 }, () => {
        expect(painter.visibleArea()).toEqual({ x: 2500, y: 0, width: 100, height: 50 });
        painter.sprite(block, 0, 0);
        painter.polygon([0, 0, 9, 0, 0, 9], white);
        painter.line(0, 0, 9, 9, white);
        painter.text('a', 0, 0, white);
        for (let x = 0; x < 10_000; x += 500) painter.rect(x, 0, 10, 10, white);
      }),
    );
    expect(shapes).toMatchObject([{ x: 0, width: 40 }]);
  });

  it('with a key have keys of their own, so that a ghost can share those of the hero', () => {
    const frame = createFrames();
    const draw = (tick) => (painter) => {
      const hero = (x) => painter.rect(x, 0, 4, 4, { ...white, key: 'hero' });
      painter.group({ key: 'ghost' }, () => hero(100 - 20 * tick));
      hero(10 * tick);
    };
    frame(draw(0));
    expect(frame(draw(1), 1, 0.5)).toMatchObject([{ x: 90 }, { x: 5 }]);
  });

  it('without a key let a keyed shape glide when they move', () => {
    const frame = createFrames();
    const draw = (x) => (p) => p.group({ x }, () => p.rect(0, 0, 4, 4, { ...white, key: 1 }));
    frame(draw(10));
    expect(frame(draw(30), 1, 0.25)).toMatchObject([{ x: 15 }]);
  });
});

describe.each([1.3, 2.5, 1.03125, 3.7])('at a scale of %d', (scale) => {
  /** The shapes of 90 frames at 180 Hz, with a camera that moves 0.7 units in a tick. */
  function glide(draw, key = 'camera') {
    const frame = createFrames(scale);
    return Array.from({ length: 90 }, (_, at) => {
      const [tick, progress] = [Math.floor(at / 3), key ? ((at % 3) + 1) / 3 : 1];
      const camera = { x: 20.3 - 0.7 * tick, key: key || undefined };
      return frame((p) => p.group(camera, () => draw(p, tick)), tick, progress);
    });
  }

  it('tiles that are turned by quarters meet their neighbours', () => {
    const tileOf = (cell) => ({ sprite: block, angle: ((cell - 3) * Math.PI) / 2 });
    const cells = [1, 2, 3, 4, 5];
    const grid = { cols: 5, rows: 1, cellWidth: 16, cellHeight: 16, cells, tileOf };
    const oneByOne = (p) => cells.forEach((cell, at) => p.sprite(block, 16 * at, 0, tileOf(cell)));
    for (const tiles of [...glide(oneByOne), ...glide((p) => drawTiles(p, grid))]) {
      expect(tiles.map(({ turns }) => turns)).toEqual([2, 3, 0, 1, 2]);
      const rightEdges = tiles.map(({ x, width }) => x + width);
      expect(tiles.slice(1).map(({ x }) => x)).toEqual(rightEdges.slice(0, -1));
    }
  });

  it.each(['camera', ''])(
    'what stands still keeps its place among the tiles, under "%s"',
    (key) => {
      const frames = glide((painter, tick) => {
        painter.sprite(block, 32, 0);
        painter.sprite(block, 41.3, 0);
        painter.sprite(block, 45.7, 0, { key: 'crate' });
        painter.sprite(block, 47.1, 0, { key: `new in each tick ${tick}` });
        painter.group({ x: 50.9, key: 'chest' }, () => painter.sprite(block, 0.4, 0));
      }, key);
      const layouts = frames.map(([tile, ...rest]) => rest.map(({ x }) => x - tile.x).join());
      expect(new Set(layouts).size).toBe(1);
    },
  );

  it('a hero whom the camera follows keeps their place on the screen', () => {
    const frames = glide((painter, tick) => {
      painter.sprite(block, 0.7 * tick, 0, { key: 'hero' });
      painter.group({ x: 0.7 * tick, key: 'dog' }, () => painter.sprite(block, 20, 0));
    });
    const places = frames.slice(3).map((shapes) => shapes.map(({ x }) => x).join());
    expect(new Set(places).size).toBe(1);
  });
});

it('packs pictures into an atlas with no overlap, until it is nearly full', () => {
  const findPlace = createShelves(256);
  const taken = new Uint8Array(256 * 256);
  let area = 0;
  for (let at = 0; ; at++) {
    const [width, height] = [5 + ((at * 7) % 20), 7 + ((at * 5) % 10)];
    const place = findPlace(width, height);
    if (!place) break;
    expect(Math.max(place.left + width, place.top + height)).toBeLessThanOrEqual(256);
    for (let y = place.top; y < place.top + height; y++) {
      taken.fill(1, y * 256 + place.left, y * 256 + place.left + width);
    }
    area += width * height;
  }
  expect(taken.filter(Boolean).length).toBe(area);
  expect(area).toBeGreaterThan(0.7 * 256 * 256);
});
