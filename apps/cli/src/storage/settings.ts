import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Cartridge } from '@arcade/loop/cartridge';
import {
  changesFor,
  decodeSettings,
  defaultSettings,
  encodeSettings,
  messageOf,
  type Changes,
  type SchemaName,
  type Settings,
} from '@arcade/shell';
import { dataFolder, writeAtomically } from './files.ts';
import { keepComments } from './json-comments.ts';
import { readJson } from './json.ts';
import { decodeText } from './text.ts';

type Change = (old: Settings) => Settings;

interface SettingsState {
  settings: Settings;
  /** The text from which they were read. */
  text?: string;
  /** Why the file is not in use. */
  problem?: string;
  /** The changes that are not in the file. They are tried again with the next one. */
  unsaved?: Change[];
}

/** The form of a key's name, such as `KeyJ`, `Digit1` or `ArrowLeft`. */
const KEY_CODE = /^(Key[A-Z]|F\d+|(?!Key)[A-Z][a-z]\w*)$/;

/** By the file's path. */
const states = new Map<string, SettingsState>();

const settingsFile = (): string => join(dataFolder(), 'settings.json');

function readSettings(): SettingsState {
  const file = settingsFile();
  try {
    const text = existsSync(file) ? decodeText(readFileSync(file)) : '';
    if (text.trim() === '') return { settings: defaultSettings };
    return { settings: decodeSettings(JSON.stringify(readJson(text, 'The file'))), text };
  } catch (error) {
    const problem = `${file} is not used, and is left as it is. ${messageOf(error)}`;
    return { settings: defaultSettings, problem };
  }
}

function currentState(): SettingsState {
  const state = states.get(settingsFile()) ?? readSettings();
  states.set(settingsFile(), state);
  return state;
}

export function currentSettings(): Settings {
  return currentState().settings;
}

/** What the player has changed in one of a game's schemas. */
export function storedChanges(cartridge: Cartridge, schemaName: SchemaName): Changes {
  return changesFor(currentSettings(), cartridge, schemaName);
}

/** Changes the file as it is now, because another program may have written it meanwhile. */
export function updateSettings(change: Change): void {
  const stored = readSettings();
  const changes = [...(currentState().unsaved ?? []), change];
  let { problem } = stored;
  const settings = problem
    ? change(currentSettings())
    : changes.reduce((old, each) => each(old), stored.settings);
  try {
    if (!problem) {
      const text = keepComments(stored.text ?? '', indented(encodeSettings(settings)));
      writeAtomically(settingsFile(), `${text}\n`);
    }
  } catch (error) {
    problem = `The settings are not saved. ${messageOf(error)}`;
  }
  states.set(settingsFile(), { settings, problem, unsaved: problem ? changes : [] });
}

function indented(json: string): string {
  return JSON.stringify(JSON.parse(json), null, 2);
}

/** Says why the file, or a value in it that is meant for this game, is not in use. */
export function settingsProblem(cartridge: Cartridge): string | undefined {
  const { settings, problem } = currentState();
  const ignored = (['options', 'settings', 'looks'] as const).flatMap((name) => {
    const owner = name === 'options' ? cartridge.id : cartridge.family;
    const known = Object.keys(cartridge[name]).map((key) => key.toLowerCase());
    const used = storedChanges(cartridge, name);
    return Object.keys(settings[name][owner] ?? {})
      .filter((key) => known.includes(key.trim().toLowerCase()) && !(key in used))
      .map((key) => `${name}.${owner}.${key}`);
  });
  for (const [layout, keymap] of Object.entries(settings.keymaps)) {
    for (const [control, keys = []] of Object.entries(keymap)) {
      if (!keys.every((key) => KEY_CODE.test(key))) ignored.push(`keymaps.${layout}.${control}`);
    }
  }
  if (problem || ignored.length === 0) return problem;
  return `${settingsFile()} has a mistake at ${ignored.join(', ')}, so that value has no effect.`;
}
