import { mount } from '@arcade/canvas';
import { defineCartridge, defineRules, drawTiles } from '@arcade/loop/cartridge';
import { spritesFromPng } from '@arcade/loop/png';
import { COLS, createLayers, createSheet, createWorld, HEIGHT, PARTICLE_COLORS } from './scene.ts';
import { ROWS, SIDE, step, WIDTH } from './scene.ts';

const frames = spritesFromPng(createSheet().toDataURL(), { width: SIDE, height: SIDE });
const tiles = frames.map((sprite) => ({ sprite }));
const grids = createLayers().map((cells) => ({
  ...{ cols: COLS, rows: ROWS, cellWidth: SIDE, cellHeight: SIDE, cells },
  tileOf: (cell: number) => tiles[cell],
}));

const controls = {};
const cartridge = defineCartridge({
  id: 'sprites',
  size: { width: WIDTH, height: HEIGHT },
  controls,
  game: () => defineRules({ controls, init: createWorld, step, outcome: () => null }),
  draw(painter, { camera, movers, particles }) {
    painter.group({ x: -camera.x, y: -camera.y, key: 'camera' }, () => {
      for (const grid of grids) drawTiles(painter, grid);
      for (const { id, x, y, angle, frame } of movers) {
        painter.sprite(frames[frame]!, x - SIDE / 2, y - SIDE / 2, { angle, key: id });
      }
      for (const { x, y, color, opacity } of particles) {
        painter.rect(x - 2, y - 2, 4, 4, { color: PARTICLE_COLORS[color]!, opacity });
      }
    });
  },
});

document.body.style.height = '100vh';
mount(document.body, cartridge).play();
