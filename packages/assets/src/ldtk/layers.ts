import type { ImageLayer, Layer, LayerBase, Parallax, ValueLayer } from '@arcade/loop/assets';
import { quote } from '../files/asset-error.ts';
import type { Context } from '../files/context.ts';
import { LIMITS } from '../files/limits.ts';
import { readPicture, withLargePattern } from '../map/parsed-map.ts';
import { crop, resize } from '../pixels/sprites.ts';
import { readEntity } from './entities.ts';
import type { LayerDefinition, LdtkLayer, LdtkLevel } from './schema.ts';
import { stackTiles } from './stack-tiles.ts';
import type { Tilesets } from './tilesets.ts';

/** What the levels of a project share. Paths are relative to the project, also in a level's own file. */
export interface Project {
  path: string;
  definitions: readonly LayerDefinition[];
  tilesets: Tilesets;
  context: Context;
}

const PLAIN = { x: 0, y: 0, visible: true, opacity: 1, tint: null, parallax: null, properties: {} };

/** One layer of LDtk may give several: an IntGrid, and a stack of tiles. */
export function readLayer(layer: LdtkLayer, level: LdtkLevel, project: Project): Layer[] {
  const { tilesets, context } = project;
  const { __identifier: name, __cWid: cols, __cHei: rows, __gridSize: side } = layer;
  const definition = project.definitions.find(({ uid }) => uid === layer.layerDefUid);
  if (!definition) throw damaged(layer, level, 'has no definition');
  const base: LayerBase = {
    name,
    ...PLAIN,
    x: layer.__pxTotalOffsetX,
    y: layer.__pxTotalOffsetY,
    visible: layer.visible,
    opacity: layer.__opacity,
    parallax: parallaxOf(definition, level),
  };
  if (layer.__type === 'Entities') {
    const objects = layer.entityInstances.map((entity) => readEntity(entity, layer, tilesets));
    return [{ kind: 'objects', ...base, objects, sorted: false }];
  }

  const grid = { cols, rows, cellWidth: side, cellHeight: side };
  const placed = layer.__type === 'Tiles' ? layer.gridTiles : layer.autoLayerTiles;
  const layers: Layer[] = [];
  if (layer.__type === 'IntGrid') {
    context.spend('cells', cols * rows);
    const cells = layer.intGridCsv;
    if (cells.length !== cols * rows) {
      throw damaged(layer, level, `has ${cells.length} cells, but its size needs ${cols * rows}`);
    }
    const visible = base.visible && placed.length === 0;
    layers.push({ kind: 'values', ...base, visible, ...grid, cells, values: valuesOf(definition) });
    if (placed.length === 0) return layers;
  }

  const uid = layer.__tilesetDefUid ?? undefined;
  if (uid === undefined && placed.length > 0)
    throw damaged(layer, level, 'has tiles and no tileset');
  const { first, size } = placed.length > 0 ? tilesets.use(uid!) : { first: 0, size: side };
  const tiles = placed.map(({ px, t, f, a = 1 }) => ({
    x: px[0] + definition.tilePivotX * (side - size),
    y: px[1] + definition.tilePivotY * (side - size),
    tile: first + t,
    flips: f & 3,
    opacity: a,
  }));
  if (tiles.some(({ tile }) => tile > LIMITS.tiles))
    throw damaged(layer, level, 'has a tile that is in no tileset');
  for (const stack of stackTiles(tiles, size, grid, context.spend)) {
    layers.push({ kind: 'tiles', ...base, ...grid, ...stack });
  }
  return layers;
}

function valuesOf({ intGridValues }: LayerDefinition): ValueLayer['values'] {
  return Object.fromEntries(
    intGridValues.map(({ value, identifier, color }, at) => [
      value ?? at + 1,
      { name: identifier, color },
    ]),
  );
}

/** As LDtk's editor shows it: a layer that shrinks does so toward the level's corner. */
function parallaxOf(definition: LayerDefinition, { pxWid, pxHei }: LdtkLevel): Parallax | null {
  const [x, y] = [1 - definition.parallaxFactorX, 1 - definition.parallaxFactorY];
  if (x === 1 && y === 1) return null;
  return definition.parallaxScaling
    ? { x, y, originX: 0, originY: 0, scale: Math.max(0.01, x) }
    : { x, y, originX: pxWid / 2, originY: pxHei / 2, scale: 1 };
}

/** A level's background picture, as a layer named "Background". LDtk opens a level without it too. */
export function readBackground(level: LdtkLevel, { path, context }: Project): ImageLayer[] {
  const { bgRelPath: name, __bgPos: place } = level;
  if (!name) return [];
  const file = context.openOptional(path, name, 'background picture');
  if (!file || !place) return [];
  const picture = readPicture(file, context);
  const repeats = level.bgPos === 'Repeat';
  const layer = {
    kind: 'image',
    name: 'Background',
    ...PLAIN,
    repeatX: repeats,
    repeatY: repeats,
  } as const;
  const [x, y] = place.topLeftPx;
  if (repeats)
    return [withLargePattern({ ...layer, x, y, sprite: picture, scale: 1 }, context.spend)];

  const [left = 0, top = 0, width = 1, height = 1] = place.cropRect.map(Math.round);
  const part = crop(picture, { x: left, y: top, width, height }, context.spend);
  // A sprite has one scale, so a stretched picture gets more pixels along one side.
  const [shownWidth, shownHeight] = [width * place.scale[0], height * place.scale[1]];
  const scale = Math.max(Math.min(...place.scale), Math.max(shownWidth, shownHeight) / LIMITS.side);
  const sprite = resize(
    part,
    Math.round(shownWidth / scale),
    Math.round(shownHeight / scale),
    context.spend,
  );
  return [{ ...layer, x, y, sprite, scale }];
}

function damaged(layer: LdtkLayer, level: LdtkLevel, problem: string): Error {
  return new RangeError(
    `The layer ${quote(layer.__identifier)} of ${quote(level.identifier)} ${problem}. Save the project again in LDtk.`,
  );
}
