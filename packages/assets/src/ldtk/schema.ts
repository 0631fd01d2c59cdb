// The parts of https://ldtk.io/json that a game needs.

import * as v from 'valibot';
import { finite, positive, whole } from '../files/json.ts';

export const LDTK = { name: 'an LDtk project', editor: 'LDtk' };

const pair = v.tuple([finite, finite]);
const color = v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/i), v.toLowerCase());
const list = <Item>(item: v.GenericSchema<unknown, Item>): v.GenericSchema<unknown, Item[]> =>
  v.nullish(v.array(item), []);

export const rectSchema = v.object({
  tilesetUid: whole,
  x: whole,
  y: whole,
  w: positive,
  h: positive,
});

const fields = list(
  v.object({ __identifier: v.string(), __type: v.string(), __value: v.optional(v.unknown()) }),
);

const entitySchema = v.object({
  __identifier: v.string(),
  __pivot: v.optional(pair, [0, 0]),
  __tags: list(v.string()),
  // Before LDtk 1.0 it had another shape.
  __tile: v.fallback(v.nullish(rectSchema), null),
  iid: v.optional(v.string(), ''),
  px: pair,
  width: finite,
  height: finite,
  fieldInstances: fields,
});

/** A tile in a layer: its place, its flips, its id and its opacity. */
export interface LdtkTile {
  px: [x: number, y: number];
  f: number;
  t: number;
  a?: number;
}

// These lists are long, so a plain loop checks them.
const isWhole = (value: unknown): boolean => Number.isInteger(value) && Number(value) >= 0;
const everyItem = <Item>(
  isValid: (item: Partial<Item> | null) => boolean,
): v.GenericSchema<unknown, Item[]> =>
  v.optional(
    v.custom<Item[]>((items) => Array.isArray(items) && items.every(isValid)),
    [],
  );
const values = everyItem<number>((value) => isWhole(value) && value! <= 0x7fff_ffff);
const tiles = everyItem<LdtkTile>(
  (tile) =>
    isWhole(tile?.t) &&
    isWhole(tile?.f) &&
    [tile?.px?.[0], tile?.px?.[1], tile?.a ?? 1].every(Number.isFinite),
);

const layerSchema = v.object({
  __identifier: v.string(),
  __type: v.string(),
  __cWid: positive,
  __cHei: positive,
  __gridSize: positive,
  __opacity: v.optional(finite, 1),
  __pxTotalOffsetX: v.optional(finite, 0),
  __pxTotalOffsetY: v.optional(finite, 0),
  __tilesetDefUid: v.nullish(whole),
  layerDefUid: whole,
  visible: v.optional(v.boolean(), true),
  intGridCsv: values,
  autoLayerTiles: tiles,
  gridTiles: tiles,
  entityInstances: list(entitySchema),
});

export const levelSchema = v.object({
  identifier: v.string(),
  iid: v.optional(v.string()),
  uid: v.optional(whole),
  worldX: v.optional(finite, 0),
  worldY: v.optional(finite, 0),
  pxWid: positive,
  pxHei: positive,
  __bgColor: v.nullish(color, null),
  bgRelPath: v.nullish(v.string()),
  bgPos: v.nullish(v.string()),
  __bgPos: v.nullish(
    v.object({ topLeftPx: pair, scale: pair, cropRect: v.tuple([finite, finite, finite, finite]) }),
  ),
  externalRelPath: v.nullish(v.string()),
  fieldInstances: fields,
  layerInstances: v.nullish(v.array(layerSchema)),
  __neighbours: list(
    v.object({ dir: v.string(), levelIid: v.optional(v.string()), levelUid: v.nullish(whole) }),
  ),
});

const layerDefinitionSchema = v.object({
  uid: whole,
  intGridValues: list(
    v.object({ value: v.optional(whole), identifier: v.nullish(v.string(), ''), color }),
  ),
  parallaxFactorX: v.optional(finite, 0),
  parallaxFactorY: v.optional(finite, 0),
  parallaxScaling: v.optional(v.boolean(), true),
  tilePivotX: v.optional(finite, 0),
  tilePivotY: v.optional(finite, 0),
});

const tilesetSchema = v.object({
  uid: whole,
  identifier: v.string(),
  relPath: v.nullish(v.string()),
  pxWid: whole,
  pxHei: whole,
  tileGridSize: positive,
  spacing: v.optional(whole, 0),
  padding: v.optional(whole, 0),
  enumTags: list(v.object({ enumValueId: v.string(), tileIds: v.array(whole) })),
  customData: list(v.object({ tileId: whole, data: v.string() })),
});

const worldSchema = v.object({ worldLayout: v.nullish(v.string()), levels: v.array(levelSchema) });

export const projectSchema = v.object({
  ...worldSchema.entries,
  worlds: list(worldSchema),
  defs: v.object({ layers: list(layerDefinitionSchema), tilesets: list(tilesetSchema) }),
});

export type LdtkWorld = v.InferOutput<typeof worldSchema>;
export type LdtkLevel = v.InferOutput<typeof levelSchema>;
export type LdtkLayer = v.InferOutput<typeof layerSchema>;
export type LdtkEntity = v.InferOutput<typeof entitySchema>;
export type LdtkFields = LdtkLevel['fieldInstances'];
export type LdtkRect = v.InferOutput<typeof rectSchema>;
export type LdtkTileset = v.InferOutput<typeof tilesetSchema>;
export type LayerDefinition = v.InferOutput<typeof layerDefinitionSchema>;
