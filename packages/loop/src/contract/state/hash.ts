// Every value has a digest, which is a number. That of a number is itself. That of a list or an
// object is a sum over its values, each mixed with its index or key. A sum can be taken in any order,
// so keys need no sorting, and like objects can go in batches. A digest does not depend on where the
// value is, so that of constant data can be kept.

import { avalanche } from './avalanche.ts';
import {
  nestedValues,
  PART_LENGTH,
  splitIntoBatches,
  suitsBatches,
  type Batch,
} from './columns/batches.ts';
import { READERS, type Fields } from './columns/loops.ts';
import type { Shape } from './columns/shapes.ts';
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

/** Room for the digests of one part of a list. */
interface Table {
  digests: Float64Array;
  words: Int32Array;
}

/** A typed array is slow to create, most of all in a browser. */
const spareTables: Table[] = [];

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
function pack(high: number, low: number): number {
  words[HIGH] = packHigh(high);
  words[HIGH ^ 1] = low;
  return number[0]!;
}

function packHigh(high: number): number {
  return (high & 0x87ffffff) | 0x08000000;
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

/** The digests of a long list's items come from a table, one part at a time. */
function digestOfList(items: readonly unknown[]): number {
  const table = suitsBatches(items) ? takeTable() : null;
  const source = table ? table.words : words;
  const { length } = items;
  let high = length;
  let low = 1;
  for (let at = 0; at < length;) {
    const end = Math.min(length, at + PART_LENGTH);
    if (table) digestPart(items.slice(at, end), length, table);
    for (let from = HIGH & 1; at < end; at++, from += table === null ? 0 : 2) {
      if (table === null) number[0] = digestOf(items[at]);
      const key = Math.imul(at + 1, GOLDEN_RATIO);
      const one = scramble(source[from]! ^ key);
      const other = scramble(((source[from ^ 1]! ^ key) + one) | 0);
      high = (high + Math.imul(other, one | 1)) | 0;
      low = (low + other) | 0;
    }
  }
  if (table) spareTables.push(table);
  return pack(high, low);
}

function digestOfObject(fields: Fields): number {
  let high = 0;
  let low = 0;
  for (const key in fields) {
    if (!Object.prototype.hasOwnProperty.call(fields, key)) continue;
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

function takeTable(): Table {
  if (spareTables.length > 0) return spareTables.pop()!;
  const digests = new Float64Array(PART_LENGTH);
  return { digests, words: wordsOf(digests) };
}

/** Gives each item the digest that `digestOf` would. */
function digestPart(part: unknown[], listLength: number, target: Table): void {
  digestBatches(splitIntoBatches(part, listLength), listLength, target);
}

function digestBatches(
  { list, items, shape, rest }: Batch,
  listLength: number,
  target: Table,
): void {
  const { digests } = target;
  if (shape) digestAlike(items as Fields[], shape, listLength, target);
  else for (let at = 0; at < items.length; at++) digests[at] = digestOf(items[at]);
  if (!rest) return;
  const { indexes } = rest;
  const others = takeTable();
  digestBatches(rest.batch, listLength, others);
  // From the end, so that each digest has moved up before its place is taken.
  for (let at = list.length - 1, left = indexes.length; left > 0; at--) {
    digests[at] = indexes[left - 1] === at ? others.digests[--left]! : digests[at - left]!;
  }
  spareTables.push(others);
}

function digestAlike(objects: Fields[], shape: Shape, listLength: number, target: Table): void {
  const count = objects.length;
  const fields = takeTable();
  const sums = target.words.fill(0, 0, 2 * count);
  for (const column of shape.columns) {
    const values = nestedValues(objects, column);
    if (values) digestPart(values, listLength, fields);
    else READERS[column.loop]!(objects, fields.digests, column.key, digestOfField);
    addColumn(sums, fields, count, column.key);
  }
  for (let at = HIGH & 1; at < 2 * count; at += 2) sums[at] = packHigh(sums[at]!);
  spareTables.push(fields);
}

/** Adds the digests of one field to the sums of their objects, as `digestOfObject` does. */
function addColumn(sums: Int32Array, fields: Table, count: number, key: string): void {
  number[0] = digestOfText(key);
  const highKey = words[HIGH]!;
  const lowKey = words[HIGH ^ 1]!;
  const source = fields.words;
  for (let from = HIGH & 1, end = count << 1; from < end; from += 2) {
    // These may be NaN, an infinity or −0, which a reader lets through.
    if ((source[from]! & 0x7ff00000) === 0x7ff00000 || source[from] === -0x80000000) {
      fields.digests[from >> 1] = digestOf(fields.digests[from >> 1]);
    }
    const one = scramble(source[from]! ^ highKey);
    const other = scramble(((source[from ^ 1]! ^ lowKey) + one) | 0);
    sums[from]! += Math.imul(other, one | 1);
    sums[from ^ 1]! += other;
  }
}
