import type { MapObject } from '@arcade/loop/assets';
import type * as v from 'valibot';
import { inFile } from '../files/asset-error.ts';
import { pathOfNamed, type Context } from '../files/context.ts';
import { check } from '../files/json.ts';
import { flipsOf, tileOf } from './cells.ts';
import { parseTiledFile, TILED } from './parse-file.ts';
import type { PropertyReader } from './properties.ts';
import { templateSchema, type TiledObject } from './schema.ts';
import type { Tilesets } from './tilesets.ts';

const SHAPES = ['ellipse', 'capsule', 'point', 'polygon', 'polyline', 'text'] as const;

type Template = v.InferOutput<typeof templateSchema>;

/** Where an object is read: its file, the corner of its layer, and the tilesets, if it may show a tile. */
export interface ObjectPlace {
  path: string;
  x: number;
  y: number;
  tilesets?: Tilesets;
}

export type ObjectReader = (object: TiledObject, place: ObjectPlace) => MapObject;

export function createObjectReader(context: Context, reader: PropertyReader): ObjectReader {
  const templates = new Map<string, Template>();

  function templateOf(name: string, { path: from, tilesets }: ObjectPlace): TiledObject {
    const path = pathOfNamed(from, name);
    if (!templates.has(path)) {
      const file = context.openNamed(from, name, 'template');
      const read = (): Template =>
        check(templateSchema, parseTiledFile(file, 'template', context), TILED);
      templates.set(path, inFile(path, read));
    }
    const { object, tileset } = templates.get(path)!;
    if (!object.gid || !tileset || !tilesets) return { ...object, gid: undefined };
    // A template counts tiles in a tileset of its own.
    const first = inFile(path, () => tilesets.add(tileset, path));
    return { ...object, gid: object.gid - tileset.firstgid + first };
  }

  return (own, place) => {
    if (own.template === undefined) return toObject(own, place, reader);
    const template = templateOf(own.template, place);
    const hasShape = SHAPES.some((shape) => own[shape]);
    if (hasShape) for (const shape of SHAPES) template[shape] = undefined;
    const properties = [...template.properties, ...own.properties];
    const type = own.type || own.class || template.type || template.class;
    return toObject({ ...template, ...own, type, properties }, place, reader);
  };
}

function toObject(object: TiledObject, place: ObjectPlace, reader: PropertyReader): MapObject {
  const { id = 0, name = '', gid = 0, rotation = 0, opacity = 1, visible = true } = object;
  const [x, y] = [place.x + (object.x ?? 0), place.y + (object.y ?? 0)];
  const number = tileOf(gid);
  const [tile, layout] = [place.tilesets?.tiles[number], place.tilesets?.layoutOf(number)];
  const width = object.width || (layout?.width ?? 0);
  const height = object.height || (layout?.height ?? 0);
  const [pivotX, pivotY] = number === 0 ? [0, 0] : pivotOf(layout?.alignment);
  const corners = object.polygon ?? object.polyline;
  const type = object.type || object.class || (tile?.type ?? '');
  const inherited = [...reader.defaultsOf(type, 'object'), ...(layout?.properties ?? [])];
  return {
    id,
    name,
    type,
    x,
    y,
    left: x - pivotX * width,
    top: y - pivotY * height,
    width,
    height,
    angle: (rotation * Math.PI) / 180,
    visible,
    shape: SHAPES.find((shape) => object[shape]) ?? 'box',
    properties: reader.read([...inherited, ...object.properties]),
    ...(corners && { points: corners.flatMap((corner) => [x + corner.x, y + corner.y]) }),
    ...(number !== 0 && { tile: number, flips: flipsOf(gid) }),
    ...(opacity !== 1 && { opacity }),
    ...(object.text && { text: object.text.text }),
  };
}

/** Where the position of a tile object lies in it, as shares of its size. */
function pivotOf(alignment = 'unspecified'): [x: number, y: number] {
  if (alignment === 'unspecified') return [0, 1];
  const share = (low: string, high: string): number =>
    alignment.includes(low) ? 0 : alignment.includes(high) ? 1 : 0.5;
  return [share('left', 'right'), share('top', 'bottom')];
}
