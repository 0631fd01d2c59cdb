// Every value has a digest, which is a number. That of a number is itself. That of a list or an
// object is a sum over its values, each mixed with its index or key. A sum can be taken in any order,
// so keys need no sorting, and like objects can go in batches. A digest does not depend on where the
// value is, so that of constant data can be kept.

import { avalanche } from './avalanche.ts';
import { forEachBatch, nestedColumn, suitsBatches, type Batch } from './columns/batches.ts';
import { READERS, type Fields } from './columns/loops.ts';
import { isConstant } from './constant.ts';
import { assertJsonPart } from './json.ts';

const NULL = 1.2345e-301;
const FALSE = 2.3456e-301;
const TRUE = 3.4567e-301;
const GOLDEN_RATIO = 0x9e3779b9;
const MAX_KEPT_TEXT = 32;

/** One number, and its two words. */
const number = /* @__PURE__ */ Float64Array.of(1);
const words = /* @__PURE__ */ wordsOf(number);
/** Which word has the exponent. It depends on the processor. */
const HIGH = /* @__PURE__ */ words.findIndex(Boolean);

const constantDigests = /* @__PURE__ */ new WeakMap<object, number>();
/** Short texts, such as keys and kinds, come again and again. */
const keptTexts = /* @__PURE__ */ Array.from({ length: 256 }, () => '');
const keptDigests = /* @__PURE__ */ new Float64Array(256);

export function hash(state: unknown): string {
  number[0] = digestOfList([state]);
  const high = avalanche(words[HIGH]! ^ avalanche(words[HIGH ^ 1]!));
  return hex(high) + hex(avalanche(words[HIGH ^ 1]! ^ high));
}

function hex(word: number): string {
  return (word >>> 0).toString(16).padStart(8, '0');
}

function wordsOf(numbers: Float64Array): Int32Array {
  return new Int32Array(numbers.buffer);
}

/** Spreads the bits of a word. It can be undone, so different words stay different. */
function scramble(word: number): number {
  const product = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  return product ^ (product >>> 13);
}

/** Packs 60 bits of two words into a number under 10⁻²³⁰, where a game has none of its own. */
function writePacked(target: Int32Array, at: number, high: number, low: number): void {
  const to = (at << 1) | HIGH;
  target[to] = (high & 0x87ffffff) | 0x08000000;
  target[to ^ 1] = low;
}

function pack(high: number, low: number): number {
  writePacked(words, 0, high, low);
  return number[0]!;
}

function digestOf(value: unknown): number {
  // Adding 0 turns −0 into 0.
  if (typeof value === 'number' && value - value === 0) return value + 0;
  if (typeof value === 'boolean') return value ? TRUE : FALSE;
  if (typeof value === 'string') return digestOfText(value);
  if (typeof value !== 'object') assertJsonPart(value, 'A state');
  return value === null ? NULL : digestOfTree(value as object);
}

/** Kept small, so that engines put it inside the loop that calls it. */
function digestOfField(value: unknown): number {
  if (typeof value === 'string') return digestOfText(value);
  return value === true ? TRUE : value === false ? FALSE : digestOf(value);
}

function digestOfText(text: string): number {
  const { length } = text;
  if (length === 0 || length > MAX_KEPT_TEXT) return readText(text);
  const slot = ((length << 5) + text.charCodeAt(0)) & 255;
  if (keptTexts[slot] !== text) {
    keptTexts[slot] = text;
    keptDigests[slot] = readText(text);
  }
  return keptDigests[slot]!;
}

function readText(text: string): number {
  let high = GOLDEN_RATIO | 0;
  let low = text.length;
  for (let at = 0; at < text.length; at++) {
    low = scramble(low ^ text.charCodeAt(at) ^ high);
    high = (Math.imul(high, GOLDEN_RATIO) + low) | 0;
  }
  return pack(high, low);
}

function digestOfTree(tree: object): number {
  const isKept = isConstant(tree);
  const kept = isKept ? constantDigests.get(tree) : undefined;
  if (kept !== undefined) return kept;
  const digest = Array.isArray(tree) ? digestOfList(tree) : digestOfObject(tree as Fields);
  if (isKept) constantDigests.set(tree, digest);
  return digest;
}

function digestOfList(items: readonly unknown[]): number {
  const batched = suitsBatches(items) ? wordsOf(digestsInBatches(items, items.length)) : undefined;
  const source = batched ?? words;
  const { length } = items;
  let high = length;
  let low = 1;
  for (let at = 0; at < length; at++) {
    if (!batched) number[0] = digestOf(items[at]);
    const from = (batched ? at << 1 : 0) | HIGH;
    const key = Math.imul(at + 1, GOLDEN_RATIO);
    const one = scramble(source[from]! ^ key);
    const other = scramble(((source[from ^ 1]! ^ key) + one) | 0);
    high = (high + Math.imul(other, one | 1)) | 0;
    low = (low + other) | 0;
  }
  return pack(high, low);
}

function digestOfObject(fields: Fields): number {
  let high = 0;
  let low = 0;
  for (const key in fields) {
    number[0] = digestOfText(key);
    const highKey = words[HIGH]!;
    const lowKey = words[HIGH ^ 1]!;
    number[0] = digestOf(fields[key]);
    const one = scramble(words[HIGH]! ^ highKey);
    const other = scramble(((words[HIGH ^ 1]! ^ lowKey) + one) | 0);
    high = (high + Math.imul(other, one | 1)) | 0;
    low = (low + other) | 0;
  }
  return pack(high, low);
}

function digestsInBatches(items: readonly unknown[], listLength: number): Float64Array {
  const digests = new Float64Array(items.length);
  forEachBatch(
    items,
    listLength,
    (batch) => digestBatch(batch, digests),
    (place) => (digests[place] = digestOf(items[place])),
  );
  return digests;
}

/** Gives each object the digest that `digestOfObject` would. */
function digestBatch(
  { shape, objects, start, offsets, listLength }: Batch,
  digests: Float64Array,
): void {
  const count = objects.length;
  // The first half has the digests of one field, and the second half the sums.
  const table = new Float64Array(2 * count);
  const tableWords = wordsOf(table);
  shape.keys.forEach((key, index) => {
    const nested = nestedColumn(objects, key);
    if (nested) table.set(digestsInBatches(nested, listLength));
    else READERS[shape.firstLoop + index]!(objects, table, key, digestOfField);
    number[0] = digestOfText(key);
    addColumn(tableWords, words[HIGH]!, words[HIGH ^ 1]!);
  });
  const digestWords = wordsOf(digests);
  for (let at = 0; at < count; at++) {
    const sum = (count + at) << 1;
    writePacked(digestWords, start + offsets[at]!, tableWords[sum]!, tableWords[sum | 1]!);
  }
}

function addColumn(table: Int32Array, highKey: number, lowKey: number): void {
  const half = table.length >> 1;
  for (let from = HIGH & 1, sum = half; from < half; from += 2, sum = (sum + 2) | 0) {
    const one = scramble(table[from]! ^ highKey);
    const other = scramble(((table[from ^ 1]! ^ lowKey) + one) | 0);
    table[sum]! += Math.imul(other, one | 1);
    table[sum | 1]! += other;
  }
}
