import type { Sprite, TextStyle } from '@arcade/loop/cartridge';
import { MONOSPACE } from '../styles/theme.ts';

/**
 * The place and the paint of one shape, in device pixels. The painter fills one such object again for
 * each shape: fractions that are passed as arguments would each be an allocation.
 */
export class Shape {
  /** The top left corner, before the shape is turned by `angle`. Of a line, its start. */
  x = 0;
  y = 0;
  /** Of a line, the way to its end. */
  width = 0;
  height = 0;
  /** A turn about the centre, in radians. */
  angle = 0;
  /** Quarter turns of a picture inside its box. They count only if `angle` is 0. */
  turns = 0;
  flipX = false;
  flipY = false;
  /** Of a box's corners. */
  radius = 0;
  /** Of a line or an outline. A polygon with 0 is filled. */
  thickness = 0;
  /** Of a sprite, its tint. */
  color = '';
  opacity = 1;
}

/** The tint that changes nothing. */
export const WHITE = '#ffffff';

/** What the painter draws on: Canvas 2D or WebGL. Both give the same picture. */
export interface Surface {
  /** Begins a frame, and fills the canvas. */
  begin(background: string): void;
  /** An upright box of whole pixels. */
  box(shape: Shape): void;
  line(shape: Shape): void;
  /** The first `length` numbers of `corners` are x, y, x, y… */
  polygon(corners: Float64Array, length: number, shape: Shape): void;
  /** Copies a canvas to (x, y), pixel for pixel. The canvas must never change. */
  image(image: HTMLCanvasElement, shape: Shape): void;
  sprite(sprite: Sprite, shape: Shape): void;
  /** One line at (x, y), with letters of the shape's `height`, and with 0 or 1 `turns`. */
  text(line: string, family: string, align: Align, shape: Shape): void;
  end(): void;
}

export type Align = NonNullable<TextStyle['align']>;

/** The value for a context's `font`. The family `''` is the default one. */
export function cssFont(family: string, size: number): string {
  return family ? `${size}px ${family},${MONOSPACE}` : `700 ${size}px ${MONOSPACE}`;
}

/** Rounds to a whole pixel. Two edges that should meet half-way between pixels round the same way. */
export function toPixel(position: number): number {
  return Math.floor(position + 0.5001);
}
