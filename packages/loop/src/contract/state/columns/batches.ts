// A long list mostly holds objects with the same keys. `clone` and `hash` take such objects in
// batches, and go through a batch one key at a time, as through the columns of a table.

import { isConstant, mayBeConstant } from '../constant.ts';
import { READERS, type Fields } from './loops.ts';
import { findShape, type Column, type Shape } from './shapes.ts';

/** The objects of one shape in a list, and a chain of batches with its other items. */
export interface Batch {
  list: unknown[];
  items: unknown[];
  /** Without a shape, the items must be taken one at a time. */
  shape: Shape | undefined;
  /** The next batch, whose list has the other items in their order, and the index that each had. */
  rest: { batch: Batch; indexes: number[] } | undefined;
}

/** A list is cut into parts of this length, which stay in the processor's caches. */
export const PART_LENGTH = 2048;
const MAX_SHAPES_IN_PART = 8;
const MIN_LENGTH = 32;

/** Whether batches are likely to be quicker than one item at a time. */
export function suitsBatches(list: readonly unknown[]): boolean {
  return list.length >= MIN_LENGTH && typeof list[0] === 'object' && !Array.isArray(list[0]);
}

/**
 * Each batch takes the objects that have the keys of the first one left. None takes a constant.
 *
 * @param list - At most one part.
 * @param listLength - The length of the list that it was taken from.
 */
export function splitIntoBatches(
  list: unknown[],
  listLength: number,
  shapesLeft = MAX_SHAPES_IN_PART,
): Batch {
  const first = shapesLeft > 0 && list.find(isMutableObject);
  if (!first) return { list, items: list, shape: undefined, rest: undefined };
  const keys = Object.keys(first);
  const checksConstant = mayBeConstant(keys);
  let at = 0;
  while (at < list.length && isAlike(list[at], keys, checksConstant)) at++;
  if (at === list.length) {
    return { list, items: list, shape: findShape(keys, at, listLength), rest: undefined };
  }

  // Lists that are cut down at the end are quicker than lists that grow.
  const items = list.slice();
  const others = list.slice(at);
  const indexes = new Array<number>(others.length);
  let count = at;
  for (; at < list.length; at++) {
    const item = list[at];
    if (isAlike(item, keys, checksConstant)) {
      items[count++] = item;
    } else {
      others[at - count] = item;
      indexes[at - count] = at;
    }
  }
  items.length = count;
  others.length = indexes.length = list.length - count;
  const shape = findShape(keys, count, listLength);
  const batch = splitIntoBatches(others, listLength, shapesLeft - 1);
  return { list, items, shape, rest: { batch, indexes } };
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
