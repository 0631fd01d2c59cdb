import { feature } from '../features/feature.ts';
import { connectedGamepads } from './connected-gamepads.ts';
import type { GamepadTarget } from './gamepad.feature.ts';

/** While the code for gamepads is on its way, their states of this many ticks are kept. */
const MAX_WAITING_TICKS = 300;
/** Asking for gamepads takes longer than a tick of Pong. Until one has connected, it is done this rarely. */
const TICKS_PER_SEARCH = 60;

let hasConnected = false;
const noteConnection = (): void => void (hasConnected = true);

export const gamepadFeature = feature(() => import('./gamepad.feature.ts'));

/**
 * Call the returned function before each tick. A browser shows a gamepad only from its first press, so
 * most pages never fetch the code that reads one. That first press still counts.
 */
export function createGamepadPoller(): (getTarget: () => GamepadTarget) => void {
  const waiting: Gamepad[][] = [];
  let ticks = 0;
  let isRequested = false;
  let apply: ((connected: Gamepad[], target: GamepadTarget) => void) | undefined;
  addEventListener('gamepadconnected', noteConnection);
  return (getTarget) => {
    if (apply) return apply(connectedGamepads(), getTarget());
    if (ticks++ % TICKS_PER_SEARCH > 0 && !hasConnected && !isRequested) return;
    const connected = connectedGamepads();
    // What is down in the first tick is no press, so that tick is always kept.
    if (ticks > 1 && !isRequested && connected.length === 0) return;
    if (waiting.length < MAX_WAITING_TICKS) waiting.push(connected.map(copyOf));
    if (connected.length > 0 && !isRequested) {
      isRequested = true;
      gamepadFeature.load().catch(reportError);
    }
    if (!isRequested || !gamepadFeature.loaded) return;
    apply = gamepadFeature.loaded.createGamepadInput();
    for (const gamepads of waiting.splice(0)) apply(gamepads, getTarget());
  };
}

/** Some browsers change a gamepad's object in place. */
function copyOf({ id, index, mapping, axes, buttons }: Gamepad): Gamepad {
  const copy = { id, index, mapping, axes: [...axes] };
  return { ...copy, buttons: buttons.map(({ pressed }) => ({ pressed })) } as unknown as Gamepad;
}
