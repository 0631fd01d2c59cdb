// A saved room holds the hellos of its match, with these digests. So unlike `hash`, they must never
// change. A value is read as a series of words, each kind of value with a tag first.

import { avalanche } from '../../contract/state/avalanche.ts';
import { assertJsonPart } from '../../contract/state/json.ts';

const Tag = { null: 1, false: 2, true: 3, whole: 4, double: 5, text: 6, list: 7, object: 8 };

/** 32 bits that stand for a JSON value, whatever the order of its keys. */
export function optionDigest(value: unknown): number {
  let digest = 0x243f6a88;
  for (const word of wordsOf(value)) {
    digest = Math.imul(digest ^ word, 0x9e3779b1);
    digest ^= digest >>> 15;
  }
  return avalanche(digest);
}

function wordsOf(value: unknown): number[] {
  if (typeof value !== 'object') assertJsonPart(value, 'An option');
  if (value === null) return [Tag.null];
  if (typeof value === 'boolean') return [value ? Tag.true : Tag.false];
  if (typeof value === 'number') {
    if ((value | 0) === value) return [Tag.whole, value];
    const double = new DataView(new ArrayBuffer(8));
    double.setFloat64(0, value);
    return [Tag.double, double.getInt32(0), double.getInt32(4)];
  }
  if (typeof value === 'string') {
    return [Tag.text | (value.length << 4), ...value.split('').map((unit) => unit.charCodeAt(0))];
  }
  if (Array.isArray(value)) return [Tag.list | (value.length << 4), ...value.flatMap(wordsOf)];
  const fields = value as Record<string, unknown>;
  const keys = Object.keys(fields).sort();
  const words = keys.flatMap((key) => [...wordsOf(key), ...wordsOf(fields[key])]);
  return [Tag.object | (keys.length << 4), ...words];
}
