// Learns which shapes of object are common, and gives each its own loops. No result depends on it:
// an object of any other shape only takes longer.

import { LOOPS, type Fields } from './loops.ts';

/** One key of a shape, and the index of the loops that it has to itself. */
export interface Column {
  key: string;
  loop: number;
}

/** The keys that many objects have, in their order. */
export interface Shape {
  columns: readonly Column[];
  /** Makes an empty plain object with room for the keys. */
  Blank: new () => Fields;
}

/** Loops are never given back, so a shape must first be seen with this many values in all. */
const VALUES_TO_LEARN = 80_000;
/** A list of this length is learned at once, and may take the last loops. Short ones get half. */
const HUGE_LIST = 2000;
const MAX_KEYS = 40;
const MAX_COUNTED_SHAPES = 256;

const shapes = /* @__PURE__ */ new Map<string, Shape>();
const counts = /* @__PURE__ */ new Map<string, number>();
let usedLoops = 0;

/** Counts some objects with these keys, and returns their shape if it is a common one. */
export function findShape(keys: string[], objects: number, listLength: number): Shape | undefined {
  if (keys.length === 0 || keys.length > MAX_KEYS) return undefined;
  const name = JSON.stringify(keys);
  const known = shapes.get(name);
  const loops = (LOOPS / 2) * (1 + Math.min(1, listLength / HUGE_LIST));
  // Assigning to a key such as `__proto__` would not make a field.
  if (known || usedLoops + keys.length > loops || keys.some((key) => key in {})) return known;
  if (counts.size > MAX_COUNTED_SHAPES) counts.clear();
  const count = (counts.get(name) ?? 0) + objects * keys.length;
  counts.set(name, count);
  const fillsHugeList = listLength >= HUGE_LIST && objects >= 100;
  if (count >= VALUES_TO_LEARN || fillsHugeList) shapes.set(name, createShape(keys));
  return shapes.get(name);
}

function createShape(keys: string[]): Shape {
  const Blank = createConstructor(keys.length);
  // V8 cuts that room down to what the first seven objects use.
  for (let left = 8; left > 0; left--) {
    const example = new Blank();
    for (const key of keys) example[key] = 0;
  }
  return { columns: keys.map((key) => ({ key, loop: usedLoops++ })), Blank };
}

/**
 * `{}` has room for four fields, and must grow for more. A spread has room, but on Node 20 it boxes
 * every number that the game then writes. V8 gives a constructor's objects room for ten fields, and
 * for two more for each function that it inherits from.
 */
function createConstructor(fields: number): Shape['Blank'] {
  const Blank = function (): void {};
  Blank.prototype = Object.prototype;
  if (fields > 10) Object.setPrototypeOf(Blank, createConstructor(fields - 2));
  return Blank as unknown as Shape['Blank'];
}
