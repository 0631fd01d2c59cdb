import type { MapObject, MapTile } from '@arcade/loop/assets';
import type { Sprite } from '@arcade/loop/cartridge';
import { inFile, quote } from '../files/asset-error.ts';
import { pathOfNamed, type Context } from '../files/context.ts';
import { check } from '../files/json.ts';
import { readPicture, reserveTiles } from '../map/parsed-map.ts';
import { crop, resize, unlessClear } from '../pixels/sprites.ts';
import { parseTiledFile, TILED } from './parse-file.ts';
import { channelsOf, type PropertyReader } from './properties.ts';
import { tilesetSchema } from './schema.ts';
import type { TiledImage, TiledMap, TiledObject, TiledProperties } from './schema.ts';
import type { TiledTileset, TilesetEntry } from './schema.ts';

/** The tilesets of a map, and those that only its templates name. */
export interface Tilesets {
  tiles: (MapTile | null)[];
  /** Adds a tileset at `first`, or after all others. Returns the number of its first tile. */
  add(entry: TilesetEntry, from: string, first?: number): number;
  /** How an object shows a tile. */
  layoutOf(tile: number): TileLayout | undefined;
}

interface TileLayout {
  /** Such as `bottomleft`. */
  alignment: string;
  width: number;
  height: number;
  /** The tile's own. An object takes the defaults from its own class. */
  properties: TiledProperties;
}

type ShapeReader = (object: TiledObject, from: string) => MapObject;

export function createTilesets(
  map: TiledMap,
  context: Context,
  reader: PropertyReader,
  readShape: ShapeReader,
): Tilesets {
  const tiles: (MapTile | null)[] = [null];
  const layouts = new Map<number, TileLayout>();
  const firstOfFile = new Map<string, number>();

  function place(fields: unknown, path: string, first: number): void {
    const tileset = check(tilesetSchema, fields, TILED);
    const { name, tileoffset, objectalignment: alignment } = tileset;
    const details = new Map(tileset.tiles.map((tile) => [tile.id, tile]));
    for (const [id, picture] of cutTiles(tileset, path, context)) {
      const tile = details.get(id);
      const animation = (tile?.animation ?? []).map(({ tileid, duration }) => {
        return { tile: first + tileid, duration };
      });
      const shapes = (tile?.objectgroup?.objects ?? []).map((shape) => readShape(shape, path));
      const { sprite, x, y } = fitToGrid(picture, tileset, map, context);
      const [offsetX, offsetY] = [tileoffset.x + x, tileoffset.y + y];
      reserveTiles(tiles, first + id + 1);
      const type = tile?.type ?? tile?.class ?? '';
      const properties = tileset.tileproperties[id] ?? tile?.properties ?? [];
      const { width, height } = picture;
      layouts.set(first + id, { alignment, width, height, properties });
      tiles[first + id] = {
        sprite: unlessClear(sprite),
        tileset: name,
        type,
        properties: reader.read([...reader.defaultsOf(type, 'tile'), ...properties]),
        ...((offsetX !== 0 || offsetY !== 0) && { offsetX, offsetY }),
        ...(animation.length > 0 && { animation }),
        ...(shapes.length > 0 && { shapes }),
      };
    }
  }

  return {
    tiles,
    add(entry, from, given) {
      const first = given ?? tiles.length;
      // A tileset may have lost tiles, or grown past the start of the next.
      tiles.length = Math.min(tiles.length, first);
      if (entry.source === undefined) place(entry, from, first);
      // Tiled's rules for automapping are in a tileset inside the program.
      else if (!/^(qrc)?:\//.test(entry.source)) {
        const known = firstOfFile.get(pathOfNamed(from, entry.source));
        if (known !== undefined && given === undefined) return known;
        const file = context.openNamed(from, entry.source, 'tileset');
        firstOfFile.set(file.path, first);
        inFile(file.path, () => place(parseTiledFile(file, 'tileset', context), file.path, first));
      }
      return first;
    },
    layoutOf: (tile) => layouts.get(tile),
  };
}

export function readImage(holder: TiledImage, from: string, context: Context): Sprite | undefined {
  const { image, imagedata, transparentcolor } = holder;
  if (!image && !imagedata) return undefined;
  const file = image
    ? context.openNamed(from, image, 'picture')
    : { path: from, bytes: Buffer.from(imagedata!, 'base64') };
  const sprite = readPicture(file, context);
  if (!transparentcolor) return sprite;
  const { rgba } = sprite;
  const [red, green, blue] = channelsOf(transparentcolor);
  for (let at = 0; at < rgba.length; at += 4) {
    if (rgba[at] === red && rgba[at + 1] === green && rgba[at + 2] === blue)
      rgba.fill(0, at, at + 4);
  }
  return sprite;
}

/** Gives each tile's id and picture, from the tileset's one picture or from a picture for each tile. */
function* cutTiles(
  tileset: TiledTileset,
  path: string,
  context: Context,
): Generator<[number, Sprite]> {
  const sheet = readImage(tileset, path, context);
  if (!sheet) return yield* cutCollection(tileset, path, context);
  const { tilewidth: width, tileheight: height, margin, spacing } = tileset;
  const fit = (side: number, tile: number): number =>
    Math.floor((side - margin + spacing) / (tile + spacing));
  // If the picture was widened after the tileset was saved, the map still counts in the old columns.
  const cols = tileset.columns || fit(sheet.width, width);
  const rows = fit(sheet.height, height);
  if (width * height === 0 || cols < 1 || rows < 1) {
    throw new RangeError(
      `The picture of the tileset ${quote(tileset.name)} has no room for a tile of ${width} × ${height}. Correct the size in Tiled.`,
    );
  }
  for (let id = 0; id < Math.max(tileset.tilecount, cols * rows); id++) {
    const x = margin + (id % cols) * (width + spacing);
    const y = margin + Math.floor(id / cols) * (height + spacing);
    yield [id, crop(sheet, { x, y, width, height }, context.spend)];
  }
}

function* cutCollection(
  { tiles }: TiledTileset,
  path: string,
  context: Context,
): Generator<[number, Sprite]> {
  // Many tiles may be parts of one picture.
  const pictures = new Map<string, Sprite | undefined>();
  for (const tile of tiles) {
    const picture = pictures.get(tile.image) ?? readImage(tile, path, context);
    if (tile.image) pictures.set(tile.image, picture);
    if (!picture) continue;
    const [width, height] = [tile.width || picture.width, tile.height || picture.height];
    yield [tile.id, crop(picture, { x: tile.x, y: tile.y, width, height }, context.spend)];
  }
}

/** A tileset can ask for its tiles to be drawn in the size of the map's cells. */
function fitToGrid(
  sprite: Sprite,
  { tilerendersize, fillmode }: TiledTileset,
  { tilewidth, tileheight }: TiledMap,
  { spend }: Context,
): { sprite: Sprite; x: number; y: number } {
  if (tilerendersize !== 'grid') return { sprite, x: 0, y: 0 };
  const scale = Math.min(tilewidth / sprite.width, tileheight / sprite.height);
  const [width, height] =
    fillmode === 'preserve-aspect-fit'
      ? [Math.ceil(sprite.width * scale), Math.ceil(sprite.height * scale)]
      : [tilewidth, tileheight];
  const [x, y] = [(tilewidth - width) / 2, (height - tileheight) / 2];
  return { sprite: resize(sprite, width, height, spend), x, y };
}
