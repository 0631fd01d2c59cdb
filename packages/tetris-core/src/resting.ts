import { MAX_COLS } from './board.ts';
import type { Piece, Placement } from './piece.ts';
import { cellsAt, type Facing } from './shape.ts';

/** A piece in one place. Each is made once and shared, so a search allocates only its list. */
export function placementAt(kind: Piece, facing: Facing, x: number, y: number): Placement {
  return placementsInRow(kind, facing, y)[x]!;
}

/** A piece in each column of a row. */
export function placementsInRow(kind: Piece, facing: Facing, y: number): Placement[] {
  const at = 4 * y + facing;
  return (at < kind.placed.length ? kind.placed[at] : undefined) ?? makeRow(kind, facing, y);
}

function makeRow(kind: Piece, facing: Facing, y: number): Placement[] {
  const { name, placed } = kind;
  const row: Placement[] = [];
  for (let x = 0; x < MAX_COLS; x++) {
    const cells = Object.freeze(
      cellsAt(kind.shapes[facing]!, x, y).map((cell) => Object.freeze(cell)),
    );
    row.push(Object.freeze({ name, facing, x, y, cells }));
  }
  while (placed.length <= 4 * y + facing) placed.push(undefined);
  placed[4 * y + facing] = row;
  return row;
}
