// One player's runs, as four columns of varints with an entry for each run:
//
//   ticks     how long the input was held
//   buttons   bits 0–9, as they are
//   axis 1    bits 10–19, as the step from the run before, modulo 1024 and zigzagged
//   axis 2    bits 20–29, likewise
//
// A column of nothing but zeros is left empty. An axis that opens with the extra entry 1024 holds the
// change from step to step instead, which is smaller for a hand that moves smoothly.

import { createReader, isSpent, readVarint, writeVarint, type Reader } from '../bytes.ts';
import { malformed, ReplayError } from './refusal.ts';
import { MOST_RUNS } from './replay.ts';
import { unpack } from './sections.ts';

export const COLUMNS = 4;
const FIELD = 1023;
const FIELD_BYTES = 2;
const SMOOTH = 1024;

export function writeColumns(runs: readonly number[]): Uint8Array[] {
  const inputs = runs.filter((_, at) => at % 2 === 0);
  const lengths = runs.filter((_, at) => at % 2 === 1);
  const field = (shift: number): number[] => inputs.map((input) => (input >> shift) & FIELD);
  return [lengths, field(0), axisEntries(field(10)), axisEntries(field(20))].map((entries) => {
    const bytes: number[] = [];
    if (entries.some((entry) => entry > 0)) for (const entry of entries) writeVarint(bytes, entry);
    return Uint8Array.from(bytes);
  });
}

function axisEntries(places: readonly number[]): number[] {
  const changes = (row: readonly number[]): number[] =>
    row.map((value, at) => value - (at > 0 ? row[at - 1]! : 0));
  const bits = (entries: number[]): number =>
    entries.reduce((sum, entry) => sum + 32 - Math.clz32(entry), 0);
  const steps = changes(places);
  const [plain, smooth] = [steps.map(zigzag), [SMOOTH].concat(changes(steps).map(zigzag))];
  return bits(smooth) < bits(plain) ? smooth : plain;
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
    return {
      count,
      lengths,
      fields: others.map((section, at) => unpackField(section, count, at > 0)),
    };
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

/** A column of buttons or of an axis, checked and ready at its first run. */
interface Field extends Reader {
  isSmooth: boolean;
  step: number;
  place: number;
}

function unpackField(section: Uint8Array, count: number, isAxis: boolean): Field | undefined {
  const bytes = unpack(section, (count + 1) * FIELD_BYTES) ?? miscounted();
  if (bytes.length === 0) return undefined;
  const field = { bytes, at: 0, failed: false, isSmooth: false, step: 0, place: 0 };
  field.isSmooth = isAxis && readVarint(field) === SMOOTH;
  const start = field.isSmooth ? field.at : 0;
  field.at = start;
  let bits = 0;
  for (let run = 0; run < count; run++) bits |= readVarint(field);
  if (!isSpent(field)) miscounted();
  if (bits >>> 0 > FIELD) throw malformed('an input is out of range');
  field.at = start;
  return field;
}

function readRuns(count: number, lengths: Reader, fields: (Field | undefined)[]): number[] {
  const [buttons, first, second] = fields;
  const runs = new Array<number>(count * 2);
  for (let at = 0; at < runs.length; at += 2) {
    runs[at] =
      (buttons ? readVarint(buttons) : 0) | (nextPlace(first) << 10) | (nextPlace(second) << 20);
    runs[at + 1] = readVarint(lengths);
  }
  return runs;
}

function nextPlace(axis: Field | undefined): number {
  if (!axis) return 0;
  axis.step = ((axis.isSmooth ? axis.step : 0) + unzigzag(readVarint(axis))) & FIELD;
  return (axis.place = (axis.place + axis.step) & FIELD);
}
