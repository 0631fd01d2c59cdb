type Fields = Record<string, unknown>;

/** A deep copy of a state, or of any JSON tree. */
export function clone<State>(state: State): State {
  return typeof state === 'object' && state !== null ? (copy(state) as State) : state;
}

// Both branches copy flat first, which engines do in one block, and then replace what is nested.
function copy(tree: object): object {
  if (Array.isArray(tree)) {
    const items: unknown[] = tree.slice();
    for (let at = 0; at < items.length; at++) {
      const item = items[at];
      if (typeof item === 'object' && item !== null) items[at] = copy(item);
    }
    return items;
  }
  // A spread that meets many shapes is slow, but only it copies a key named __proto__ as data.
  const fields: Fields = Object.hasOwn(tree, '__proto__')
    ? { ...tree }
    : Object.assign({}, tree as Fields);
  for (const key in tree) {
    const field = (tree as Fields)[key];
    if (typeof field === 'object' && field !== null) fields[key] = copy(field);
  }
  return fields;
}
