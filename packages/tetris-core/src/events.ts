import type { Cell } from './board.ts';
import type { Ending } from './state.ts';

/** Whether a lock is a T-spin. */
export type Spin = 'none' | 'mini' | 'full';

/** What a piece did when it locked. */
export interface Lock {
  /** The piece's name. */
  name: string;
  /** Its squares, before any row went. */
  cells: readonly Cell[];
  /** The rows that it cleared, lowest first, by where they were. */
  rows: number[];
  spin: Spin;
  /** 0 for the first of a run of clearing pieces, 1 for the next; −1 with no clear or no combos. */
  combo: number;
  /** Whether it earned the back-to-back bonus. */
  backToBack: boolean;
  perfectClear: boolean;
  /** Its points, without those for dropping. */
  points: number;
  /** Its rows of garbage, before cancelling. */
  attack: number;
}

/** What happens in a game. A `clear` follows the `lock` of each piece that clears rows. */
export type TetrisEvent =
  | { type: 'spawn'; name: string }
  | { type: 'move'; columns: number }
  | { type: 'turn'; quarters: number; kicked: boolean }
  | { type: 'softDrop'; rows: number }
  | { type: 'hardDrop'; rows: number; name: string; cells: readonly Cell[] }
  | { type: 'hold'; name: string }
  | ({ type: 'lock' } & Lock)
  | ({ type: 'clear' } & Lock)
  | { type: 'level'; level: number }
  | { type: 'attack'; rows: number }
  | { type: 'garbage'; rows: number }
  | { type: 'over'; outcome: 'won' | 'lost'; ending: Ending };
