import type { Random } from '@arcade/loop';
import type { Board } from './board.ts';
import type { Gravity } from './gravity.ts';
import type { Handling } from './keys.ts';
import type { Pose } from './shape.ts';

/** The piece in play, with the clocks that decide when it locks. */
export interface Falling extends Pose {
  /** The ticks for which it has rested since the last reset. */
  rested: number;
  /** The resets used since it reached `lowest`. */
  resets: number;
  /** The lowest row that it has been in. */
  lowest: number;
  /** 0 unless a turn moved it last; then 1, or 2 for the far kick that makes a mini a T-spin. */
  turned: number;
  /** The ticks for which a hard drop is still ignored. */
  guard: number;
}

/** Rows of garbage that wait to rise. */
export interface Incoming {
  rows: number;
  /** The first tick in which they may. */
  due: number;
}

/** A row that has left the board, for as long as the clear delay shows it. */
export interface ClearingRow {
  /** Where it was. */
  y: number;
  names: string;
}

/** Why a game ended. `variant` is a call of {@link endGame}. */
export type Ending = 'blockOut' | 'lockOut' | 'overflow' | 'lineGoal' | 'timeLimit' | 'variant';

/**
 * One player's game, as plain JSON. Read any of it. Hooks may write `score`, `lines` and `variant`,
 * and change the rest through the operations.
 */
export interface TetrisState<Data = unknown> {
  /** The locked cells. */
  board: Board;
  /** The piece in play; while `wait` is above 0, the one that locked last. */
  piece: Falling;
  /** The pieces that come next. It holds one even if the rules show none: see {@link preview}. */
  queue: string[];
  /** How many of them the player sees. */
  previews: number;
  /** The held piece. */
  held: string | null;
  /** Whether the piece in play has come by a hold, and so cannot be held. */
  holdUsed: boolean;
  score: number;
  lines: number;
  level: number;
  /** The pieces locked. */
  pieces: number;
  /** The ticks played. */
  tick: number;
  /** 0 after the first of a run of clearing pieces, 1 after the next; −1 outside a run. */
  combo: number;
  /** Whether the last clear was four lines or a T-spin. */
  backToBack: boolean;
  /** The garbage that waits, oldest first. */
  incoming: Incoming[];
  /** The rows of garbage sent, after cancelling. */
  sent: number;
  /** The ticks until the next piece appears. */
  wait: number;
  /** The rows that the clear delay still shows, lowest first. */
  clearing: ClearingRow[];
  outcome: 'won' | 'lost' | null;
  ending: Ending | null;
  gravity: Gravity;
  handling: Handling;
  /** The keys pressed during `wait`. */
  early: number;
  /** The pieces left in the bag. */
  bag: string;
  /** The draws made. */
  draws: number;
  /** Whether the reward is the next to enter the queue. */
  rewardDue: boolean;
  pieceRandom: Random;
  garbageRandom: Random;
  /** A variant's own data, from its `variant` hook; `null` without one. */
  variant: Data;
}

/** Ends the game, unless it has ended: the first cause stands. */
export function finish(state: TetrisState, outcome: 'won' | 'lost', ending: Ending): void {
  if (state.outcome !== null) return;
  state.outcome = outcome;
  state.ending = ending;
}

/** Whether there is a piece to steer. */
export function isFalling(state: TetrisState): boolean {
  return state.wait === 0 && state.outcome === null;
}
