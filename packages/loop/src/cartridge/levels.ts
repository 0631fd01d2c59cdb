import type { Json } from '../contract/state/json.ts';
import { quote } from '../contract/text/sanitize.ts';
import { suggestName } from '../contract/text/suggest.ts';
import { findDifferentOption } from '../options/compare.ts';
import { equalsIgnoringCase, type Option, type Schema, type Text } from '../options/option.ts';
import { OptionError, parseOptions } from '../options/parse.ts';

const MAX_LEVELS = 999;
const NAME = /^[^\s\p{Cc}](?:[^\p{Cc}]{0,62}[^\s\p{Cc}])?$/u;

type OptionValues = Readonly<Record<string, Json>>;

/** A level as its author lists it. It may have more fields, such as the layers of a map. */
export interface LevelDefinition {
  /** Replays, links and progress know the level by this name, so keep it once it is released. */
  readonly name: string;
  /** The default is the name, such as "Ice cave" for `ice_cave`. */
  readonly title?: Text;
  /** Whether it can be played from the start. Other levels open when the one before is won. */
  readonly open?: boolean;
  /** Makes the level a preset of the game's own options. Give it for all levels, or for none. */
  readonly options?: OptionValues;
}

/** A level as hosts see it. */
export interface Level extends Required<LevelDefinition> {
  /** The options that choose this level. Pass them to the cartridge's `create`. */
  readonly options: OptionValues;
  /** Whether it is a preset that changes no option. It then has the game's own records and boards. */
  readonly isDefault: boolean;
}

/** What {@link defineLevels} returns. */
export interface LevelList<Entry = unknown> {
  /** The levels as their author listed them. */
  readonly entries: readonly Entry[];
  /** `defineCartridge` calls this with the game's own options. */
  withOptions(id: string, options: Schema): Levels<Entry>;
}

/** The levels of a cartridge. Where a function takes options, those left out have their defaults. */
export interface Levels<Entry = unknown> extends LevelList<Entry> {
  /** In the order of play. */
  readonly list: readonly Level[];
  /** The cartridge's options. Unless the levels are presets, they have the hidden option `level`. */
  readonly schema: Schema;
  /**
   * The level with this name or title in any letter case, or with this number, counted from 1.
   *
   * @throws OptionError that suggests a name.
   */
  find(typed: string): Level;
  /** The level that these options choose. With presets, they may choose none. */
  of(options?: unknown): Level | undefined;
  /** Whether these options choose a level, and change nothing else. */
  isStandard(options?: unknown): boolean;
  /** For `create`: the options with the level's name filled in, and what `game` gets beside them. */
  resolve<Values>(options: Values): [options: Values, extra?: { level: Entry }];
}

/**
 * Lists the levels of a cartridge. Hosts then give a level menu, unlocking and a best result for
 * each. `game` gets the chosen entry as `level` among its options, and `draw` as `view.game.level`.
 *
 * @throws TypeError for an empty list, or a name that is missing or used twice.
 */
export function defineLevels<Entry extends string | LevelDefinition>(
  entries: readonly Entry[],
): LevelList<Entry> {
  const definitions = checkLevels(entries);
  const isPreset = definitions[0]!.options !== undefined;
  const names = definitions.map(({ name }) => name);

  function withOptions(id: string, own: Schema): Levels<Entry> {
    // A variant that spreads a cartridge has that one's hidden option.
    if (!isPreset && own.level && !own.level.hidden) {
      throw new TypeError(`${id} has levels, so none of its options can be named "level".`);
    }
    const schema = isPreset ? own : { ...own, level: levelOption(names) };
    const parse = (options: unknown): OptionValues =>
      parseOptions(schema, options, id) as OptionValues;
    const chosen = isPreset ? presetsOf(definitions, parse) : names.map((level) => ({ level }));
    const list = definitions.map(({ name, title = titleOf(name), open = false }, at): Level => {
      const options = chosen[at]!;
      const isDefault = isPreset && isSame(parse(options), parse({}));
      return { name, title, open: open || at === 0, options, isDefault };
    });

    function resolve<Values>(options: Values): [Values, { level: Entry }?] {
      if (isPreset) return [options];
      const level = (options as { level: string }).level || names[0]!;
      return [Object.freeze({ ...options, level }), { level: entries[names.indexOf(level)]! }];
    }

    function of(options: unknown): Level | undefined {
      const [values] = resolve(parse(options));
      if (!isPreset) return list[names.indexOf(values.level as string)];
      return list.find((level) => isSame({ ...values, ...level.options }, values));
    }

    function isStandard(options: unknown): boolean {
      const level = of(options);
      return level !== undefined && isSame(resolve(parse(options))[0], parse(level.options));
    }

    const find = (typed: string): Level => findLevel(id, list, typed);
    return { entries, withOptions, list, schema, find, of, isStandard, resolve };
  }
  return { entries, withOptions };
}

function checkLevels(entries: readonly (string | LevelDefinition)[]): LevelDefinition[] {
  if (!Array.isArray(entries as unknown) || entries.length < 1 || entries.length > MAX_LEVELS) {
    throw new TypeError(`defineLevels needs a list of 1 to ${MAX_LEVELS} levels.`);
  }
  const levels = entries.map((entry) => (typeof entry === 'string' ? { name: entry } : entry));
  const seen = new Set<string>();
  for (const [at, level] of (levels as LevelDefinition[]).entries()) {
    const name: unknown = level?.name;
    if (typeof name !== 'string' || !NAME.test(name) || name.toLowerCase() === 'any') {
      throw new TypeError(
        `Level ${at + 1} needs a "name" of 1 to 64 characters other than "any", not ${quote(name)}.`,
      );
    }
    if (seen.has(name.toLowerCase())) {
      throw new TypeError(`Two levels are named ${quote(name)}. Rename one.`);
    }
    seen.add(name.toLowerCase());
    if (!level.options !== !(levels[0] as LevelDefinition).options) {
      throw new TypeError(`Give "options" for all levels or for none. ${quote(name)} differs.`);
    }
  }
  return levels;
}

/** No level is its default, so every replay names its level, and the levels can be reordered. */
function levelOption(names: readonly string[]): Option<string> {
  function parse(given: unknown): string {
    if (given === '') return given;
    const name = names.find((each) => typeof given === 'string' && equalsIgnoringCase(each, given));
    if (name !== undefined) return name;
    throw new Error(`names no level: ${quote(given)}. ${suggestName(String(given), names)}`);
  }
  const label = { en: 'Level', es: 'Nivel' };
  return { default: '', field: { kind: 'choice', choices: names }, label, hidden: true, parse };
}

/** Each preset gets a value for every option that any of them sets, so nothing stays of another. */
function presetsOf(
  levels: readonly LevelDefinition[],
  parse: (options: unknown) => OptionValues,
): OptionValues[] {
  const defaults = parse({});
  const all = levels.map(({ options }) => parse(options));
  const keys = Object.keys(defaults).filter((key) =>
    all.some((values) => !isSame([values[key]!], [defaults[key]!])),
  );
  const presets = all.map((values) => Object.fromEntries(keys.map((key) => [key, values[key]!])));
  const texts = presets.map((preset) => JSON.stringify(preset));
  const twin = levels.find((_, at) => texts.indexOf(texts[at]!) < at);
  if (twin) throw new TypeError(`The level ${quote(twin.name)} has the options of an earlier one.`);
  return presets;
}

function findLevel(id: string, list: readonly Level[], typed: string): Level {
  const isTyped = (text: string): boolean => equalsIgnoringCase(text, typed);
  const level =
    list.find(({ name }) => isTyped(name)) ??
    list.find(({ title }) =>
      (typeof title === 'string' ? [title] : Object.values(title)).some(isTyped),
    ) ??
    list.find((_, at) => isTyped(String(at + 1)));
  if (level) return level;
  const names = list.map(({ name }) => name);
  const hint = suggestName(typed, names);
  throw new OptionError(`${id} has no level ${quote(typed)}. ${hint}`, 'level');
}

function titleOf(name: string): string {
  return name.replace(/[_-]+/g, ' ').replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
}

function isSame(one: Json, other: Json): boolean {
  return findDifferentOption(one, other) === undefined;
}
