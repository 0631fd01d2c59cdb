import type { AssetStamp, Bot, Game, Rules } from '../contract/game.ts';
import type { Painter, RichPainter, Size } from './drawing/painter.ts';
import type { Schema, Text, Values } from '../options/option.ts';
import type { Input } from '../contract/input.ts';
import type { BotDefinition, HeldIn } from './bot.ts';
import type { Control, HostControl } from './controls/control.ts';
import type { NamedControls } from './controls/named.ts';
import type { Feedback } from './feedback.ts';
import type { GhostView } from './ghost.ts';
import type { LevelList, Levels } from './levels.ts';
import type { Ranking } from './ranking.ts';
import type { Sample } from './sample.ts';
import type { ZzfxParameters } from './zzfx.ts';

/** How fast a bot plays: as fast as the rules allow, or slowly enough for a person to follow. */
export type Pace = 'full' | 'human';

/** What the host tells a cartridge about the game on the screen. */
export interface View<Of = Game<unknown, unknown>, Looks extends Schema = Schema> {
  /** The game that is being played. */
  readonly game: Of;
  readonly looks: Values<Looks>;
  /** How many ticks have been played. */
  readonly tick: number;
  /** Whether the player asked for hints. */
  readonly hints: boolean;
  /** The player who sits at this screen, where all others are online or are bots. */
  readonly player?: number;
  /** What to call each player, where they have names or some are bots. */
  readonly names?: readonly Text[];
  /** The seats that bots play, where people have the others. */
  readonly bots?: readonly number[];
  /** The place of each player who is out, if the host knows it. Rules do not see who resigned online. */
  readonly places?: readonly (number | undefined)[] | undefined;
  /** The earlier run that the player races, in a game that is ranked by time. */
  readonly ghost?: GhostView<Of extends { init(seed: number): infer State } ? State : unknown>;
  /** Translates a text into the player's language. */
  say(text: Text): string;
}

/** One labelled value of the HUD, such as the score. */
export interface HudValue {
  label: Text;
  value: number | string;
}

/** A game and everything that a host needs to present it. {@link defineCartridge} creates one. */
export interface Cartridge<State = unknown, Event = unknown, Own = unknown> {
  readonly id: string;
  /** The id of the game under which menus list it. */
  readonly family: string;
  readonly title: Text;
  readonly instructions: Text;
  /** The number of players with the default options. */
  readonly players: number;
  /** How many people play at one screen until more join. Bots take the other seats. */
  readonly people: number;
  /** The side or the role of each player, such as "Left". */
  readonly seats?: readonly Text[];
  /** The newest revision. Each one from 1 up to it can be created. */
  readonly revision: number;
  /** Stands for the maps, sheets and texts that were imported before it was defined, if any were. */
  readonly assets?: AssetStamp;
  /**
   * The rules that players can change. A game is standard when all of these have their defaults,
   * apart from those that choose a level.
   */
  readonly options: Schema;
  readonly levels?: Levels;
  /** The preferences of each player that the rules read, such as the auto-repeat speed. */
  readonly settings: Schema;
  /** Colours and sizes. They affect only the drawing. */
  readonly looks: Schema;
  /** The direction in which a pointer steers. With a named pointer it is `xy`. */
  readonly pointer?: 'x' | 'y' | 'xy';
  /** Whether `draw` shows a hint when `view.hints` is set. */
  readonly hints: boolean;
  readonly ranking: Ranking;
  /**
   * Creates the game for these options, in the newest revision unless another is given.
   *
   * @throws OptionError for bad options, and RangeError for an unknown revision.
   */
  create(options?: unknown, revision?: number): Game<State, Event> & Own;
  /** Returns all that a player can press in a game that this cartridge created. */
  controls(game: Game<State, Event>): readonly HostControl[];
  size(view: View<Game<State, Event>>): Size;
  draw(painter: Painter, state: State, view: View<Game<State, Event>>): void;
  hud(state: State, view: View<Game<State, Event>>): HudValue[];
  /** Turns an event into sound and motion. `state` is the one at the end of the event's tick. */
  feedback(event: Event, feedback: Feedback, state: State, view: View<Game<State, Event>>): void;
  /** Returns the sounds that play in a loop for as long as this state lasts. */
  soundLoops?(state: State, view: View<Game<State, Event>>): readonly (ZzfxParameters | Sample)[];
  /** Returns the music for this state, or nothing for silence. */
  music?(state: State, view: View<Game<State, Event>>): Sample | null | undefined;
  /** In a game of turns, returns whose turn it is. People at one screen then share the mouse. */
  turn?(state: State): number;
  /** How far a run has come, for the gap to a ghost. Without it, the first score counts. */
  progress?(state: State): number;
  /** Creates a bot that can take any player's place. */
  bot?(game: Game<State, Event>, pace: Pace): Bot<State, unknown, Input>;
}

/**
 * The game that the functions of a {@link CartridgeDefinition} receive. It is the author's rules,
 * with an id, a revision and typed options.
 */
export type CreatedGame<State, Event, Own, Options extends Schema> =
  // State is `never` until the compiler has inferred it from `game`. Until then, every function of
  // the definition must be accepted.
  [State] extends [never]
    ? never
    : Omit<Own, 'options'> &
        Omit<Game<State, Event>, 'options'> & { readonly options: Values<Options> };

/** The chosen entry of a cartridge's levels. Levels that are presets of its options give none. */
export type WithLevel<Entry> = [Entry] extends [{ options: object }]
  ? unknown
  : { readonly level: Entry };

/**
 * The argument of {@link defineCartridge}. It needs `id`, `game` and `controls`. It also needs
 * `size` and `draw`, unless a page draws the game with a renderer of its own.
 */
export interface CartridgeDefinition<
  State,
  Event,
  Own,
  Options extends Schema,
  Looks extends Schema,
  Entry = never,
> {
  /** Lower-case words and digits joined by hyphens, at most 64 characters. */
  id: string;
  /** The id of the game under which menus list it. The default is the first word of the id. */
  family?: string;
  /** The default is the id with capital letters, such as "Pong Duel" for `pong-duel`. */
  title?: Text;
  instructions?: Text;
  /** How many people play at one screen until more join. The default is 1, with bots in the other seats. */
  people?: number;
  /** The side or the role of each player, such as `['Left', 'Right']`. A lobby shows them. */
  seats?: readonly Text[];
  /**
   * The version of the rules. Raise it when the same inputs would give a different game, and keep
   * the old rules working in `game`. The default is 1.
   */
  revision?: number;
  options?: Options;
  /** What `defineLevels` returns. */
  levels?: LevelList<Entry>;
  settings?: Schema;
  looks?: Looks;
  /** Returns the rules. The options are already checked, and their defaults are filled in. */
  game(
    options: Values<Options> & NoInfer<WithLevel<Entry>>,
    revision: number,
  ): Own & Rules<State, Event>;
  size?:
    | Size
    | ((
        view: View<NoInfer<CreatedGame<State, Event, Own & WithLevel<Entry>, Options>>, Looks>,
      ) => Size);
  /** The controls that `defineRules` got. Rules that read bits give a list of their buttons. */
  controls:
    | NamedControls
    | readonly Control[]
    | ((
        game: NoInfer<CreatedGame<State, Event, Own & WithLevel<Entry>, Options>>,
      ) => readonly Control[]);
  /** For rules that read bits: the direction in which a pointer steers. */
  pointer?: 'x' | 'y' | 'xy';
  draw?(
    painter: RichPainter,
    state: NoInfer<State>,
    view: View<NoInfer<CreatedGame<State, Event, Own & WithLevel<Entry>, Options>>, NoInfer<Looks>>,
  ): void;
  hints?: boolean;
  /**
   * Returns the values of the HUD. The default shows the scores and the `stats` of the status. A game
   * that is ranked by time shows its clock first, and no score of 0.
   */
  hud?(
    state: NoInfer<State>,
    view: View<NoInfer<CreatedGame<State, Event, Own & WithLevel<Entry>, Options>>, NoInfer<Looks>>,
  ): HudValue[];
  /** Turns an event into sound and motion. The default does nothing. */
  feedback?(
    event: NoInfer<Event>,
    feedback: Feedback,
    state: NoInfer<State>,
    view: View<NoInfer<CreatedGame<State, Event, Own & WithLevel<Entry>, Options>>, NoInfer<Looks>>,
  ): void;
  /**
   * Returns the sounds that play in a loop for as long as this state lasts, such as an engine:
   * `(state) => (state.isThrusting ? [ENGINE] : [])`. At most eight play at once.
   */
  soundLoops?(
    state: NoInfer<State>,
    view: View<NoInfer<CreatedGame<State, Event, Own & WithLevel<Entry>, Options>>, NoInfer<Looks>>,
  ): readonly (ZzfxParameters | Sample)[];
  /**
   * Returns the imported sound file that is the music for this state, or `null` for silence:
   * `(state) => (state.boss ? battle : theme)`. It loops, and fades into the next in a second.
   */
  music?(
    state: NoInfer<State>,
    view: View<NoInfer<CreatedGame<State, Event, Own & WithLevel<Entry>, Options>>, NoInfer<Looks>>,
  ): Sample | null | undefined;
  /** In a game of turns, returns whose turn it is. People at one screen then share the mouse. */
  turn?(state: NoInfer<State>): number;
  /** How results are compared. The default is {@link byScore}. */
  ranking?: Ranking;
  /**
   * In a game that is ranked by time, returns how far a run has come, such as `state.hero.x`. The
   * HUD then shows how far the player is ahead of a ghost, or behind. The default is the score.
   */
  progress?(state: NoInfer<State>): number;
  /** Creates a bot, such as `() => (state) => ({ jump: state.y > 100 })`. */
  bot?(
    game: NoInfer<CreatedGame<State, Event, Own & WithLevel<Entry>, Options>>,
    pace: Pace,
  ): BotDefinition<NoInfer<State>, NoInfer<HeldIn<Own>>>;
}
