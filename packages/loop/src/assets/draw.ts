import type { Area, RichPainter } from '../cartridge/drawing/painter.ts';
import { MAX_SPRITE_SIDE, type Sprite } from '../cartridge/drawing/sprite.ts';
import type { Tile, TileStyle } from '../cartridge/drawing/tile-grid.ts';
import { drawTiles } from '../cartridge/drawing/tiles.ts';
import { layersNamed, layersOf } from './find-layer.ts';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from './map.ts';
import type { GridLayer, ImageLayer, Layer, MapLevel, ObjectLayer } from './map.ts';
import type { TileLayer, ValueLayer } from './map.ts';
import { resample } from './resample.ts';

/** How far a shake may move the picture, as a share of the screen. */
const MARGIN = 0.015;

// A painter gets one code for each cell: its tile plus FLIPPED times its flips, or else ADJUSTED
// plus the index of the cell.
const FLIPPED = 1 << 20;
const ADJUSTED = 8 * FLIPPED;
const codeLists = /* @__PURE__ */ new WeakMap<object, Int32Array>();
const UNADJUSTED: readonly [x: number, y: number, opacity: number] = [0, 0, 1];

/**
 * Draws a level's background colour and its visible layers, but not its objects. Call it inside the
 * camera's group. Only the tiles on the screen cost time.
 *
 * @param tick - Moves the animated tiles. Give `view.tick`.
 */
export function drawLevel(painter: RichPainter, level: MapLevel, tick = 0, tickRate = 60): void {
  const layers = layersOf(level);
  if (level.background) {
    const { x, y, width, height } = areaToFill(painter);
    painter.rect(x, y, width, height, { color: level.background });
  }
  for (const layer of layers) {
    if (layer.visible && layer.kind !== 'objects') drawLayer(painter, level, layer, tick, tickRate);
  }
}

/**
 * Draws one layer, with its parallax, opacity and tint. Of objects it draws those that have a tile.
 *
 * @param layer - Its name, or a layer. To show cells that the game changes, give
 * `{ ...layer, cells: state.cells }`.
 * @param tick - Moves the animated tiles. Give `view.tick`.
 * @throws RangeError if the level has no layer of that name.
 */
export function drawLayer(
  painter: RichPainter,
  level: MapLevel,
  layer: string | Layer,
  tick = 0,
  tickRate = 60,
): void {
  if (typeof layer !== 'object') {
    const named = layersNamed(level, layer);
    const hasVisible = named.some(({ visible }) => visible);
    for (const each of named) {
      if (each.visible || !hasVisible) drawLayer(painter, level, each, tick, tickRate);
    }
    return;
  }
  const time = (Math.max(0, tick) * 1000) / tickRate;
  const draw = (): void => {
    if (layer.kind === 'tiles') drawTileLayer(painter, level, layer, time);
    else if (layer.kind === 'values') drawValues(painter, layer);
    else if (layer.kind === 'objects') drawObjects(painter, level, layer, time);
    else drawImage(painter, layer);
  };
  const { parallax } = layer;
  if (!parallax) return draw();
  const area = painter.visibleArea();
  const x = (area.x + area.width / 2 - parallax.originX) * (1 - parallax.x);
  const y = (area.y + area.height / 2 - parallax.originY) * (1 - parallax.y);
  painter.group({ x, y, scale: parallax.scale }, draw);
}

function drawTileLayer(
  painter: RichPainter,
  level: MapLevel,
  layer: TileLayer,
  time: number,
): void {
  const { cols, rows, cellWidth, cellHeight, overhang, flips, adjustments } = layer;
  function look(number: number, flip: number, [x, y, opacity] = UNADJUSTED): Tile | undefined {
    const upright = spriteAt(level, number, time);
    if (!upright) return undefined;
    const isTransposed = (flip & FLIP_DIAGONAL) !== 0;
    const { width, height } = upright;
    const sprite = isTransposed
      ? resample(upright, height, width, true, opacity)
      : resample(upright, width, height, false, opacity);
    const { offsetX = 0, offsetY = 0 } = level.tiles[number]!;
    const [flipX, flipY] = [(flip & FLIP_X) !== 0, (flip & FLIP_Y) !== 0];
    return { sprite, x: x + offsetX, y: y + offsetY + cellHeight - sprite.height, flipX, flipY };
  }
  function tileOf(code: number): Tile | undefined {
    if (code < ADJUSTED) return look(code % FLIPPED, Math.floor(code / FLIPPED));
    const cell = code - ADJUSTED;
    return look(layer.cells[cell]!, flips?.[cell] ?? 0, adjustments![cell]);
  }
  const cells = (flips ?? adjustments) ? visibleCodes(painter, layer) : layer.cells;
  const grid = { cols, rows, cellWidth, cellHeight, overhang, cells, tileOf };
  drawTiles(painter, grid, layer.x, layer.y, styleOf(layer));
}

/** Only the codes on the screen are written, in each frame, because a game may change its cells. */
function visibleCodes(painter: RichPainter, layer: TileLayer): Int32Array {
  const { cols, cells, flips, adjustments } = layer;
  const owner = (flips ?? adjustments)!;
  let codes = codeLists.get(owner);
  if (!codes) codeLists.set(owner, (codes = new Int32Array(cols * layer.rows)));
  const { left, top, right, bottom } = visibleCells(painter, layer, layer.overhang);
  for (let row = top; row <= bottom; row++) {
    for (let cell = row * cols + left; cell <= row * cols + right; cell++) {
      const number = cells[cell]!;
      const isAdjusted = adjustments?.[cell] !== undefined;
      codes[cell] =
        number && (isAdjusted ? ADJUSTED + cell : number + FLIPPED * (flips?.[cell] ?? 0));
    }
  }
  return codes;
}

/** Neighbours of one value in a row are one rectangle. */
function drawValues(painter: RichPainter, layer: ValueLayer): void {
  const { cols, cells, cellWidth, cellHeight, opacity } = layer;
  const { left, top, right, bottom } = visibleCells(painter, layer, 0);
  for (let row = top; row <= bottom; row++) {
    for (let start = left, end = left; start <= right; start = end) {
      const value = cells[row * cols + start]!;
      while (end <= right && cells[row * cols + end] === value) end++;
      const color = layer.values[value]?.color;
      if (!color) continue;
      const [x, y] = [layer.x + start * cellWidth, layer.y + row * cellHeight];
      painter.rect(x, y, (end - start) * cellWidth, cellHeight, { color, opacity });
    }
  }
}

function drawObjects(
  painter: RichPainter,
  level: MapLevel,
  layer: ObjectLayer,
  time: number,
): void {
  const objects = layer.sorted ? [...layer.objects].sort((a, b) => a.y - b.y) : layer.objects;
  for (const object of objects) {
    const { x, y, left, top, width, height, angle, tile = 0, flips = 0 } = object;
    const upright = spriteAt(level, tile, time);
    if (!upright || !object.visible || width <= 0 || height <= 0) continue;
    // The side that is stretched less keeps its pixels.
    const scale = Math.max(
      Math.min(width / upright.width, height / upright.height),
      Math.max(width, height) / MAX_SPRITE_SIDE,
    );
    const pixels = (length: number): number => Math.max(1, Math.round(length / scale));
    const sprite = resample(upright, pixels(width), pixels(height), (flips & FLIP_DIAGONAL) !== 0);
    const { offsetX = 0, offsetY = 0 } = level.tiles[tile]!;
    const [shiftX, shiftY] = [
      (offsetX * width) / upright.width,
      (offsetY * height) / upright.height,
    ];
    const [flipX, flipY] = [(flips & FLIP_X) !== 0, (flips & FLIP_Y) !== 0];
    const opacity = layer.opacity * (object.opacity ?? 1);
    const style = { ...styleOf(layer), opacity, scale, flipX, flipY };
    painter.group({ x, y, angle }, () =>
      painter.sprite(sprite, left - x + shiftX, top - y + shiftY, style),
    );
  }
}

function drawImage(painter: RichPainter, layer: ImageLayer): void {
  const { sprite, scale, repeatX, repeatY } = layer;
  if (!sprite) return;
  const area = areaToFill(painter);
  const [width, height] = [sprite.width * scale, sprite.height * scale];
  const [left, right] = repeatX ? span(area.x - layer.x, area.width, width) : [0, 0];
  const [top, bottom] = repeatY ? span(area.y - layer.y, area.height, height) : [0, 0];
  const style = { ...styleOf(layer), scale };
  for (let row = top; row <= bottom; row++) {
    for (let col = left; col <= right; col++) {
      painter.sprite(sprite, layer.x + col * width, layer.y + row * height, style);
    }
  }
}

/** The picture of a tile, some milliseconds into its animation. */
function spriteAt({ tiles }: MapLevel, number: number, time: number): Sprite | null | undefined {
  const animation = tiles[number]?.animation;
  if (!animation) return tiles[number]?.sprite;
  let cycle = 0;
  for (const { duration } of animation) cycle += duration;
  let left = time % cycle;
  for (const { tile, duration } of animation)
    if ((left -= duration) < 0) return tiles[tile]?.sprite;
  return tiles[number]!.sprite;
}

function styleOf({ opacity, tint, properties }: Layer): TileStyle {
  return { opacity, tint: tint ?? undefined, detail: properties.detail === true };
}

/** The first and the last column and row that may show. */
function visibleCells(
  painter: RichPainter,
  layer: GridLayer,
  overhang: number,
): Record<'left' | 'top' | 'right' | 'bottom', number> {
  const { x, y, width, height } = areaToFill(painter);
  const [left, right] = span(x - layer.x - overhang, width + 2 * overhang, layer.cellWidth);
  const [top, bottom] = span(y - layer.y - overhang, height + 2 * overhang, layer.cellHeight);
  return {
    left: Math.max(0, left),
    top: Math.max(0, top),
    right: Math.min(layer.cols - 1, right),
    bottom: Math.min(layer.rows - 1, bottom),
  };
}

function span(start: number, length: number, step: number): [first: number, last: number] {
  return [Math.floor(start / step), Math.ceil((start + length) / step) - 1];
}

function areaToFill(painter: RichPainter): Area {
  const { x, y, width, height } = painter.visibleArea();
  const margin = Math.max(width, height) * MARGIN;
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}
