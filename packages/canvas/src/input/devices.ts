import { commandForKey, createView, roundCommands } from '@arcade/shell/round';
import type { Command, Keymaps, Latch, Round, Session } from '@arcade/shell';
import type { GamepadMaps } from './gamepad-changes.ts';
import type { GamepadTarget } from './gamepad.feature.ts';
import { createGamepadPoller } from './gamepad.ts';
import { listenForBlur, listenToKeys } from './keyboard.ts';
import { createLocalPlayers, peopleOf, type PeopleConfig } from './local-players.ts';
import { listenToPointers } from './pointer.ts';
import { createSeating } from './seating.ts';

/** What {@link attachDevices} may be given. */
export interface DevicesConfig {
  /** The keys that players have chosen. */
  keymaps?: Keymaps;
  /** The gamepad buttons that players have chosen. */
  gamepads?: GamepadMaps;
  /** Is called when the player asks for another round. Without it, no key does that. */
  onRestart?(): void;
}

/** The devices of one round. */
export interface Devices {
  /** Call it before each `update` of the round. */
  poll(): void;
  /** Removes the listeners. */
  detach(): void;
}

/**
 * Lets the keyboard, the mouse, touch gestures and gamepads play a round, on a page with screens of
 * its own. Enter starts the round, P pauses it, and it also pauses when the element loses the focus.
 *
 * @param element - The element that shows the game. It is made focusable, and a drag on it no longer
 * scrolls the page.
 */
export function attachDevices(
  element: HTMLElement,
  round: Round,
  config: DevicesConfig = {},
): Devices {
  const commands = roundCommands(round, { restart: () => config.onRestart?.() });
  return attach(element, round, { people: peopleOf(round), commands, pause: round.pause }, config);
}

/**
 * Like {@link attachDevices}, for a session of your own: the devices only press these latches, one
 * for each person, and no key starts or pauses anything. Losing the focus releases all.
 */
export function attachLatches(
  element: HTMLElement,
  session: Session,
  latches: readonly Latch[],
  config: Omit<DevicesConfig, 'onRestart'> = {},
): Devices {
  const people = { latches, acceptsInput: () => true };
  const pause = (): void => latches.forEach((latch) => latch.clear());
  return attach(element, session, { people, commands: [], pause }, config);
}

function attach(
  element: HTMLElement,
  session: Session,
  { people, commands, pause }: { people: PeopleConfig; commands: Command[]; pause(): void },
  config: DevicesConfig,
): Devices {
  const { cartridge, game } = session;
  const players = createLocalPlayers(session, people, createSeating(), config.keymaps);
  const size = cartridge.size(createView(session, { language: 'en' }));
  const listeners = new AbortController();
  const { signal } = listeners;

  if (!element.hasAttribute('tabindex')) element.tabIndex = 0;
  element.style.touchAction = 'none';
  const pressHeldKeys = listenToKeys(element, players, () => commands, signal);
  listenToPointers(
    { area: element, surface: element, size, axes: cartridge.pointer },
    players,
    signal,
  );
  listenForBlur(element, pause, signal);
  const pollGamepads = createGamepadPoller();
  function onMenu(action: string): void {
    if (action === 'start' || action === 'confirm') commandForKey(commands, 'KeyP')?.run();
  }
  const gamepadTarget = (): GamepadTarget => ({
    players,
    maps: config.gamepads,
    hasFocus: element.matches(':focus-within'),
    size,
    tickRate: game.tickRate,
    onMenu,
    onUnplugged: pause,
  });
  return {
    poll() {
      pressHeldKeys();
      pollGamepads(gamepadTarget);
    },
    detach: () => listeners.abort(),
  };
}
