// Replays store these digests, so unlike `hash` they must never change.

import { isConstant } from '../contract/state/constant.ts';

const double = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));
const digestsOfConstants = /* @__PURE__ */ new WeakMap<object, number>();

/** Returns 32 bits that stand for a JSON tree. The order of keys and the sign of zero do not count. */
export function digest(value: unknown): number {
  if (typeof value === 'number') {
    double.setFloat64(0, value + 0);
    return mix(mix(1, double.getInt32(0)), double.getInt32(4));
  }
  if (typeof value !== 'object' || value === null) {
    const text = String(value);
    let sum = typeof value === 'string' ? 2 : 3;
    for (let at = 0; at < text.length; at++) sum = mix(sum, text.charCodeAt(at));
    return sum;
  }
  let sum = digestsOfConstants.get(value);
  if (sum !== undefined) return sum;
  sum = Array.isArray(value) ? 4 : 5;
  const parts = Array.isArray(value)
    ? (value as unknown[])
    : Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1));
  for (const part of parts) sum = mix(sum, digest(part));
  if (isConstant(value)) digestsOfConstants.set(value, sum);
  return sum;
}

function mix(sum: number, word: number): number {
  const product = Math.imul(Math.imul(sum, 0x85ebca77) ^ word, 0x9e3779b1) + 1;
  return (product ^ (product >>> 15)) >>> 0;
}
