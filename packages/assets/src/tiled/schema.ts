// Tiled's JSON format: https://doc.mapeditor.org/en/stable/reference/json-map-format/
// Its XML is turned into this shape too, so numbers and flags may be texts.

import * as v from 'valibot';
import { finite, positive, whole } from '../files/json.ts';

const asNumber = v.pipe(v.union([v.number(), v.string()]), v.transform(Number));
const number = v.pipe(asNumber, finite);
const index = v.pipe(asNumber, whole);
const size = v.pipe(asNumber, positive);
const integer = v.pipe(asNumber, v.safeInteger());
const flag = v.pipe(
  v.union([v.boolean(), v.picklist(['0', '1', 'false', 'true', 0, 1])]),
  v.transform((value) => value === 'true' || Number(value) === 1),
);
/** `#rrggbb` or `#aarrggbb`. Old files have no `#`. */
const color = v.pipe(v.string(), v.regex(/^#?([\da-f]{6}|[\da-f]{8})?$/i));
const points = v.array(v.object({ x: number, y: number }));

/** Before Tiled 1.2, lists were objects, with the name or the id of each item as its key. */
const listOrOldObject = <Item>(
  item: v.GenericSchema<unknown, Item>,
  fromEntry: (key: string, value: unknown) => unknown,
): v.GenericSchema<unknown, Item[]> =>
  v.optional(
    v.pipe(
      v.unknown(),
      v.transform((list) =>
        typeof list === 'object' && list && !Array.isArray(list)
          ? Object.entries(list).map(([key, value]) => fromEntry(key, value))
          : list,
      ),
      v.array(item),
    ),
    [],
  );

const properties = listOrOldObject(
  v.object({
    name: v.string(),
    type: v.optional(v.string()),
    value: v.optional(v.unknown()),
    /** The name of its class or enum. A project spells it with a capital. */
    propertytype: v.optional(v.string()),
    propertyType: v.optional(v.string()),
  }),
  (name, value) => ({ name, value }),
);

/** It has no defaults, because what an object leaves out comes from its template. */
const objectSchema = v.object({
  id: v.optional(index),
  name: v.optional(v.string()),
  type: v.optional(v.string()),
  class: v.optional(v.string()),
  template: v.optional(v.string()),
  gid: v.optional(integer),
  x: v.optional(number),
  y: v.optional(number),
  width: v.optional(number),
  height: v.optional(number),
  rotation: v.optional(number),
  opacity: v.optional(number),
  visible: v.optional(flag),
  ellipse: v.optional(flag),
  capsule: v.optional(flag),
  point: v.optional(flag),
  polygon: v.optional(points),
  polyline: v.optional(points),
  text: v.optional(v.object({ text: v.optional(v.string(), '') })),
  properties,
});

const imageEntries = {
  image: v.optional(v.string(), ''),
  /** Base64 of a picture that XML holds itself. */
  imagedata: v.optional(v.string()),
  transparentcolor: v.optional(color),
};

/** A list of a million cells is checked as it is read. */
const cellData = v.custom<string | unknown[]>(
  (data) => typeof data === 'string' || Array.isArray(data),
);

export const layerSchema = v.object({
  type: v.string(),
  name: v.optional(v.string(), ''),
  class: v.optional(v.string()),
  visible: v.optional(flag, true),
  opacity: v.optional(number, 1),
  tintcolor: v.optional(color),
  mode: v.optional(v.string(), 'normal'),
  x: v.optional(number, 0),
  y: v.optional(number, 0),
  offsetx: v.optional(number, 0),
  offsety: v.optional(number, 0),
  parallaxx: v.optional(number, 1),
  parallaxy: v.optional(number, 1),
  properties,
  // A layer of tiles
  width: v.optional(index),
  height: v.optional(index),
  encoding: v.optional(v.string(), 'csv'),
  compression: v.optional(v.string(), ''),
  data: v.optional(cellData),
  chunks: v.optional(
    v.array(v.object({ x: integer, y: integer, width: index, height: index, data: cellData })),
  ),
  // A layer of objects
  objects: v.optional(v.array(objectSchema), []),
  draworder: v.optional(v.string(), 'topdown'),
  // An image layer
  ...imageEntries,
  repeatx: v.optional(flag, false),
  repeaty: v.optional(flag, false),
  // A group
  layers: v.optional(v.array(v.unknown()), []),
});

const tileSchema = v.object({
  id: index,
  type: v.optional(v.string()),
  class: v.optional(v.string()),
  properties,
  ...imageEntries,
  x: v.optional(index, 0),
  y: v.optional(index, 0),
  width: v.optional(index),
  height: v.optional(index),
  animation: v.optional(v.array(v.object({ tileid: index, duration: index })), []),
  objectgroup: v.optional(v.object({ objects: v.optional(v.array(objectSchema), []) })),
});

export const tilesetSchema = v.object({
  name: v.optional(v.string(), ''),
  tilewidth: index,
  tileheight: index,
  spacing: v.optional(index, 0),
  margin: v.optional(index, 0),
  columns: v.optional(index, 0),
  tilecount: v.optional(index, 0),
  ...imageEntries,
  objectalignment: v.optional(v.string(), 'unspecified'),
  tilerendersize: v.optional(v.string()),
  fillmode: v.optional(v.string()),
  tileoffset: v.optional(v.object({ x: v.optional(number, 0), y: v.optional(number, 0) }), {}),
  tiles: listOrOldObject(tileSchema, (id, tile) => ({ id, ...(tile as object) })),
  /** Before Tiled 1.2. */
  tileproperties: v.optional(v.record(v.string(), properties), {}),
});

/** A tileset in a map or a template: either the name of its file, or all of it. */
const tilesetEntry = v.looseObject({ firstgid: size, source: v.optional(v.string()) });

export const templateSchema = v.object({ tileset: v.optional(tilesetEntry), object: objectSchema });

export const projectSchema = v.object({
  objectTypesFile: v.optional(v.string()),
  propertyTypes: v.optional(
    v.array(
      v.object({
        name: v.string(),
        type: v.optional(v.string()),
        useAs: v.optional(v.array(v.string())),
        members: properties,
      }),
    ),
    [],
  ),
});

export const mapSchema = v.object({
  class: v.optional(v.string()),
  width: v.optional(index, 0),
  height: v.optional(index, 0),
  tilewidth: size,
  tileheight: size,
  renderorder: v.optional(v.string(), 'right-down'),
  backgroundcolor: v.optional(color),
  infinite: v.optional(flag, false),
  parallaxoriginx: v.optional(number, 0),
  parallaxoriginy: v.optional(number, 0),
  properties,
  tilesets: v.optional(v.array(tilesetEntry), []),
  layers: v.array(v.unknown()),
});

export type TiledMap = v.InferOutput<typeof mapSchema>;
export type TiledClass = v.InferOutput<typeof projectSchema>['propertyTypes'][number];
export type TiledLayer = v.InferOutput<typeof layerSchema>;
export type TiledObject = v.InferOutput<typeof objectSchema>;
export type TiledTileset = v.InferOutput<typeof tilesetSchema>;
export type TiledTile = v.InferOutput<typeof tileSchema>;
export type TiledImage = Pick<TiledTile, keyof typeof imageEntries>;
export type TiledProperties = TiledMap['properties'];
export type TilesetEntry = v.InferOutput<typeof tilesetEntry>;
