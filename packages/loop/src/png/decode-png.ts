// Follows https://www.w3.org/TR/png-3/. The libraries that run in a page inflate without a limit.

import { strFromU8, strToU8, Unzlib } from 'fflate';
import { checkSpriteSize, type Sprite } from '../cartridge/drawing/sprite.ts';
import { crc32 } from '../contract/crc32.ts';
import { quote } from '../contract/text/sanitize.ts';
import { imageBytes, readPixels, type PngFormat } from './pixels.ts';

declare function atob(base64: string): string;

const SIGNATURE = '\x89PNG\r\n\x1a\n';
/** For each colour type: the samples in a pixel, and the bits that a sample may have. */
const COLOR_TYPES: Record<number, [channels: number, depths: number[]]> = {
  0: [1, [1, 2, 4, 8, 16]],
  2: [3, [8, 16]],
  3: [1, [1, 2, 4, 8]],
  4: [2, [8, 16]],
  6: [4, [8, 16]],
};
const INDEXED = 3;
/** DEFLATE data grows about 1,000 times at most, so one slice passes the limit by 4 MB at worst. */
const SLICE_BYTES = 4096;
/** Some programs write a little more than the picture, and browsers show such files. */
const SPARE_BYTES = 1024;

/** Decodes a PNG file of any colour type into one sprite. */
export function decodePng(png: string | Uint8Array): Sprite {
  const bytes = png instanceof Uint8Array ? png : bytesOfDataUrl(png);
  if (strFromU8(bytes.subarray(0, SIGNATURE.length), true) !== SIGNATURE) {
    throw new TypeError('The sprite sheet is not a PNG file. Export it as a PNG.');
  }
  const chunks = readChunks(bytes);
  const format = readFormat(chunks);
  return readPixels(inflate(chunks.IDAT, imageBytes(format)), format, damaged);
}

function bytesOfDataUrl(url: string): Uint8Array {
  const base64 = /^data:[^,]*;base64,([\w+/=]*)$/.exec(url)?.[1];
  if (base64 !== undefined) return strToU8(atob(base64), true);
  // A bundler writes a file of text without base64.
  if (String(url).startsWith('data:')) return strToU8(url);
  throw new TypeError(
    `spritesFromPng needs the content of a PNG, not ${quote(url)}. Write: import sheet from './tiles.png?inline'.`,
  );
}

type Chunks = Record<'IHDR' | 'PLTE' | 'tRNS' | 'IDAT', Uint8Array[]>;

/** A chunk is its length, its type, its data, and a CRC of those two. */
function readChunks(bytes: Uint8Array): Chunks {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const chunks: Chunks = { IHDR: [], PLTE: [], tRNS: [], IDAT: [] };
  for (let at = SIGNATURE.length; ;) {
    const end = at + 8 <= bytes.length ? at + 8 + view.getUint32(at) : Infinity;
    if (end + 4 > bytes.length) damaged('it is cut short');
    const type = strFromU8(bytes.subarray(at + 4, at + 8), true);
    if (type === 'IEND') return chunks;
    if (type in chunks) {
      if (crc32(bytes.subarray(at + 4, end)) !== view.getUint32(end)) {
        damaged(`the checksum of its ${type} is wrong`);
      }
      chunks[type as keyof Chunks].push(bytes.subarray(at + 8, end));
    }
    at = end + 4;
  }
}

function readFormat({ IHDR: [header], PLTE: [palette], tRNS: [clear] }: Chunks): PngFormat {
  if (header?.length !== 13) damaged('it has no header');
  const view = new DataView(header.buffer, header.byteOffset);
  const [width, height] = [view.getUint32(0), view.getUint32(4)];
  checkSpriteSize('The PNG', width, height);
  const [depth = 0, type = 0, compression, filtering, interlacing = 0] = header.subarray(8);
  const [channels = 0, depths = []] = COLOR_TYPES[type] ?? [];
  if (!depths.includes(depth) || compression || filtering || interlacing > 1) {
    damaged('its header names an unknown format');
  }
  if (type === INDEXED && !palette?.length) damaged('it has indexed colour and no palette');
  return {
    width,
    height,
    depth,
    channels,
    isInterlaced: interlacing === 1,
    // A file of another type may carry a palette too, as a suggestion.
    palette: type === INDEXED ? palette : undefined,
    clear,
  };
}

function inflate(parts: readonly Uint8Array[], size: number): Uint8Array {
  const data = new Uint8Array(size);
  let length = 0;
  const stream = new Unzlib((piece) => {
    if (length < size) data.set(piece.subarray(0, size - length), length);
    length += piece.length;
  });
  try {
    for (const part of parts) {
      for (let at = 0; at < part.length && length <= size + SPARE_BYTES; at += SLICE_BYTES) {
        stream.push(part.subarray(at, at + SLICE_BYTES));
      }
    }
  } catch {
    damaged('its pixels cannot be decompressed');
  }
  if (length > size + SPARE_BYTES) damaged('it holds far more pixels than its size allows');
  if (length < size) damaged('it has too few rows for its size');
  return data;
}

function damaged(cause: string): never {
  throw new RangeError(`The PNG is damaged: ${cause}. Export it again.`);
}
