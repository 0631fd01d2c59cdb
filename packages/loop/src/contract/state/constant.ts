import { assertJsonPart } from './json.ts';

const constants = /* @__PURE__ */ new WeakSet<object>();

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
    constants.add(Object.freeze(data));
  }
  return data;
}

/** Whether a value went through {@link constant}. `Object.freeze` is not enough: it is shallow. */
export function isConstant(value: object): boolean {
  return constants.has(value);
}
