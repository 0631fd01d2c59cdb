// A large grid of tiles stays on the GPU, and the vertex shader makes its quads. The GPU has a window of
// the grid, a little larger than the screen, in which each cell is an index into a palette. The window
// is sent again only when the screen leaves it or a visible cell changes.
//
// All else is sent in each frame, among the quads. So tiles may be animated, and the edges are rounded
// exactly as for Canvas 2D:
//
//   head      visible columns │ the window's columns │ the first visible cell in it │ where the palette is
//   edges     the pixel at which each visible column begins, and the last one ends; then those of the rows
//   palette   words 4 to 7 of each tile's quad, or zeros for no tile

import type { TileGrid, TileRange } from '@arcade/loop/cartridge';
import { KIND_SHIFT, PICTURE, QUAD_WORDS, type GridDrawing, type QuadWriter } from '../quad.ts';
import type { Batch } from './batch.ts';
import { DataTexture, TEXEL_WORDS } from './data-texture.ts';
import { createTexture, Unit } from './texture.ts';

/** Fewer visible cells than this are quicker as quads, since a layer takes a draw call. */
const MIN_CELLS = 1000;
/** The windows then take 16 MB at most. Larger and further grids are sent as quads. */
const MAX_CELLS = 2 ** 18;
const MAX_LAYERS = 16;
/** A window reaches this many cells past the screen. */
const MARGIN = 8;

/** The cells of a grid around the screen. */
class CellWindow {
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
  /** The different numbers in the cells. The first is 0. */
  palette = [0];
  /** The share of the cells that are not empty. */
  density = 0;
  readonly indices: DataTexture;

  constructor(gl: WebGL2RenderingContext) {
    this.indices = new DataTexture(gl, Unit.cells);
  }

  /** Whether the window has this part of a grid, as it is now. */
  has({ cells, cols }: TileGrid, { left, top, right, bottom }: TileRange): boolean {
    if (left < this.left || top < this.top || right > this.right || bottom > this.bottom) {
      return false;
    }
    const { palette } = this;
    const { words } = this.indices;
    for (let row = top; row < bottom; row++) {
      let at = this.indexOf(left, row);
      for (let cell = row * cols + left, end = row * cols + right; cell < end; cell++) {
        if (cells[cell] !== palette[words[at++]!]) return false;
      }
    }
    return true;
  }

  indexOf(col: number, row: number): number {
    return (row - this.top) * (this.right - this.left) + col - this.left;
  }

  /** Takes in this part of a grid with its margin, and uploads it. */
  load({ cells, cols, rows }: TileGrid, range: TileRange): void {
    const left = (this.left = Math.max(0, range.left - MARGIN));
    const top = (this.top = Math.max(0, range.top - MARGIN));
    const right = (this.right = Math.min(cols, range.right + MARGIN));
    const bottom = (this.bottom = Math.min(rows, range.bottom + MARGIN));
    const palette = (this.palette = [0]);
    const known = new Map<number, number>();
    this.indices.add((right - left) * (bottom - top));
    const { words } = this.indices;
    let at = 0;
    let filled = 0;
    for (let row = top; row < bottom; row++) {
      for (let col = left; col < right; col++) {
        const cell = cells[row * cols + col]!;
        let index = cell ? known.get(cell) : 0;
        if (index === undefined) known.set(cell, (index = palette.push(cell) - 1));
        if (index > 0) filled++;
        words[at++] = index;
      }
    }
    this.density = filled / at;
    this.indices.bind();
    this.indices.upload();
  }
}

/** The large grids of a frame. Each gets the window that the grid at its place in the order had before. */
export class TileLayers {
  readonly #windows: CellWindow[] = [];
  #used = 0;
  readonly #gl: WebGL2RenderingContext;
  readonly #batch: Batch;

  constructor(gl: WebGL2RenderingContext, batch: Batch) {
    this.#gl = gl;
    this.#batch = batch;
    // A sampler needs a texture even while nothing reads it.
    createTexture(gl, Unit.cells, gl.RGBA32UI, 1, 1);
  }

  begin(): void {
    this.#used = 0;
  }

  /** As `addGrid` of a {@link QuadWriter}. */
  add(drawing: GridDrawing, quads: QuadWriter): number | undefined {
    const { grid, range, columns, rows } = drawing;
    const across = range.right - range.left;
    const down = range.bottom - range.top;
    const mostCells = (across + 2 * MARGIN) * (down + 2 * MARGIN);
    if (across * down < MIN_CELLS || mostCells > MAX_CELLS || this.#used === MAX_LAYERS) return;
    const window = (this.#windows[this.#used++] ??= new CellWindow(this.#gl));
    if (!window.has(grid, range)) window.load(grid, range);

    const edgeTexels = Math.ceil((across + down + 2) / TEXEL_WORDS);
    const texels = 1 + edgeTexels + window.palette.length;
    const size = Math.ceil((texels * TEXEL_WORDS) / QUAD_WORDS);
    quads.open(size);
    const { words, floats, length: head } = quads;
    const palette = head + TEXEL_WORDS * (1 + edgeTexels);
    if (!writePalette(drawing, window.palette, quads, palette)) return;
    words[head] = across;
    words[head + 1] = window.right - window.left;
    words[head + 2] = window.indexOf(range.left, range.top);
    words[head + 3] = palette / TEXEL_WORDS;
    let to = head + TEXEL_WORDS;
    for (let at = 0; at <= across; at++) floats[to++] = columns[at]!;
    for (let at = 0; at <= down; at++) floats[to++] = rows[at]!;
    this.#batch.addLayer(size, window.indices, across * down);
    return Math.round(across * down * window.density);
  }
}

/** Returns false unless each tile covers exactly its cell, and all are in the atlas at once. */
function writePalette(
  drawing: GridDrawing,
  palette: readonly number[],
  quads: QuadWriter,
  start: number,
): boolean {
  const { words, floats, stamp } = quads;
  words.fill(0, start, start + TEXEL_WORDS * palette.length);
  for (let index = 1; index < palette.length; index++) {
    const { tile, picture, turns, flags } = drawing.lookOf(palette[index]!);
    if (!tile) continue;
    if (!picture) return false;
    if (picture.stamp !== stamp) quads.locate(picture);
    if (picture.stamp !== stamp) return false;
    const to = start + TEXEL_WORDS * index;
    floats[to] = turns;
    words[to + 1] = drawing.color;
    words[to + 2] = (PICTURE << KIND_SHIFT) | flags | picture.source;
    words[to + 3] = picture.width | (picture.height << 16);
  }
  return true;
}
