// Writes what the `unpack` functions of @arcade/loop/assets read. The layout is described there.

import { deflateRawSync } from 'node:zlib';
import type { Layer } from '@arcade/loop/assets';
import type { Sprite } from '@arcade/loop/cartridge';
import type { ParsedMap } from '../map/parsed-map.ts';

export interface PackedMap {
  packed: string;
  /** The packed sprites of each tileset and each image layer. */
  pictures: string[];
}

export function packMap(map: ParsedMap): PackedMap {
  const lists: Sprite[][] = [];
  const listOfTileset = new Map<string, number>();
  const planes: Uint8Array[] = [];

  const tiles = map.tiles.map((tile) => {
    if (!tile?.sprite) return tile;
    if (!listOfTileset.has(tile.tileset)) listOfTileset.set(tile.tileset, lists.push([]) - 1);
    const list = listOfTileset.get(tile.tileset)!;
    lists[list]!.push(tile.sprite);
    return { ...tile, sprite: list };
  });

  function packLayer(layer: Layer): object {
    if (layer.kind === 'objects') return layer;
    if (layer.kind === 'image')
      return { ...layer, sprite: layer.sprite && lists.push([layer.sprite]) - 1 };
    const flips = layer.kind === 'tiles' ? layer.flips : undefined;
    return { ...layer, cells: addPlanes(layer.cells), flips: flips && addPlanes(flips) };
  }

  /** Returns the bytes per number. */
  function addPlanes(numbers: readonly number[]): number {
    let largest = 0;
    for (const number of numbers) largest |= number;
    const count = Math.max(1, Math.ceil((32 - Math.clz32(largest)) / 8));
    for (let byte = 0; byte < count; byte++) {
      const plane = new Uint8Array(numbers.length);
      for (let at = 0; at < plane.length; at++) plane[at] = numbers[at]! >> (8 * byte);
      planes.push(plane);
    }
    return count;
  }

  const levels = map.levels.map((level) => ({ ...level, layers: level.layers.map(packLayer) }));
  return { packed: pack({ tiles, levels }, planes), pictures: lists.map(packSprites) };
}

export function packSprites(sprites: readonly Sprite[]): string {
  return pack(
    sprites.map((sprite) => ({ ...sprite, rgba: undefined })),
    sprites.map(({ rgba }) => new Uint8Array(rgba.buffer, rgba.byteOffset, rgba.length)),
  );
}

function pack(data: unknown, parts: readonly Uint8Array[]): string {
  const json = Buffer.from(`${JSON.stringify(data)}\0`);
  return deflateRawSync(Buffer.concat([json, ...parts])).toString('base64');
}
