import type { Emit } from '@arcade/loop';
import type { Board } from './board.ts';
import type { TetrisEvent } from './events.ts';
import { ROW, rowsDue, softDropGain } from './gravity.ts';
import { Key, quartersOf, shiftDue } from './keys.ts';
import { pieceNamed } from './movement.ts';
import type { Piece } from './piece.ts';
import type { TetrisRules } from './rules.ts';
import { cellsAt, fits, landingRow, type Shape } from './shape.ts';
import type { Falling, TetrisState } from './state.ts';

/** The part of a state that moves a piece. The bot tries its keys on a copy of just this. */
export type Steered = Pick<TetrisState, 'board' | 'piece' | 'gravity' | 'handling' | 'score'>;

/** SRS's fifth and last try: one column and two rows. The classic fifth, along the row, is not it. */
const FAR_KICK = 4;

/** Lets the keys act: move, turn, drop. Says whether they locked the piece. */
export function steer(
  game: TetrisRules,
  state: Steered,
  pressed: number,
  emit?: Emit<TetrisEvent>,
): boolean {
  const { held } = state.handling;
  const kind = pieceNamed(game.movement, state.piece.name);
  if (held & (Key.left | Key.right)) shift(game, state, kind, emit);
  const quarters = quartersOf(pressed);
  if (quarters !== 0 && turn(state.board, state.piece, kind, quarters, emit)) useReset(game, state);

  const shape = kind.shapes[state.piece.facing]!;
  if (pressed & Key.hardDrop && state.piece.guard === 0) {
    const rows = descend(state.board, state.piece, shape, state.piece.y);
    state.score += rows * game.rules.hardDropScore;
    const { name, x, y } = state.piece;
    emit?.({ type: 'hardDrop', rows, name, cells: cellsAt(shape, x, y) });
    return true;
  }
  return (held & Key.softDrop) !== 0 && softDrop(game, state, shape, pressed, emit);
}

/** Lets gravity and the lock delay act. Says whether they locked the piece. */
export function fall({ rules, movement }: TetrisRules, state: Steered): boolean {
  const { board, piece } = state;
  if (piece.guard > 0) piece.guard--;
  const due = rowsDue(state.gravity);
  if (due === 0 && (rules.lockDelay === 0 || piece.y > board.filled.length)) return false;

  const shape = pieceNamed(movement, piece.name).shapes[piece.facing]!;
  const fallen = due > 0 ? descend(board, piece, shape, due) : 0;
  if (rules.lockDelay === 0) return fallen === 0;
  if (fits(board, shape, piece.x, piece.y - 1)) return false;
  piece.rested++;
  return piece.rested > rules.lockDelay || (piece.resets > 0 && piece.resets >= rules.lockResets);
}

function shift(game: TetrisRules, state: Steered, kind: Piece, emit?: Emit<TetrisEvent>): void {
  const { board, piece } = state;
  const shape = kind.shapes[piece.facing]!;
  const due = shiftDue(state.handling);
  const step = due < 0 ? -1 : 1;
  let columns = 0;
  while (columns !== due && fits(board, shape, piece.x + columns + step, piece.y)) columns += step;
  if (columns === 0) return;
  piece.x += columns;
  piece.turned = 0;
  useReset(game, state);
  emit?.({ type: 'move', columns });
}

/** Turns a piece with the first kick that fits. Says whether there was one. */
export function turn(
  board: Board,
  piece: Falling,
  kind: Piece,
  quarters: number,
  emit?: Emit<TetrisEvent>,
): boolean {
  const asked = kind.turns[4 * piece.facing + ((piece.facing + quarters) & 3)];
  if (asked === undefined) return false;
  const shape = kind.shapes[asked.to]!;
  for (let at = 0; at < asked.kicks.length; at++) {
    const { x, y } = asked.kicks[at]!;
    if (!fits(board, shape, piece.x + x, piece.y + y)) continue;
    piece.x += x;
    piece.y += y;
    piece.facing = asked.to;
    piece.turned = at === FAR_KICK && quarters !== 2 && y !== asked.kicks[0]!.y ? 2 : 1;
    emit?.({ type: 'turn', quarters, kicked: at > 0 });
    return true;
  }
  return false;
}

function softDrop(
  { rules }: TetrisRules,
  state: Steered,
  shape: Shape,
  pressed: number,
  emit?: Emit<TetrisEvent>,
): boolean {
  const { handling } = state;
  const sunk =
    pressed & Key.softDrop
      ? ROW
      : handling.sunk + softDropGain(state.gravity, rules, handling.softDropFactor);
  handling.sunk = sunk % ROW;
  if (sunk < ROW) return false;
  const rows = descend(state.board, state.piece, shape, (sunk / ROW) | 0);
  if (rows === 0) return rules.lockDelay === 0;
  state.score += rows * rules.softDropScore;
  emit?.({ type: 'softDrop', rows });
  return false;
}

/** Moves a piece down by `most` rows or until it rests, and gives the rows that it fell. */
export function descend(board: Board, piece: Falling, shape: Shape, most: number): number {
  const { x, y } = piece;
  const rows =
    most === 1
      ? Number(fits(board, shape, x, y - 1))
      : Math.min(most, y - landingRow(board, shape, x, y));
  if (rows === 0) return 0;
  piece.y -= rows;
  piece.turned = 0;
  noteDepth(piece);
  return rows;
}

function useReset({ rules }: TetrisRules, { piece }: Steered): void {
  if (piece.resets < rules.lockResets) {
    piece.resets++;
    piece.rested = 0;
  }
  noteDepth(piece);
}

/** A row lower than any before gives all resets back. */
function noteDepth(piece: Falling): void {
  if (piece.y >= piece.lowest) return;
  piece.lowest = piece.y;
  piece.resets = 0;
  piece.rested = 0;
}
