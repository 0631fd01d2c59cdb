import type { TextStyle } from '@arcade/loop/cartridge';
import { MONOSPACE } from '../styles/theme.ts';
import { HALF, type QuadWriter } from './quad.ts';

/**
 * The place and the paint of one shape. A surface gets it in device pixels. The painter fills one such object again for
 * each shape: fractions that are passed as arguments would each be an allocation.
 */
export class Shape {
  /** The top left corner. Of a line, its start. */
  x = 0;
  y = 0;
  /** Of a line, the way to its end. */
  width = 0;
  height = 0;
  /** Of a text: whether it is turned a quarter clockwise. */
  isTurned = false;
  /** Of a box's corners. */
  radius = 0;
  /** Of a line or an outline. A polygon with 0 is filled. */
  thickness = 0;
  color = '';
  opacity = 1;
}

/** What the painter draws on: Canvas 2D or WebGL. Both give the same picture. */
export interface Surface {
  /** Begins a frame of this size, and fills it. */
  begin(background: string, width: number, height: number): void;
  /** An upright box of whole pixels. */
  box(shape: Shape): void;
  line(shape: Shape): void;
  /** The first `length` numbers of `corners` are x, y, x, y… */
  polygon(corners: Float64Array, length: number, shape: Shape): void;
  /** Copies an image to (x, y), pixel for pixel. */
  image(image: ImageBitmap, shape: Shape): void;
  /** Takes the sprites. */
  quads(): QuadWriter;
  /** One line at (x, y), with letters of the shape's `height`. */
  text(line: string, family: string, align: Align, shape: Shape): void;
  end(): void;
}

export type Align = NonNullable<TextStyle['align']>;

/** The value for a context's `font`. The family `''` is the default one. */
export function cssFont(family: string, size: number): string {
  return family ? `${size}px ${family},${MONOSPACE}` : `700 ${size}px ${MONOSPACE}`;
}

/** Rounds to a whole pixel. */
export function toPixel(position: number): number {
  return Math.floor(position + HALF);
}
