// Writes small files by their specifications, apart from the code that reads them.

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { crc32, deflateSync } from 'node:zlib';
import { onTestFinished } from 'vitest';

/** Writes files to a new folder, and returns a function that gives their paths. Objects become JSON. */
export function folder(files) {
  const root = mkdtempSync(join(tmpdir(), 'arcade-assets-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    const isBytes = typeof content === 'string' || content instanceof Uint8Array;
    writeFileSync(join(root, name), isBytes ? content : JSON.stringify(content));
  }
  return (name = '') => join(root, name);
}

/** An RGBA picture from rows of red values. 0 is clear. */
export function png(rows) {
  const uint32 = (value) => [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);
  const chunk = ([name, data]) => {
    const body = Buffer.from([...Buffer.from(name), ...data]);
    return [...uint32(data.length), ...body, ...uint32(crc32(body))];
  };
  const IHDR = [...uint32(rows[0].length), ...uint32(rows.length), 8, 6, 0, 0, 0];
  const lines = rows.flatMap((row) => [0, ...row.flatMap((red) => [red, 0, 0, red && 255])]);
  const chunks = Object.entries({ IHDR, IDAT: deflateSync(Buffer.from(lines)), IEND: [] });
  return Buffer.from([137, 80, 78, 71, 13, 10, 26, 10, ...chunks.flatMap(chunk)]);
}

/** The red values of a sprite, row by row. */
export const reds = (sprite) => [...sprite.rgba].filter((_, at) => at % 4 === 0);

/** Four tiles of 2 × 2, whose pixels are 11 to 14, 21 to 24 and so on. */
export const TILES = png([
  [11, 12, 21, 22],
  [13, 14, 23, 24],
  [31, 32, 41, 42],
  [33, 34, 43, 44],
]);

export const tileset = (inner = '', attributes = '') =>
  `<tileset name="set" tilewidth="2" tileheight="2" ${attributes}><image source="tiles.png"/>${inner}</tileset>`;

export const tmx = (inner, attributes = '') =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<map width="2" height="2" tilewidth="2" tileheight="2" ${attributes}>\n${inner}\n</map>\n`;

export const csvLayer = (cells, attributes = '') =>
  `<layer name="Ground" width="2" height="2" ${attributes}><data encoding="csv">\n${cells}\n</data></layer>`;

const word = (...values) => values.flatMap((value) => [value & 255, (value >> 8) & 255]);
const dword = (...values) => values.flatMap((value) => word(value, value >>> 16));
const zeros = (length) => new Array(length).fill(0);
const string = (text) => [...word(text.length), ...Buffer.from(text)];
const chunk = (type, data) => [...dword(data.length + 6), ...word(type), ...data];
const zlib = (bytes) => [...deflateSync(Buffer.from(bytes))];
const cel = ({ layer = 0, x = 0, y = 0, opacity = 255, z = 0 }, type, rest) =>
  chunk(0x2005, [...word(layer, x, y), opacity, ...word(type, z), ...zeros(5), ...rest]);

export const ase = {
  file({ width = 1, height = 1, depth = 32, flags = 1, clear = 0 }, ...frames) {
    const body = frames.flatMap((chunks, at) => {
      const data = chunks.flat();
      return [
        ...dword(data.length + 16),
        ...word(0xf1fa, chunks.length, 50 * (at + 1), 0),
        ...dword(0),
        ...data,
      ];
    });
    const sizes = word(0xa5e0, frames.length, width, height, depth);
    const header = [...dword(128 + body.length), ...sizes, ...dword(flags), ...zeros(10), clear];
    return Buffer.from([...header, ...zeros(128 - header.length), ...body]);
  },
  layer: ({ flags = 1, type = 0, depth = 0, mode = 0, opacity = 255 } = {}) =>
    chunk(0x2004, [
      ...word(flags, type, depth, 0, 0, mode),
      opacity,
      0,
      0,
      0,
      ...string('Body'),
      ...dword(0),
    ]),
  cel: (pixels, place = {}) => cel(place, 2, [...word(place.width ?? 1, 1), ...zlib(pixels)]),
  link: (frame, place = {}) => cel(place, 1, word(frame)),
  tiles: (cells) =>
    cel({}, 3, [
      ...word(cells.length, 1, 32),
      ...dword(0x1fffffff, 1 << 31, 1 << 30, 1 << 29),
      ...zeros(10),
      ...zlib(dword(...cells)),
    ]),
  tileset(side, count, pixels) {
    const head = [...dword(0, 6, count), ...word(side, side, 1), ...zeros(14), ...string('')];
    return chunk(0x2023, [...head, ...dword(zlib(pixels).length), ...zlib(pixels)]);
  },
  oldPalette: (colors) => chunk(0x0004, [...word(1), 0, colors.length, ...colors.flat()]),
  tag: (name, from, to, direction, repeat) =>
    chunk(0x2018, [
      ...word(1),
      ...zeros(8),
      ...word(from, to),
      direction,
      ...word(repeat),
      ...zeros(10),
      ...string(name),
    ]),
  slice: (name, ...box) => chunk(0x2022, [...dword(1, 2, 0), ...string(name), ...dword(0, ...box)]),
};
