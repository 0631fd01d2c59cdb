// Files that the editors wrote, with counts and pictures that other programs made of them.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { spritesFromPng } from '@arcade/loop/png';
import { describe, expect, it } from 'vitest';
import { readMap, readSheet } from '../src/index.ts';

const data = process.env.ARCADE_REFERENCE_DATA;
const path = (name) => join(data, 'assets', name);

describe.skipIf(!data)('reference files', () => {
  const expected = data ? JSON.parse(readFileSync(path('expected.json'), 'utf8')) : {};

  it.each(Object.entries(expected))('counts what is in %s', async (name, counts) => {
    const reading = readMap(path(name), { onWarning: () => {} });
    if (typeof counts === 'string') return expect(reading).rejects.toThrow(counts);
    const { levels } = await reading;
    // The counts are in the order of the file, and LDtk lists the top layer first.
    const isLdtk = name.startsWith('ldtk');
    const layers = levels.flatMap((level) => (isLdtk ? level.layers.toReversed() : level.layers));
    const filled = (kind) =>
      layers
        .filter((layer) => layer.kind === kind)
        .map(({ cells }) => cells.filter(Boolean).length);
    const objects = layers.flatMap((layer) => layer.objects ?? []).length;
    expect(
      isLdtk
        ? { levels: levels.length, intGrids: filled('values'), objects }
        : { cells: filled('tiles'), objects },
    ).toEqual(counts);
  });

  it.each([
    ['basic-16x16', ['']],
    ['blend_multiply', ['']],
    ['indexed', ['_01']],
    ['layers_and_tags', ['_01', '_02', '_03', '_04']],
    ['tilemap', ['']],
    ['transparency', ['_01', '_02']],
  ])('gives the pixels that Aseprite exported of %s', async (name, suffixes) => {
    const { frames } = await readSheet(path(`aseprite/${name}.aseprite`));
    const words = ({ rgba }) =>
      new Uint32Array(rgba.buffer).map((word) => (word >>> 24 ? word : 0));
    suffixes.forEach((suffix, at) => {
      const [exported] = spritesFromPng(readFileSync(path(`aseprite/${name}${suffix}.png`)));
      const [own, theirs] = [words(frames[at]), words(exported)];
      expect([frames[at].width, frames[at].height]).toEqual([exported.width, exported.height]);
      expect(theirs.filter((word, pixel) => word !== own[pixel]).length).toBe(0);
    });
  });
});
