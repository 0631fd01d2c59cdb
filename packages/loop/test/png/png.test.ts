import { crc32, deflateSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { spritesFromPng } from '../../src/png/index.ts';

/** Writes a PNG by its specification. `rows` are the bytes of each row, with no filter. */
function png({
  width,
  rows,
  type,
  depth = 8,
  chunks = {},
  height = rows.length,
  interlace = 0,
  data = undefined,
}) {
  const uint32 = (value) => [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);
  const chunk = ([name, data]) => {
    const body = Buffer.from([...Buffer.from(name), ...data]);
    return [...uint32(data.length), ...body, ...uint32(crc32(body))];
  };
  const IHDR = [...uint32(width), ...uint32(height), depth, type, 0, 0, interlace];
  const IDAT = deflateSync(data ?? Buffer.from(rows.flatMap((row) => [0, ...row])));
  const all = Object.entries({ IHDR, ...chunks, IDAT, IEND: [] }).flatMap(chunk);
  return Uint8Array.from([137, 80, 78, 71, 13, 10, 26, 10, ...all]);
}

const pixels = (file) => Buffer.from(spritesFromPng(file)[0].rgba).toString('hex').match(/.{8}/g);

it.each([
  ['RGBA', { type: 6, width: 1, rows: [[1, 2, 3, 4]] }, '01020304'],
  ['RGB', { type: 2, width: 1, rows: [[1, 2, 3]] }, '010203ff'],
  ['RGB of 16 bits', { type: 2, depth: 16, width: 1, rows: [[255, 255, 2, 2, 0, 0]] }, 'ff0200ff'],
  [
    'RGB with one clear colour',
    {
      type: 2,
      width: 3,
      rows: [[1, 2, 3, 1, 2, 4, 0, 0, 0]],
      chunks: { tRNS: [0, 1, 0, 2, 0, 3] },
    },
    '01020300 010204ff 000000ff',
  ],
  ['grey and alpha', { type: 4, width: 1, rows: [[9, 7]] }, '09090907'],
  ['grey of 1 bit', { type: 0, depth: 1, width: 1, rows: [[128], [0]] }, 'ffffffff 000000ff'],
  [
    'a palette of 2 bits',
    {
      type: 3,
      depth: 2,
      width: 3,
      rows: [[0b00010000]],
      chunks: { PLTE: [1, 1, 1, 2, 2, 2], tRNS: [0] },
    },
    '01010100 020202ff 01010100',
  ],
  [
    'one pixel with a clear colour',
    { type: 2, width: 1, rows: [[1, 2, 3]], chunks: { tRNS: [0, 1, 0, 2, 0, 3] } },
    '01020300',
  ],
  [
    // Passes 1, 4, 6 and 7 have the pixels (0, 0), (2, 0), (1, 0) and the second row.
    'interlaced grey of 2 bits',
    {
      type: 0,
      depth: 2,
      width: 3,
      height: 2,
      interlace: 1,
      rows: [[0x40], [0xc0], [0x80], [0b11000100]],
    },
    '555555ff aaaaaaff ffffffff ffffffff 000000ff 555555ff',
  ],
  [
    'the four filters',
    {
      type: 0,
      width: 2,
      height: 4,
      rows: [],
      data: Buffer.from([1, 10, 6, 2, 1, 1, 3, 1, 1, 4, 1, 1]),
    },
    [10, 16, 11, 17, 6, 12, 7, 13]
      .map((grey) => `${grey.toString(16).padStart(2, '0').repeat(3)}ff`)
      .join(' '),
  ],
])('reads %s', (_, image, expected) => {
  expect(pixels(png(image)).join(' ')).toBe(expected);
});

it('cuts a sheet into frames, row by row, from a data URL', () => {
  const rows = [0, 1, 2, 3, 4].map((y) => [0, 1, 2, 3, 4, 5, 6].map((x) => 10 * y + x));
  const url = `data:image/png;base64,${Buffer.from(png({ type: 0, width: 7, rows })).toString('base64')}`;
  const frames = spritesFromPng(url, { width: 2, height: 1, spacing: 1, margin: 1 });
  expect(frames.map(({ rgba }) => [rgba[0], rgba[4]])).toEqual([
    [11, 12],
    [14, 15],
    [31, 32],
    [34, 35],
  ]);
});

it('leaves the rest of a sheet unused', () => {
  const rows = Array.from({ length: 40 }, (_, y) =>
    Array.from({ length: 70 }, (_, x) => x + 4 * y),
  );
  const frames = spritesFromPng(png({ type: 0, width: 70, rows }), { width: 16, height: 16 });
  expect(frames.map(({ rgba }) => rgba[0])).toEqual([0, 16, 32, 48, 64, 80, 96, 112]);
});

const good = { type: 0, width: 3, rows: [[1, 2, 3]] };

it.each([
  ['/assets/tiles.png', {}, "Write: import sheet from './tiles.png?inline'"],
  [Buffer.from('GIF89a'.repeat(9)), {}, 'is not a PNG file'],
  [png(good).slice(0, 45), {}, 'The PNG is damaged'],
  [png(good).with(43, 0), {}, 'The PNG is damaged'],
  [png({ ...good, width: 60_000, height: 60_000 }), {}, 'has 60000 × 60000 pixels'],
  [png({ ...good, height: 2 }), {}, 'it has too few rows for its size'],
  [png({ ...good, type: 3 }), {}, 'it has indexed colour and no palette'],
  [png({ ...good, type: 2, depth: 4 }), {}, 'its header names an unknown format'],
  [png({ ...good, data: Buffer.from([5, 1, 2, 3]) }), {}, 'a row has an unknown filter'],
  [png({ ...good, data: Buffer.alloc(8e6) }), {}, 'it holds far more pixels than its size allows'],
  [png(good), { width: 4 }, 'A PNG of 3 × 1 pixels has no room for a frame of 4 × 1'],
  [png(good), { width: 0 }, 'has no room'],
])('names what is wrong with file %#', (file, layout, message) => {
  expect(() => spritesFromPng(file, layout)).toThrow(message);
});
