import type { Emit } from '@arcade/loop';
import type { Lock, TetrisEvent } from './events.ts';
import type { Placement } from './piece.ts';
import type { TetrisRules } from './rules.ts';
import type { TetrisState } from './state.ts';

/** One board in play. Hooks are handed one, and operations take one. */
export interface Play<Data = unknown, Event = never> {
  readonly game: TetrisRules;
  readonly state: TetrisState<Data>;
  /** Hears the game's events, and the variant's own. */
  readonly emit?: Emit<TetrisEvent | Event> | undefined;
}

/**
 * What a variant adds inside a tick. Hooks keep all they know in `state.variant`, so that a clone of
 * the state is the whole game.
 */
export interface TetrisHooks<Data = null, Event = never> {
  /** The variant's own data at the start, as plain JSON. */
  variant?(seed: number): Data;
  /** Once, before the first piece is dealt. */
  start?(play: Play<Data, Event>): void;
  /** As a piece enters the queue. Return another name to deal that piece in its place. */
  deal?(play: Play<Data, Event>, name: string): string | undefined;
  /** As a piece leaves the queue. Return another name to spawn that piece in its place. */
  beforeSpawn?(play: Play<Data, Event>, name: string): string | undefined;
  /** When a piece is on the board, and full rows have not yet been looked for. */
  beforeClear?(play: Play<Data, Event>, placement: Placement): void;
  /** When a piece's rows are gone and scored, before waiting garbage rises and the next spawns. */
  afterLock?(play: Play<Data, Event>, lock: Lock): void;
  /** At the end of each tick that the game outlives. */
  afterTick?(play: Play<Data, Event>): void;
  /** Figures to add to the status's `lines` and `level`. */
  stats?(state: TetrisState<Data>): Record<string, number>;
}

export const HOOKS: readonly (keyof TetrisHooks)[] = [
  'variant',
  'start',
  'deal',
  'beforeSpawn',
  'beforeClear',
  'afterLock',
  'afterTick',
  'stats',
];

/** All that is fixed in a game, as its steps pass it around. */
export interface Setup extends TetrisRules {
  readonly hooks: TetrisHooks<unknown>;
  /** The names that the dealer draws from. */
  readonly pool: string;
}
