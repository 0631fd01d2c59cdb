import type { Sprite } from './sprite.ts';

/** What a cell of a {@link TileGrid} shows. It is flipped first, and then turned about its centre. */
export interface Tile {
  readonly sprite: Sprite;
  /** How far the sprite's top left corner is from that of the cell. The default is 0. */
  readonly x?: number;
  readonly y?: number;
  /** These four are as in the style of a sprite. */
  readonly flipX?: boolean;
  readonly flipY?: boolean;
  readonly angle?: number;
  readonly scale?: number;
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

/** How all the tiles of a grid are painted, as in the style of a sprite. */
export interface TileStyle {
  opacity?: number;
  tint?: string;
  detail?: boolean;
}

/** The cells from column `left` and row `top` up to, but without, `right` and `bottom`. */
export interface TileRange {
  left: number;
  top: number;
  right: number;
  bottom: number;
}
