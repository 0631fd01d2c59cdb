import type { Command } from '@arcade/shell';
import { commandForKey } from '@arcade/shell/round';
import type { LocalPlayers } from './local-players.ts';

const SCROLLING_KEYS = /^(Arrow|Space$)/;
/** These press buttons. The one that starts a game must not also drop its first piece. */
const START_KEYS = /^(Space|(Numpad)?Enter)$/;

/**
 * Handles keys while the focus is inside `root`. The game's controls go before the commands. Call the
 * returned function before each tick: it presses the keys that were already down when play began.
 *
 * @param heldEarly - Holds those keys. Pass the same set for the next round, so that they count there.
 */
export function listenToKeys(
  root: HTMLElement,
  players: LocalPlayers,
  getCommands: () => readonly Command[],
  signal: AbortSignal,
  heldEarly = new Set<string>(),
): () => void {
  /** A latch ignores a second press by a key that is down. */
  function press(code: string): void {
    const binding = players.bindings.find(({ keys }) => keys.includes(code));
    if (!binding) return;
    players.latches[binding.player]?.press(binding.control.button, code);
    players.useKeyboardSeat(binding.player);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { code, repeat } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || belongsToFormField(event)) return;
    const binding = players.bindings.find(({ keys }) => keys.includes(code));
    const isPressingButton = activatesButton(event);

    if (binding && players.acceptsInput() && !isPressingButton) {
      event.preventDefault();
      if (!repeat || !START_KEYS.test(code)) press(code);
      return;
    }
    if (binding && !START_KEYS.test(code)) {
      heldEarly.add(code);
      // The arrows also move between the buttons of a screen, so they seat nobody.
      if (!repeat && !code.startsWith('Arrow')) players.useKeyboardSeat(binding.player);
    }
    const commands = getCommands();
    const command = commands.find((each) => each.keys.includes(code) && each.isAvailable());
    // A player who is still playing as the game ends must not press a button of the next screen.
    const hasJustEnded = commands.some((each) => each.isAvailable() && each.isLockedOut?.());
    const isLockedOut = command?.isLockedOut?.() || (binding && hasJustEnded);
    if (isLockedOut || (isPressingButton && repeat)) return event.preventDefault();
    if (isPressingButton) return;

    if (command || (players.acceptsInput() && SCROLLING_KEYS.test(code))) event.preventDefault();
    commandForKey(commands, code, repeat)?.run(code);
  }

  function onKeyUp({ code, key }: KeyboardEvent): void {
    // macOS reports no release of a key that goes up while Command is down.
    const released = key === 'Meta' ? players.bindings.flatMap(({ keys }) => keys) : [code];
    for (const latch of players.latches) released.forEach(latch.release);
    for (const each of released) heldEarly.delete(each);
  }

  root.addEventListener('keydown', onKeyDown, { signal });
  root.addEventListener('keyup', onKeyUp, { signal });
  listenForBlur(root, () => heldEarly.clear(), signal);
  return () => {
    if (heldEarly.size === 0 || !players.acceptsInput()) return;
    heldEarly.forEach(press);
    heldEarly.clear();
  };
}

/** Tells when the focus leaves an element or the window, or the tab is hidden. */
export function listenForBlur(root: HTMLElement, onBlur: () => void, signal: AbortSignal): void {
  const onFocusOut = ({ relatedTarget }: FocusEvent): void => {
    if (!root.contains(relatedTarget as Node | null)) onBlur();
  };
  root.addEventListener('focusout', onFocusOut, { signal });
  window.addEventListener('blur', onBlur, { signal });
  document.addEventListener('visibilitychange', () => document.hidden && onBlur(), { signal });
}

function activatesButton({ code, target }: KeyboardEvent): boolean {
  return START_KEYS.test(code) && (target as Element).matches('button, a');
}

/**
 * A form field keeps all keys for itself. The viewer's slider leaves them to its commands, and its
 * list of speeds keeps only those that choose.
 */
function belongsToFormField({ target, code }: KeyboardEvent): boolean {
  const field = target as Element;
  if (field.matches('.arcade-playback select'))
    return /^Arrow(Up|Down)/.test(code) || START_KEYS.test(code);
  return field.matches('input:not([type=range]), select, textarea');
}
