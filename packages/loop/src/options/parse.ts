import { clone } from '../clone.ts';
import { sameWord, type Option, type Schema, type Values } from './option.ts';
import { quote } from '../quote.ts';
import { suggestName } from './suggest.ts';

/** Options, settings or looks that a game refuses. The message is one line, fit for a user. */
export class OptionError extends Error {
  override readonly name = 'OptionError';
  /** The key at fault, where there is one. */
  readonly key: string | undefined;

  constructor(message: string, key?: string) {
    super(message);
    this.key = key;
  }
}

/**
 * Checks values against a schema, fills in the defaults, and freezes the result. Keys match in any
 * letter case.
 *
 * @param owner - The game's id, for messages.
 * @param noun - What messages call a value.
 * @throws OptionError that names the key, the cause and the way out.
 */
export function parseOptions<Of extends Schema>(
  schema: Of,
  given: unknown,
  owner: string,
  noun: 'option' | 'setting' | 'look' = 'option',
): Values<Of> {
  const fields = given ?? {};
  if (typeof fields !== 'object' || Array.isArray(fields)) {
    throw new OptionError(`The ${noun}s for ${owner} must be an object, not ${quote(given)}.`);
  }
  const keys = Object.keys(schema);
  const values: Record<string, unknown> = {};
  for (const key of keys) values[key] = clone(schema[key]?.default);

  const seen = new Set<string>();
  for (const [typed, value] of Object.entries(fields)) {
    const key = Object.hasOwn(schema, typed) ? typed : keys.find((name) => sameWord(name, typed));
    if (key === undefined) {
      const wayOut = suggestName(typed, keys);
      throw new OptionError(`Unknown ${noun} ${quote(typed)} for ${owner}. ${wayOut}`, typed);
    }
    if (value === undefined) continue;
    const subject = `The ${noun} "${key}" for ${owner}`;
    if (seen.has(key)) throw new OptionError(`${subject} is given twice. Keep one.`, key);
    seen.add(key);
    try {
      values[key] = (schema[key] as Option).parse(value);
    } catch (error) {
      throw new OptionError(`${subject} ${(error as Error).message.replace(/\.$/, '')}.`, key);
    }
  }
  return freeze(values) as Values<Of>;
}

function freeze(tree: unknown): unknown {
  if (typeof tree === 'object' && tree !== null) Object.values(tree).forEach(freeze);
  return Object.freeze(tree);
}

/** The same options with other defaults, as a variant or a preset has them. */
export function withDefaults<Of extends Schema>(schema: Of, defaults: Partial<Values<Of>>): Of {
  const values = parseOptions(schema, defaults, 'these defaults');
  return Object.fromEntries(
    Object.entries(schema).map(([key, option]) => [key, { ...option, default: values[key] }]),
  ) as unknown as Of;
}

/** The values that `schema` knows, out of more: what a variant hands on to the game beneath it. */
export function pickOptions<Of extends Schema>(
  schema: Of,
  values: Values<NoInfer<Of>>,
): Values<Of> {
  return Object.fromEntries(Object.keys(schema).map((key) => [key, values[key]])) as Values<Of>;
}
