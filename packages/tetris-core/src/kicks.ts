/** The shifts that a turn tries, in order, as `[right, up]`. The first that fits is taken. */
export type Kicks = readonly (readonly [number, number])[];

/** The kicks of each turn, by its facings: `N>E` is the clockwise turn from the spawn facing. */
export type KickTable = Readonly<Record<string, Kicks>>;

/** A built-in set of kick tables. */
export type Rotation = 'classic' | 'srs' | 'srs+';

/** The kicks of a turn for a piece with this box. Boxes of four and more kick as the I does. */
export function standardKicks(rotation: Rotation, box: number, turn: string): Kicks {
  if (rotation === 'classic') return COLUMN_SHIFTS;
  const table = box < 4 ? SRS : rotation === 'srs' ? SRS_I : SRS_PLUS_I;
  return table[turn] ?? [[0, 0]];
}

// prettier-ignore
const COLUMN_SHIFTS: Kicks = [[0, 0], [-1, 0], [1, 0], [-2, 0], [2, 0]];

// The guideline has no half turns. Those here are TETR.IO's.
// prettier-ignore
const SRS: KickTable = {
  'N>E': [[0, 0], [-1, 0], [-1, 1], [0, -2], [-1, -2]],
  'E>S': [[0, 0], [1, 0], [1, -1], [0, 2], [1, 2]],
  'S>W': [[0, 0], [1, 0], [1, 1], [0, -2], [1, -2]],
  'W>N': [[0, 0], [-1, 0], [-1, -1], [0, 2], [-1, 2]],
  'N>W': [[0, 0], [1, 0], [1, 1], [0, -2], [1, -2]],
  'W>S': [[0, 0], [-1, 0], [-1, -1], [0, 2], [-1, 2]],
  'S>E': [[0, 0], [-1, 0], [-1, 1], [0, -2], [-1, -2]],
  'E>N': [[0, 0], [1, 0], [1, -1], [0, 2], [1, 2]],
  'N>S': [[0, 0], [0, 1], [1, 1], [-1, 1], [1, 0], [-1, 0]],
  'E>W': [[0, 0], [1, 0], [1, 2], [1, 1], [0, 2], [0, 1]],
  'S>N': [[0, 0], [0, -1], [-1, -1], [1, -1], [-1, 0], [1, 0]],
  'W>E': [[0, 0], [-1, 0], [-1, 2], [-1, 1], [0, 2], [0, 1]],
};

// prettier-ignore
const SRS_I: KickTable = {
  'N>E': [[0, 0], [-2, 0], [1, 0], [-2, -1], [1, 2]],
  'E>S': [[0, 0], [-1, 0], [2, 0], [-1, 2], [2, -1]],
  'S>W': [[0, 0], [2, 0], [-1, 0], [2, 1], [-1, -2]],
  'W>N': [[0, 0], [1, 0], [-2, 0], [1, -2], [-2, 1]],
  'N>W': [[0, 0], [-1, 0], [2, 0], [-1, 2], [2, -1]],
  'W>S': [[0, 0], [-2, 0], [1, 0], [-2, -1], [1, 2]],
  'S>E': [[0, 0], [1, 0], [-2, 0], [1, -2], [-2, 1]],
  'E>N': [[0, 0], [2, 0], [-1, 0], [2, 1], [-1, -2]],
};

// prettier-ignore
const SRS_PLUS_I: KickTable = {
  'N>E': [[0, 0], [1, 0], [-2, 0], [-2, -1], [1, 2]],
  'E>S': [[0, 0], [-1, 0], [2, 0], [-1, 2], [2, -1]],
  'S>W': [[0, 0], [2, 0], [-1, 0], [2, 1], [-1, -2]],
  'W>N': [[0, 0], [1, 0], [-2, 0], [1, -2], [-2, 1]],
  'N>W': [[0, 0], [-1, 0], [2, 0], [2, -1], [-1, 2]],
  'W>S': [[0, 0], [1, 0], [-2, 0], [1, 2], [-2, -1]],
  'S>E': [[0, 0], [-2, 0], [1, 0], [-2, 1], [1, -2]],
  'E>N': [[0, 0], [-1, 0], [2, 0], [-1, -2], [2, 1]],
  'N>S': [[0, 0], [0, 1]],
  'E>W': [[0, 0], [1, 0]],
  'S>N': [[0, 0], [0, -1]],
  'W>E': [[0, 0], [-1, 0]],
};
