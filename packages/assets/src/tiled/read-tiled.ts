import { parse } from 'node:path';
import type { Layer, TileLayer } from '@arcade/loop/assets';
import type { Area } from '@arcade/loop/cartridge';
import { inFile, quote } from '../files/asset-error.ts';
import type { Context, SourceFile } from '../files/context.ts';
import { check } from '../files/json.ts';
import { overhangOf, withLargePattern, type ParsedMap } from '../map/parsed-map.ts';
import { boundsOf, joinChunks, readChunks, type Chunk } from './cells.ts';
import { flattenGroups, type FlatLayer } from './groups.ts';
import { createObjectReader } from './objects.ts';
import { parseTiledFile, TILED } from './parse-file.ts';
import { createPropertyReader, toCssColor } from './properties.ts';
import { mapSchema, type TiledMap } from './schema.ts';
import { createTilesets, readImage } from './tilesets.ts';

/** Reads a map in Tiled's XML or JSON, with its tilesets, templates and pictures. */
export function readTiled(file: SourceFile, context: Context): ParsedMap {
  return inFile(file.path, () => {
    const fields = parseTiledFile(file, 'map', context);
    const { orientation = 'orthogonal' } = fields;
    if (orientation !== 'orthogonal') {
      throw new RangeError(
        `The map is ${quote(typeof orientation === 'string' ? orientation : 'unknown')}, not orthogonal. Set its Orientation to Orthogonal in Tiled's Map Properties.`,
      );
    }
    return readLevel(check(mapSchema, fields, TILED), file.path, context);
  });
}

function readLevel(map: TiledMap, path: string, context: Context): ParsedMap {
  const { spend } = context;
  const { tilewidth: cellWidth, tileheight: cellHeight } = map;
  const warn = (message: string): void => context.warn(path, message);
  const reader = createPropertyReader(path, context);
  const readObject = createObjectReader(context, reader);
  const tilesets = createTilesets(map, context, reader, (shape, from) =>
    readObject(shape, { path: from, x: 0, y: 0 }),
  );
  for (const entry of map.tilesets.toSorted((a, b) => a.firstgid - b.firstgid)) {
    tilesets.add(entry, path, entry.firstgid);
  }

  const flat = flattenGroups(map, reader, warn);
  const chunksOf = flat.map(({ layer }) =>
    layer.type === 'tilelayer' ? readChunks(layer, map, spend) : [],
  );
  // The layers of an infinite map all get the same size, so that a cell is one place in each.
  const isInfinite = map.infinite || flat.some(({ layer }) => layer.chunks);
  const bounds: Area = isInfinite
    ? boundsOf(chunksOf.flat())
    : { x: 0, y: 0, width: map.width, height: map.height };

  function readTiles({ base }: FlatLayer, chunks: readonly Chunk[]): TileLayer {
    const area = isInfinite ? bounds : chunks[0]!;
    if (isInfinite) {
      const counted = chunks.reduce((sum, { gids }) => sum + gids.length, 0);
      spend('cells', Math.max(0, area.width * area.height - counted));
    }
    const grid = { cols: area.width, rows: area.height, cellWidth, cellHeight };
    const lists = joinChunks(chunks, area);
    const used = new Set(lists.cells);
    const lost = [...used].find((tile) => tile !== 0 && !tilesets.tiles[tile]);
    if (lost !== undefined) {
      warn(
        `The layer ${quote(base.name)} has the tile ${lost}, which is in no tileset and is not drawn. Replace it in Tiled.`,
      );
    }
    const overhang = overhangOf(used, tilesets.tiles, grid, lists.flips !== undefined);
    if (overhang > 0 && map.renderorder !== 'right-down') {
      warn(
        'Tiles that overlap are drawn from the top left. Set the Tile Render Order to Right Down.',
      );
    }
    return {
      kind: 'tiles',
      ...base,
      x: base.x + area.x * cellWidth,
      y: base.y + area.y * cellHeight,
      ...grid,
      ...lists,
      overhang,
    };
  }

  function readLayer({ layer, base }: FlatLayer, index: number): Layer | [] {
    if (layer.type === 'tilelayer') return readTiles({ layer, base }, chunksOf[index]!);
    if (layer.type === 'objectgroup') {
      const place = { path, x: base.x, y: base.y, tilesets };
      const objects = layer.objects.map((object) => readObject(object, place));
      return { kind: 'objects', ...base, objects, sorted: layer.draworder === 'topdown' };
    }
    if (layer.type === 'imagelayer') {
      const sprite = readImage(layer, path, context) ?? null;
      const [x, y] = [base.x + layer.x, base.y + layer.y];
      const look = { sprite, scale: 1, repeatX: layer.repeatx, repeatY: layer.repeaty };
      return withLargePattern({ kind: 'image', ...base, x, y, ...look }, spend);
    }
    warn(`The layer ${quote(layer.name)} is of an unknown type, and is left out. Update Arcade.`);
    return [];
  }

  const level = {
    // Replays know a level by its name, and some file systems store an accent apart from its letter.
    name: parse(path).name.normalize(),
    left: bounds.x * cellWidth,
    top: bounds.y * cellHeight,
    width: bounds.width * cellWidth,
    height: bounds.height * cellHeight,
    worldX: 0,
    worldY: 0,
    background: toCssColor(map.backgroundcolor ?? '').slice(0, 7) || null,
    properties: reader.read([...reader.defaultsOf(map.class, 'map'), ...map.properties]),
    layers: flat.flatMap(readLayer),
    neighbours: [],
  };
  return { tiles: tilesets.tiles, levels: [level] };
}
