import {
  isShortList,
  nestedValues,
  PART_LENGTH,
  splitIntoBatches,
  suitsBatches,
  type Batch,
} from './columns/batches.ts';
import { COPIERS, type Fields } from './columns/loops.ts';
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
    if (typeof field === 'object' && field !== null) fields[key] = copyTree(field);
  }
  return fields;
}

function copyInBatches(list: readonly unknown[], listLength: number): unknown[] {
  if (list.length <= PART_LENGTH) return copyPart(list, listLength);
  const parts: unknown[][] = [];
  for (let start = 0; start < list.length; start += PART_LENGTH) {
    parts.push(copyPart(list.slice(start, start + PART_LENGTH), listLength));
  }
  return ([] as unknown[]).concat(...parts);
}

function copyPart(part: readonly unknown[], listLength: number): unknown[] {
  const batches = splitIntoBatches(part, listLength);
  if (batches.length === 1) return copyBatch(batches[0]!, listLength);
  const items = part.slice();
  for (const batch of batches) {
    const copies = copyBatch(batch, listLength);
    for (let at = 0; at < copies.length; at++) items[batch.indexes[at]!] = copies[at];
  }
  return items;
}

function copyBatch({ items, shape }: Batch, listLength: number): unknown[] {
  if (!shape) return copyList(items);
  const objects = items as readonly Fields[];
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
  if (!isShortList(values[0])) return copyInBatches(values, listLength);
  const items: unknown[] = [];
  for (const value of values) if (isShortList(value)) for (const item of value) items.push(item);
  const copies = copyInBatches(items, listLength);
  let end = 0;
  return values.map((value) =>
    isShortList(value) ? copies.slice(end, (end += value.length)) : clone(value),
  );
}
