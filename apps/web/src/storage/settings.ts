import type { Json } from '@arcade/loop';
import type { Cartridge } from '@arcade/loop/cartridge';
import type { Hands, Keymap, Language } from '@arcade/shell';
import * as v from 'valibot';
import { jsonFormat } from './format.ts';

/** The values of a schema that a player has changed. */
export type Changes = Readonly<Record<string, Json>>;

/** A cartridge's three schemas. */
export type Part = 'options' | 'settings' | 'looks';

/** All that a player has chosen. */
export interface Settings extends Record<Part, Readonly<Record<string, Changes>>> {
  /** The browser's, until the player picks one. */
  language?: Language;
  muted: boolean;
  colorBlind: boolean;
  keymaps: Partial<Record<Hands, Keymap>>;
}

const changesByOwner = v.record(v.string(), v.record(v.string(), v.unknown()));
const schema = v.looseObject({
  language: v.optional(v.picklist(['en', 'es'])),
  muted: v.boolean(),
  colorBlind: v.boolean(),
  keymaps: v.record(v.string(), v.record(v.string(), v.array(v.string()))),
  options: changesByOwner,
  settings: changesByOwner,
  looks: changesByOwner,
});

export const settingsFormat = jsonFormat<Settings>(
  'arcade-settings',
  1,
  schema as v.GenericSchema<unknown, Settings>,
  { muted: false, colorBlind: false, keymaps: {}, options: {}, settings: {}, looks: {} },
);

/** Rules are one game's. Handling and looks hold for its whole family. */
function ownerOf({ id, family }: Cartridge, part: Part): string {
  return part === 'options' ? id : family;
}

/** The player's changes that this cartridge knows and accepts. The others stay stored. */
export function changesFor(settings: Settings, cartridge: Cartridge, part: Part): Changes {
  const accepted = Object.entries(settings[part][ownerOf(cartridge, part)] ?? {}).filter(
    ([key, value]) => {
      try {
        return cartridge[part][key]?.parse(value) !== undefined;
      } catch {
        return false;
      }
    },
  );
  return Object.fromEntries(accepted);
}

/** The settings with these changes in place of all that the cartridge had. */
export function withChanges(
  settings: Settings,
  cartridge: Cartridge,
  part: Part,
  changes: Changes,
): Settings {
  const owner = ownerOf(cartridge, part);
  const ofRelatives = Object.entries(settings[part][owner] ?? {}).filter(
    ([key]) => !Object.hasOwn(cartridge[part], key),
  );
  const all = { ...Object.fromEntries(ofRelatives), ...changes };
  return { ...settings, [part]: { ...settings[part], [owner]: all } };
}
