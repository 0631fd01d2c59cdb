import { boardText } from './board-text.ts';
import { EMPTY, type Cell } from './board.ts';
import { pieceNamed } from './movement.ts';
import type { Placement } from './piece.ts';
import { placementAt } from './resting.ts';
import type { TetrisRules } from './rules.ts';
import { cellsAt, landingRow } from './shape.ts';
import { isFalling, type TetrisState } from './state.ts';

/** The names of the next pieces, as many as the rules show. */
export function preview(state: TetrisState): string[] {
  return state.queue.slice(0, state.previews);
}

/** The piece in play, or `null` during a delay and after the end. Cells may be above the board. */
export function fallingPiece(game: TetrisRules, state: TetrisState): Placement | null {
  if (!isFalling(state)) return null;
  const { name, facing, x, y } = state.piece;
  return placementAt(pieceNamed(game.movement, name), facing, x, y);
}

/** Where a hard drop would put the piece in play, or `null` with none. */
export function ghostPiece(game: TetrisRules, state: TetrisState): Placement | null {
  if (!isFalling(state)) return null;
  const { name, facing, x, y } = state.piece;
  const kind = pieceNamed(game.movement, name);
  return placementAt(kind, facing, x, landingRow(state.board, kind.shapes[facing]!, x, y));
}

/** A piece as it spawns, for a preview or the hold. Its cells start at column 0 and row 0. */
export function pieceShape(
  game: TetrisRules,
  name: string,
): { width: number; height: number; cells: Cell[] } {
  const shape = pieceNamed(game.movement, name).shapes[0]!;
  return { width: shape.width, height: shape.height, cells: cellsAt(shape, 0, 0) };
}

/** As {@link boardText}, but with the rows that a clear delay still shows in their places. */
export function shownRows({ board, clearing }: TetrisState): string[] {
  const names = board.names.slice();
  for (const row of clearing) {
    while (names.length < row.y) names.push(EMPTY.repeat(board.cols));
    names.splice(row.y, 0, row.names);
  }
  return boardText({ ...board, names });
}

/** The rows of garbage that wait to rise. */
export function waitingGarbage({ incoming }: TetrisState): number {
  return incoming.reduce((sum, { rows }) => sum + rows, 0);
}
