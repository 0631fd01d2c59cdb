import { describe, expect, it } from 'vitest';
import { readSheet } from '../src/index.ts';
import { ase, folder, reds, TILES } from './files.ts';

const read = (bytes) => readSheet(folder({ 'hero.aseprite': bytes })('hero.aseprite'));
const pixels = async (header, ...chunks) => [
  ...(await read(ase.file(header, chunks))).frames[0].rgba,
];
const red = (value) => [value, 0, 0, 255];

describe("Aseprite's own file", () => {
  it('has durations, linked cels, tags and slices', async () => {
    const first = [
      ase.layer(),
      ase.cel(red(9)),
      ase.tag('hit', 0, 5, 3, 2),
      ase.slice('box', -1, 2, 3, 4, 5, 6),
    ];
    const sheet = await read(ase.file({}, first, [], [ase.link(0)]));
    expect(sheet.frames.map((frame) => [frame.duration, ...reds(frame)])).toEqual([
      [50, 9],
      [100, 0],
      [150, 9],
    ]);
    expect(sheet.tags).toEqual([
      { name: 'hit', from: 0, to: 2, direction: 'pingpong_reverse', repeat: 2 },
    ]);
    expect(sheet.slices).toEqual([
      { name: 'box', frame: 0, x: -1, y: 2, width: 3, height: 4, pivot: { x: 5, y: 6 } },
    ]);
  });

  it('has grey and indexed colour, where only the background shows the clear index', async () => {
    expect(await pixels({ depth: 16 }, ase.layer(), ase.cel([7, 200]))).toEqual([7, 7, 7, 200]);
    const palette = ase.oldPalette([
      [1, 2, 3],
      [4, 5, 6],
    ]);
    const indexed = (flags) =>
      pixels(
        { depth: 8, width: 2, clear: 1 },
        palette,
        ase.layer({ flags }),
        ase.cel([0, 1], { width: 2 }),
      );
    expect(await indexed(1)).toEqual([1, 2, 3, 255, 0, 0, 0, 0]);
    expect(await indexed(9)).toEqual([1, 2, 3, 255, 4, 5, 6, 255]);
  });

  it('leaves out hidden groups and reference layers, and follows the z-index', async () => {
    const layers = [{}, {}, { type: 1, flags: 0 }, { depth: 1 }, { flags: 65 }].map(ase.layer);
    const cels = (z) => [
      ase.cel(red(1), { z }),
      ...[1, 3, 4].map((layer) => ase.cel(red(layer + 1), { layer })),
    ];
    expect(await pixels({}, ...layers, ...cels(0))).toEqual(red(2));
    expect(await pixels({}, ...layers, ...cels(1))).toEqual(red(1));
  });

  it("uses a group's opacity only if the file asks for it", async () => {
    const chunks = [
      ase.layer({ type: 1, opacity: 51 }),
      ase.layer({ depth: 1 }),
      ase.cel(red(9), { layer: 1 }),
    ];
    expect(await pixels({ flags: 1 }, ...chunks)).toEqual([9, 0, 0, 255]);
    expect(await pixels({ flags: 3 }, ...chunks)).toEqual([9, 0, 0, 51]);
  });

  it('flips the tiles of a tilemap', async () => {
    const tileset = ase.tileset(2, 2, [...new Array(16).fill(0), ...[1, 2, 3, 4].flatMap(red)]);
    const cells = [1, 0x8000_0001, 0x4000_0001, 0x2000_0001, 0];
    const { frames } = await read(
      ase.file({ width: 10, height: 2 }, [tileset, ase.layer({ type: 2 }), ase.tiles(cells)]),
    );
    expect(reds(frames[0]).join('')).toBe('1221341300' + '3443122400');
  });

  // The formulas of the W3C for (204, 102, 51) behind (51, 153, 255), worked out in shares of 1.
  it.each([
    ['multiply', 1, [41, 61, 51]],
    ['screen', 2, [214, 194, 255]],
    ['overlay', 3, [173, 122, 102]],
    ['darken', 4, [51, 102, 51]],
    ['lighten', 5, [204, 153, 255]],
    ['colour dodge', 6, [255, 255, 255]],
    ['colour burn', 7, [0, 0, 51]],
    ['hard light', 8, [82, 133, 255]],
    ['soft light', 9, [180, 114, 114]],
    ['difference', 10, [153, 51, 204]],
    ['exclusion', 11, [173, 133, 204]],
    ['hue', 12, [65, 142, 218]],
    ['saturation', 13, [230, 94, 26]],
    ['colour', 14, [44, 146, 248]],
    ['luminosity', 15, [211, 109, 58]],
    ['addition', 16, [255, 255, 255]],
    ['subtract', 17, [153, 0, 0]],
    ['divide', 18, [255, 170, 51]],
  ])('blends by %s', async (_, mode, expected) => {
    const cels = [ase.cel([204, 102, 51, 255]), ase.cel([51, 153, 255, 255], { layer: 1 })];
    const blended = await pixels({}, ase.layer(), ase.layer({ mode }), ...cels);
    expected.forEach((value, at) => expect(Math.abs(blended[at] - value)).toBeLessThanOrEqual(1));
  });

  const good = ase.file({}, [ase.layer(), ase.cel(red(1))]);

  it.each([
    [good.subarray(0, -3), 'hero.aseprite: It is cut short. Save it again in Aseprite'],
    [good.subarray(0, 60), 'It is cut short'],
    [TILES, 'It is not an Aseprite file'],
    [
      ase.file({}, [ase.layer({ type: 7 })]),
      'a layer of type 7, which may be from a newer Aseprite',
    ],
    [ase.file({}, [ase.layer(), ase.link(0)]), 'a linked cel leads nowhere'],
    [
      ase.file({}, [ase.layer(), ase.cel(new Array(1e5).fill(0))]),
      'inflates to more than its size allows',
    ],
    [ase.file({ width: 5000 }, []), 'It has 5000 × 1 pixels'],
    [
      ase.file({ width: 4096, height: 4096 }, ...new Array(7).fill([])),
      'the limit is 100,000,000 pixels',
    ],
  ])('is refused with its cause: %#', async (bytes, message) => {
    await expect(read(bytes)).rejects.toThrow(message);
  });
});

describe('an exported sheet', () => {
  const frame = (x, y, more = {}) =>
    JSON.stringify({ frame: { x, y, w: 2, h: 2 }, duration: 80, ...more });
  const readExport = (frames, meta = {}) => {
    const json = `{ "frames": ${frames}, "meta": ${JSON.stringify({ image: 'hero.png', ...meta })} }`;
    return readSheet(folder({ 'hero.json': json, 'hero.png': TILES })('hero.json'));
  };

  it('keeps the order of the file, as a list or by name', async () => {
    const [one, other] = [frame(2, 0), frame(0, 2)];
    for (const frames of [
      `[${one}, ${other}]`,
      `{ "b": ${one}, "a": ${other} }`,
      `{ "10": ${one}, "9": ${other} }`,
    ]) {
      expect((await readExport(frames)).frames.map(reds)).toEqual([
        [21, 22, 23, 24],
        [31, 32, 33, 34],
      ]);
    }
  });

  it('gets back the edges that were trimmed, and has its tags', async () => {
    const trimmed = frame(0, 0, {
      spriteSourceSize: { x: 1, y: 0, w: 2, h: 2 },
      sourceSize: { w: 3, h: 2 },
    });
    const tag = { name: 'run', from: 0, to: 0, direction: 'pingpong' };
    const { frames, tags } = await readExport(`[${trimmed}]`, {
      frameTags: [{ ...tag, repeat: '3' }],
    });
    expect([frames[0].duration, reds(frames[0])]).toEqual([80, [0, 11, 12, 0, 13, 14]]);
    expect(tags).toEqual([{ ...tag, repeat: 3 }]);
  });

  it('is refused if its picture is missing or too small', async () => {
    await expect(readExport(`[${frame(0, 0)}]`, { image: 'old.png' })).rejects.toThrow(
      '"old.png" is missing',
    );
    await expect(readExport(`[${frame(3, 0)}]`)).rejects.toThrow('A frame lies outside "hero.png"');
  });
});
