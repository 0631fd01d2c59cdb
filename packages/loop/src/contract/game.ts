import type { Input } from './input.ts';
import type { Json } from './state/json.ts';

/**
 * Receives the events of a tick. Events are output only: a game plays the same with no listener.
 */
export type Emit<Event> = (event: Event) => void;

/** How a game ended for one player. */
export type Outcome = 'won' | 'lost' | 'drawn';

/** The scores and the result of a game so far. */
export interface Status {
  over: boolean;
  /** The score of each player. */
  scores: number[];
  /** The outcome of each player, or `null` while that player is still playing. */
  outcomes: (Outcome | null)[];
  /** Other numbers that the game reports, such as `lines` or `lives`. */
  stats: Record<string, number>;
}

/**
 * A game's rules: a deterministic function over plain data.
 *
 * The state is a JSON tree (no shared references, classes, typed arrays, `undefined`, NaN or
 * Infinity) that holds its own random generator.
 */
export interface Rules<State, Event = never, In extends Input = number> {
  /** The number of players. Each tick takes one input for each. The default is 1. */
  readonly players?: number;
  /** Ticks per second. The default is 60. */
  readonly tickRate?: number;
  /** How many numbers an input has. `defineRules` sets it. Without it, an input is one number. */
  readonly inputSize?: number;
  /**
   * Returns the state before the first tick.
   *
   * @param seed - A whole number from 0 to 4294967295.
   * @param settings - One entry for each player.
   */
  init(seed: number, settings?: readonly Json[]): State;
  /**
   * Plays one tick by changing `state` in place. `inputs` has the buttons and the pointer that each
   * player holds. It does nothing once the game is over.
   */
  step(state: State, inputs: readonly In[], emit?: Emit<Event>): void;
  /** Whether the game has ended. It is called in every tick, so it should not allocate. */
  isOver(state: State): boolean;
  /** Returns the scores, outcomes and stats as a new object. */
  status(state: State): Status;
}

/**
 * Rules with an id, a revision and options, from which a replay or a peer can create the same game.
 */
export interface Game<State = unknown, Event = never> extends Rules<State, Event, Input> {
  /** Such as `"tetris"` or `"pong-duel"`. */
  readonly id: string;
  /** The version of the rules. It goes up when the same inputs would give a different game. */
  readonly revision: number;
  readonly players: number;
  readonly tickRate: number;
  /** The options, frozen, with the defaults filled in. */
  readonly options: Json;
  /**
   * The default options. A replay stores only the options that differ from these, so a released
   * default must never change. If this is missing, a replay stores every option.
   */
  readonly defaults?: { readonly [key: string]: Json };
  /** It is there if the game imports maps, sheets or texts. */
  readonly assets?: AssetStamp;
}

/** What a replay needs to tell that a map or another asset has changed since it was recorded. */
export interface AssetStamp {
  /** Stands for all that rules can read in the game's assets, which is all but the pictures. */
  readonly digest: number;
  /** Returns the digest of a state. Unlike `hash`, it is the same in every release. */
  digestOf(state: unknown): number;
}

/**
 * A deterministic computer player. It changes only its memory, and never reads the game's random
 * generator.
 */
export interface Bot<State, Memory = unknown, In extends Input = number> {
  /**
   * Returns the bot's first memory, such as its plan and its own random generator, as plain JSON.
   */
  init(seed: number): Memory;
  /** Returns the bot's input for the next tick. */
  input(state: State, memory: Memory, player: number): In;
}
