// Drawings of 320 × 200 units that the games do not have.
import { createSprite, drawTiles } from '@arcade/loop/cartridge';

const white = { color: '#ffffff' };
const flag = createSprite(['rrrrgg', 'rrwwg.', 'rb....', 'rb..hh', 'r...hh'], {
  r: '#ff4040',
  g: '#40ff40',
  b: '#4040ff',
  w: '#ffffff',
  h: '#ffff0080',
});

/** A picture with stripes that differ for each seed. */
function stripes(width, height, seed) {
  const rgba = new Uint8ClampedArray(width * height * 4);
  new Uint32Array(rgba.buffer).fill(0xff000000 | ((seed + 1) * 0x3b5d97));
  new Uint32Array(rgba.buffer).fill(0xffffffff, 0, (width * height) >> 2);
  return { width, height, rgba };
}
const made = new Map();
function picture(width, height, seed) {
  const key = [width, height, seed].join();
  return made.get(key) ?? made.set(key, stripes(width, height, seed)).get(key);
}

const solid = createSprite(Array(16).fill('w'.repeat(16)), { w: '#ffffff' });
const cells = Array.from({ length: 1600 }, (_, at) => 1 + ((at * at + (at >> 3)) % 8));
const turned = (cell) => ({ angle: (cell * Math.PI) / 2, flipX: cell > 4 });
const floor = {
  ...{ cols: 40, rows: 40, cellWidth: 16, cellHeight: 16, cells },
  tileOf: (cell) => ({ sprite: solid, ...turned(cell) }),
};

/** Grids with so many cells on the screen that WebGL keeps them on the GPU. */
const small = { cols: 300, rows: 200, cellWidth: 4, cellHeight: 4 };
const corner = createSprite(['rrgg', 'rw.g', 'b...', 'b..w'], {
  r: '#ff4040',
  g: '#40ff40',
  b: '#4040ff',
  w: '#ffffff',
});
const noise = (kinds) =>
  Array.from({ length: 60_000 }, (_, at) => (Math.imul(at, 0x9e3779b1) >>> 16) % kinds);
const ground = { ...small, cells: noise(700).map((cell) => 2 ** 31 + cell) };
const decor = { ...small, cells: noise(12) };
const white4 = { sprite: solid, scale: 1 / 4 };

function star(x, y, corners, step, radiusOf) {
  return Array.from({ length: corners }, (_, at) => {
    const angle = (2 * Math.PI * at * step) / corners;
    return [x + radiusOf(at) * Math.sin(angle), y - radiusOf(at) * Math.cos(angle)];
  }).flat();
}

export const scenes = {
  font: undefined,
  sprites(painter, tick) {
    for (let at = 0; at < 32; at++) {
      const [x, y] = [8 + (at % 8) * 39, 8 + (at >> 3) * 36];
      const angle = at < 16 ? ((at >> 2) * Math.PI) / 2 : at + tick / 10;
      const tint = at < 24 ? undefined : ['#ff8000', '#00ffff'][at & 1];
      const style = { angle, tint, flipX: !!(at & 1), flipY: !!(at & 2), key: at };
      painter.sprite(flag, x, y, { ...style, scale: 5, opacity: at % 5 ? 1 : 0.5 });
    }
    const tileOf = (cell) => ({ sprite: flag, scale: 2, ...turned(cell) });
    drawTiles(painter, { ...floor, rows: 2, cellWidth: 12, cellHeight: 10, tileOf }, -3, 160);
  },
  shapes(painter) {
    painter.polygon(
      star(40, 45, 5, 2, () => 38),
      { color: '#ffd54f' },
    );
    painter.polygon(
      star(120, 45, 60, 1, (at) => 25 + 13 * (at & 1)),
      { color: 'tomato' },
    );
    const outline = { color: '#4dd0e1', outline: true, thickness: 5, opacity: 0.6 };
    painter.polygon(
      star(200, 45, 14, 1, (at) => 18 + 18 * (at & 1)),
      outline,
    );
    painter.polygon([-5000, 190, 5000, 150, 0, 9000], { color: '#3f51b580' });
    painter.rect(100, 148, 1e9, 12, { color: '#8d6e63' });
    painter.circle(280, 45, 34, { color: '#81c784' });
    painter.circle(280, 45, 12, { color: '#e91e63', gradient: true, shadow: true });
    painter.rect(10, 100, 70, 40, { color: '#9575cd', round: 12 });
    painter.rect(90, 100, 70, 40, { color: '#9575cd', round: 4, gradient: true, opacity: 0.7 });
    painter.group({ x: 200, y: 120, angle: 0.4 }, () => painter.rect(-25, -12, 50, 24, white));
    for (let at = 1; at < 6; at++)
      painter.line(240, 90 + 9 * at, 310, 70 + 18 * at, { ...white, thickness: at });
  },
  text(painter) {
    const { font } = scenes;
    painter.text('The old well is dry. Go north, and find the lake.', 90, 60, {
      ...white,
      size: 14,
      width: 150,
      align: 'center',
    });
    painter.text('Año 20\nAVW fi', 310, 20, { color: '#ffd54f', size: 22, align: 'right', font });
    painter.text('Words in a font of your own', 180, 120, {
      color: '#4dd0e1',
      width: 120,
      font,
      opacity: 0.8,
    });
  },
  seams(painter, tick) {
    painter.group({ x: -10.3 - 0.37 * tick, y: -7.5, key: 'camera' }, () => {
      drawTiles(painter, { ...floor, rows: 6 });
      for (let at = 240; at < 600; at++) {
        painter.sprite(solid, 16 * (at % 40), 16 * Math.floor(at / 40), turned(cells[at]));
      }
    });
  },
  /** The camera stays within a layer's margin, leaves it in tick 2, and then cells change in place. */
  layers(painter, tick) {
    const cells = decor.cells.slice();
    if (tick === 4) cells.fill(3, 30 * 300, 40 * 300);
    const animated = (cell) => ({ sprite: picture(4, 4, (cell % 1000) + tick) });
    const flipped = (cell) => (cell < 9 ? { sprite: corner, ...turned(cell) } : undefined);
    const tall = (cell) => (cell === 1 ? { sprite: flag, y: -1 } : undefined);
    painter.group({ x: tick < 2 ? 7 : -90.3 - 5 * tick, y: -3.4 * tick }, () => {
      drawTiles(painter, { ...ground, tileOf: animated });
      painter.sprite(picture(300, 300, 1), 150, 30, { scale: 0.2 });
      drawTiles(painter, { ...decor, cells, tileOf: flipped }, 0, 0, { tint: '#ffff80' });
      painter.sprite(picture(300, 300, 2), 190, 60, { scale: 0.2 });
      drawTiles(painter, { ...decor, tileOf: tall }, 0, 140, { opacity: 0.5 });
      painter.circle(300, 100, 20, white);
    });
  },
  /** There are more layers than the GPU keeps, and their pictures fill the atlas in the middle of one. */
  'many layers'(painter, tick) {
    for (let at = 0; at < 20; at++) {
      const tileOf = (cell) =>
        cell < 5
          ? { sprite: picture(128, 128, cell + 4 * at + 80 * tick), scale: 1 / 32 }
          : undefined;
      drawTiles(painter, { ...decor, tileOf }, -4 * at, -8 * at);
    }
  },
  'seams of a layer'(painter, tick) {
    const grid = { ...ground, tileOf: (cell) => ({ ...white4, ...turned(cell % 8) }) };
    painter.group({ x: -10.3 - 0.37 * tick, y: -7.5, key: 'camera' }, () =>
      drawTiles(painter, grid),
    );
  },
  'a green layer'(painter) {
    drawTiles(painter, { ...ground, tileOf: () => white4 }, 0, 0, { tint: '#00ff00' });
  },
  'seams under a turned camera'(painter) {
    painter.group({ x: 160, y: 100, angle: 0.3 }, () => drawTiles(painter, floor, -320, -320));
  },
  /** Each tick has more pictures than the first atlas holds, and some that are too large for any. */
  'many pictures'(painter, tick) {
    for (let at = 0; at < 96; at++) {
      const side = at % 12 === 0 ? 300 : 150;
      const [x, y] = [(at % 12) * 26, Math.floor(at / 12) * 25];
      painter.sprite(picture(side, side, at + 40 * tick), x, y, { scale: 24 / side });
    }
  },
  /** Every frame has new pictures of 16 MB. */
  'endless pictures'(painter, tick) {
    painter.sprite(stripes(2048, 2048, tick), 0, 0, { scale: 0.1 });
  },
  'a very long text'(painter) {
    painter.text('wide '.repeat(300), -900, 100, { ...white, size: 30 });
  },
  '500 shapes'(painter) {
    for (let at = 0; at < 500; at++) painter.rect(at / 2, 0, 1, 1, white);
  },
  green(painter, tick) {
    painter.sprite(solid, 110 + (tick % 2), 50, { scale: 6, tint: '#00ff00' });
  },
};
