import type { Game } from '@arcade/loop';
import type { Cartridge, View } from '@arcade/loop/cartridge';
import { parseOptions, type Schema } from '@arcade/loop/options';
import { say, type Language } from './language.ts';

/** A game on a screen, whoever moves it: a round at this keyboard, a replay or an online match. */
export interface Showing {
  readonly cartridge: Cartridge;
  readonly game: Game<unknown, unknown>;
  /** The state to draw. Ask anew for each frame: a seek or a rollback may replace it. */
  readonly state: unknown;
  readonly tick: number;
  readonly hints: boolean;
  /** The one player at this screen, where the others are elsewhere. */
  readonly player?: number;
  /** Call `game.tickRate` times a second. Returns the game's events of that tick. */
  update(): readonly unknown[];
}

/** How a player likes games to look. */
export interface Taste {
  language: Language;
  /** Values for some of the cartridge's looks. */
  looks?: unknown;
  /** Whether colours that were not chosen come from the palette for colour-blind players. */
  colorBlind?: boolean;
}

/** What a cartridge's `draw`, `hud`, `size` and `feedback` are handed. It follows the showing. */
export function createView(showing: Showing, taste: Taste): View {
  const { id, looks } = showing.cartridge;
  return {
    get game() {
      return showing.game;
    },
    get tick() {
      return showing.tick;
    },
    get hints() {
      return showing.hints;
    },
    get player() {
      return showing.player;
    },
    looks: parseOptions(taste.colorBlind ? forColorBlind(looks) : looks, taste.looks, id, 'look'),
    say: (text) => say(text, taste.language),
  };
}

function forColorBlind(looks: Schema): Schema {
  return Object.fromEntries(
    Object.entries(looks).map(([key, look]) => {
      const other = look.field.kind === 'color' ? look.field.colorBlind : undefined;
      return [key, { ...look, default: other ?? look.default }];
    }),
  );
}
