// Replays store what comes of these digests. If a release changes one, no replay is lost: it is
// then checked by its last state, as after an edit.

import { createHash } from 'node:crypto';
import type { Layer, MapTile, Sheet } from '@arcade/loop/assets';
import { quote } from '../files/asset-error.ts';
import type { ParsedMap } from '../map/parsed-map.ts';

/**
 * A digest for each part of an asset that rules can read, by the part's name, such as
 * `layer "Ground"`. Pictures, colours and whatever else only a drawing reads are in none.
 */
export type Digests = Readonly<Record<string, number>>;

export function digestOf(...parts: (string | Uint32Array)[]): number {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(part);
  return hash.digest().readUInt32BE();
}

export function digestsOfMap({ tiles, levels }: ParsedMap): Digests {
  const digests: Record<string, number> = {};
  function add(name: string, data: unknown, ...lists: (readonly number[])[]): void {
    const json = JSON.stringify([digests[name], data]);
    digests[name] = digestOf(json, ...lists.map((list) => new Uint32Array(list)));
  }
  add('the properties of tiles', tiles.flatMap(meaningOfTile));
  for (const { layers, ...level } of levels) {
    const title = `level ${quote(level.name)}`;
    const read = layers
      .filter((layer) => layer.kind !== 'image')
      .filter(({ properties }) => properties.detail !== true);
    add(title, [{ ...level, background: undefined }, [...new Set(read.map(({ name }) => name))]]);
    for (const layer of read) {
      const name = `layer ${quote(layer.name)} of ${title}`;
      add(name, ...meaningOfLayer(layer));
    }
  }
  return digests;
}

/** Rules may time an attack by its animation, or take a hit box from a slice. */
export function digestsOfSheet({ frames, tags, slices }: Sheet): Digests {
  const timing = frames.map(({ width, height, duration }) => [width, height, duration]);
  return { 'the tags, durations or slices': digestOf(JSON.stringify([timing, tags, slices])) };
}

function meaningOfTile(tile: MapTile | null, number: number): unknown[] {
  const { type = '', properties = {}, shapes } = tile ?? {};
  const isPlain = type === '' && Object.keys(properties).length === 0 && !shapes;
  return isPlain ? [] : [[number, type, properties, shapes]];
}

function meaningOfLayer(
  layer: Exclude<Layer, { kind: 'image' }>,
): [unknown, ...(readonly number[])[]] {
  const { kind, x, y, properties } = layer;
  if (kind === 'objects') return [[x, y, properties, layer.objects]];
  const grid = [x, y, properties, layer.cols, layer.cellWidth, layer.cellHeight];
  if (kind === 'tiles') return [grid, layer.cells, layer.flips ?? []];
  const names = Object.entries(layer.values).map(([value, { name }]) => [value, name]);
  return [[grid, names], layer.cells];
}
