// What reading and writing a fumen share. The library tetris-fumen is used only to test them: its
// decoder's time grows with the square of the length, it cannot say where the data ends in a pasted
// text, and its encoder adds 7 kB to a page.
//
// The data is base 64, lowest digit first. Each page has:
//
//   field     Runs of 2 digits: (change of the cell + 8) × cells + length − 1. They cover the rows from
//             the top, and then a row under the floor. A single run with no change is followed by
//             1 digit, the number of following pages that have no field of their own.
//   action    3 digits: the piece, its rotation, its place and five flags.
//   comment   If its flag is set: 2 digits of length, and 5 digits for each four characters.
import { defaultMovement } from '../movegen/placements.ts';
import { getPieceType } from '../pieces/movement.ts';
import type { Placement } from '../pieces/piece-type.ts';
import { placementAt } from '../pieces/placement-cache.ts';
import type { Facing } from '../pieces/shape.ts';
import { COLS, NAMES } from './page.ts';

export const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
export const FACING_OF_ROTATION: readonly Facing[] = [2, 1, 0, 3];

const RISE = 1;
const MIRROR = 2;
/** The flag of a first page that asks for the guideline's colours. */
export const COLORS = 4;
export const COMMENT = 8;
export const NO_LOCK = 16;

// prettier-ignore
const ANCHORS: Readonly<Record<string, readonly (readonly [number, number])[]>> = {
  I: [[1, 0], [0, 2], [1, 0], [0, 2]],
  O: [[0, 1], [0, 1], [0, 1], [0, 1]],
  S: [[1, 1], [1, 1], [1, 1], [1, 1]],
  Z: [[1, 1], [0, 1], [1, 1], [0, 1]],
  other: [[1, 0], [0, 1], [1, 1], [1, 1]],
};

/** How far right of its leftmost cell and above its lowest a piece's place is. */
export function anchorOf(name: string, facing: Facing): readonly [right: number, up: number] {
  return (ANCHORS[name] ?? ANCHORS.other!)[facing]!;
}

/** The tetromino with this leftmost column and lowest row, unless it is in a wall or the floor. */
export function pieceAt(name: string, facing: Facing, x: number, y: number): Placement | null {
  const pieceType = getPieceType(defaultMovement(), name);
  const isInside = x >= 0 && y >= 0 && x + pieceType.shapes[facing]!.width <= COLS;
  return isInside ? placementAt(pieceType, facing, x, y) : null;
}

export function rowsOf(field: readonly number[]): number[][] {
  return Array.from({ length: field.length / COLS }, (_, row) =>
    field.slice(row * COLS, (row + 1) * COLS),
  );
}

/** The field that the next page's changes are counted from. */
export function afterLock(
  field: readonly number[],
  piece: Placement | null,
  flags: number,
): number[] {
  const empty = (): number[] => new Array<number>(COLS).fill(0);
  const all = rowsOf(field);
  let underFloor = all.pop()!;
  for (const { x, y } of piece?.cells ?? [])
    all[all.length - 1 - y]?.splice(x, 1, NAMES.indexOf(piece!.name));
  const kept = all.filter((row) => row.includes(0));
  if (flags & RISE) {
    kept.push(underFloor);
    underFloor = empty();
  }
  if (flags & MIRROR) for (const row of kept) row.reverse();
  while (kept.length < all.length) kept.unshift(empty());
  return ([] as number[]).concat(...kept.slice(-all.length), underFloor);
}
