import type { Area, Sprite } from '@arcade/loop/cartridge';
import { checkSides, type Spend } from '../files/limits.ts';

export function createBlank(width: number, height: number, spend: Spend): Sprite {
  checkSides('A picture in it', width, height);
  spend('pixels', width * height);
  return { width, height, rgba: new Uint8ClampedArray(width * height * 4) };
}

/** Returns a part of a picture. What lies outside the picture is clear. */
export function crop(source: Sprite, { x, y, width, height }: Area, spend: Spend): Sprite {
  const part = createBlank(width, height, spend);
  paste(part, source, -x, -y);
  return part;
}

/** Copies a picture into another, with no blending. */
export function paste(target: Sprite, source: Sprite, x: number, y: number): void {
  const [left, right] = [Math.max(0, x), Math.min(target.width, x + source.width)];
  const bottom = left < right ? Math.min(target.height, y + source.height) : 0;
  for (let row = Math.max(0, y); row < bottom; row++) {
    const from = ((row - y) * source.width + left - x) * 4;
    const pixels = source.rgba.subarray(from, from + (right - left) * 4);
    target.rgba.set(pixels, (row * target.width + left) * 4);
  }
}

/** Returns a picture whose pixel (x, y) is the one of `source` at the index that `find` gives. */
export function remap(
  source: Sprite,
  width: number,
  height: number,
  spend: Spend,
  find: (x: number, y: number) => number,
): Sprite {
  const target = createBlank(width, height, spend);
  const [from, to] = [new Uint32Array(source.rgba.buffer), new Uint32Array(target.rgba.buffer)];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) to[y * width + x] = from[find(x, y)]!;
  }
  return target;
}

export function resize(source: Sprite, width: number, height: number, spend: Spend): Sprite {
  const column = (x: number): number => Math.floor(((x + 0.5) * source.width) / width);
  const row = (y: number): number => Math.floor(((y + 0.5) * source.height) / height);
  return remap(source, width, height, spend, (x, y) => row(y) * source.width + column(x));
}

/** A picture with no pixel to show is `null`, so that it is neither packed nor drawn. */
export function unlessClear(sprite: Sprite): Sprite | null {
  for (let at = 3; at < sprite.rgba.length; at += 4) if (sprite.rgba[at] !== 0) return sprite;
  return null;
}
