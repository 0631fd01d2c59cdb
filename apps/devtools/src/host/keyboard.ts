import { say, keyName } from '@arcade/shell';
import { commandFor, COMMANDS, needsAlt, runCommand } from '../session/commands.ts';
import type { Command, CommandId } from '../session/commands.ts';
import type { Workspace } from '../session/workspace.ts';
import type { Stage } from './stage.ts';

const TAKES_KEYS = 'input:not([type=range], [type=checkbox], [type=color]), textarea, select';

export function gameKeysOf({ bindings }: Stage): Set<string> {
  return new Set(bindings.flatMap(({ keys }) => keys));
}

/** The keys of a command as they work in this game, such as "Alt+L" if it uses L itself. */
export function shortcutOf(id: CommandId, gameKeys: ReadonlySet<string>): string {
  const command: Command = COMMANDS[id];
  const alt = needsAlt(command, gameKeys) ? 'Alt+' : '';
  return `${alt}${command.shift ? 'Shift+' : ''}${say(keyName(command.key), 'en')}`;
}

/** Runs the shortcuts, and gives the keys back to the game after each use of the mouse. */
export function listenToKeyboard(workspace: Workspace, stage: Stage): void {
  let isUsingMouse = false;

  function onKeyDown(event: KeyboardEvent): void {
    isUsingMouse = false;
    stage.speaker.unlock();
    const target = event.target as Element;
    if (event.ctrlKey || event.metaKey || target.matches(TAKES_KEYS)) return;
    if (
      target.closest('dialog') ||
      (/^(Enter|Space)$/.test(event.code) && target.matches('button, input'))
    )
      return;
    const gameKeys = gameKeysOf(stage);
    const id = commandFor(event, gameKeys);
    if (!id && target === document.body && gameKeys.has(event.code)) passToGame(event);
    if (!id) return;
    event.preventDefault();
    const command: Command = COMMANDS[id];
    if (!event.repeat || command.repeats) runCommand(id, workspace);
  }

  /** The focus falls to the body when the button that had it goes away. */
  function passToGame(event: KeyboardEvent): void {
    event.preventDefault();
    stage.focus();
    const { code, key, altKey } = event;
    document.activeElement?.dispatchEvent(new KeyboardEvent('keydown', { code, key, altKey }));
  }

  function returnKeys({ type }: Event): void {
    const field = document.activeElement;
    const isChosen = type === 'change' && field?.matches('select');
    if (isUsingMouse && (isChosen || !field?.matches(TAKES_KEYS))) stage.focus();
  }

  addEventListener('keydown', onKeyDown);
  addEventListener('pointerdown', () => {
    isUsingMouse = true;
    stage.speaker.unlock();
  });
  addEventListener('click', returnKeys);
  addEventListener('change', returnKeys);
  // The author has gone to the editor.
  addEventListener('blur', () => workspace.session?.waitForPlayer());
}
