import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { MAX_INPUT_SIZE } from '../../contract/input.ts';
import { isShallowJson, type Json } from '../../contract/state/json.ts';
import { MAX_PLAYERS, replayLimits, type Header } from '../replay.ts';
import { malformedError, ReplayError } from '../replay-error.ts';
import { decompress } from './sections.ts';

const MAX_HEADER_BYTES = 262_144;
/** A header is a JSON list of these, in this order. Formats 2 and 3 each added one at the end. */
const FIELDS = [
  'id',
  'revision',
  'options',
  'settings',
  'seed',
  'ticks',
  'scores',
  'outcomes',
  'inputSize',
  'assets',
] as const;

function headerSchema(): v.GenericSchema<unknown, Header> {
  const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
  const json = v.custom<Json>((value) => isShallowJson(value));
  const eachPlayer = <Item>(
    item: v.GenericSchema<unknown, Item>,
  ): v.GenericSchema<unknown, Item[]> => v.pipe(v.array(item), v.maxLength(MAX_PLAYERS));
  return v.object({
    id: v.pipe(v.string(), v.maxLength(64)),
    revision: whole,
    options: json,
    settings: eachPlayer(json),
    seed: v.pipe(whole, v.maxValue(0xffff_ffff)),
    ticks: whole,
    scores: eachPlayer(v.pipe(v.number(), v.finite())),
    outcomes: eachPlayer(v.nullable(v.picklist(['won', 'lost', 'drawn']))),
    inputSize: v.optional(v.pipe(whole, v.minValue(2), v.maxValue(MAX_INPUT_SIZE))),
    assets: v.optional(v.tuple([whole, whole])),
  });
}

const schema = /* @__PURE__ */ headerSchema();

/** A replay is written in the oldest format that holds it, so that older programs open it too. */
export function formatOf({ inputSize, assets }: Header): number {
  return assets ? 3 : inputSize === undefined ? 1 : 2;
}

function fieldsOf(format: number): readonly (keyof Header)[] {
  return FIELDS.slice(0, 7 + format);
}

export function writeHeader(header: Header): Uint8Array {
  checkTicks(header.ticks);
  if (!header.scores.every(Number.isFinite)) {
    throw new ReplayError(
      'game failed',
      `its scores are ${header.scores.join()}. Give finite ones.`,
    );
  }
  const json = JSON.stringify(fieldsOf(formatOf(header)).map((field) => header[field]));
  const [, , options, settings] = JSON.parse(json) as [string, number, Json, Json[]];
  if (![options, ...settings].every((values) => isShallowJson(values))) {
    throw new ReplayError('too large', 'its options are nested too deeply. Use flatter ones.');
  }
  const bytes = strToU8(json);
  return bytes.length <= MAX_HEADER_BYTES ? bytes : throwLargeHeader();
}

export function readHeader(section: Uint8Array, format: number): Header {
  const fields = fieldsOf(format);
  const bytes = decompress(section, MAX_HEADER_BYTES) ?? throwLargeHeader();
  let list: unknown;
  try {
    list = JSON.parse(strFromU8(bytes));
  } catch {
    throw malformedError('its header is not JSON');
  }
  if (!Array.isArray(list) || list.length !== fields.length) {
    throw malformedError(`its header is not a list of ${fields.length} items`);
  }
  const header = Object.fromEntries(fields.map((field, at) => [field, list[at] as unknown]));
  if (format === 3 && header.inputSize === null) delete header.inputSize;
  return checkHeader(header);
}

export function checkHeader(given: unknown): Header {
  const result = v.safeParse(schema, given, { abortEarly: true });
  if (!result.success) {
    const field = result.issues[0].path?.[0].key;
    throw malformedError(
      typeof field === 'string' ? `it has no valid "${field}"` : 'it is not a replay',
    );
  }
  checkTicks(result.output.ticks);
  return result.output;
}

function checkTicks(ticks: number): void {
  if (ticks > replayLimits.ticks) {
    throw new ReplayError(
      'too large',
      `it has ${ticks} ticks, and the limit is ${replayLimits.ticks} (twelve hours). Record a shorter game.`,
    );
  }
}

function throwLargeHeader(): never {
  throw new ReplayError('too large', 'its options are over 256 KiB. Use smaller ones.');
}
