import type { Json } from '@arcade/loop';
import type { Properties } from '@arcade/loop/assets';
import { NESTED_TOO_DEEPLY, quote } from '../files/asset-error.ts';
import { checkJson } from '../files/json.ts';
import { LIMITS } from '../files/limits.ts';
import type { TiledProperties } from './schema.ts';

type Property = Partial<TiledProperties[number]>;

export function readProperties(list: readonly Property[], depth = 0): Properties {
  return Object.fromEntries(list.map((each) => [String(each.name), valueOf(each, depth)]));
}

function valueOf({ name = '', type, value }: Property, depth: number): Json {
  if (depth > LIMITS.depth) throw new RangeError(NESTED_TOO_DEEPLY);
  if (Array.isArray(value)) {
    const items = value as Property[];
    if (type === 'members') return readProperties(items, depth + 1);
    if (type === 'list') return items.map((item) => valueOf({ ...item, name }, depth + 1));
  }
  if (type === 'bool') return value === true || value === 'true' || Number(value) === 1;
  if (type === 'color') return typeof value === 'string' ? toCssColor(value) : '';
  if (type !== 'int' && type !== 'float' && type !== 'object') return checkJson(value, depth);
  if (Number.isFinite(Number(value))) return Number(value);
  throw new RangeError(`Its property ${quote(name)} is not a number. Correct it in Tiled.`);
}

/** Tiled writes the opacity first, and CSS last. An opaque colour needs none. */
export function toCssColor(color: string): string {
  const digits = color.replace('#', '').toLowerCase();
  const alpha = digits.slice(0, -6);
  return digits && `#${digits.slice(-6)}${alpha === 'ff' ? '' : alpha}`;
}

/** Red, green, blue and opacity, from 0 to 255. */
export function channelsOf(color: string): number[] {
  const digits = `${toCssColor(color)}ff`;
  return [1, 3, 5, 7].map((at) => parseInt(digits.slice(at, at + 2), 16));
}
