import { checkBoard, fullRows, isBlocked, paint, removeRows, type Board } from './board.ts';
import { createHandling } from './keys.ts';
import { createMovement, entryPose, pieceNamed, type Movement } from './movement.ts';
import type { TetrisOptions } from './options.ts';
import type { Piece, Placement } from './piece.ts';
import { createRouter, type Route } from './route.ts';
import { fits, type Pose } from './shape.ts';
import { sweep } from './sweep.ts';

let standard: Movement | undefined;

/** The guideline's pieces, kicks and spawn, with no half turns. */
function standardMovement(): Movement {
  return (standard ??= createMovement());
}

/**
 * Every place where a piece can come to rest by shifts, single rows down and turns, tucks and kicks
 * included: one entry for each set of cells. It is empty if the piece does not fit where it starts.
 *
 * @param piece - A name, to start at the spawn, or a pose such as `state.piece`.
 * @param movement - A game's, or one from {@link createMovement}. Unless given, the guideline's
 * with no half turns.
 */
export function placements(
  board: Board,
  piece: string | Pose,
  movement: Movement = standardMovement(),
): Placement[] {
  checkBoard(board);
  const kind = pieceNamed(movement, typeof piece === 'string' ? piece : piece.name);
  const start =
    typeof piece === 'string' ? entryPose(movement, board, kind) : ifFits(board, kind, piece);
  return start === null ? [] : sweep(board, kind, start);
}

function ifFits(board: Board, kind: Piece, pose: Pose): Pose | null {
  const { facing, x, y } = pose;
  const shape = kind.shapes[facing];
  if (!shape || !Number.isInteger(x) || !Number.isInteger(y)) {
    throw new RangeError(
      `A pose needs a facing from 0 to 3 and a whole x and y, not ${facing}, ${x} and ${y}.`,
    );
  }
  return fits(board, shape, x, y) ? pose : null;
}

/**
 * Locks a placement and clears full rows, in place, and gives their number.
 *
 * @throws RangeError if one of its squares is taken. The board is then unchanged.
 */
export function place(board: Board, { name, cells }: Pick<Placement, 'name' | 'cells'>): number {
  for (let at = 0; at < cells.length; at++) {
    const { x, y } = cells[at]!;
    if (isBlocked(board, x, y)) {
      throw new RangeError(`The ${name} does not fit this board: (${x}, ${y}) is not free.`);
    }
  }
  for (let at = 0; at < cells.length;) {
    const { y } = cells[at]!;
    let mask = 0;
    while (at < cells.length && cells[at]!.y === y) mask |= 1 << cells[at++]!.x;
    paint(board, y, mask, name);
  }
  const rows = fullRows(board);
  if (rows.length > 0) removeRows(board, rows);
  return rows.length;
}

/**
 * The keys that take a piece to a placement and lock it there, or `null` if none do. Each is one
 * tap, the last a hard drop, and a T ends with a spin where it can. Like {@link placements} it
 * leaves gravity out; `inputsTo` in `/bot` plans against a running game.
 *
 * @param from - Where the piece starts; at the spawn unless given.
 */
export function keysTo(
  board: Board,
  placement: Pose,
  movement: Movement = standardMovement(),
  from?: Pose,
): number[] | null {
  checkBoard(board);
  return weightlessRoute(board, placement, movement, from)?.strokes.map(({ key }) => key) ?? null;
}

/** All that steering reads of the rules, set so that nothing but a hard drop locks. */
const WEIGHTLESS = {
  softDrop: 'steady',
  lockDelay: 1_000_000,
  lockResets: 1_000_000,
  softDropScore: 0,
  hardDropScore: 0,
  tSpins: true,
} as TetrisOptions;

export function weightlessRoute(
  board: Board,
  target: Pose,
  movement: Movement,
  from?: Pose,
): Route | null {
  const kind = pieceNamed(movement, target.name);
  const pose = from ? ifFits(board, kind, from) : entryPose(movement, board, kind);
  if (pose?.name !== kind.name) return null;
  const { name, facing, x, y } = pose;
  const start = {
    board,
    piece: { name, facing, x, y, rested: 0, resets: 0, lowest: y, turned: 0, guard: 0 },
    gravity: { gain: 0, perRow: 1, progress: 0, fixed: true },
    handling: createHandling({ das: 1, arr: 1, softDropFactor: 1 }),
    score: 0,
  };
  return createRouter({ rules: WEIGHTLESS, movement }, start, { gap: 0, holds: false })(target);
}
