// The release build, with tile layers. It draws with `drawTile` and `drawRect`, which is faster than
// with its objects, and its vectors and colours are used again. Its y grows upward.
import * as little from 'littlejsengine';
import { COLS, createLayers, createSheet, createWorld, FRAMES, HEIGHT } from './scene.ts';
import { PARTICLE_COLORS, ROWS, SIDE, step, WIDTH } from './scene.ts';

const { vec2, drawTile, drawRect, WHITE } = little;
const world = createWorld();
const colors = PARTICLE_COLORS.map((color) => new little.Color().setHex(color));
const [position, spriteSize, particleSize] = [vec2(), vec2(1), vec2(4 / SIDE)];
let frames: little.TileInfo[] = [];

function init(): void {
  little.setCanvasFixedSize(vec2(WIDTH, HEIGHT));
  little.setCameraScale(SIDE);
  frames = Array.from({ length: FRAMES }, (_, at) => little.tile(at, SIDE));
  createLayers().forEach((cells, order) => {
    const layer = new little.TileLayer(vec2(), vec2(COLS, ROWS), frames[0], order);
    cells.forEach((cell, at) => {
      if (cell)
        layer.setData(vec2(at % COLS, Math.floor(at / COLS)), new little.TileLayerData(cell));
    });
    layer.redraw();
  });
}

function update(): void {
  step(world);
  const { x, y } = world.camera;
  little.setCameraPos(vec2((x + WIDTH / 2) / SIDE, (y + HEIGHT / 2) / SIDE));
}

function render(): void {
  for (const { x, y, angle, frame } of world.movers) {
    drawTile(position.set(x / SIDE, y / SIDE), spriteSize, frames[frame], WHITE, angle);
  }
  for (const { x, y, color, opacity } of world.particles) {
    colors[color]!.a = opacity;
    drawRect(position.set(x / SIDE, y / SIDE), particleSize, colors[color]);
  }
}

const idle = (): void => {};
little.glSetAntialias(false);
await little.engineInit(init, update, idle, idle, render, [createSheet().toDataURL()]);
