import { assertJsonPart } from './json.ts';

const constants = /* @__PURE__ */ new WeakSet<object>();
const outlines = /* @__PURE__ */ new Set<string>();

/**
 * Freezes a JSON tree that never changes, such as a map, and returns it. A state may then hold it,
 * or any part of it, in any number of places and at no cost: `clone` shares it, and `hash` reads it
 * only once. A write to it throws a `TypeError`. To change it, replace it with a copy.
 *
 * @throws TypeError if the data is not plain JSON.
 */
export function constant<Data>(data: Data): Data {
  const isTree = typeof data === 'object' && data !== null;
  if (isTree && constants.has(data)) return data;
  assertJsonPart(data, 'A constant');
  if (isTree) {
    for (const part of Array.isArray(data) ? data : Object.values(data)) constant(part);
    if (!Array.isArray(data)) outlines.add(outlineOf(Object.keys(data)));
    constants.add(Object.freeze(data));
  }
  return data;
}

/** Whether a value went through {@link constant}. `Object.freeze` is not enough: it is shallow. */
export function isConstant(value: object): boolean {
  return constants.has(value);
}

/** `false` if no object with these keys is constant, which saves a look at each of them. */
export function mayBeConstant(keys: readonly string[]): boolean {
  return outlines.has(outlineOf(keys));
}

function outlineOf(keys: readonly string[]): string {
  return `${keys.length} ${keys[0]}`;
}
