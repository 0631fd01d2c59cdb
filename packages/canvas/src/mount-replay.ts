import type { Cartridge } from '@arcade/loop/cartridge';
import type { Replay } from '@arcade/loop/replay';
import { createReplayRoot, type MountedReplay, type ReplayConfig } from './ui/replay-root.tsx';
import { checkElement } from './ui/root.tsx';

/**
 * Adds a replay viewer at the end of an element. It plays the replay, and verifies it meanwhile.
 *
 * @param replay - A replay, its text, or a link that holds it.
 * @throws ReplayError if the replay cannot be read, or its game is not among the cartridges.
 * @throws TypeError if `element` is not an element.
 */
export function mountReplay(
  element: Element,
  replay: string | Replay,
  cartridges: readonly Cartridge[],
  config: ReplayConfig = {},
): MountedReplay {
  checkElement(element, 'mountReplay');
  if (!Array.isArray(cartridges as unknown)) {
    throw new TypeError('mountReplay needs a list of cartridges, such as [tetris].');
  }
  return createReplayRoot(element, replay, cartridges, config);
}
