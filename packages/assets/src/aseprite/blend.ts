// The blend modes of https://www.w3.org/TR/compositing-1/, rounded as in Aseprite's own exports.

import type { Sprite } from '@arcade/loop/cartridge';
import { unknownFeature } from './byte-reader.ts';

type Rgb = [red: number, green: number, blue: number];
type Rgba = [...Rgb, alpha: number];
type Mode = (back: Rgb, front: Rgb) => Rgb;

/** The product of two shares of 255. */
export function multiply(a: number, b: number): number {
  const product = a * b + 128;
  return ((product >> 8) + product) >> 8;
}

const screen = (back: number, front: number): number => back + front - multiply(back, front);
const divide = (a: number, b: number): number =>
  a === 0 ? 0 : a >= b ? 255 : Math.floor((a * 255 + (b >> 1)) / b);
const hardLight = (back: number, front: number): number =>
  front < 128 ? multiply(back, 2 * front) : screen(back, 2 * front - 255);

function softLight(backByte: number, frontByte: number): number {
  const [back, front] = [backByte / 255, frontByte / 255];
  const lit = back <= 0.25 ? ((16 * back - 12) * back + 4) * back : Math.sqrt(back);
  const change = front <= 0.5 ? back * (1 - back) : lit - back;
  return Math.round((back + (2 * front - 1) * change) * 255);
}

const byChannel =
  (mix: (back: number, front: number) => number): Mode =>
  (back, front) => [mix(back[0], front[0]), mix(back[1], front[1]), mix(back[2], front[2])];

const each = (color: Rgb, change: (value: number) => number): Rgb => color.map(change) as Rgb;
const asShares = (color: Rgb): Rgb => each(color, (value) => value / 255);
const byColor =
  (mix: Mode): Mode =>
  (back, front) =>
    each(mix(asShares(back), asShares(front)), (share) => Math.trunc(share * 255));

const luminosity = ([red, green, blue]: Rgb): number => 0.3 * red + 0.59 * green + 0.11 * blue;
const saturation = (color: Rgb): number => Math.max(...color) - Math.min(...color);

function withLuminosity(color: Rgb, wanted: number): Rgb {
  const shift = wanted - luminosity(color);
  const moved = each(color, (value) => value + shift);
  const [middle, low, high] = [luminosity(moved), Math.min(...moved), Math.max(...moved)];
  if (low < 0) return each(moved, (value) => middle + ((value - middle) * middle) / (middle - low));
  if (high <= 1) return moved;
  return each(moved, (value) => middle + ((value - middle) * (1 - middle)) / (high - middle));
}

function withSaturation(color: Rgb, wanted: number): Rgb {
  const [low, range] = [Math.min(...color), saturation(color)];
  return each(color, (value) => (range > 0 ? ((value - low) * wanted) / range : 0));
}

/** By their numbers in a file. Normal has no function. */
const MODES: readonly (Mode | null)[] = [
  null,
  byChannel(multiply),
  byChannel(screen),
  byChannel((back, front) => hardLight(front, back)), // overlay
  byChannel(Math.min), // darken
  byChannel(Math.max), // lighten
  byChannel((back, front) => divide(back, 255 - front)), // colour dodge
  byChannel((back, front) => 255 - divide(255 - back, front)), // colour burn
  byChannel(hardLight),
  byChannel(softLight),
  byChannel((back, front) => Math.abs(back - front)), // difference
  byChannel((back, front) => back + front - 2 * multiply(back, front)), // exclusion
  byColor((back, front) =>
    withLuminosity(withSaturation(front, saturation(back)), luminosity(back)),
  ), // hue
  byColor((back, front) =>
    withLuminosity(withSaturation(back, saturation(front)), luminosity(back)),
  ), // saturation
  byColor((back, front) => withLuminosity(front, luminosity(back))), // colour
  byColor((back, front) => withLuminosity(back, luminosity(front))), // luminosity
  byChannel((back, front) => Math.min(255, back + front)), // addition
  byChannel((back, front) => Math.max(0, back - front)), // subtract
  byChannel(divide),
];

/** Where and how a picture is drawn over another. `opacity` is from 0 to 255. */
export interface Placement {
  x: number;
  y: number;
  opacity: number;
  blendMode: number;
}

export function blend(target: Sprite, source: Sprite, placement: Placement): void {
  const { x: left, y: top, opacity, blendMode } = placement;
  const mode = MODES[blendMode];
  if (mode === undefined) throw unknownFeature(`the blend mode ${blendMode}`);
  const [from, to] = [source.rgba, target.rgba];
  const right = Math.min(target.width, left + source.width);
  const bottom = Math.min(target.height, top + source.height);
  for (let y = Math.max(0, top); y < bottom; y++) {
    for (let x = Math.max(0, left); x < right; x++) {
      const [read, write] = [((y - top) * source.width + x - left) * 4, (y * target.width + x) * 4];
      const alpha = multiply(from[read + 3]!, opacity);
      if (alpha === 0) continue;
      if (to[write + 3] === 0 || (alpha === 255 && !mode)) {
        for (let at = 0; at < 3; at++) to[write + at] = from[read + at]!;
        to[write + 3] = alpha;
      } else {
        to.set(blendPixel(rgbAt(to, write), to[write + 3]!, rgbAt(from, read), alpha, mode), write);
      }
    }
  }
}

function rgbAt(rgba: Uint8ClampedArray, at: number): Rgb {
  return [rgba[at]!, rgba[at + 1]!, rgba[at + 2]!];
}

/** A mode counts only as far as there is something behind. The rest is blended normally. */
function blendPixel(
  back: Rgb,
  backAlpha: number,
  front: Rgb,
  alpha: number,
  mode: Mode | null,
): Rgba {
  const total = alpha + backAlpha - multiply(backAlpha, alpha);
  const over = (color: Rgb): Rgb =>
    byChannel((under, top) => under + Math.trunc(((top - under) * alpha) / total))(back, color);
  const normal = over(front);
  if (!mode) return [...normal, total];
  const blended = over(mode(back, front));
  const toward = (color: Rgb, share: number): Rgb =>
    byChannel((start, end) => start + multiply(end - start, share))(color, blended);
  return [...toward(toward(normal, backAlpha), multiply(backAlpha, alpha)), total];
}
