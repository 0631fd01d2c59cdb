/**
 * Sprites from a PNG file. This is a separate entry point, so that only the games that use it carry
 * the decoder.
 *
 * @example
 * ```ts
 * import { spritesFromPng } from '@arcade/loop/png';
 *
 * // In a cartridge: import sheet from './tiles.png?inline';
 * const sheet =
 *   'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAIAAAABCAIAAAB7QOjdAAAADUlEQVR4nGP4zwAE/wEHAAH/4iOeWQAAAABJRU5ErkJggg==';
 * const [red, blue] = spritesFromPng(sheet, { width: 1, height: 1 });
 * console.log(red!.rgba.join(), blue!.rgba.join()); // 255,0,0,255 0,0,255,255
 * ```
 *
 * @packageDocumentation
 */
import { decodePng } from './decode-png.ts';
import type { Sprite } from '../cartridge/drawing/sprite.ts';

const MAX_FRAMES = 65_536;

/** How the frames of a sprite sheet are laid out, in pixels. */
export interface SheetLayout {
  /** The width of a frame. The default is the whole width. */
  width?: number;
  /** The height of a frame. The default is the whole height. */
  height?: number;
  /** The gap between two frames. The default is 0. */
  spacing?: number;
  /** The border around all the frames. The default is 0. */
  margin?: number;
}

/**
 * Cuts a PNG into sprites, row by row. Without a layout, the whole picture is one sprite. What is
 * left over at the right and the bottom is not used.
 *
 * @param png - The bytes of the file, or a `data:` URL. Importing `./tiles.png?inline` gives one.
 * @throws TypeError or RangeError if the file is no PNG, is too large, or has no room for a frame.
 */
export function spritesFromPng(png: string | Uint8Array, layout: SheetLayout = {}): Sprite[] {
  const sheet = decodePng(png);
  const { spacing = 0, margin = 0 } = layout;
  const { width = sheet.width - 2 * margin, height = sheet.height - 2 * margin } = layout;
  const cols = countFrames(sheet.width, width, margin, spacing);
  const rows = countFrames(sheet.height, height, margin, spacing);
  const atLeast = (min: number) => (value: number) => Number.isInteger(value) && value >= min;
  if (![width, height, cols, rows].every(atLeast(1)) || ![spacing, margin].every(atLeast(0))) {
    throw new RangeError(
      `A PNG of ${sheet.width} × ${sheet.height} pixels has no room for a frame of ${width} × ${height}. Check the width, height, spacing and margin.`,
    );
  }
  if (cols * rows > MAX_FRAMES) {
    throw new RangeError(`A PNG may have ${MAX_FRAMES} frames, not ${cols * rows}. Split it.`);
  }
  return Array.from({ length: cols * rows }, (_, frame) => {
    const left = margin + (frame % cols) * (width + spacing);
    const top = margin + Math.floor(frame / cols) * (height + spacing);
    const rgba = new Uint8ClampedArray(width * height * 4);
    for (let y = 0; y < height; y++) {
      const start = ((top + y) * sheet.width + left) * 4;
      rgba.set(sheet.rgba.subarray(start, start + width * 4), y * width * 4);
    }
    return { width, height, rgba };
  });
}

/** As in Tiled, the last frame may reach into the margin, unless the frames fit exactly without it. */
function countFrames(side: number, frame: number, margin: number, spacing: number): number {
  const exact = (side - 2 * margin + spacing) / (frame + spacing);
  return Number.isInteger(exact)
    ? exact
    : Math.floor((side - margin + spacing) / (frame + spacing));
}
