import {
  forEachBatch,
  isShortList,
  nestedColumn,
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
function copyList(list: unknown[]): unknown[] {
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

function copyInBatches(list: unknown[], listLength: number): unknown[] {
  const items = list.slice();
  forEachBatch(
    list,
    listLength,
    (batch) => copyBatch(batch, items),
    (place) => (items[place] = clone(list[place])),
  );
  return items;
}

function copyBatch({ shape, objects, start, offsets, listLength }: Batch, items: unknown[]): void {
  const { keys, firstLoop, Blank } = shape;
  const copies = new Array<Fields>(objects.length);
  for (let at = 0; at < copies.length; at++) items[start + offsets[at]!] = copies[at] = new Blank();
  keys.forEach((key, column) => {
    const nested = nestedColumn(objects, key);
    if (nested) copyColumn(nested, listLength).forEach((copy, at) => (copies[at]![key] = copy));
    else COPIERS[firstLoop + column]!(objects, copies, key, clone);
  });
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
