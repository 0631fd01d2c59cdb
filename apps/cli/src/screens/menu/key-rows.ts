import type { Cartridge } from '@arcade/loop/cartridge';
import type { Text } from '@arcade/loop/options';
import { bindKeys, keyName, labels, rebind, type Binding, type Keymaps } from '@arcade/shell';
import { currentSettings, storedChanges, updateSettings } from '../../storage/settings.ts';
import { palette } from '../../terminal/colors.ts';
import { heading, paragraph } from '../card.ts';
import { CHOOSE_KEYS, type ListRow } from '../dialogs/list.ts';
import { backLine, cardScene } from '../dialogs/message.ts';
import { HELP_KEY } from '../legend.ts';
import { say, terminalLabels } from '../labels.ts';
import type { SceneManager } from '../scene-manager.ts';
import { menuLabels } from './labels.ts';

/** The keys that pause and quit. */
const RESERVED = ['KeyP', 'KeyQ'];

/** A row for each control: of one player, and in a game for several also of each of two. */
export function keyRows(scenes: SceneManager, cartridge: Cartridge): ListRow[] {
  const { keymaps } = currentSettings();
  const game = gameOf(cartridge);
  const controls = cartridge.controls(game);
  const isOfThisGame = (id: string): boolean => controls.some((control) => control.id === id);
  /** It starts from the stored keys, which another program may have changed since these were read. */
  const change = (changed: (stored: Keymaps) => Keymaps): void =>
    updateSettings((old) => ({ ...old, keymaps: { ...old.keymaps, ...changed(old.keymaps) } }));

  function row(binding: Binding, at: number, people: number): ListRow {
    const { layout } = binding;
    async function choose(): Promise<void> {
      const key = await askForKey(scenes, binding.label);
      if (!key) return;
      change((stored) => {
        const bindings = bindKeys(controls, people, stored, game.players);
        return rebind(stored, bindings, bindings[at]!, key);
      });
    }
    function reset(): void {
      change((stored) => {
        const others = Object.entries(stored[layout] ?? {}).filter(([id]) => !isOfThisGame(id));
        return { [layout]: Object.fromEntries(others) };
      });
    }
    const isChanged = String(binding.keys) !== String(bindKeys(controls, people)[at]?.keys);
    const hasOwnKeys = Object.keys(keymaps[layout] ?? {}).some(isOfThisGame);
    return {
      label: binding.label,
      value: binding.keys.map((key) => say(keyName(key))).join('  '),
      isChanged,
      note: binding.control.role && menuLabels.keysNote,
      actions: [
        { keys: CHOOSE_KEYS, label: menuLabels.change, run: choose },
        ...(hasOwnKeys ? [{ keys: ['KeyD'], label: menuLabels.defaultKeys, run: reset }] : []),
      ],
    };
  }

  return (game.players > 1 && !cartridge.turn ? [1, 2] : [1]).flatMap((people) => {
    const bindings = bindKeys(controls, people, keymaps, game.players);
    return bindings.flatMap((binding, at) => {
      const isFirst = binding.player !== bindings[at - 1]?.player;
      const whose = people > 1 ? labels.player(binding.player) : menuLabels.alone;
      const label = say(terminalLabels.keys) + (game.players > 1 ? `: ${say(whose)}` : '');
      return [...(isFirst ? [{ label }] : []), row(binding, at, people)];
    });
  });
}

/** The rules decide which controls there are. Rules with a mistake must not shut the settings. */
function gameOf(cartridge: Cartridge): ReturnType<Cartridge['create']> {
  try {
    return cartridge.create(storedChanges(cartridge, 'options'));
  } catch {
    return cartridge.create();
  }
}

function askForKey(scenes: SceneManager, label: Text): Promise<string | undefined> {
  let refusal: Text = '';
  return scenes.show((finish) => ({
    ...cardScene(() => [
      heading(label),
      paragraph(menuLabels.pressKey),
      paragraph(refusal, palette.alarm),
      ...backLine(),
    ]),
    key(key) {
      const { code, printed, text, action } = key;
      if (action !== 'press') return true;
      if (RESERVED.includes(printed) || text === HELP_KEY) refusal = menuLabels.reservedKey;
      else if (code === '') refusal = menuLabels.unknownKey;
      else {
        const run = (): void => finish(code === 'Escape' ? undefined : code);
        scenes.runCommand(
          [{ id: 'bind', keys: [printed], label, isAvailable: () => true, run }],
          key,
        );
      }
      return true;
    },
  }));
}
