import type { RichPainter } from './painter.ts';
import type { TileGrid, TileStyle } from './tile-grid.ts';
import { checkTransform } from './transform.ts';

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
