import { isConstant } from '../contract/state/constant.ts';
import { isJsonPart } from '../contract/state/json.ts';
import { quote } from '../contract/text/sanitize.ts';
import { FaultError } from './fault.ts';

export type Tree = Record<string | number, unknown>;

/** The first place where two JSON trees differ, and what each has there. */
export interface Difference {
  path: string;
  one: string;
  other: string;
}

export function findDifference(
  one: unknown,
  other: unknown,
  root = 'state',
): Difference | undefined {
  const found = differenceBelow(one, other);
  return found && { ...found, path: root + found.path };
}

// The path is built only after a difference is found, so equal trees allocate no strings.
function differenceBelow(one: unknown, other: unknown): Difference | undefined {
  if (one === other) return undefined;
  if (!isTree(one) || !isTree(other) || Array.isArray(one) !== Array.isArray(other)) {
    return { path: '', one: describe(one), other: describe(other) };
  }
  if (Array.isArray(one) && Array.isArray(other)) {
    for (let at = 0; at < Math.max(one.length, other.length); at++) {
      const found = differenceBelow(one[at], other[at]);
      if (found) return { ...found, path: pathSegment(at) + found.path };
    }
    return undefined;
  }
  for (const key in one) {
    const found = differenceBelow(one[key], other[key]);
    if (found) return { ...found, path: pathSegment(key) + found.path };
  }
  for (const key in other) {
    if (!(key in one))
      return { path: pathSegment(key), one: 'undefined', other: describe(other[key]) };
  }
  return undefined;
}

/** Throws unless `value` is a JSON tree that does not contain the list `inputs` itself. */
export function assertPlainJson(value: unknown, root: string, inputs?: object): void {
  const seen = new Set<object>(inputs ? [inputs] : []);
  const keys = findPath(
    value,
    (part) => !isJsonPart(part) || (isMutableTree(part) && seen.size === seen.add(part).size),
  );
  if (!keys) return;
  const path = root + keys.map(pathSegment).join('');
  const part = keys.reduce((tree, key) => (tree as Tree)[key], value);
  if (!isJsonPart(part)) {
    throw new FaultError(
      'not plain JSON',
      path,
      `it is ${describe(part)}, which JSON cannot store. Use only plain objects, arrays, finite numbers, strings, booleans and null.`,
    );
  }
  const first = findPath(value, (each) => each === part) ?? [];
  const otherPlace =
    part === inputs ? 'the inputs, which the host reuses' : root + first.map(pathSegment).join('');
  throw new FaultError(
    'shared object',
    path,
    `the same object is stored here and as ${otherPlace}, and a clone would turn it into two objects. Keep a copy, an index or an id. If it never changes, pass it through constant().`,
  );
}

/** Returns the keys that lead to the first matching part. */
function findPath(
  value: unknown,
  matches: (part: unknown) => boolean,
): (string | number)[] | undefined {
  if (matches(value)) return [];
  if (!isMutableTree(value)) return undefined;
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    const keys = findPath(value[key], matches);
    if (keys) return [key, ...keys];
  }
  return undefined;
}

function isTree(value: unknown): value is Tree {
  return typeof value === 'object' && value !== null;
}

/** Constant data was checked when it was frozen, and cannot have changed since. */
export function isMutableTree(value: unknown): value is Tree {
  return isTree(value) && !isConstant(value);
}

/** A clone in which each −0 is 0. That is all that JSON does to a plain tree. */
export function cloneLikeJson(value: unknown): unknown {
  if (!isMutableTree(value)) return value === 0 ? 0 : value;
  if (Array.isArray(value)) return value.map(cloneLikeJson);
  const copy = { ...value };
  for (const key in copy) copy[key] = cloneLikeJson(copy[key]);
  return copy;
}

function describe(value: unknown): string {
  if (typeof value === 'function' || typeof value === 'symbol' || typeof value === 'bigint') {
    return `a ${typeof value}`;
  }
  return isTree(value) && !isJsonPart(value)
    ? `an instance of ${value.constructor.name}`
    : quote(value);
}

export function pathSegment(key: string | number): string {
  if (typeof key === 'number') return `[${key}]`;
  return /^[a-z_$][\w$]*$/i.test(key) ? `.${key}` : `[${quote(key)}]`;
}
