import type { RichPainter, SpriteStyle } from './painter.ts';
import type { Sprite } from './sprite.ts';
import { checkTransform } from './transform.ts';

/** What a cell of a {@link TileGrid} shows. It is flipped first, and then turned about its centre. */
export interface Tile extends Pick<SpriteStyle, 'flipX' | 'flipY' | 'angle' | 'scale'> {
  readonly sprite: Sprite;
  /** How far the sprite's top left corner is from that of the cell. The default is 0. */
  readonly x?: number;
  readonly y?: number;
}

/** Cells of one size, which each show a tile. The cells may change between frames. */
export interface TileGrid {
  readonly cols: number;
  readonly rows: number;
  readonly cellWidth: number;
  readonly cellHeight: number;
  /** Whole numbers of up to 32 bits, row by row. 0 is empty. */
  readonly cells: ArrayLike<number>;
  /** Returns what a number in `cells` shows now. A host may ask only once for each drawing. */
  tileOf(cell: number): Tile | undefined;
  /** The farthest that a tile reaches out of its cell, in units. The default is 0. */
  readonly overhang?: number;
}

/** How all the tiles of a grid are painted. */
export type TileStyle = Pick<SpriteStyle, 'opacity' | 'tint' | 'detail'>;

/** The cells from column `left` and row `top` up to, but without, `right` and `bottom`. */
export interface TileRange {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/**
 * Draws a grid of tiles row by row, with its top left corner at (x, y). Only the tiles on the screen
 * take time, and there are no seams between them.
 *
 * @example
 * ```ts
 * import { createSprite, drawTiles, type RichPainter } from '@arcade/loop/cartridge';
 *
 * const stone = { sprite: createSprite(['gg', 'gg'], { g: '#888888' }) };
 * const cells = [1, 0, 1, 1];
 * const wall = { cols: 2, rows: 2, cellWidth: 2, cellHeight: 2, cells, tileOf: () => stone };
 * export const draw = (painter: RichPainter) => drawTiles(painter, wall);
 * ```
 */
export function drawTiles(
  painter: RichPainter,
  grid: TileGrid,
  x = 0,
  y = 0,
  style: TileStyle = {},
): void {
  const { cols, rows, cellWidth, cellHeight, cells, overhang = 0 } = grid;
  checkTransform('grid of tiles', x, y);
  if (!(cellWidth > 0 && cellHeight > 0 && cells?.length >= cols * rows)) {
    throw new RangeError(
      `A grid of ${cols} × ${rows} tiles has ${cells?.length} cells of ${cellWidth} × ${cellHeight}. Give a number for each cell, and a size above 0.`,
    );
  }
  const area = painter.visibleArea();
  const range = {
    left: Math.max(0, Math.floor((area.x - x - overhang) / cellWidth)),
    top: Math.max(0, Math.floor((area.y - y - overhang) / cellHeight)),
    right: Math.min(cols, Math.ceil((area.x + area.width - x + overhang) / cellWidth)),
    bottom: Math.min(rows, Math.ceil((area.y + area.height - y + overhang) / cellHeight)),
  };
  if (range.left >= range.right || range.top >= range.bottom) return;
  if (painter.tiles) return painter.tiles(grid, x, y, range, style);
  for (let row = range.top; row < range.bottom; row++) {
    for (let col = range.left; col < range.right; col++) {
      const cell = cells[row * cols + col]!;
      const tile = cell === 0 ? undefined : grid.tileOf(cell);
      if (!tile) continue;
      const { sprite, flipX, flipY, angle, scale } = tile;
      const left = x + col * cellWidth + (tile.x ?? 0);
      const top = y + row * cellHeight + (tile.y ?? 0);
      painter.sprite(sprite, left, top, { ...style, flipX, flipY, angle, scale });
    }
  }
}
