import type { Json } from '@arcade/loop';
import type { MapObject, Properties } from '@arcade/loop/assets';
import * as v from 'valibot';
import { checkJson, finite } from '../files/json.ts';
import { rectSchema, type LdtkEntity, type LdtkFields, type LdtkLayer } from './schema.ts';
import type { Tilesets } from './tilesets.ts';

const pointSchema = v.object({ cx: finite, cy: finite });
const referenceSchema = v.object({ entityIid: v.string() });

export function readEntity(entity: LdtkEntity, layer: LdtkLayer, tilesets: Tilesets): MapObject {
  const { __identifier: type, __pivot: pivot, width, height } = entity;
  const [x, y] = [layer.__pxTotalOffsetX + entity.px[0], layer.__pxTotalOffsetY + entity.px[1]];
  const tile = entity.__tile && tilesets.useRect(entity.__tile);
  return {
    id: entity.iid,
    name: type,
    type,
    x,
    y,
    left: x - pivot[0] * width,
    top: y - pivot[1] * height,
    width,
    height,
    angle: 0,
    visible: true,
    shape: 'box',
    properties: readFields(entity.fieldInstances, tilesets, layer),
    tags: entity.__tags,
    ...(tile && { tile }),
  };
}

/**
 * A point is its cell, `cx` and `cy`, and in a layer also the middle of that cell, `x` and `y`. A
 * reference is the entity's id, and a tile is its number.
 */
export function readFields(fields: LdtkFields, tilesets: Tilesets, layer?: LdtkLayer): Properties {
  function convert(value: Json): Json {
    if (Array.isArray(value)) return value.map(convert);
    if (typeof value !== 'object') return value;
    if (v.is(referenceSchema, value)) return value.entityIid;
    if (v.is(rectSchema, value)) return tilesets.useRect(value) ?? null;
    if (!layer || !v.is(pointSchema, value)) return value;
    const x = layer.__pxTotalOffsetX + (value.cx + 0.5) * layer.__gridSize;
    const y = layer.__pxTotalOffsetY + (value.cy + 0.5) * layer.__gridSize;
    return { ...value, x, y };
  }
  return Object.fromEntries(
    fields.map(({ __identifier, __value }) => [__identifier, convert(checkJson(__value))]),
  );
}
