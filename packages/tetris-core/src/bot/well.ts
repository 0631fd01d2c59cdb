import type { Board } from '../board.ts';

/** The column that an attacking bot keeps open for four lines at once. */
export interface Well {
  /** The column's bit, or 0 while the bot digs and keeps none. */
  readonly mask: number;
  /** Its first empty row. */
  readonly floor: number;
}

/** In the units of the BCTS weights, in which a hole costs about 80. */
export const ATTACK = { fourLines: 300, fewerLines: -100, cellInWell: -60 };

const DIGGING: Well = { mask: 0, floor: 0 };

/** The lowest column, the rightmost of equals. A stack that is high or has holes beside it has none. */
export function wellOf({ filled, cols, rows }: Board): Well {
  if (filled.length > rows * 0.6) return DIGGING;
  let open = (1 << cols) - 1;
  let floor = filled.length;
  for (; floor > 0 && (open & ~filled[floor - 1]!) !== 0; floor--) {
    const row = filled[floor - 1]!;
    if ((open | row) !== (1 << cols) - 1) return DIGGING;
    open &= ~row;
  }
  return { mask: 1 << (31 - Math.clz32(open)), floor };
}
