import type { GhostView, HudValue } from '@arcade/loop/cartridge';
import type { Text } from '@arcade/loop/options';

/** A finished run that a round is played against. */
export interface Rival {
  /** The replay, as text. */
  replay: string;
  /** Who played it, if that is known. */
  name?: string;
}

/** An earlier run that plays beside a round. `attachGhost` gives a round one. */
export interface Ghost extends GhostView {
  /** What the cartridge's ranking gives for the run, once the ghost has played it through. */
  readonly result: number | undefined;
  /** How far the drawn ghost has come. It may catch up in a pause, so paint again when it changes. */
  readonly drawnTick: number;
  /** The round calls this before each tick. */
  update(): void;
  /** For the end of the HUD: how far the player is behind or ahead, or else the time to beat. */
  hud(): HudValue[];
  /** Why there is no ghost after all, if its run does not finish. */
  problem(): Text | undefined;
}
