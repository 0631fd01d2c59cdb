import { existsSync, statSync } from 'node:fs';
import type { Json } from '@arcade/loop';
import type { Cartridge } from '@arcade/loop/cartridge';
import {
  OptionError,
  parseOptions,
  type Option,
  type OptionField,
  type Text,
} from '@arcade/loop/options';
import { say } from '@arcade/shell';
import { UsageError } from '../../errors.ts';
import { readValue } from '../../option-text.ts';
import { shellQuote, warn } from '../../output.ts';
import { readJson, readMembers } from '../../storage/json.ts';
import { readOptionText } from '../../storage/text.ts';
import { readLevel } from './level.ts';

/** The flags that change a game. A later kind overrules an earlier. */
export interface GameFlags {
  level?: string;
  options?: string;
  fumen?: string;
  page?: string;
  load?: string[];
  set?: string[];
}

/** The values from those flags, checked and sorted into the cartridge's three schemas. */
export interface GameArguments {
  options: Record<string, Json>;
  settings: Record<string, Json>;
  looks: Record<string, Json>;
  /** What the game cannot use of a fumen. It has been printed, but a screen may cover that. */
  warning?: Text;
}

const KINDS = [
  ['options', 'option'],
  ['settings', 'setting'],
  ['looks', 'look'],
] as const;

export async function readGameArguments(
  cartridge: Cartridge,
  flags: GameFlags,
): Promise<GameArguments> {
  const config: GameArguments = {
    options: { ...readLevel(cartridge, flags.level)?.options },
    settings: {},
    looks: {},
  };

  /** Checks one value, and returns its key as the schema spells it. */
  function setValue(typed: string, read: (option: Option) => unknown, place = ''): string {
    try {
      const { kind, noun, key, option } = lookUp(cartridge, typed);
      const given = read(option);
      parseOptions(cartridge[kind], { [key]: given }, cartridge.id, noun);
      config[kind][key] = given as Json;
      return key;
    } catch (error) {
      throw place && error instanceof OptionError
        ? new UsageError(`${place}: ${error.message}`)
        : error;
    }
  }

  if (flags.options !== undefined) {
    const seen = new Set<string>();
    for (const member of readMembers(await readOptionText(flags.options), flags.options)) {
      const place = `${flags.options}, line ${member.line}`;
      const key = setValue(
        member.key,
        (option) => unquoted(member.value, option, member.key),
        place,
      );
      if (seen.has(key)) throw new UsageError(`${place}: "${key}" is given twice. Keep one.`);
      seen.add(key);
    }
  }
  if (flags.fumen !== undefined) {
    const { readFumen } = await import('./fumen.ts');
    const { options, warning } = await readFumen(cartridge, flags.fumen, flags.page);
    for (const [key, value] of Object.entries(options)) setValue(key, () => value, '--fumen');
    if (warning) warn(say(warning, 'en'));
    config.warning = warning;
  } else if (flags.page !== undefined) {
    throw new UsageError('--page picks a page of a fumen. Give one with --fumen.');
  }
  for (const argument of flags.load ?? []) {
    const [key, path] = (!existsSync(argument) && splitPair(argument)) || [
      onlyMultilineOption(cartridge),
      argument,
    ];
    const text = await readOptionText(path);
    setValue(
      key,
      ({ field }) => (field.kind === 'data' ? readJson(text, path) : readValue(text, field, key)),
      path,
    );
  }
  for (const argument of flags.set ?? []) {
    const pair = splitPair(argument);
    if (!pair)
      throw new UsageError(
        `--set takes key=value, and "${argument}" has no "=" after a key. Add it.`,
      );
    const [key, typed] = pair;
    setValue(key, ({ field }) => {
      if (!isFileFor(field, typed)) return readValue(typed, field, key);
      const load = shellQuote(`${key}=${typed}`);
      throw new UsageError(
        `--set takes the value itself, not a file. To read a file, use --load ${load}.`,
      );
    });
  }
  return config;
}

/** The same settings for each player, or none where none were chosen. */
export function settingsFor({ settings }: GameArguments, players: number): Json[] {
  return Object.keys(settings).length > 0 ? new Array<Json>(players).fill(settings) : [];
}

interface SchemaEntry {
  kind: (typeof KINDS)[number][0];
  noun: 'option' | 'setting' | 'look';
  key: string;
  option: Option;
}

function lookUp(cartridge: Cartridge, typed: string): SchemaEntry {
  for (const [kind, noun] of KINDS) {
    for (const [key, option] of Object.entries(cartridge[kind])) {
      if (key.toLowerCase() === typed.trim().toLowerCase()) return { kind, noun, key, option };
    }
  }
  const all = { ...cartridge.options, ...cartridge.settings, ...cartridge.looks };
  // This throws, and names the nearest key.
  return parseOptions(all, { [typed]: null }, cartridge.id) as never;
}

/** People quote numbers in JSON, as in `"12"`. */
function unquoted(value: unknown, { field, default: usual }: Option, key: string): unknown {
  if (Array.isArray(value) && Array.isArray(usual) && typeof usual[0] === 'number') {
    const each: OptionField = { kind: 'number', min: -Infinity, max: Infinity };
    return value.map((item: unknown) =>
      typeof item === 'string' ? readValue(item, each, key) : item,
    );
  }
  return typeof value === 'string' && field.kind !== 'data' ? readValue(value, field, key) : value;
}

/** Whether what was typed for a long text or for data is a file's name, such as `levels.txt`. */
function isFileFor(field: OptionField, typed: string): boolean {
  const isLong = field.kind === 'data' || (field.kind === 'text' && field.multiline);
  const isFile = (): boolean => existsSync(typed) && statSync(typed).isFile();
  return isLong && (/^.+\.(txt|json)$/i.test(typed) || isFile());
}

function splitPair(argument: string): [key: string, value: string] | undefined {
  const at = argument.indexOf('=');
  return at > 0 ? [argument.slice(0, at), argument.slice(at + 1)] : undefined;
}

/** The option that `--load` means when it names none. */
function onlyMultilineOption({ id, options }: Cartridge): string {
  const keys = Object.keys(options).filter((key) => {
    const { field } = options[key]!;
    return field.kind === 'text' && field.multiline;
  });
  if (keys.length === 1) return keys[0]!;
  throw new UsageError(
    `Say which option of ${id} the file is for: --load key=file. "arcade list ${id}" shows them.`,
  );
}
