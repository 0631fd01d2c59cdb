import { quote } from '../contract/text/sanitize.ts';

/** A text that players see: one string for all languages, or an English and a Spanish one. */
export type Text = string | { readonly en: string; readonly es?: string };

/** The kind and the bounds of an option. A host builds a form field from it. */
export type OptionField =
  | { readonly kind: 'integer' | 'number'; readonly min: number; readonly max: number }
  | { readonly kind: 'flag' }
  | { readonly kind: 'choice'; readonly choices: readonly string[] }
  | { readonly kind: 'text'; readonly maxLength: number; readonly multiline: boolean }
  | { readonly kind: 'color'; readonly colorBlind?: string }
  | { readonly kind: 'data' };

/** One bounded value with a default: a rule, a player's setting or a look. */
export interface Option<Value = unknown> {
  readonly default: Value;
  readonly field: OptionField;
  /** The name of the option in a form. The default is its key. */
  readonly label?: Text;
  /** The heading under which a form shows it. Options with none come first. */
  readonly group?: Text;
  /** Keeps it out of forms and lists. It is for an option that only stored replays still carry. */
  readonly hidden?: boolean;
  /**
   * Checks a value and returns its canonical form. For a bad value it throws an Error whose message
   * continues the sentence "The option …", such as "must be true or false".
   */
  parse(given: unknown): Value;
}

/** Options by their keys. */
export type Schema = Readonly<Record<string, Option>>;

/** The values of a schema, with the defaults filled in. */
export type Values<Of extends Schema> = { readonly [Key in keyof Of]: Of[Key]['default'] };

/**
 * The simple kinds of option use no valibot, so that a page with only those does not carry it.
 *
 * @param read - Returns the canonical form of a value, or `undefined` for a bad one.
 */
function parser<Value>(
  read: (given: unknown) => Value | undefined,
  expected: string,
): (given: unknown) => Value {
  return (given) => {
    const value = read(given);
    if (value === undefined) throw new Error(`must be ${expected}, not ${quote(given)}`);
    return value;
  };
}

/** The bounds of a numeric option, both included. */
export interface Bounds {
  min: number;
  max: number;
  label?: Text;
}

function numeric(kind: 'integer' | 'number', initial: number, bounds: Bounds): Option<number> {
  if (!(bounds?.min <= initial && initial <= bounds.max)) {
    throw new RangeError(
      `${kind}(${quote(initial)}, …) needs { min, max }, and the default must be between them.`,
    );
  }
  const { min, max, label } = bounds;
  function read(given: unknown): number | undefined {
    if (typeof given !== 'number' || !(given >= min && given <= max)) return undefined;
    // JSON has no −0.
    return kind === 'number' || Number.isInteger(given) ? given + 0 : undefined;
  }
  const expected = `a ${kind === 'integer' ? 'whole ' : ''}number from ${min} to ${max}`;
  return { default: initial, field: { kind, min, max }, label, parse: parser(read, expected) };
}

/** Creates an option for a whole number. */
export function integer(initial: number, bounds: Bounds): Option<number> {
  return numeric('integer', initial, bounds);
}

/** Creates an option for any finite number. */
export function number(initial: number, bounds: Bounds): Option<number> {
  return numeric('number', initial, bounds);
}

/** Creates an option that is on or off. */
export function flag(initial: boolean, { label }: { label?: Text } = {}): Option<boolean> {
  const parse = parser(
    (given) => (typeof given === 'boolean' ? given : undefined),
    'true or false',
  );
  return { default: initial, field: { kind: 'flag' }, label, parse };
}

/** Creates an option for one of a few words. It accepts them in any letter case. */
export function choice<const Word extends string>(
  initial: NoInfer<Word>,
  { choices, label }: { choices: readonly Word[]; label?: Text },
): Option<Word> {
  if (!choices?.includes(initial)) {
    throw new RangeError(
      `choice(${quote(initial)}, …) needs { choices }, and the default must be one of them.`,
    );
  }
  const read = (given: unknown): Word | undefined =>
    choices.find((word) => typeof given === 'string' && equalsIgnoringCase(word, given));
  const parse = parser(read, `one of ${choices.join(', ')}`);
  return { default: initial, field: { kind: 'choice', choices }, label, parse };
}

/** Whether two words are equal, apart from letter case and surrounding spaces. */
export function equalsIgnoringCase(one: string, other: string): boolean {
  return one.trim().toLowerCase().normalize() === other.trim().toLowerCase().normalize();
}

/** The bounds of a text option. */
export interface TextBounds {
  maxLength: number;
  /** Whether a form offers several lines, and a file to load. */
  multiline?: boolean;
  /** Returns the canonical form of the text, or throws an Error that names the mistake. */
  tidy?: (text: string) => string;
  label?: Text;
}

/** Creates an option for a text, such as a sequence of pieces or a file of levels. */
export function text(initial: string, bounds: TextBounds): Option<string> {
  const { maxLength, multiline = false, tidy = String, label } = bounds;
  const bounded = parser(
    (given) => (typeof given === 'string' && given.length <= maxLength ? given : undefined),
    `a text of at most ${maxLength} characters`,
  );
  function parse(given: unknown): string {
    const checked = bounded(given);
    try {
      return tidy(checked);
    } catch (cause) {
      throw new Error(`has a mistake: ${(cause as Error).message}`, { cause });
    }
  }
  return { default: initial, field: { kind: 'text', maxLength, multiline }, label, parse };
}

/**
 * Creates an option for a colour, as `#rrggbb`. The colour-blind palette uses `colorBlind` instead.
 */
export function color(
  initial: string,
  { colorBlind, label }: { colorBlind?: string; label?: Text } = {},
): Option<string> {
  const read = (given: unknown): string | undefined =>
    typeof given === 'string' ? /^#[0-9a-f]{6}$/.exec(given.trim().toLowerCase())?.[0] : undefined;
  const parse = parser(read, 'a colour such as #4dd0e1');
  return { default: initial, field: { kind: 'color', colorBlind }, label, parse };
}
