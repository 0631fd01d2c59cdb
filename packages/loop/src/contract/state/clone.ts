import {
  isShortList,
  nestedValues,
  PART_LENGTH,
  splitIntoBatches,
  suitsBatches,
  type Batch,
} from './columns/batches.ts';
import { COPIERS, type Fields } from './columns/loops.ts';
import type { Shape } from './columns/shapes.ts';
import { isConstant } from './constant.ts';

/** Returns a deep copy of a state, or of any other JSON tree. It shares what is `constant`. */
export function clone<State>(state: State): State {
  return typeof state === 'object' && state !== null ? (copyTree(state) as State) : state;
}

function copyTree(tree: object): object {
  if (isConstant(tree)) return tree;
  if (!Array.isArray(tree)) return copyObject(tree);
  return suitsBatches(tree) ? copyInBatches(tree, tree.length) : copyList(tree);
}

// A shallow copy comes first, which engines make in one block.
function copyList(list: readonly unknown[]): unknown[] {
  const items = list.slice();
  for (let at = 0; at < items.length; at++) {
    const item = items[at];
    if (typeof item === 'object' && item !== null) items[at] = copyTree(item);
  }
  return items;
}

// Keep the spread: Tetris steps ten times slower on a copy from Object.assign.
function copyObject(object: object): Fields {
  const fields: Fields = { ...object };
  for (const key in fields) {
    const field = fields[key];
    if (
      typeof field === 'object' &&
      field !== null &&
      Object.prototype.hasOwnProperty.call(fields, key)
    )
      fields[key] = copyTree(field);
  }
  return fields;
}

function copyInBatches(list: readonly unknown[], listLength: number): unknown[] {
  const parts: unknown[][] = [];
  for (let start = 0; start < list.length; start += PART_LENGTH) {
    const part = list.slice(start, start + PART_LENGTH);
    parts.push(copyBatches(splitIntoBatches(part, listLength), listLength));
  }
  return ([] as unknown[]).concat(...parts);
}

/** Returns the copies of a batch's list. It may write them over that list. */
function copyBatches({ list, items, shape, rest }: Batch, listLength: number): unknown[] {
  const copies = shape ? copyAlike(items as Fields[], shape, listLength) : copyList(items);
  if (!rest) return copies;
  const { indexes } = rest;
  const others = copyBatches(rest.batch, listLength);
  for (let at = 0, other = 0; at < list.length; at++) {
    const isOther = other < indexes.length && indexes[other] === at;
    list[at] = isOther ? others[other++] : copies[at - other];
  }
  return list;
}

function copyAlike(objects: Fields[], shape: Shape, listLength: number): Fields[] {
  // The loop of the first column replaces each of these.
  const copies = objects.slice();
  shape.columns.forEach((column, index) => {
    const values = nestedValues(objects, column);
    const nested = values && copyColumn(values, listLength);
    const copyValue = nested ? (_: unknown, at: number) => nested[at] : clone;
    COPIERS[column.loop]!(objects, copies, column.key, copyValue, index === 0 ? shape.Blank : null);
  });
  return copies;
}

/** The items of many short lists, such as the shapes of each body, go in batches together. */
function copyColumn(values: unknown[], listLength: number): unknown[] {
  if (!isShortList(values[0])) return copyBatches(splitIntoBatches(values, listLength), listLength);
  const items: unknown[] = [];
  for (const value of values) if (isShortList(value)) for (const item of value) items.push(item);
  const copies = copyInBatches(items, listLength);
  let end = 0;
  return values.map((value) =>
    isShortList(value) ? copies.slice(end, (end += value.length)) : clone(value),
  );
}
