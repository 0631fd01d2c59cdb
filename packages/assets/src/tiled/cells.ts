// A global tile id, or gid, has 32 bits:
//
//   H V D R nnnn…    H, V and D are the three flips, R is only for hexagons, and n is the tile

import type { Area } from '@arcade/loop/cartridge';
import { quote } from '../files/asset-error.ts';
import { inflate } from '../files/inflate.ts';
import type { Spend } from '../files/limits.ts';
import type { TiledLayer, TiledMap } from './schema.ts';

/** A rectangle of a layer, in cells. A finite layer is one chunk. */
export interface Chunk extends Area {
  gids: Uint32Array;
}

export function tileOf(gid: number): number {
  return gid & 0x0fff_ffff;
}

/** As the `flips` of a layer have them. */
export function flipsOf(gid: number): number {
  return (gid >>> 31) | ((gid >>> 29) & 2) | ((gid >>> 27) & 4);
}

export function readChunks(layer: TiledLayer, map: TiledMap, spend: Spend): Chunk[] {
  const { width = map.width, height = map.height, data = [] } = layer;
  const isEmpty = typeof data === 'string' ? data.trim() === '' : data.length === 0;
  const chunks =
    layer.chunks ?? (map.infinite && isEmpty ? [] : [{ x: 0, y: 0, width, height, data }]);
  return chunks.map(({ data, ...area }) => {
    spend('cells', area.width * area.height);
    return { ...area, gids: decode(data, area.width * area.height, layer) };
  });
}

/** The smallest rectangle of cells around all tiles. */
export function boundsOf(chunks: readonly Chunk[]): Area {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, gids } of chunks) {
    gids.forEach((gid, at) => {
      if (tileOf(gid) === 0) return;
      const [col, row] = [x + (at % width), y + Math.floor(at / width)];
      [left, right] = [Math.min(left, col), Math.max(right, col)];
      [top, bottom] = [Math.min(top, row), Math.max(bottom, row)];
    });
  }
  if (left > right) return { x: 0, y: 0, width: 1, height: 1 };
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** Joins chunks into one list for a rectangle that holds all their tiles. */
export function joinChunks(
  chunks: readonly Chunk[],
  bounds: Area,
): { cells: number[]; flips?: number[] } {
  const blank = (): number[] => new Array<number>(bounds.width * bounds.height).fill(0);
  const cells = blank();
  let flips: number[] | undefined;
  for (const { x, y, width, gids } of chunks) {
    for (let at = 0; at < gids.length; at++) {
      const gid = gids[at]!;
      if (tileOf(gid) === 0) continue;
      const row = y - bounds.y + Math.floor(at / width);
      const cell = row * bounds.width + x - bounds.x + (at % width);
      cells[cell] = tileOf(gid);
      if (flipsOf(gid) !== 0) (flips ??= blank())[cell] = flipsOf(gid);
    }
  }
  return { cells, ...(flips && { flips }) };
}

function decode(data: string | unknown[], count: number, layer: TiledLayer): Uint32Array {
  const { encoding, compression } = layer;
  const what = `The layer ${quote(layer.name)}`;
  function fail(problem: string): never {
    throw new RangeError(`${what} ${problem}. Save the map again in Tiled, with the format CSV.`);
  }
  const checkLength = (length: number): void => {
    if (length !== count) fail(`has ${Math.floor(length)} cells, but its size needs ${count}`);
  };

  if (typeof data !== 'string' || encoding === 'csv') {
    const values = typeof data === 'string' ? data.trim().replace(/,$/, '').split(',') : data;
    checkLength(values.length);
    const gids = new Uint32Array(count);
    for (let at = 0; at < count; at++) {
      const gid = Number(values[at]);
      // Some programs write the bits as a signed number.
      if (gid >>> 0 !== gid && (gid | 0) !== gid) fail(`has no valid tile in cell ${at + 1}`);
      gids[at] = gid;
    }
    return gids;
  }
  if (encoding !== 'base64') fail(`has the unknown encoding ${quote(encoding)}`);
  let bytes: Buffer = Buffer.from(data, 'base64');
  if (compression === 'zlib' || compression === 'gzip' || compression === 'zstd') {
    bytes = inflate(bytes, compression, count * 4, what);
  } else if (compression) fail(`has the unknown compression ${quote(compression)}`);
  checkLength(bytes.length / 4);
  return new Uint32Array(count).map((_, at) => bytes.readUInt32LE(at * 4));
}
