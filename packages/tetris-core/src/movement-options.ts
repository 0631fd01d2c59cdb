import { choice, data, flag, type Values } from '@arcade/loop/options';
import * as v from 'valibot';
import { splitRows } from './board-text.ts';
import type { KickTable } from './kicks.ts';
import { MAX_BOX } from './shape.ts';

/** Along either axis. With the turn of the largest box that is 8, the most that a sweep can shift. */
const MAX_KICK = 3;

/** The options that say which pieces there are, and how they spawn and turn. */
export type MovementOptions = Values<typeof movementOptions>;

/** The keys of a record in sorted order, so that options mean the same however they were written. */
function sorted<Value>(record: Record<string, Value>): Record<string, Value> {
  return Object.fromEntries(
    Object.entries(record).sort(([one], [other]) => (one < other ? -1 : 1)),
  );
}

/** A valibot record would take a list too, with its indexes for names. */
function recordOf<Value>(
  key: v.GenericSchema<string>,
  value: v.GenericSchema<unknown, Value>,
): v.GenericSchema<unknown, Record<string, Value>> {
  const isNoList = v.check((given: unknown) => !Array.isArray(given), 'it must be an object');
  return v.pipe(v.unknown(), isNoList, v.record(key, value, 'it must be an object'));
}

function ownPieces(): v.GenericSchema<unknown, Readonly<Record<string, string>>> {
  const name = v.pipe(
    v.string(),
    v.regex(/^(?![.,X/*])[!-~]$/, 'a name is one ASCII character other than . , X / and *'),
  );
  const box = v.pipe(
    v.string('a piece is a text such as ".#./###/..."'),
    v.maxLength(200),
    v.transform((text) => splitRows(text)),
    v.check(
      (rows) => rows.length <= MAX_BOX && rows.every((row) => row.length === rows.length),
      `a piece is a square of at most ${MAX_BOX} rows, such as ".#./###/..."`,
    ),
    v.transform((rows) => rows.join('/')),
    v.regex(/^[./]*#[./#]*$/, 'a piece is drawn with "." and at least one "#"'),
  );
  return v.pipe(
    recordOf(name, box),
    v.maxEntries(64, 'there may be at most 64 pieces'),
    v.transform(sorted),
  );
}

function ownKicks(): v.GenericSchema<unknown, Readonly<Record<string, KickTable>>> {
  const bound = `a kick is [right, up], in whole numbers from -${MAX_KICK} to ${MAX_KICK}`;
  const step = v.pipe(
    v.number(bound),
    v.check((value) => Number.isInteger(value) && Math.abs(value) <= MAX_KICK, bound),
    v.transform((value) => value + 0),
  );
  const kicks = v.pipe(
    v.array(v.strictTuple([step, step], bound)),
    v.maxLength(24, 'a turn has at most 24 kicks'),
  );
  const turn = v.pipe(v.string(), v.regex(/^([NESW])>(?!\1)[NESW]$/, 'a turn is written as "N>E"'));
  const names = v.pipe(
    v.string(),
    v.regex(/^(\*|[!-)+-~]{1,76})$/, 'a table is keyed by names such as "JLSTZ", or by "*"'),
  );
  return v.pipe(
    recordOf(names, recordOf(turn, kicks)),
    v.check((tables) => {
      const listed = Object.keys(tables).join('');
      return new Set(listed).size === listed.length;
    }, 'a piece may have one table only'),
    v.transform(sorted),
  );
}

export const movementOptions = /* @__PURE__ */ (() => ({
  pieces: data({}, { schema: ownPieces(), label: { en: 'Own pieces', es: 'Piezas propias' } }),
  rotation: choice('classic', {
    choices: ['classic', 'srs', 'srs+'],
    label: { en: 'Rotation', es: 'Rotación' },
  }),
  kicks: data(
    {},
    { schema: ownKicks(), label: { en: 'Own kicks', es: 'Ajustes de giro propios' } },
  ),
  turnBack: flag(false, { label: { en: 'Counter-clockwise turn', es: 'Giro antihorario' } }),
  halfTurn: flag(false, { label: { en: 'Half turn', es: 'Media vuelta' } }),
  spawn: choice('top', {
    choices: ['top', 'edge', 'above'],
    label: { en: 'Spawn', es: 'Aparición' },
  }),
}))();
