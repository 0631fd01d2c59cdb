import type { Schema } from '../options/option.ts';
import { quote } from '../contract/text/sanitize.ts';
import { checkNames } from '../contract/text/suggest.ts';

const ID = /^(?=.{1,64}$)[a-z][a-z0-9]*(-[a-z0-9]+)*$/;
const SCHEMAS = ['options', 'settings', 'looks'];
const FUNCTIONS = [
  'game',
  'draw',
  'hud',
  'feedback',
  'soundLoops',
  'music',
  'turn',
  'progress',
  'bot',
];
const OTHERS = [
  'id',
  'family',
  'title',
  'instructions',
  'people',
  'seats',
  'revision',
  // From a cartridge that is spread.
  'assets',
  'size',
  'controls',
  'pointer',
  'hints',
  'ranking',
  'levels',
];

/** Throws for a malformed definition. A cartridge file may not have been type-checked. */
export function checkDefinition(definition: object): void {
  const { create, players, ...parts } = definition as Record<string, unknown>;
  const { id } = parts;
  if (typeof id !== 'string' || !ID.test(id)) {
    throw new TypeError(`A cartridge's id must be like "my-game", not ${quote(id)}.`);
  }
  // A definition that spreads a whole cartridge has `create` and `players` too, which is allowed.
  if (players !== undefined && create === undefined) {
    throw new TypeError(`The "players" of ${id} belongs in the rules that its "game" returns.`);
  }
  checkNames(parts, [...OTHERS, ...SCHEMAS, ...FUNCTIONS], 'cartridge part');
  for (const part of ['game', ...('draw' in parts ? ['size'] : []), 'controls']) {
    if (!(part in parts)) throw new TypeError(`The cartridge ${id} has no "${part}". Add one.`);
  }
  for (const part of FUNCTIONS) {
    if (parts[part] === undefined || typeof parts[part] === 'function') continue;
    throw new TypeError(`The "${part}" of ${id} must be a function, not ${quote(parts[part])}.`);
  }
  if (parts.levels !== undefined && !Object(parts.levels).withOptions) {
    throw new TypeError(`The "levels" of ${id} must come from defineLevels([…]).`);
  }
  for (const part of SCHEMAS) {
    for (const [key, option] of Object.entries((parts[part] ?? {}) as Schema)) {
      if (typeof option?.parse === 'function') continue;
      throw new TypeError(
        `"${key}" in the ${part} of ${id} is a bare value. Create it with integer, flag or another function of @arcade/loop/options.`,
      );
    }
  }
}
