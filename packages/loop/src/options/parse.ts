import { copyJson } from '../contract/state/json.ts';
import { quote } from '../contract/text/sanitize.ts';
import { suggestName } from '../contract/text/suggest.ts';
import { equalsIgnoringCase, type Option, type Schema, type Text, type Values } from './option.ts';

/** The error for bad options, settings or looks. Its message is one line that a user can read. */
export class OptionError extends Error {
  override readonly name = 'OptionError';
  /** The key of the bad value, if there is one. */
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
 * @param noun - The word for a value in messages.
 * @throws OptionError that names the key, the cause and how to fix it.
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
  for (const key of keys) values[key] = copyJson(schema[key]?.default);

  const seen = new Set<string>();
  for (const [typed, value] of Object.entries(fields)) {
    const key = Object.hasOwn(schema, typed)
      ? typed
      : keys.find((name) => equalsIgnoringCase(name, typed));
    if (key === undefined) {
      const hint = suggestName(typed, keys);
      throw new OptionError(`Unknown ${noun} ${quote(typed)} for ${owner}. ${hint}`, typed);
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
  return deepFreeze(values) as Values<Of>;
}

function deepFreeze(tree: unknown): unknown {
  if (typeof tree === 'object' && tree !== null) Object.values(tree).forEach(deepFreeze);
  return Object.freeze(tree);
}

/** Returns the same schema with different defaults, for a variant or a preset. */
export function withDefaults<Of extends Schema>(schema: Of, defaults: Partial<Values<Of>>): Of {
  const values = parseOptions(schema, defaults, 'these defaults');
  return Object.fromEntries(
    Object.entries(schema).map(([key, option]) => [key, { ...option, default: values[key] }]),
  ) as unknown as Of;
}

/**
 * Returns only the values that `schema` has. A variant uses it to pass options to its base game.
 */
export function pickOptions<Of extends Schema>(
  schema: Of,
  values: Values<NoInfer<Of>>,
): Values<Of> {
  return Object.fromEntries(Object.keys(schema).map((key) => [key, values[key]])) as Values<Of>;
}

/** Returns the same schema with some of its options under headings, for a long form. */
export function withGroups<Of extends Schema>(
  schema: Of,
  groups: readonly [heading: Text, keys: readonly (keyof Of)[]][],
): Of {
  const groupOf = (key: string): Text | undefined =>
    groups.find(([, keys]) => keys.includes(key))?.[0];
  return Object.fromEntries(
    Object.entries(schema).map(([key, option]) => [key, { ...option, group: groupOf(key) }]),
  ) as unknown as Of;
}
