import type { Control, HostControl } from '@arcade/loop/cartridge';
import type { Text } from '@arcade/loop/options';
import { say } from '../i18n/language.ts';
import { defaultKeys, keyPriority, spareKeys, type KeyboardLayout } from './default-keys.ts';
import { controlLabel, MOUSE_NAMES } from './legend.ts';

/**
 * Keys by the `id` of a control, which is its role if it has one. They are named as in
 * `KeyboardEvent.code`: by position, whatever is printed on them.
 */
export type Keymap = Readonly<Partial<Record<string, readonly string[]>>>;

/** The keys that players have chosen, for each part of the keyboard. */
export type Keymaps = Partial<Record<KeyboardLayout, Keymap>>;

/** A control of one player, with its keys. */
export interface Binding {
  player: number;
  layout: KeyboardLayout;
  control: HostControl;
  label: Text;
  keys: readonly string[];
}

/**
 * Gives keys to the controls of up to two players at one keyboard. No key does two things: if a
 * player chooses a key, the control that had it by default loses it. A control that would be left
 * with no key gets a free one. The parts of a pointer have only the keys that a player chose.
 *
 * @param people - How many play at this keyboard.
 * @param players - How many seats the game has. Someone who plays a game for several alone also has
 * the keys that were chosen for the first of two.
 */
export function bindKeys(
  given: readonly (Control | HostControl)[],
  people: number,
  keymaps: Keymaps = {},
  players = people,
): Binding[] {
  const controls = given.map((each) => ('id' in each ? each : { ...each, id: each.role }));
  const layouts: KeyboardLayout[] = people === 1 ? ['alone'] : ['first', 'second'];
  // The mouse is the first player's.
  const bindings = layouts.slice(0, people).flatMap((layout, player) =>
    controls
      .filter(({ pointer, label }) => !pointer || (player === 0 && label))
      .map((control): Binding => ({
        player,
        layout,
        control,
        label: controlLabel(control),
        keys: [],
      })),
  );
  const customKeys = ({ layout, control }: Binding): readonly string[] | undefined =>
    keymaps[layout]?.[control.id];
  const keysAsFirst = ({ layout, control }: Binding): readonly string[] | undefined =>
    layout === 'alone' && players > 1 ? keymaps.first?.[control.id] : undefined;
  const usualKeys = ({ layout, control }: Binding): readonly string[] =>
    defaultKeys(control, layout, controls);
  const keptKeys = (binding: Binding): readonly string[] =>
    customKeys(binding) ? [] : usualKeys(binding);

  const taken = new Set<string>();
  for (const wantedBy of [customKeys, keysAsFirst, keptKeys]) {
    // One key may have been chosen in two games. This game's own controls then go first.
    const priority = ({ control, layout }: Binding): number =>
      wantedBy === keptKeys ? keyPriority(control, layout) : Number(!!control.role);
    for (const binding of bindings.toSorted((one, other) => priority(one) - priority(other))) {
      const wanted = wantedBy(binding) ?? [];
      binding.keys = [...binding.keys, ...wanted.filter((key) => !taken.has(key))];
      for (const key of wanted) taken.add(key);
    }
  }
  for (const binding of bindings.filter(
    ({ keys, control }) => keys.length === 0 && !control.pointer,
  )) {
    // The default keys of a control that has chosen others are the natural ones to take.
    const vacated = [binding, ...bindings.filter(customKeys)].flatMap(usualKeys);
    const spare = spareKeys(binding.control, binding.layout);
    binding.keys = [...vacated, ...spare].filter((key) => !taken.has(key)).slice(0, 1);
    for (const key of binding.keys) taken.add(key);
  }
  return bindings;
}

/**
 * Gives a key to one of the bindings, and returns the keymaps that change. If another control loses
 * its only key, it gets the old keys.
 */
export function rebind(
  keymaps: Keymaps,
  bindings: readonly Binding[],
  target: Binding,
  key: string,
): Keymaps {
  const changed: Keymaps = {};
  function set({ layout, control }: Binding, keys: readonly string[]): void {
    changed[layout] = { ...(changed[layout] ?? keymaps[layout]), [control.id]: keys };
  }
  const holder = bindings.find((other) => other !== target && other.keys.includes(key));
  const left = holder?.keys.filter((held) => held !== key) ?? [];
  if (holder) set(holder, left.length > 0 ? left : target.keys);
  set(target, [key]);
  return changed;
}

const KEY_NAMES: Readonly<Record<string, Text>> = {
  primary: MOUSE_NAMES.primary,
  secondary: MOUSE_NAMES.secondary,
  wheel: { en: 'Wheel', es: 'Rueda' },
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Space: { en: 'Space', es: 'Espacio' },
  Enter: { en: 'Enter', es: 'Intro' },
  Escape: 'Esc',
  Backspace: '⌫',
  Delete: { en: 'Del', es: 'Supr' },
  Insert: 'Ins',
  Home: { en: 'Home', es: 'Inicio' },
  End: { en: 'End', es: 'Fin' },
  PageUp: { en: 'PgUp', es: 'RePág' },
  PageDown: { en: 'PgDn', es: 'AvPág' },
  ShiftLeft: { en: 'Shift', es: 'Mayús' },
  ShiftRight: { en: 'Right Shift', es: 'Mayús der.' },
  CapsLock: { en: 'Caps Lock', es: 'Bloq Mayús' },
  NumLock: { en: 'Num Lock', es: 'Bloq Num' },
  ContextMenu: { en: 'Menu', es: 'Menú' },
  Comma: ',',
  Period: '.',
  Decimal: '.',
  Slash: '/',
  Divide: '/',
  Backslash: '\\',
  IntlBackslash: '<',
  Semicolon: ';',
  Quote: "'",
  Backquote: '`',
  BracketLeft: '[',
  BracketRight: ']',
  Minus: '-',
  Subtract: '-',
  Equal: '=',
  Add: '+',
  Multiply: '*',
};

/** The name that a legend shows for a key, such as `←` for `ArrowLeft`. */
export function keyName(code: string): Text {
  if (Object.hasOwn(KEY_NAMES, code)) return KEY_NAMES[code] as Text;
  if (!code.startsWith('Numpad')) return code.replace(/^(Key|Digit)/, '');
  const name = keyName(code.slice('Numpad'.length));
  return { en: `Num ${say(name, 'en')}`, es: `Num ${say(name, 'es')}` };
}
