export function connectedGamepads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((gamepad) => gamepad !== null);
  } catch {
    // A frame's permissions policy, or a page that is not secure, may forbid gamepads.
    return [];
  }
}
