import type { Game } from '@arcade/loop';
import type { Cartridge, HudValue, View } from '@arcade/loop/cartridge';
import { parseOptions, type Schema, type Text } from '@arcade/loop/options';
import type { Ghost } from './ghost.ts';
import { say, type Language } from '../i18n/language.ts';

/** A game that a host updates and draws: a local round, a replay viewer or an online match. */
export interface Session<State = unknown, Event = unknown> {
  readonly cartridge: Cartridge<State, Event>;
  readonly game: Game<State, Event>;
  /** The state to draw. Read it again in each frame, because a seek or a rollback may replace it. */
  readonly state: State;
  readonly tick: number;
  readonly hints: boolean;
  /** Whether the game stands still until a person lets it go on. Its music stops then. */
  readonly paused?: boolean;
  /** The one player at this screen, where the others are elsewhere. */
  readonly player?: number;
  /** What to call each player, where they have names or some are bots. */
  readonly names?: readonly Text[];
  /** The seats that bots play, where people have the others. */
  readonly bots?: readonly number[];
  /** The place of each seat that is out, where the host counts them. */
  readonly places?: readonly (number | undefined)[] | undefined;
  /** The earlier run that plays beside this one. */
  readonly ghost?: Ghost;
  /** Call `game.tickRate` times a second. Returns the game's events of that tick. */
  update(): readonly Event[];
}

/** How a player likes games to look. */
export interface DisplayPreferences {
  language: Language;
  /** Values for some of the cartridge's looks. */
  looks?: unknown;
  /** Whether colours that were not chosen come from the palette for colour-blind players. */
  colorBlind?: boolean;
}

/** Creates the view for a cartridge's `draw`, `hud`, `size` and `feedback`. It follows the session. */
export function createView(session: Session, preferences: DisplayPreferences): View {
  const { id, looks } = session.cartridge;
  return {
    get game() {
      return session.game;
    },
    get tick() {
      return session.tick;
    },
    get hints() {
      return session.hints;
    },
    get player() {
      return session.player;
    },
    get names() {
      return session.names;
    },
    get bots() {
      return session.bots;
    },
    get places() {
      return session.places;
    },
    get ghost() {
      return session.ghost;
    },
    looks: parseOptions(
      preferences.colorBlind ? forColorBlind(looks) : looks,
      preferences.looks,
      id,
      'look',
    ),
    say: (text) => say(text, preferences.language),
  };
}

/** The values that a host shows as a session's HUD: the cartridge's, and the gap to a ghost. */
export function hudOf({ cartridge, state, ghost }: Session, view: View): HudValue[] {
  const values = cartridge.hud(state, view);
  return ghost ? [...values, ...ghost.hud()] : values;
}

function forColorBlind(looks: Schema): Schema {
  return Object.fromEntries(
    Object.entries(looks).map(([key, look]) => {
      const other = look.field.kind === 'color' ? look.field.colorBlind : undefined;
      return [key, { ...look, default: other ?? look.default }];
    }),
  );
}
