import type { Json } from './game.ts';

const DEEPEST = 32;

/** Whether a stranger's value is JSON, and shallow enough for `clone` and `hash` to recurse in. */
export function isShallowJson(value: unknown, depth = DEEPEST): value is Json {
  if (typeof value === 'number') return Number.isFinite(value);
  if (typeof value !== 'object') return typeof value === 'string' || typeof value === 'boolean';
  if (value === null) return true;
  return depth > 0 && Object.values(value).every((item) => isShallowJson(item, depth - 1));
}
