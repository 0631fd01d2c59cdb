import { isConstant } from './constant.ts';

/** Estimates the memory that a clone of a JSON tree takes on a 64-bit heap. It errs on the high side. */
export function estimateBytes(value: unknown): number {
  if (typeof value === 'string') return 8 + 2 * value.length;
  if (typeof value === 'number') return (value | 0) === value ? 8 : 24;
  if (typeof value !== 'object' || value === null || isConstant(value)) return 8;
  let bytes = 64;
  for (const item of Array.isArray(value) ? value : Object.values(value))
    bytes += estimateBytes(item);
  return bytes;
}
