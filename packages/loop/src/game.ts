/** What `JSON.stringify` and `JSON.parse` carry unchanged. */
export type Json =
  null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };

/** Hears what happens in a tick. It is output only: a game plays the same without it. */
export type Emit<Event> = (event: Event) => void;

/** How a game ended for one player. */
export type Outcome = 'won' | 'lost' | 'drawn';

/** Where a game stands. */
export interface Status {
  over: boolean;
  /** One for each player. */
  scores: number[];
  /** One for each player; `null` while that player's game is open. */
  outcomes: (Outcome | null)[];
  /** The game's own figures, such as `lines` or `lives`. */
  stats: Record<string, number>;
}

/**
 * A game's rules: a deterministic function over plain data.
 *
 * The state is a JSON tree (no shared references, classes, typed arrays, `undefined`, NaN or
 * Infinity) that holds its own random generator.
 */
export interface Rules<State, Event = never> {
  /** How many inputs a tick takes. 1 unless given. */
  readonly players?: number;
  /** Ticks a second. 60 unless given. */
  readonly tickRate?: number;
  /** The state before the first tick. `seed` is unsigned 32 bits; `settings` has one a player. */
  init(seed: number, settings?: readonly Json[]): State;
  /** Plays one tick in place, from what each player holds. Does nothing once the game is over. */
  step(state: State, inputs: readonly number[], emit?: Emit<Event>): void;
  /** Whether the game has ended. Allocates nothing. */
  isOver(state: State): boolean;
  /** Scores, outcomes and figures, as a new object. */
  status(state: State): Status;
}

/** Rules with a name: all that a replay or a peer needs to ask for the same game again. */
export interface Game<State = unknown, Event = never> extends Rules<State, Event> {
  /** Such as `"tetris"` or `"pong-duel"`. */
  readonly id: string;
  /** Rises when the same inputs would give another game. */
  readonly revision: number;
  readonly players: number;
  readonly tickRate: number;
  /** Defaults filled in, frozen. */
  readonly options: Json;
  /**
   * What `options` would be had none been given. A replay then stores only those that differ, so
   * a released default must never change. Without it, a replay stores every option.
   */
  readonly defaults?: { readonly [key: string]: Json };
}

/** A deterministic player. It changes only its memory, and never reads the game's generator. */
export interface Bot<State, Memory = unknown> {
  /** The bot's plan and its own generator, as plain JSON. */
  init(seed: number): Memory;
  /** What the bot holds in the coming tick. */
  input(state: State, memory: Memory, player: number): number;
}
