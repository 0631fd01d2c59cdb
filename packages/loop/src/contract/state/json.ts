/** A value that `JSON.stringify` and `JSON.parse` leave unchanged. */
export type Json =
  null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };

const MAX_DEPTH = 32;

/** Whether an untrusted value is JSON that `clone` and `hash` can walk without a stack overflow. */
export function isShallowJson(value: unknown, depth = MAX_DEPTH): value is Json {
  if (typeof value === 'number') return Number.isFinite(value);
  if (typeof value !== 'object') return typeof value === 'string' || typeof value === 'boolean';
  if (value === null) return true;
  return depth > 0 && Object.values(value).every((item) => isShallowJson(item, depth - 1));
}

/** Whether JSON can store a value, leaving aside what is inside it. */
export function isJsonPart(value: unknown): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (typeof value !== 'object') return typeof value === 'string' || typeof value === 'boolean';
  if (value === null || Array.isArray(value)) return true;
  // Test runners have several realms, each with an `Object.prototype` of its own.
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** Throws unless JSON can store a value, which is a part of `whole`. */
export function assertJsonPart(value: unknown, whole: string): void {
  if (isJsonPart(value)) return;
  let what: string = typeof value;
  if (typeof value === 'number') what = String(value);
  else if (typeof value === 'object') what = `an instance of ${value!.constructor.name}`;
  throw new TypeError(`${whole} must be plain JSON, but this one holds ${what}.`);
}

/** A deep copy of options or settings. `clone` is for states: it is quicker, and ten times the code. */
export function copyJson<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyJson) as Value;
  const entries = Object.entries(value).map(([key, field]) => [key, copyJson<unknown>(field)]);
  return Object.fromEntries(entries) as Value;
}
