import type { Cartridge, Level } from '@arcade/loop/cartridge';
import type { Command, Progress, Result, Round, StoredValue } from '@arcade/shell';
import type { ComponentChildren } from 'preact';
import type { DisplayConfig } from '../config.ts';

/** The config of a game with levels, or of one that is ranked by time. */
export interface ProgressConfig {
  /** Where the progress in the levels is kept. The default is the page's `localStorage`. */
  progress?: Pick<StoredValue<Progress>, 'read' | 'update'>;
  /** The player's records. The best is their ghost. The default is the runs since `mount`. */
  records?: readonly Result[];
  /** `false` shows no ghost until the player asks for it. */
  ghosts?: boolean;
  /** Is called when the player turns ghosts off or on. */
  onGhosts?: (shown: boolean) => void;
  /** Replaces what the choice of a level does. Pass the next round to `update`. */
  onLevel?: (level: Level, startsAtOnce: boolean) => void;
  /** Replaces the viewer in which the level menu shows the replay of a best result. */
  onWatchBest?: (replay: string) => void;
}

/** What `mount` lends to an add-on. */
export interface AddOnHost {
  readonly cartridge: Cartridge;
  readonly round: Round;
  readonly config: DisplayConfig &
    ProgressConfig & { options?: unknown; round?: Round; screens?: boolean };
  update(changes?: ProgressConfig): void;
  chooseLevel(level: Level, startsAtOnce: boolean): void;
  /** The add-on for levels sets it. */
  bestOfLevel?(): Result | undefined;
}

/** What an add-on puts on the screens of a round. */
export interface ScreenParts {
  /** They go before the round's own. */
  commands: readonly Command[];
  /** Right under the title. */
  lead?: ComponentChildren;
  notes?: ComponentChildren;
  /** After the round's own buttons. */
  actions?: ComponentChildren;
  /** A screen that takes the place of the round's, with its commands. */
  menu?: ComponentChildren;
}

/** A part of a round's screens that only some games have. */
export interface AddOn {
  /** Is called in each render. */
  parts(): ScreenParts;
  onGameOver(round: Round): void;
}
