// A painter scales a sprite by one factor, and a turned tile may leave seams. So stretched,
// turned and faded tiles are drawn from copies.

import type { Sprite } from '../cartridge/drawing/sprite.ts';

const copies = /* @__PURE__ */ new WeakMap<Sprite, Map<number, Sprite>>();

/**
 * Returns a copy of a sprite in another size, made once.
 *
 * @param isTransposed - Whether its rows become columns.
 */
export function resample(
  sprite: Sprite,
  width: number,
  height: number,
  isTransposed: boolean,
  opacity = 1,
): Sprite {
  const hasSameSize = width === sprite.width && height === sprite.height;
  if (hasSameSize && !isTransposed && opacity === 1) return sprite;
  let known = copies.get(sprite);
  if (!known) copies.set(sprite, (known = new Map<number, Sprite>()));
  const key = (width * 8192 + height + opacity / 2) * (isTransposed ? -1 : 1);
  let copy = known.get(key);
  if (!copy) known.set(key, (copy = createCopy(sprite, width, height, isTransposed, opacity)));
  return copy;
}

function createCopy(
  sprite: Sprite,
  width: number,
  height: number,
  isTransposed: boolean,
  opacity: number,
): Sprite {
  const rgba = new Uint8ClampedArray(width * height * 4);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const across = ((pixel % width) + 0.5) / width;
    const down = (Math.floor(pixel / width) + 0.5) / height;
    const x = Math.floor((isTransposed ? down : across) * sprite.width);
    const y = Math.floor((isTransposed ? across : down) * sprite.height);
    const from = (y * sprite.width + x) * 4;
    for (let at = 0; at < 4; at++) rgba[pixel * 4 + at] = sprite.rgba[from + at]!;
    rgba[pixel * 4 + 3]! *= opacity;
  }
  return { width, height, rgba };
}
