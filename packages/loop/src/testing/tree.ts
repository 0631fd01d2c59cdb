import { quote } from '../quote.ts';
import { Finding } from './fault.ts';

type Tree = Record<string | number, unknown>;

/** The first place where two JSON trees differ, and what each has there. */
export interface Difference {
  path: string;
  one: string;
  other: string;
}

export function difference(one: unknown, other: unknown, root = 'state'): Difference | undefined {
  const found = differenceBelow(one, other);
  return found && { ...found, path: root + found.path };
}

// Paths are built on the way back up, so that equal trees cost no text.
function differenceBelow(one: unknown, other: unknown): Difference | undefined {
  if (one === other) return undefined;
  if (!isTree(one) || !isTree(other) || Array.isArray(one) !== Array.isArray(other)) {
    return { path: '', one: describe(one), other: describe(other) };
  }
  if (Array.isArray(one) && Array.isArray(other)) {
    for (let at = 0; at < Math.max(one.length, other.length); at++) {
      const found = differenceBelow(one[at], other[at]);
      if (found) return { ...found, path: step(at) + found.path };
    }
    return undefined;
  }
  for (const key in one) {
    const found = differenceBelow(one[key], other[key]);
    if (found) return { ...found, path: step(key) + found.path };
  }
  for (const key in other) {
    if (!(key in one)) return { path: step(key), one: 'undefined', other: describe(other[key]) };
  }
  return undefined;
}

/** Throws unless `value` is a JSON tree, which also must not hold the list of `inputs`. */
export function checkPlain(value: unknown, root: string, inputs?: object): void {
  const seen = new Set<object>(inputs ? [inputs] : []);
  const keys = search(
    value,
    (part) => !isPlain(part) || (isTree(part) && seen.size === seen.add(part).size),
  );
  if (!keys) return;
  const path = root + keys.map(step).join('');
  const part = keys.reduce((tree, key) => (tree as Tree)[key], value);
  if (!isPlain(part)) {
    throw new Finding(
      'not plain JSON',
      path,
      `it is ${describe(part)}, which JSON does not carry. Keep to plain objects, arrays, finite numbers, strings, booleans and null.`,
    );
  }
  const first = search(value, (each) => each === part) ?? [];
  const twin =
    part === inputs ? 'the inputs, which the host reuses' : root + first.map(step).join('');
  throw new Finding(
    'shared object',
    path,
    `the same object stands twice, here and as ${twin}, and a clone would part the two. Keep a copy, an index or an id.`,
  );
}

/** The keys that lead to the first part that `isWanted`. */
function search(
  value: unknown,
  isWanted: (part: unknown) => boolean,
): (string | number)[] | undefined {
  if (isWanted(value)) return [];
  if (!isTree(value)) return undefined;
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    const keys = search(value[key], isWanted);
    if (keys) return [key, ...keys];
  }
  return undefined;
}

function isTree(value: unknown): value is Tree {
  return typeof value === 'object' && value !== null;
}

function isPlain(value: unknown): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (!isTree(value))
    return value === null || typeof value === 'string' || typeof value === 'boolean';
  // Test runners have several realms, each with an `Object.prototype` of its own.
  const prototype: unknown = Object.getPrototypeOf(value);
  return Array.isArray(value) || prototype === null || Object.getPrototypeOf(prototype) === null;
}

function describe(value: unknown): string {
  if (typeof value === 'function' || typeof value === 'symbol' || typeof value === 'bigint') {
    return `a ${typeof value}`;
  }
  return isTree(value) && !isPlain(value)
    ? `an instance of ${value.constructor.name}`
    : quote(value);
}

function step(key: string | number): string {
  if (typeof key === 'number') return `[${key}]`;
  return /^[a-z_$][\w$]*$/i.test(key) ? `.${key}` : `[${quote(key)}]`;
}
