import type { Cartridge } from '@arcade/loop/cartridge';
import { decodeReplay, type Replay } from '@arcade/loop/replay';
import { createViewer, type Round, type Viewer } from '@arcade/shell';
import type { Mounted } from './mount.tsx';
import { playbackStyles } from './styles/style-sheet.ts';
import type { DisplayConfig } from './ui/config.ts';
import { ReplayScreen } from './ui/replay-screen.tsx';
import { checkElement, createRoot, type Root } from './ui/root.tsx';

/** How {@link mountReplay} shows a replay. */
export interface ReplayConfig extends DisplayConfig {
  /** Whether it waits for the play button. */
  paused?: boolean;
  /** With this, a button lets the player go on from any tick. Pass the round to `mount`. */
  onTakeOver?: (round: Round) => void;
  /** With this, a finished run of a game that is ranked by time has a button to race it. */
  onRace?: () => void;
}

/** A replay on a page. */
export interface MountedReplay extends Mounted {
  /** Seeks, pauses and changes the speed. Its `verdict` tells whether the replay is true. */
  readonly viewer: Viewer;
  /** Changes some of the config. */
  update(changes: Partial<ReplayConfig>): void;
}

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
  const viewer = createViewer(
    typeof replay === 'string' ? decodeReplay(replay) : replay,
    cartridges,
  );
  if (config.paused) viewer.togglePause();
  const root: Root<ReplayConfig> = createRoot(
    element,
    viewer,
    config,
    () => (
      <ReplayScreen
        viewer={viewer}
        onTakeOver={root.config.onTakeOver}
        onRace={root.config.onRace}
      />
    ),
    playbackStyles,
  );
  root.update();
  return { viewer, update: root.update, unmount: root.unmount };
}
