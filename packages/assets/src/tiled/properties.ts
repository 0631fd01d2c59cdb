import type { Json } from '@arcade/loop';
import type { Properties } from '@arcade/loop/assets';
import { NESTED_TOO_DEEPLY, quote } from '../files/asset-error.ts';
import type { Context } from '../files/context.ts';
import { checkJson } from '../files/json.ts';
import { LIMITS } from '../files/limits.ts';
import { classesOfProject, type ClassUse } from './project.ts';
import type { TiledProperties } from './schema.ts';

type Property = Partial<TiledProperties[number]>;

/** Reads the properties in one map, with the defaults of their classes. */
export interface PropertyReader {
  /** Of two properties with one name, the later counts. */
  read(list: readonly Property[]): Properties;
  /** What a thing of this class has, unless it says otherwise. */
  defaultsOf(name: string | undefined, use: ClassUse): TiledProperties;
}

export function createPropertyReader(mapPath: string, context: Context): PropertyReader {
  const findClass = classesOfProject(mapPath, context);

  function read(list: readonly Property[], depth = 0): Properties {
    return Object.fromEntries(list.map((each) => [String(each.name), valueOf(each, depth)]));
  }

  function valueOf(property: Property, depth: number): Json {
    const { name = '', type, value } = property;
    if (depth > LIMITS.depth) throw new RangeError(NESTED_TOO_DEEPLY);
    if (type === 'class' || type === 'members') return read(membersOf(property), depth + 1);
    if (type === 'list' && Array.isArray(value)) {
      return (value as Property[]).map((item) => valueOf({ ...item, name }, depth + 1));
    }
    if (type === 'bool') return value === true || value === 'true' || Number(value) === 1;
    if (type === 'color') return typeof value === 'string' ? toCssColor(value) : '';
    if (type !== 'int' && type !== 'float' && type !== 'object') return checkJson(value, depth);
    if (Number.isFinite(Number(value))) return Number(value);
    throw new RangeError(`Its property ${quote(name)} is not a number. Correct it in Tiled.`);
  }

  function membersOf({ value, propertyType, propertytype = propertyType }: Property): Property[] {
    const defaults = propertytype ? findClass(propertytype, 'property') : [];
    if (!defaults) {
      context.warn(
        mapPath,
        `The class ${quote(propertytype!)} is in no project, so its members have no defaults. Put the .tiled-project file in the map's folder, or above it.`,
      );
    }
    // JSON leaves out the types of the members.
    const own = Array.isArray(value)
      ? (value as Property[])
      : Object.entries(value ?? {}).map(([name, given]: [string, unknown]) => {
          return { ...defaults?.find((member) => member.name === name), name, value: given };
        });
    return [...(defaults ?? []), ...own];
  }

  return { read, defaultsOf: (name, use) => (name && findClass(name, use)) || [] };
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
