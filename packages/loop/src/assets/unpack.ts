// The code that `@arcade/assets` writes for an import calls these functions. Nothing stores what it
// gives them, which is base64 of raw DEFLATE of:
//
//   JSON │ 0 │ the pixels or cells that the JSON leaves out, in the order in which it names them
//
// In the JSON, a list of cells is replaced by its bytes per cell. The lowest bytes of all its cells
// come first, because that compresses best. A map's pictures are packed apart, so that maps can
// share them: a sprite is replaced by the index of the list from which it is the next.

import { inflateSync, strFromU8, strToU8 } from 'fflate';
import type { Sprite } from '../cartridge/drawing/sprite.ts';
import { setLoadedAssets } from '../cartridge/loaded-assets.ts';
import { constant } from '../contract/state/constant.ts';
import { digest } from './digest.ts';
import type { MapLevel, TileMap } from './map.ts';
import type { Sheet } from './sheet.ts';

declare function atob(base64: string): string;

/** For the code that a build writes: turns a packed map into data. */
export function unpackMap(packed: string, pictures: readonly Sprite[][]): TileMap {
  const [{ tiles, levels }, take] = open<Pick<MapLevel, 'tiles'> & TileMap>(packed);
  const lists = pictures.map((sprites) => sprites.values());
  function fillSprite(owner: { sprite: unknown }): void {
    if (owner.sprite !== null) owner.sprite = lists[Number(owner.sprite)]!.next().value;
  }
  for (const tile of tiles) {
    if (!tile) continue;
    fillSprite(tile);
    constant([tile.properties, tile.shapes ?? null]);
  }
  for (const level of levels) {
    for (const layer of level.layers) {
      if (layer.kind === 'tiles' || layer.kind === 'values') {
        const count = layer.cols * layer.rows;
        Object.assign(layer, { cells: toNumbers(take(count * Number(layer.cells)), count) });
        if ('flips' in layer) Object.assign(layer, { flips: toNumbers(take(count), count) });
      }
      if (layer.kind === 'image') fillSprite(layer);
      else constant(layer);
    }
    constant([level.properties, level.neighbours]);
    Object.assign(level, { tiles });
  }
  return { levels };
}

/** For the code that a build writes: turns packed pictures into sprites. */
export function unpackSprites(packed: string): Sprite[] {
  const [sprites, take] = open<Sprite[]>(packed);
  return sprites.map((sprite) => {
    const rgba = new Uint8ClampedArray(take(sprite.width * sprite.height * 4));
    return { ...sprite, rgba };
  });
}

/** For the code that a build writes: turns a packed sheet into data. */
export function unpackSheet(packed: string, rest: Omit<Sheet, 'frames'>): Sheet {
  return {
    frames: unpackSprites(packed) as readonly Sprite[] as Sheet['frames'],
    ...constant(rest),
  };
}

/**
 * For the code that a build writes: cartridges get the assets that this digest stands for, or with
 * no digest none. It returns `value`, so that it can stand inside an expression.
 */
export function stampCartridges<Value>(assets?: number, value?: Value): Value | undefined {
  setLoadedAssets(assets === undefined ? undefined : { digest: assets, digestOf: digest });
  // A file that throws does not end its stamp.
  void Promise.resolve().then(() => setLoadedAssets(undefined));
  return value;
}

function open<Data>(packed: string): [data: Data, take: (length: number) => Uint8Array] {
  const bytes = inflateSync(strToU8(atob(packed), true));
  let offset = bytes.indexOf(0) + 1;
  const data = JSON.parse(strFromU8(bytes.subarray(0, offset - 1))) as Data;
  return [data, (length) => bytes.subarray(offset, (offset += length))];
}

function toNumbers(planes: Uint8Array, count: number): number[] {
  const numbers: number[] = [];
  for (let cell = 0; cell < count; cell++) {
    let number = 0;
    for (let at = cell, shift = 0; at < planes.length; at += count, shift += 8) {
      number |= planes[at]! << shift;
    }
    numbers.push(number);
  }
  return numbers;
}
