import type { ImageLayer, MapLevel, MapTile, TileLayer } from '@arcade/loop/assets';
import type { Sprite } from '@arcade/loop/cartridge';
import { isAseprite } from '../aseprite/parse.ts';
import { readAseprite } from '../aseprite/read-aseprite.ts';
import type { Context, SourceFile } from '../files/context.ts';
import { count, LIMITS, type Spend } from '../files/limits.ts';
import { decodeImage } from '../pixels/decode-image.ts';
import { remap } from '../pixels/sprites.ts';

/** A map as a reader gives it. Its levels get their shared `tiles` when it is unpacked. */
export interface ParsedMap {
  tiles: (MapTile | null)[];
  levels: ParsedLevel[];
}

export type ParsedLevel = Omit<MapLevel, 'tiles'>;

/** Each repeat of a pattern is drawn by itself, so a small one is repeated to this size first. */
const MIN_PATTERN_SIDE = 128;

/** Both editors also take an Aseprite file as a picture, and show its first frame. */
export function readPicture(file: SourceFile, context: Context): Sprite {
  if (!isAseprite(file)) return decodeImage(file, context);
  const { width, height, rgba } = readAseprite(file, context, 1).frames[0];
  return { width, height, rgba };
}

/** Makes room for tiles with numbers below `end`. */
export function reserveTiles(tiles: (MapTile | null)[], end: number): void {
  if (end > LIMITS.tiles + 1) {
    throw new RangeError(
      `It has over ${count(LIMITS.tiles)} tiles. Use fewer or smaller tilesets.`,
    );
  }
  while (tiles.length < end) tiles.push(null);
}

/** How far the tiles with these numbers reach out of their cells, also when they are turned or animated. */
export function overhangOf(
  numbers: Iterable<number>,
  tiles: readonly (MapTile | null)[],
  { cellWidth, cellHeight }: Pick<TileLayer, 'cellWidth' | 'cellHeight'>,
  mayTurn: boolean,
): number {
  let overhang = 0;
  for (const number of numbers) {
    const { offsetX = 0, offsetY = 0, animation = [{ tile: number }] } = tiles[number] ?? {};
    for (const { tile } of animation) {
      const { width = 0, height = 0 } = tiles[tile]?.sprite ?? {};
      const turned = mayTurn ? Math.max(height - cellWidth, width - cellHeight) : 0;
      const excess = Math.max(0, width - cellWidth, height - cellHeight, turned);
      overhang = Math.max(overhang, excess + Math.max(Math.abs(offsetX), Math.abs(offsetY)));
    }
  }
  return overhang;
}

export function withLargePattern(layer: ImageLayer, spend: Spend): ImageLayer {
  const { sprite, repeatX, repeatY } = layer;
  if (!sprite || !(repeatX || repeatY)) return layer;
  const { width, height } = sprite;
  const grown = (side: number, repeats: boolean): number =>
    repeats ? side * Math.ceil(MIN_PATTERN_SIDE / side) : side;
  const find = (x: number, y: number): number => (y % height) * width + (x % width);
  const pattern = remap(sprite, grown(width, repeatX), grown(height, repeatY), spend, find);
  return { ...layer, sprite: pattern };
}
