import type { Cartridge } from '../cartridge/cartridge.ts';
import { findDifferentOption } from '../options/compare.ts';
import { parseOptions } from '../options/parse.ts';
import type { Json } from '../contract/state/json.ts';
import { errorLine, quote } from '../contract/text/sanitize.ts';
import { checkNames } from '../contract/text/suggest.ts';
import { catchBadOptions, type GameSource } from './find-game.ts';
import type { Header } from './replay.ts';
import { ReplayError } from './replay-error.ts';

/**
 * What a replay must match. By default it must be a finished game, with the default options and the
 * newest revision. Leave out what you do not need: a value that is `undefined` throws.
 */
export interface VerifyOptions {
  /** The game's id. By default it may be the id of any of the cartridges. */
  id?: string;
  /** The seed that you issued. By default the player may choose it. */
  seed?: number;
  /** The default is the newest revision. */
  revision?: number | 'any';
  /**
   * The name of a level, or `'any'`. By default it may be any level, but a level that is a preset
   * of the game's own options counts as other options. Rank each level by itself.
   */
  level?: string;
  /** The game's options, or `'any'`. Those that are left out must have their defaults. */
  options?: Json;
  /**
   * The players' own settings, such as auto-repeat: one object for all players, or a list with one
   * for each. Those that are left out must have their defaults. By default players may choose them.
   */
  settings?: Json;
  /** Accepts a game that is not over, such as a save. */
  allowUnfinished?: boolean;
  /** The most ticks that the replay may have. The default is the format's limit, twelve hours. */
  maxTicks?: number;
  /**
   * The most time to spend on playing the replay. The default is 10,000. The time between two calls
   * of `advance` does not count.
   */
  maxMilliseconds?: number;
}

/**
 * The options for a viewer. They accept any options, any revision and an unfinished game, with no
 * time limit. A score that is verified with them is true, but it cannot be compared with another.
 */
export const anyGame: Readonly<VerifyOptions> = {
  revision: 'any',
  options: 'any',
  allowUnfinished: true,
  maxMilliseconds: Infinity,
};

const NAMES: readonly (keyof VerifyOptions)[] = [
  'id',
  'seed',
  'revision',
  'level',
  'options',
  'settings',
  'allowUnfinished',
  'maxTicks',
  'maxMilliseconds',
];

/** Throws for the caller's own mistakes. If one were ignored, any replay would pass that demand. */
export function checkVerifyOptions(required: VerifyOptions): void {
  if (typeof required !== 'object' || required === null || 'then' in required) {
    throw new TypeError(
      `The verify options must be an object such as { seed: 7 }, not ${quote(required)}.`,
    );
  }
  checkNames(required, NAMES, 'verify option');
  const missing = NAMES.find((name) => name in required && required[name] === undefined);
  if (missing === undefined) return;
  throw new TypeError(
    `The verify option "${missing}" is undefined. Give a value, or leave it out.`,
  );
}

export function checkRequiredHeader(header: Header, required: VerifyOptions): void {
  for (const field of ['id', 'seed'] as const) {
    if (field in required) checkField(field, header[field], required[field]);
  }
  const { maxTicks = Infinity } = required;
  if (!(header.ticks <= maxTicks)) {
    throw unmetError(`it has ${header.ticks} ticks, and the limit is ${maxTicks}.`);
  }
}

/** Uses the cartridge's schemas, because building a game for a stranger's options may be slow. */
export function checkRequiredRules(
  header: Header,
  players: number,
  cartridge: GameSource,
  { revision = cartridge.revision, level, options, settings }: VerifyOptions,
): void {
  const { id } = header;
  if (revision !== 'any') checkField('revision', header.revision, revision);
  const schemas = 'ranking' in cartridge ? (cartridge as Cartridge) : undefined;
  const played = catchBadOptions(() => schemas?.levels?.of(header.options));
  if (level !== undefined && level !== 'any') checkField('level', played?.name, level);
  if (options !== 'any') {
    const parse: Parse = (given) =>
      schemas
        ? (parseOptions(schemas.options, given, id) as Json)
        : cartridge.create(given, header.revision).options;
    const ofLevel = played && acceptsLevel(cartridge, level) && played.options;
    if (played && !ofLevel && !played.isDefault && options === undefined) {
      throw unmetError(
        `it is of the level ${quote(played.name)}. Ask for that level, or for "any".`,
      );
    }
    // A replay from before the game had levels names none.
    const withLevel = (given?: Json): Json | undefined =>
      ofLevel ? { ...ofLevel, ...(given as object) } : given;
    checkSame('option', parse, withLevel(header.options)!, withLevel(options));
  }
  for (let player = 0; settings !== undefined && player < players; player++) {
    const parse: Parse = (given = {}) =>
      schemas ? (parseOptions(schemas.settings, given, id, 'setting') as Json) : given;
    const required = Array.isArray(settings) ? (settings[player] ?? {}) : settings;
    checkSame('setting', parse, header.settings[player] ?? {}, required);
  }
}

/** A caller who asks for no level must not get presets, which it would rank as one game. */
export function acceptsLevel(cartridge: GameSource, level: string | undefined): boolean {
  return level !== undefined || (cartridge as Cartridge).options?.level?.hidden === true;
}

function checkField(field: string, played: unknown, required: unknown): void {
  if (played === required) return;
  throw unmetError(`its ${field} is ${quote(played)}, and must be ${quote(required)}.`);
}

/** Checks options or settings, and fills in their defaults. */
type Parse = (given?: Json) => Json;

function checkSame(noun: string, parse: Parse, played: Json, required?: Json): void {
  const values = catchBadOptions(() => parse(played));
  let expected: Json;
  try {
    expected = parse(required);
  } catch (error) {
    throw unmetError(`its game does not accept the required ${noun}s. ${errorLine(error)}`);
  }
  const key = findDifferentOption(values, expected);
  if (key !== undefined)
    throw unmetError(`its ${noun} ${quote(key)} does not have the required value.`);
}

export function unmetError(detail: string): ReplayError {
  return new ReplayError('not as demanded', detail);
}
