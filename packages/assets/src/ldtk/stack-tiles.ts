// LDtk lists tiles in the order in which they are drawn. Several may be in one cell, and a rule may
// move them off the grid. A tile layer has one tile in each cell, and is drawn row by row. So each
// tile goes to the lowest layer in which it is drawn after all the earlier tiles that it may cover.

import type { GridLayer, TileLayer } from '@arcade/loop/assets';
import type { Spend } from '../files/limits.ts';

/** A square tile, by its top left corner in its layer. */
export interface PlacedTile {
  x: number;
  y: number;
  tile: number;
  flips: number;
  opacity: number;
}

type Stack = Pick<TileLayer, 'cells' | 'flips' | 'adjustments' | 'overhang'>;

interface OpenStack {
  cells: number[];
  flips?: number[];
  adjustments?: Record<number, [x: number, y: number, opacity: number]>;
  overhang: number;
}

/** Returns at least one layer, from back to front. `size` is the side of a tile. */
export function stackTiles(
  tiles: readonly PlacedTile[],
  size: number,
  { cols, rows, cellWidth: side }: Pick<GridLayer, 'cols' | 'rows' | 'cellWidth'>,
  spend: Spend,
): Stack[] {
  const count = cols * rows;
  const blank = (): number[] => new Array<number>(count).fill(0);
  function createLayer(): OpenStack {
    spend('cells', count);
    return { cells: blank(), overhang: Math.max(0, size - side) };
  }
  const layers = [createLayer()];
  /** For each cell, when the last tile that covers it is drawn: `layer * count + cell`. */
  const lastDrawn = new Float64Array(count).fill(-1);
  const colAt = (x: number): number => Math.min(cols - 1, Math.max(0, Math.floor(x / side)));
  const rowAt = (y: number): number => Math.min(rows - 1, Math.max(0, Math.floor(y / side)));

  for (const { x, y, tile, flips, opacity } of tiles) {
    const middle = Math.min(side, size) / 2;
    const [col, row] = [colAt(x + middle), rowAt(y + middle)];
    const cell = row * cols + col;
    const covered = [cell];
    for (let down = rowAt(y); down <= rowAt(y + size - 1); down++) {
      for (let across = colAt(x); across <= colAt(x + size - 1); across++)
        covered.push(down * cols + across);
    }
    const latest = covered.reduce((last, each) => Math.max(last, lastDrawn[each]!), -1);
    const index = Math.floor((latest - cell) / count) + 1;
    for (const each of covered) lastDrawn[each] = index * count + cell;

    const layer = (layers[index] ??= createLayer());
    layer.cells[cell] = tile;
    if (flips !== 0) (layer.flips ??= blank())[cell] = flips;
    // A tile is drawn from the bottom left corner of its cell.
    const [shiftX, shiftY] = [x - col * side, y + size - (row + 1) * side];
    if (shiftX === 0 && shiftY === 0 && opacity === 1) continue;
    (layer.adjustments ??= {})[cell] = [shiftX, shiftY, opacity];
    const reach = Math.max(0, size - side) + Math.max(Math.abs(shiftX), Math.abs(shiftY));
    layer.overhang = Math.max(layer.overhang, reach);
  }
  return layers;
}
