import type { Sprite } from '../cartridge/drawing/sprite.ts';

export interface PngFormat {
  width: number;
  height: number;
  /** The bits in a sample. */
  depth: number;
  /** The samples in a pixel. */
  channels: number;
  isInterlaced: boolean;
  /** Red, green and blue for each index. */
  palette: Uint8Array | undefined;
  /** The opacity of each index, or the one colour that is clear. */
  clear: Uint8Array | undefined;
}

/** A smaller picture, made of every few pixels of the whole. */
interface Pass {
  left: number;
  top: number;
  stepX: number;
  stepY: number;
  cols: number;
  rows: number;
  rowBytes: number;
}

/** The left, the top and the two steps of each pass of an interlaced file. */
const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
] as const;

/** How long the inflated data must be. Each row starts with the number of its filter. */
export function imageBytes(format: PngFormat): number {
  return passesOf(format).reduce((sum, { rows, rowBytes }) => sum + rows * (1 + rowBytes), 0);
}

export function readPixels(
  data: Uint8Array,
  format: PngFormat,
  fail: (cause: string) => never,
): Sprite {
  const { width, height, depth, channels } = format;
  const rgba = new Uint8ClampedArray(width * height * 4);
  const pixelBytes = Math.ceil((depth * channels) / 8);
  let offset = 0;
  for (const { left, top, stepX, stepY, cols, rows, rowBytes } of passesOf(format)) {
    let above: Uint8Array = new Uint8Array(rowBytes);
    for (let y = 0; y < rows; y++) {
      const filter = data[offset++]!;
      if (filter > 4) fail('a row has an unknown filter');
      const row = data.subarray(offset, (offset += rowBytes));
      if (filter > 0) unfilter(filter, row, above, pixelBytes);
      above = row;
      const start = (top + y * stepY) * width + left;
      for (let x = 0; x < cols; x++) writePixel(rgba, (start + x * stepX) * 4, row, x, format);
    }
  }
  return { width, height, rgba };
}

function passesOf({ width, height, depth, channels, isInterlaced }: PngFormat): Pass[] {
  return (isInterlaced ? ADAM7 : [[0, 0, 1, 1] as const])
    .map(([left, top, stepX, stepY]) => {
      const [cols, rows] = [Math.ceil((width - left) / stepX), Math.ceil((height - top) / stepY)];
      const rowBytes = Math.ceil((cols * channels * depth) / 8);
      return { left, top, stepX, stepY, cols, rows, rowBytes };
    })
    .filter(({ cols, rows }) => cols > 0 && rows > 0);
}

/** A filter stores how each byte differs from a guess: the left one, the one above, their mean, or Paeth's. */
function unfilter(filter: number, row: Uint8Array, above: Uint8Array, pixelBytes: number): void {
  for (let at = 0; at < row.length; at++) {
    const left = at < pixelBytes ? 0 : row[at - pixelBytes]!;
    const up = above[at]!;
    if (filter === 1) row[at]! += left;
    else if (filter === 2) row[at]! += up;
    else if (filter === 3) row[at]! += (left + up) >> 1;
    else row[at]! += paeth(left, up, at < pixelBytes ? 0 : above[at - pixelBytes]!);
  }
}

function paeth(left: number, up: number, corner: number): number {
  const toLeft = Math.abs(up - corner);
  const toUp = Math.abs(left - corner);
  const toCorner = Math.abs(left + up - 2 * corner);
  return toLeft <= toUp && toLeft <= toCorner ? left : toUp <= toCorner ? up : corner;
}

function writePixel(
  rgba: Uint8ClampedArray,
  to: number,
  row: Uint8Array,
  x: number,
  { depth, channels, palette, clear }: PngFormat,
): void {
  if (palette) {
    const index = sampleOf(row, x, depth);
    for (let at = 0; at < 3; at++) rgba[to + at] = palette[index * 3 + at] ?? 0;
    rgba[to + 3] = clear?.[index] ?? 255;
    return;
  }
  const colors = channels < 3 ? 1 : 3;
  const toByte = 255 / ((1 << depth) - 1);
  let isClear = clear?.length === 2 * colors;
  for (let at = 0; at < 3; at++) {
    const sample = sampleOf(row, x * channels + (at % colors), depth);
    rgba[to + at] = sample * toByte;
    isClear &&= sample === sampleOf(clear!, at % colors, 16);
  }
  if (channels > colors) rgba[to + 3] = sampleOf(row, x * channels + colors, depth) * toByte;
  else rgba[to + 3] = isClear ? 0 : 255;
}

function sampleOf(bytes: Uint8Array, index: number, depth: number): number {
  if (depth === 8) return bytes[index]!;
  if (depth === 16) return (bytes[2 * index]! << 8) | bytes[2 * index + 1]!;
  const bit = index * depth;
  return (bytes[bit >> 3]! >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
}
