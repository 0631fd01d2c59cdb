import type { Sprite } from '@arcade/loop/cartridge';
import { quote } from '../files/asset-error.ts';
import { inflate } from '../files/inflate.ts';
import type { Spend } from '../files/limits.ts';
import { damaged } from './byte-reader.ts';
import type { AseLayer, AseTileset, CelImage, CelTiles, Palette } from './chunks.ts';
import type { AseFile } from './parse.ts';

/** Gives what a cel holds as RGBA. A cel may be larger than its sprite. */
export type CelDecoder = (
  content: CelImage | CelTiles,
  layer: AseLayer,
  palette: Palette,
) => Sprite;

/** Bounds the memory of one cel, which is let go after it is drawn. */
const MAX_CEL_PIXELS = 8192 * 8192;

export function createCelDecoder(file: AseFile, spend: Spend): CelDecoder {
  const { pixelBytes } = file;
  const tilePixels = new Map<AseTileset, Buffer>();

  function spendOn(layer: AseLayer, pixels: number): void {
    if (pixels > MAX_CEL_PIXELS) {
      throw new RangeError(`The layer ${quote(layer.name)} is too large. Crop the sprite.`);
    }
    spend('mergedPixels', pixels);
  }

  function readImage({ width, height, isCompressed, data }: CelImage, layer: AseLayer): Pixels {
    spendOn(layer, width * height);
    const size = width * height * pixelBytes;
    if (!isCompressed && data.length < size) throw damaged('a cel is cut short');
    const what = `The layer ${quote(layer.name)}`;
    return { width, height, data: isCompressed ? inflate(data, 'zlib', size, what) : data };
  }

  function readTiles(cel: CelTiles, layer: AseLayer): Pixels {
    const what = `The layer ${quote(layer.name)}`;
    const tileset = file.tilesets.get(layer.tileset!);
    if (!tileset?.data || tileset.width * tileset.height === 0) {
      throw new RangeError(`${what} has no tileset in this file. Convert it to a plain layer.`);
    }
    if (!tilePixels.has(tileset)) {
      const pixels = tileset.count * tileset.width * tileset.height;
      spend('pixels', pixels);
      tilePixels.set(tileset, inflate(tileset.data, 'zlib', pixels * pixelBytes, what));
    }
    const [width, height] = [cel.cols * tileset.width, cel.rows * tileset.height];
    spendOn(layer, width * height);
    const cells = inflate(cel.data, 'zlib', cel.cols * cel.rows * cel.tileBytes, what);
    const data = Buffer.alloc(width * height * pixelBytes, pixelBytes === 1 ? file.clearIndex : 0);
    const tiles = { ...tileset, data: tilePixels.get(tileset)! };
    for (let cell = 0; cell < cel.cols * cel.rows; cell++) {
      const value = cells.readUIntLE(cell * cel.tileBytes, cel.tileBytes);
      copyTile(data, cel, cell, value, tiles, pixelBytes);
    }
    return { width, height, data };
  }

  return (content, layer, palette) => {
    const pixels = content.kind === 'image' ? readImage(content, layer) : readTiles(content, layer);
    return toRgba(pixels, pixelBytes, palette, layer.isBackground ? -1 : file.clearIndex);
  };
}

/** A picture in the colour mode of its file. */
interface Pixels {
  width: number;
  height: number;
  data: Buffer;
}

function copyTile(
  target: Buffer,
  { cols, masks }: CelTiles,
  cell: number,
  value: number,
  { count, width, height, data }: Pixels & { count: number },
  pixelBytes: number,
): void {
  const tile = (value & masks.id) >>> 0;
  if (tile >= count) return;
  const corner = Math.floor(cell / cols) * height * cols * width + (cell % cols) * width;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const across = value & masks.flipX ? width - 1 - x : x;
      const down = value & masks.flipY ? height - 1 - y : y;
      const [col, row] = value & masks.diagonal ? [down, across] : [across, down];
      if (col >= width || row >= height) continue;
      const from = ((tile * height + row) * width + col) * pixelBytes;
      const to = (corner + y * cols * width + x) * pixelBytes;
      for (let at = 0; at < pixelBytes; at++) target[to + at] = data[from + at]!;
    }
  }
}

function toRgba(pixels: Pixels, pixelBytes: number, palette: Palette, clearIndex: number): Sprite {
  const { width, height, data } = pixels;
  const rgba = new Uint8ClampedArray(width * height * 4);
  if (pixelBytes === 4) rgba.set(data.subarray(0, rgba.length));
  else {
    for (let pixel = 0; pixel < width * height; pixel++) {
      const value = data[pixel * pixelBytes]!;
      if (pixelBytes === 2) {
        rgba[pixel * 4] = rgba[pixel * 4 + 1] = rgba[pixel * 4 + 2] = value;
        rgba[pixel * 4 + 3] = data[pixel * 2 + 1]!;
      } else if (value !== clearIndex) {
        for (let at = 0; at < 4; at++) rgba[pixel * 4 + at] = palette[value * 4 + at]!;
      }
    }
  }
  return { width, height, rgba };
}
