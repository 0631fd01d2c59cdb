import { connectedGamepads } from './connected-gamepads.ts';
import { createChangeFinder, type GamepadChange, type GamepadMaps } from './gamepad-changes.ts';

/**
 * Gamepads send no events. Call the returned function often, and it gives the changes since its last
 * call. What is down at the first call does not count, and neither does an axis that rests off centre.
 */
export function createGamepadReader(): (maps?: GamepadMaps) => GamepadChange[] {
  const findChanges = createChangeFinder();
  return (maps) => findChanges(connectedGamepads(), maps);
}
