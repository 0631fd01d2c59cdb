import type { Binding, Command, Keymaps } from '@arcade/shell';
import { commandForKey } from '@arcade/shell/round';
import { moveFocus } from './overlay.tsx';

export const MUTE = { en: 'Mute', es: 'Silenciar' };

/** The key whose command a gamepad runs outside of play. */
const GAMEPAD_KEYS: Readonly<Record<string, string>> = {
  start: 'KeyP',
  confirm: 'Space',
  back: 'Backspace',
  left: 'ArrowLeft',
  right: 'ArrowRight',
  up: 'ArrowUp',
  down: 'ArrowDown',
};

/** The keys that belong to the page and not to a session: muting, and moving between buttons. */
export function pageCommands(container: HTMLElement, toggleMute: () => void): Command[] {
  const isAvailable = (): boolean => true;
  const focusCommand = (id: string, keys: string[], by: 1 | -1): Command => {
    return { id, keys, label: '', repeats: true, isAvailable, run: () => moveFocus(container, by) };
  };
  return [
    { id: 'mute', keys: ['KeyM'], label: MUTE, isAvailable, run: toggleMute },
    focusCommand('focusPrevious', ['ArrowUp', 'ArrowLeft'], -1),
    focusCommand('focusNext', ['ArrowDown', 'ArrowRight'], 1),
  ];
}

/**
 * Takes from the commands the keys that are meant for the game. One is a letter that the player has
 * chosen for a control. The other is an arrow that a player may hold while the game starts.
 */
export function withoutGameKeys(
  commands: readonly Command[],
  bindings: readonly Binding[],
  keymaps: Keymaps = {},
): Command[] {
  const steersVertically = bindings.some(
    ({ control }) =>
      control.stick?.direction === 'up' || (control.role === 'up' && control.continuous),
  );
  const steering = steersVertically ? /^Arrow(Up|Down)/ : /^Arrow(Left|Right)/;
  const taken = bindings.flatMap(({ keys, control }) => {
    const chosen = Object.values(keymaps).flatMap((keymap) => keymap[control.id] ?? []);
    return keys.filter(
      (key) => steering.test(key) || (key.startsWith('Key') && chosen.includes(key)),
    );
  });
  return commands.map((command) => ({
    ...command,
    keys: command.keys.filter((key) => !taken.includes(key)),
  }));
}

export function isLockedOut(commands: readonly Command[]): boolean {
  return commands.some(isWaiting);
}

function isWaiting(command: Command): boolean | undefined {
  return command.isLockedOut?.() && command.isAvailable();
}

/** Runs what a gamepad asks for outside of play. */
export function runGamepadAction(
  container: HTMLElement,
  commands: readonly Command[],
  action: string,
): void {
  if (isLockedOut(commands)) return;
  const focused = container.querySelector<HTMLElement>('.arcade-actions :focus');
  const command = commandForKey(commands, GAMEPAD_KEYS[action] ?? '');
  if (focused && (action === 'confirm' || (action === 'start' && !command))) focused.click();
  else command?.run();
}
