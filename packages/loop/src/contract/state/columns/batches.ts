// A long list mostly holds objects with the same keys. `clone` and `hash` take such objects in
// batches, and go through a batch one key at a time, as through the columns of a table.

import { isConstant, mayBeConstant } from '../constant.ts';
import { READERS, type Fields } from './loops.ts';
import { findShape, type Column, type Shape } from './shapes.ts';

/** Some items of a part, and the index that each has there. There may be more indexes than items. */
interface Selection {
  items: readonly unknown[];
  indexes: readonly number[];
}

/** Objects of one shape. Without a shape, the items must be taken one at a time. */
export interface Batch extends Selection {
  shape: Shape | undefined;
}

/** A list is cut into parts of this length, which stay in the processor's caches. */
export const PART_LENGTH = 2048;
const MAX_SHAPES_IN_PART = 8;
const MIN_LENGTH = 32;

const ALL_INDEXES = /* @__PURE__ */ Array.from({ length: PART_LENGTH }, (_, at) => at);

/** Whether batches are likely to be quicker than one item at a time. */
export function suitsBatches(list: readonly unknown[]): boolean {
  return list.length >= MIN_LENGTH && typeof list[0] === 'object' && !Array.isArray(list[0]);
}

/**
 * Puts each item of a part in one batch. A batch keeps the order of its items.
 *
 * @param listLength - The length of the list that the part was taken from.
 */
export function splitIntoBatches(part: readonly unknown[], listLength: number): Batch[] {
  const batches: Batch[] = [];
  let left: Selection = { items: part, indexes: ALL_INDEXES };
  while (batches.length < MAX_SHAPES_IN_PART) {
    const first = left.items.find(isMutableObject);
    if (!first) break;
    const keys = Object.keys(first);
    const [{ items, indexes }, others] = partition(left, keys);
    batches.push({ items, indexes, shape: findShape(keys, items.length, listLength) });
    if (!others) return batches;
    left = others;
  }
  batches.push({ items: left.items, indexes: left.indexes, shape: undefined });
  return batches;
}

/** Splits off the objects that have these keys and are not constant. */
function partition(
  all: Selection,
  keys: readonly string[],
): [alike: Selection, others?: Selection] {
  const { items, indexes } = all;
  const checksConstant = mayBeConstant(keys);
  let at = 0;
  while (at < items.length && isAlike(items[at], keys, checksConstant)) at++;
  if (at === items.length) return [all];
  // Lists that are cut down at the end are quicker than lists that grow.
  const alike = { items: items.slice(), indexes: indexes.slice(0, items.length) };
  const others = { items: items.slice(at), indexes: indexes.slice(at, items.length) };
  let count = at;
  for (; at < items.length; at++) {
    const isIn = isAlike(items[at], keys, checksConstant);
    const side = isIn ? alike : others;
    const to = isIn ? count++ : at - count;
    side.items[to] = items[at];
    side.indexes[to] = indexes[at]!;
  }
  alike.items.length = count;
  others.items.length = items.length - count;
  return [alike, others];
}

function isAlike(item: unknown, keys: readonly string[], checksConstant: boolean): boolean {
  if (!isObject(item) || (checksConstant && isConstant(item))) return false;
  let count = 0;
  for (const key in item) if (count === keys.length || key !== keys[count++]) return false;
  return count === keys.length;
}

function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isMutableObject(value: unknown): value is Fields {
  return isObject(value) && !isConstant(value);
}

/** The values of a column, if they are objects, or lists of objects, that are worth batches too. */
export function nestedValues(
  objects: readonly Fields[],
  { key, loop }: Column,
): unknown[] | undefined {
  if (objects.length < MIN_LENGTH) return undefined;
  const first = objects[0]![key];
  if (!isMutableObject(isShortList(first) ? first[0] : first)) return undefined;
  const values: unknown[] = objects.slice();
  READERS[loop]!(objects, values, key, (value) => value);
  return values;
}

/** Whether a value is a list that can change, and is too short for batches of its own. */
export function isShortList(value: unknown): value is unknown[] {
  return Array.isArray(value) && value.length < MIN_LENGTH && !isConstant(value);
}
