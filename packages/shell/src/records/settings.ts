import type { Json } from '@arcade/loop';
import type { Cartridge } from '@arcade/loop/cartridge';
import * as v from 'valibot';
import type { Language } from '../i18n/language.ts';
import type { Keymaps } from '../input/keys.ts';
import { decodeStored, encodeStored, type StoredFormat } from './stored-json.ts';

const FORMAT: StoredFormat = {
  name: 'arcade-settings',
  version: 1,
  noun: { en: 'settings', es: 'ajustes' },
};

/** The values of a schema that a player has changed. */
export type Changes = Readonly<Record<string, Json>>;

/** The name of one of a cartridge's three schemas. */
export type SchemaName = 'options' | 'settings' | 'looks';

/** All that a player has chosen. */
export interface Settings extends Record<SchemaName, Readonly<Record<string, Changes>>> {
  /** The system's language applies until the player picks one. */
  language?: Language;
  /** The name that other players see online. */
  name?: string;
  muted: boolean;
  /** From 0 to 1. The default is 1. */
  musicVolume?: number;
  /** From 0 to 1. The default is 1. */
  effectsVolume?: number;
  colorBlind: boolean;
  /** Whether ghosts are shown. The default is `true`. */
  ghosts?: boolean;
  keymaps: Keymaps;
  /** For each gamepad's id, the inputs of each role. */
  gamepads?: Readonly<Record<string, Readonly<Partial<Record<string, readonly string[]>>>>>;
}

/** The settings of a new player. */
export const defaultSettings: Readonly<Settings> = {
  muted: false,
  colorBlind: false,
  keymaps: {},
  options: {},
  settings: {},
  looks: {},
};

/** Writes settings as text. */
export function encodeSettings(settings: Settings): string {
  return encodeStored(FORMAT, settings);
}

/**
 * Reads that text, and carries along fields that a later release adds. Throws an Error that names
 * the cause; leave the stored text as it is then.
 */
export function decodeSettings(text: string): Settings {
  const changesByOwner = v.record(v.string(), v.record(v.string(), v.unknown()));
  const inputsByRole = v.record(v.string(), v.record(v.string(), v.array(v.string())));
  const schema = v.looseObject({
    language: v.optional(v.picklist(['en', 'es'])),
    name: v.optional(v.string()),
    muted: v.boolean(),
    musicVolume: v.optional(v.number()),
    effectsVolume: v.optional(v.number()),
    colorBlind: v.boolean(),
    ghosts: v.optional(v.boolean()),
    keymaps: inputsByRole,
    gamepads: v.optional(inputsByRole),
    options: changesByOwner,
    settings: changesByOwner,
    looks: changesByOwner,
  });
  return decodeStored(FORMAT, text, () => schema) as Settings;
}

/** Options belong to one game. Settings and looks apply to its whole family. */
function ownerOf({ id, family }: Cartridge, schemaName: SchemaName): string {
  return schemaName === 'options' ? id : family;
}

/** The player's changes that this cartridge knows and accepts. The others stay stored. */
export function changesFor(
  settings: Settings,
  cartridge: Cartridge,
  schemaName: SchemaName,
): Changes {
  const accepted = Object.entries(
    settings[schemaName][ownerOf(cartridge, schemaName)] ?? {},
  ).filter(([key, value]) => {
    try {
      return cartridge[schemaName][key]?.parse(value) !== undefined;
    } catch {
      return false;
    }
  });
  return Object.fromEntries(accepted);
}

/** The settings with these changes in place of all that the cartridge had. */
export function withChanges(
  settings: Settings,
  cartridge: Cartridge,
  schemaName: SchemaName,
  changes: Changes,
): Settings {
  const owner = ownerOf(cartridge, schemaName);
  const ofOtherVariants = Object.entries(settings[schemaName][owner] ?? {}).filter(
    ([key]) => !Object.hasOwn(cartridge[schemaName], key),
  );
  const all = { ...Object.fromEntries(ofOtherVariants), ...changes };
  return { ...settings, [schemaName]: { ...settings[schemaName], [owner]: all } };
}
