// One player's runs, as four columns of varints with an entry for each run:
//
//   ticks     how long the input was held
//   buttons   bits 0–9, as they are
//   axis 1    bits 10–19, as the step from the run before, modulo 1024 and zigzagged
//   axis 2    bits 20–29, likewise
//
// A column of nothing but zeros is left empty.

import { createReader, isSpent, readVarint, writeVarint, type Reader } from '../bytes.ts';
import { malformed, ReplayError } from './refusal.ts';
import { MOST_RUNS } from './replay.ts';
import { unpack } from './sections.ts';

export const COLUMNS = 4;
const FIELD = 1023;
const FIELD_BYTES = 2;

export function writeColumns(runs: readonly number[]): Uint8Array[] {
  function column(entry: (at: number) => number): Uint8Array {
    const bytes: number[] = [];
    for (let at = 0; at < runs.length; at += 2) writeVarint(bytes, entry(at));
    return Uint8Array.from(bytes.some((byte) => byte > 0) ? bytes : []);
  }
  const step = (at: number, shift: number): number =>
    zigzag((runs[at]! >> shift) - (at > 0 ? runs[at - 2]! >> shift : 0));
  return [
    column((at) => runs[at + 1]!),
    column((at) => runs[at]! & FIELD),
    column((at) => step(at, 10)),
    column((at) => step(at, 20)),
  ];
}

/** The steps 0, −1, 1, −2 … −512, modulo 1024, as 0, 1, 2, 3 … 1023. */
function zigzag(step: number): number {
  const signed = (step << 22) >> 22;
  return (signed << 1) ^ (signed >> 31);
}

function unzigzag(entry: number): number {
  return (entry >>> 1) ^ -(entry & 1);
}

/** Every player's runs, from their packed columns. All counts are checked before a list is made. */
export function readColumns(sections: readonly Uint8Array[], ticks: number): number[][] {
  let allRuns = 0;
  const players = Array.from({ length: sections.length / COLUMNS }, (_, player) => {
    const [first, ...others] = sections.slice(player * COLUMNS, (player + 1) * COLUMNS);
    const lengths = unpack(first!, ticks) ?? miscounted();
    const count = countRuns(lengths, ticks);
    allRuns += count;
    if (allRuns > MOST_RUNS) {
      throw new ReplayError('too large', 'its inputs change too often. Record a shorter game.');
    }
    return { count, lengths, fields: others.map((section) => unpackField(section, count)) };
  });
  return players.map(({ count, lengths, fields }) =>
    readRuns(count, createReader(lengths), fields),
  );
}

function miscounted(): never {
  throw malformed('its inputs do not add up to its ticks');
}

function countRuns(lengths: Uint8Array, ticks: number): number {
  const reader = createReader(lengths);
  let count = 0;
  let sum = 0;
  for (; reader.at < lengths.length; count++) sum += readVarint(reader) || miscounted();
  return sum === ticks ? count : miscounted();
}

function unpackField(section: Uint8Array, count: number): Reader | undefined {
  const bytes = unpack(section, count * FIELD_BYTES) ?? miscounted();
  if (bytes.length === 0) return undefined;
  const reader = createReader(bytes);
  let bits = 0;
  for (let run = 0; run < count; run++) bits |= readVarint(reader);
  if (!isSpent(reader)) miscounted();
  if (bits >>> 0 > FIELD) throw malformed('an input is out of range');
  return createReader(bytes);
}

function readRuns(count: number, lengths: Reader, fields: (Reader | undefined)[]): number[] {
  const [buttons, firstSteps, secondSteps] = fields;
  const runs = new Array<number>(count * 2);
  let first = 0;
  let second = 0;
  for (let at = 0; at < runs.length; at += 2) {
    if (firstSteps) first = (first + unzigzag(readVarint(firstSteps))) & FIELD;
    if (secondSteps) second = (second + unzigzag(readVarint(secondSteps))) & FIELD;
    runs[at] = (buttons ? readVarint(buttons) : 0) | (first << 10) | (second << 20);
    runs[at + 1] = readVarint(lengths);
  }
  return runs;
}
