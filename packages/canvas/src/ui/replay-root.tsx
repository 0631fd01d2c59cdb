import type { Cartridge } from '@arcade/loop/cartridge';
import { decodeReplay, type Replay } from '@arcade/loop/replay';
import { createViewer, type Round, type Viewer } from '@arcade/shell';
import playbackStyles from '../styles/playback.css?inline';
import type { DisplayConfig } from './config.ts';
import { ReplayScreen } from './replay-screen.tsx';
import { createRoot, type Mounted, type Root } from './root.tsx';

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
 * Does the work of `mountReplay`. A feature imports it from here: if it used a file that the package
 * exports, esbuild would load that file with every page.
 */
export function createReplayRoot(
  element: Element,
  replay: string | Replay,
  cartridges: readonly Cartridge[],
  config: ReplayConfig,
): MountedReplay {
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
