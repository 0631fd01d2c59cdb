import type { Sprite } from '@arcade/loop/cartridge';
import { cssFont, type Align, type Shape } from '../surface.ts';
import { MAX_SIDE } from './atlas.ts';

/** Past this many pixels in all, or looks of one text, the cache starts afresh. */
const MAX_PIXELS = 8_000_000;
const MAX_LOOKS = 64;
/** Letters may reach this many pixels past the box that the browser measures. */
const PADDING = 2;

/** A line of text as a picture. */
export interface TextSprite extends Sprite {
  /** How far the text's own position is from the picture's corner. */
  left: number;
  top: number;
  family: string;
  align: Align;
  size: number;
  color: string;
}

/** Returns the picture of a line, or nothing if it is too large for a texture. */
export type TextCache = (
  line: string,
  family: string,
  align: Align,
  shape: Shape,
) => TextSprite | undefined;

/** A whole line is painted by Canvas 2D, so that kerning, joined scripts and emoji come out the same. */
export function createTextCache(): TextCache {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  const byLine = new Map<string, TextSprite[]>();
  let pixels = 0;

  function paint(
    ...[line, family, align, { height: size, color }]: Parameters<TextCache>
  ): ReturnType<TextCache> {
    const font = cssFont(family, size);
    const look = { font, textAlign: align, textBaseline: 'middle', fillStyle: color };
    const box = Object.assign(context, look).measureText(line);
    const left = Math.ceil(box.actualBoundingBoxLeft) + PADDING;
    const top = Math.ceil(box.actualBoundingBoxAscent) + PADDING;
    const width = left + Math.ceil(box.actualBoundingBoxRight) + PADDING;
    const height = top + Math.ceil(box.actualBoundingBoxDescent) + PADDING;
    if (Math.max(width, height) > MAX_SIDE) return undefined;
    if (width > canvas.width) canvas.width = width;
    if (height > canvas.height) canvas.height = height;
    context.clearRect(0, 0, width, height);
    // A change of size has reset the context.
    Object.assign(context, look).fillText(line, left, top);
    const rgba = context.getImageData(0, 0, width, height).data;
    const sprite = { width, height, rgba, left, top, family, align, size, color };
    if (pixels > MAX_PIXELS) {
      byLine.clear();
      pixels = 0;
    }
    pixels += width * height;
    byLine.set(line, [sprite, ...(byLine.get(line) ?? []).slice(0, MAX_LOOKS - 1)]);
    return sprite;
  }

  return (line, family, align, shape) => {
    const known = byLine.get(line);
    for (let at = 0; known && at < known.length; at++) {
      const sprite = known[at]!;
      const isSameFont = sprite.size === shape.height && sprite.family === family;
      if (isSameFont && sprite.color === shape.color && sprite.align === align) return sprite;
    }
    return paint(line, family, align, shape);
  };
}
