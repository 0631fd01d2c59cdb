import { isConstant } from './constant.ts';

/** A longer list is judged by about this many of its items, evenly spaced. */
const SAMPLES = 64;

/** Estimates the memory that a clone of a JSON tree takes on a 64-bit heap, rather too high. */
export function estimateBytes(value: unknown): number {
  if (typeof value === 'string') return 8 + 2 * value.length;
  if (typeof value === 'number') return (value | 0) === value ? 8 : 24;
  if (typeof value !== 'object' || value === null || isConstant(value)) return 8;
  const items: unknown[] = Array.isArray(value) ? value : Object.values(value);
  const stride = Array.isArray(value) ? Math.floor(items.length / SAMPLES) | 1 : 1;
  let bytes = 64;
  for (let at = 0; at < items.length; at += stride) {
    bytes += estimateBytes(items[at]) * Math.min(stride, items.length - at);
  }
  return bytes;
}
