// A long list mostly holds objects with the same keys. `clone` and `hash` take such objects in
// batches, and go through a batch one key at a time, as through the columns of a table.

import { isConstant, mayBeConstant } from '../constant.ts';
import type { Fields } from './loops.ts';
import { findShape, type Shape } from './shapes.ts';

/** Objects of one shape. Each one's place in the list is `start` plus its offset. */
export interface Batch {
  shape: Shape;
  objects: Fields[];
  start: number;
  offsets: readonly number[];
  listLength: number;
}

/** Some items of a list, with their offsets. */
interface Selection {
  items: unknown[];
  offsets: readonly number[];
}

/** A list is cut into parts of this length, which stay in the processor's caches. */
const PART_LENGTH = 512;
const MAX_SHAPES_IN_PART = 8;
const MIN_LENGTH = 32;

const ALL_OFFSETS = /* @__PURE__ */ Array.from({ length: PART_LENGTH }, (_, at) => at);

/** Whether batches are likely to be quicker than one item at a time. */
export function suitsBatches(list: readonly unknown[]): boolean {
  return list.length >= MIN_LENGTH && typeof list[0] === 'object' && !Array.isArray(list[0]);
}

/**
 * Passes each item of a list either to `onBatch` or to `onOther`, in no fixed order.
 *
 * @param listLength - For a nested column, the length of the list that it was taken from.
 */
export function forEachBatch(
  list: readonly unknown[],
  listLength: number,
  onBatch: (batch: Batch) => void,
  onOther: (place: number) => void,
): void {
  for (let start = 0; start < list.length; start += PART_LENGTH) {
    const oneByOne = ({ items, offsets }: Selection): void => {
      for (let at = 0; at < items.length; at++) onOther(start + offsets[at]!);
    };
    let left: Selection = { items: list.slice(start, start + PART_LENGTH), offsets: ALL_OFFSETS };
    for (let tries = MAX_SHAPES_IN_PART; tries > 0; tries--) {
      const first = left.items.find(isMutableObject);
      if (!first) break;
      const keys = Object.keys(first);
      const [alike, others] = partition(left, keys);
      const shape = findShape(keys, alike.items.length, listLength);
      const objects = alike.items as Fields[];
      if (shape) onBatch({ shape, objects, start, offsets: alike.offsets, listLength });
      else oneByOne(alike);
      left = others;
    }
    oneByOne(left);
  }
}

/** Splits off the objects that have these keys and are not constant. */
function partition({ items, offsets }: Selection, keys: string[]): [Selection, Selection] {
  const checksConstant = mayBeConstant(keys);
  const alike = { items, offsets: offsets.slice(0, items.length) };
  const others = { items: [] as unknown[], offsets: [] as number[] };
  let count = 0;
  for (let at = 0; at < items.length; at++) {
    const item = items[at];
    if (!isObject(item) || !hasKeys(item, keys) || (checksConstant && isConstant(item))) {
      others.items.push(item);
      others.offsets.push(offsets[at]!);
    } else if (count++ < at) {
      alike.items[count - 1] = item;
      alike.offsets[count - 1] = offsets[at]!;
    }
  }
  alike.items.length = count;
  return [alike, others];
}

function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isMutableObject(value: unknown): value is Fields {
  return isObject(value) && !isConstant(value);
}

function hasKeys(object: Fields, keys: readonly string[]): boolean {
  let count = 0;
  for (const key in object) if (count === keys.length || key !== keys[count++]) return false;
  return count === keys.length;
}

/** The values of one key, if they are objects, or lists of objects, that are worth batches too. */
export function nestedColumn(objects: readonly Fields[], key: string): unknown[] | undefined {
  const first = objects[0]![key];
  const isNested = isMutableObject(isShortList(first) ? first[0] : first);
  return isNested && objects.length >= MIN_LENGTH ? objects.map((each) => each[key]) : undefined;
}

/** Whether a value is a list that can change, and is too short for batches of its own. */
export function isShortList(value: unknown): value is unknown[] {
  return Array.isArray(value) && value.length < MIN_LENGTH && !isConstant(value);
}
