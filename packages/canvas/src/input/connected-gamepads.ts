export function connectedGamepads(): Gamepad[] {
  return gamepadSlots().filter((gamepad) => gamepad !== null);
}

export function gamepadSlots(): (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    // A frame's permissions policy, or a page that is not secure, may forbid gamepads.
    return [];
  }
}
