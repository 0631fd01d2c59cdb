import { ceilingOf, EMPTY, GARBAGE, isBlocked, paint, removeRows, type Cell } from './board.ts';
import { raiseGarbage } from './garbage.ts';
import { followLevel, ROW } from './gravity.ts';
import type { Play } from './hooks.ts';
import { pieceNamed } from './movement.ts';
import { fits } from './shape.ts';
import { enter } from './spawn.ts';
import { finish, isFalling } from './state.ts';

/**
 * Raises rows of garbage at once, and lifts the falling piece if they reach it. A stack that is
 * pushed past the hidden rows loses the game.
 *
 * @param hole - The open column; drawn unless given.
 */
export function addGarbage(play: Play, rows: number, hole?: number): void {
  checkWhole('The rows of garbage', rows, MAX_GARBAGE);
  if (hole !== undefined) checkWhole('The hole', hole, play.state.board.cols - 1);
  if (rows === 0 || play.state.outcome !== null) return;
  raiseGarbage(play.game.rules, play.state, rows, hole, play.emit);
  liftPiece(play);
}

/** Lets rows of garbage wait, as an opponent's attack does: a clear can still cancel them. */
export function queueGarbage({ game, state }: Play, rows: number): void {
  checkWhole('The rows of garbage', rows, MAX_GARBAGE);
  if (rows > 0) state.incoming.push({ rows, due: state.tick + game.rules.garbageDelay });
}

/** Empties squares, and gives those that were filled. Nothing falls; squares outside are skipped. */
export function clearCells({ state: { board } }: Play, cells: readonly Cell[]): Cell[] {
  checkCells(cells);
  const cleared: Cell[] = [];
  for (const { x, y } of cells) {
    if (x < 0 || x >= board.cols || y < 0 || !isBlocked(board, x, y)) continue;
    paint(board, y, 1 << x, EMPTY);
    cleared.push({ x, y });
  }
  removeRows(board, []);
  return cleared;
}

/**
 * Fills squares with a piece's name, or with garbage; squares outside are skipped. A row that this
 * completes is cleared and scored with the next lock, or with this one from `beforeClear`.
 */
export function fillCells(play: Play, cells: readonly Cell[], name = GARBAGE): void {
  const { board } = play.state;
  checkCells(cells);
  if (name !== GARBAGE) pieceNamed(play.game.movement, name);
  for (const { x, y } of cells) {
    const isInside = x >= 0 && x < board.cols && y >= 0 && y < board.rows + board.hiddenRows;
    if (isInside) paint(board, y, 1 << x, name);
  }
  liftPiece(play);
}

/** Takes rows out, full or not, and lets the rest come down. It scores nothing and counts no line. */
export function clearRows(play: Play, rows: readonly number[]): void {
  removeRows(play.state.board, rows);
  liftPiece(play);
}

/** Replaces the falling piece with another, which starts at the spawn. With none, it does nothing. */
export function swapPiece({ game, state, emit }: Play, name: string): void {
  pieceNamed(game.movement, name);
  if (isFalling(state)) enter(game, state, name, 0, emit);
}

/** Fixes gravity at 0 to 20 rows a tick, or with `null` hands it back to the level. */
export function setGravity({ game, state }: Play, rowsPerTick: number | null): void {
  if (rowsPerTick !== null && !(rowsPerTick >= 0 && rowsPerTick <= 20)) {
    throw new RangeError(`Gravity must be from 0 to 20 rows a tick, or null, not ${rowsPerTick}.`);
  }
  const { gravity } = state;
  const { perRow } = gravity;
  gravity.fixed = rowsPerTick !== null;
  if (rowsPerTick === null) followLevel(gravity, game.rules, state.level);
  else {
    gravity.gain = Math.ceil(rowsPerTick * ROW) | 0;
    gravity.perRow = ROW;
  }
  gravity.progress = Math.floor((gravity.progress * gravity.perRow) / perRow) | 0;
}

/** Ends the game, unless it has ended. */
export function endGame({ state }: Play, outcome: 'won' | 'lost'): void {
  finish(state, outcome, 'variant');
}

const MAX_GARBAGE = 1000;

function checkWhole(what: string, value: number, max: number): void {
  if (Number.isInteger(value) && value >= 0 && value <= max) return;
  throw new RangeError(`${what} must be a whole number from 0 to ${max}, not ${value}.`);
}

function checkCells(cells: readonly Cell[]): void {
  const odd = cells.find(({ x, y }) => !Number.isInteger(x) || !Number.isInteger(y));
  if (odd) throw new RangeError(`A cell must have whole numbers, not (${odd.x}, ${odd.y}).`);
}

function liftPiece({ game, state }: Play): void {
  if (!isFalling(state)) return;
  const { board, piece } = state;
  const shape = pieceNamed(game.movement, piece.name).shapes[piece.facing]!;
  while (piece.y < ceilingOf(board) && !fits(board, shape, piece.x, piece.y)) {
    piece.y++;
    piece.lowest++;
    piece.turned = 0;
  }
}
