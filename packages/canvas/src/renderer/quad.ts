// A quad is a shape as eight 32-bit words. WebGL draws any mix of them in one call, and sprites reach
// Canvas 2D in this form too:
//
//   0…3  x, y, width, height      floats, in device pixels, as in a Shape
//   4    a float                  the radius, the thickness, the angle or the quarter turns
//   5    alpha│blue│green│red     the colour or the tint
//   6    kind 2│turned 1│flipY 1│flipX 1│large 1│top 13│left 13     of a picture in its texture
//   7    height 16│width 16                                         of that picture
//
// A polygon has the index of its first edge in the low 26 bits of word 6, and their count in word 7.
//
// This file imports no code, since only then does esbuild put its numbers into the loops that use them.

import type { Sprite, Tile, TileGrid, TileRange } from '@arcade/loop/cartridge';

export const QUAD_WORDS = 8;

export const KIND_SHIFT = 30;
export const BOX = 0;
export const LINE = 1;
export const POLYGON = 2;
export const PICTURE = 3;

/** Word 4 is an angle about the centre, in radians. Else it is quarter turns inside the box. */
export const TURNED = 1 << 29;
export const FLIP_Y = 1 << 28;
export const FLIP_X = 1 << 27;
/** The picture is in a texture of its own, and not in the atlas. */
export const LARGE = 1 << 26;
export const TOP_SHIFT = 13;
export const WHITE = 0xffffff;

/** A little more than a half, so that two edges that meet half-way between pixels round the same way. */
export const HALF = 0.5001;
/** An angle this near to a quarter turn, in quarter turns, counts as one. */
export const TURN_TOLERANCE = 1e-4;

/** A sprite as a painter knows it. */
export class Picture {
  readonly sprite: Sprite;
  readonly width: number;
  readonly height: number;
  /** Its place, in word 6. That holds for as long as a {@link QuadWriter} has this stamp. */
  source = 0;
  stamp = 0;

  constructor(sprite: Sprite) {
    this.sprite = sprite;
    this.width = sprite.width;
    this.height = sprite.height;
  }
}

/** What a number in a grid shows. */
export interface CellLook {
  tile: Tile | undefined;
  /** Set if the tile covers exactly its cell on the canvas. Its place is then known from the grid. */
  picture: Picture | undefined;
  turns: number;
  /** Its flips, as in word 6. */
  flags: number;
}

/** The drawing of a grid that is under way. */
export interface GridDrawing {
  grid: TileGrid;
  range: TileRange;
  /** Word 5 of its quads. */
  color: number;
  /** The pixels at which the visible columns and rows begin, and at which the last ones end. */
  columns: Int32Array<ArrayBuffer>;
  rows: Int32Array<ArrayBuffer>;
  /** The result holds until the next call. */
  lookOf(cell: number): CellLook;
}

/** The list of a surface that the painter writes the quads of sprites into. */
export interface QuadWriter {
  /** The same words, as whole numbers and as floats. */
  readonly words: Uint32Array;
  readonly floats: Float32Array;
  /** Where the next quad goes. */
  length: number;
  readonly stamp: number;
  /** Makes room for some quads. It may replace `words` and `floats`. */
  open(quads: number): void;
  /** Call it before each quad whose picture has another stamp. It may change `length` and `stamp`. */
  locate(picture: Picture): void;
  close(): void;
  /** Draws a whole grid if it has a quicker way than quads, and returns about how many tiles it has. */
  addGrid?(drawing: GridDrawing): number | undefined;
}
