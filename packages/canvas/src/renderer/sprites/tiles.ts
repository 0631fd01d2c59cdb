import type { RichPainter, Tile, TileStyle } from '@arcade/loop/cartridge';
import { FLIP_X, FLIP_Y, KIND_SHIFT, PICTURE, QUAD_WORDS, type Picture } from '../quad.ts';
import type { CellLook, GridDrawing, QuadWriter } from '../quad.ts';
import type { Stage } from '../stage.ts';
import { toPixel } from '../surface.ts';
import { quarterTurns, tintOf, type SpriteQueue } from './sprite-queue.ts';

/** The cache of tiles has 2 to the power of this many places. */
const CACHE_BITS = 10;

type Edges = Int32Array<ArrayBuffer>;

/** It holds for one drawing of a grid. */
class CachedLook implements CellLook {
  cell = 0;
  drawing = 0;
  tile: Tile | undefined;
  picture: Picture | undefined;
  turns = 0;
  flags = 0;
}

/** Returns the painter's `tiles`. */
export function createTilePainter(
  stage: Stage,
  queue: SpriteQueue,
): NonNullable<RichPainter['tiles']> {
  const { groups } = stage;
  const cache = Array.from({ length: 2 ** CACHE_BITS }, () => new CachedLook());
  const drawing = { columns: new Int32Array(0), rows: new Int32Array(0), lookOf } as GridDrawing;
  /** Counts the drawings. */
  let id = 0;

  function lookOf(cell: number): CellLook {
    const cached = cache[placeOf(cell)]!;
    if (cached.cell !== (cell | 0) || cached.drawing !== id) lookUp(cached, cell);
    return cached;
  }

  function lookUp(cached: CachedLook, cell: number): void {
    const { grid } = drawing;
    const tile = grid.tileOf(cell);
    cached.cell = cell | 0;
    cached.drawing = id;
    cached.tile = tile;
    cached.picture = undefined;
    if (!tile) return;
    const { sprite, x = 0, y = 0, angle = 0, scale = 1 } = tile;
    if (!sprite?.rgba) throw new TypeError(`The tile for the cell ${cell} has no sprite.`);
    const turns = (cached.turns = quarterTurns(angle));
    cached.flags = (tile.flipX ? FLIP_X : 0) | (tile.flipY ? FLIP_Y : 0);
    const { cellWidth, cellHeight } = grid;
    const fits = sprite.width * scale === cellWidth && sprite.height * scale === cellHeight;
    const staysInside = turns >= 0 && (turns % 2 === 0 || cellWidth === cellHeight);
    const isUpright = groups.current.shown.angle === 0;
    if (fits && staysInside && isUpright && x === 0 && y === 0) {
      cached.picture = queue.pictureOf(sprite);
    }
  }

  /** Draws any other tile as a sprite. Its cell has its corner at (x, y). */
  function addSprite(tile: Tile, x: number, y: number, { opacity, tint }: TileStyle): void {
    const { sprite, angle, scale, flipX, flipY } = tile;
    const style = { angle, scale, flipX, flipY, opacity, tint };
    queue.add(sprite, x + (tile.x ?? 0), y + (tile.y ?? 0), style);
  }

  /**
   * Writes the quads of a row from the column `first`, for as long as the tiles are in the cache, cover
   * their cells and are located. Returns the column where that ends.
   *
   * @param located - The column whose picture was just located.
   */
  function write(quads: QuadWriter, row: number, first: number, located: number): number {
    const { grid, range, color, columns, rows } = drawing;
    const { cells } = grid;
    const { left, right } = range;
    const rowStart = row * grid.cols;
    const top = rows[row - range.top]!;
    const height = rows[row - range.top + 1]! - top;
    const { words, floats, stamp, length } = quads;
    let to = length;
    let col = first;
    for (; col < right; col++) {
      const cell = cells[rowStart + col]! | 0;
      if (cell === 0) continue;
      const cached = cache[placeOf(cell)]!;
      const { picture } = cached;
      if (cached.cell !== cell || cached.drawing !== id || picture === undefined) break;
      if (picture.stamp !== stamp && col !== located) break;
      const x = columns[col - left]!;
      const width = columns[col - left + 1]! - x;
      if (width === 0 || height === 0) continue;
      floats[to] = x;
      floats[to + 1] = top;
      floats[to + 2] = width;
      floats[to + 3] = height;
      floats[to + 4] = cached.turns;
      words[to + 5] = color;
      words[to + 6] = (PICTURE << KIND_SHIFT) | cached.flags | picture.source;
      words[to + 7] = picture.width | (picture.height << 16);
      to += QUAD_WORDS;
    }
    quads.length = to;
    stage.count += (to - length) / QUAD_WORDS;
    return col;
  }

  return (grid, x, y, range, style) => {
    stage.flush();
    const opacity = Math.min(1, (style.opacity ?? 1) * groups.current.opacity);
    if (!(opacity > 0)) return;
    const { cols, cellWidth, cellHeight, cells } = grid;
    const { left, top, right, bottom } = range;
    const origin = groups.at(x, y, 0, 1);
    groups.place(undefined, false);
    id++;
    drawing.grid = grid;
    drawing.range = range;
    drawing.color = tintOf(style.tint) | ((opacity * 255 + 0.5) << 24);
    drawing.columns = edgesOf(drawing.columns, left, right, origin.x, cellWidth * origin.scale);
    drawing.rows = edgesOf(drawing.rows, top, bottom, origin.y, cellHeight * origin.scale);
    const quads = stage.surface.quads();
    const isUpright = origin.angle === 0;
    const drawn = isUpright ? quads.addGrid?.(drawing) : undefined;
    if (drawn !== undefined) return void (stage.count += drawn);
    queue.overlap = isUpright ? 0 : 1;
    for (let row = top; row < bottom; row++) {
      quads.open(right - left);
      for (let col = left, located = -1; (col = write(quads, row, col, located)) < right;) {
        const { tile, picture } = lookOf(cells[row * cols + col]!);
        if (picture) {
          if (picture.stamp !== quads.stamp) quads.locate(picture);
          located = col;
          continue;
        }
        if (tile) {
          quads.close();
          addSprite(tile, x + col * cellWidth, y + row * cellHeight, style);
          stage.flush();
          quads.open(right - col);
        }
        col++;
      }
      quads.close();
    }
    queue.overlap = 0;
  };
}

/** The place of a cell's number in the cache. */
function placeOf(cell: number): number {
  return Math.imul(cell, 0x9e3779b1) >>> (32 - CACHE_BITS);
}

/** The pixels of the edges `first` to `last` between cells. They go into `list`, if it is long enough. */
function edgesOf(list: Edges, first: number, last: number, origin: number, step: number): Edges {
  const edges = list.length > last - first ? list : new Int32Array(2 * (last - first) + 1);
  for (let at = first; at <= last; at++) edges[at - first] = toPixel(origin + at * step);
  return edges;
}
