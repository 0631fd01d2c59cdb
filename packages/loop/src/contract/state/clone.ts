import { isConstant } from './constant.ts';

/** Returns a deep copy of a state, or of any other JSON tree. It shares what is `constant`. */
export function clone<State>(state: State): State {
  return typeof state === 'object' && state !== null ? (copy(state) as State) : state;
}

// Both branches make a shallow copy first, which engines do in one block, and then replace the
// nested values. Keep the spread: Tetris steps ten times slower on a copy from Object.assign.
function copy(tree: object): object {
  if (isConstant(tree)) return tree;
  if (Array.isArray(tree)) {
    const items: unknown[] = tree.slice();
    for (let at = 0; at < items.length; at++) {
      const item = items[at];
      if (typeof item === 'object' && item !== null) items[at] = copy(item);
    }
    return items;
  }
  const fields: Record<string, unknown> = { ...tree };
  for (const key in fields) {
    const field = fields[key];
    if (typeof field === 'object' && field !== null) fields[key] = copy(field);
  }
  return fields;
}
