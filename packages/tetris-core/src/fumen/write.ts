import type { Game } from '@arcade/loop';
import { createPlayer, type Replay } from '@arcade/loop/replay';
import type { Board, Cell } from '../board/board.ts';
import type { Placement } from '../pieces/piece-type.ts';
import type { TetrisEvent } from '../rules/events.ts';
import type { TetrisBoards } from '../game/game.ts';
import type { Facing } from '../pieces/shape.ts';
import { encodePages } from './encode.ts';
import { pieceAt } from './format.ts';
import { COLS, NAMES, ROWS } from './page.ts';

/** A page to write. A page that {@link pagesFromFumen} returns is one. */
export interface FumenPageInit {
  board: Board;
  /** It is left out if it is not a tetromino. */
  piece?: (Pick<Placement, 'name' | 'cells'> & Partial<Pick<Placement, 'facing'>>) | null;
  /** Without one, the comment of the page before stays. It is cut after 4,095 escaped characters. */
  comment?: string;
}

/**
 * Writes pages as a fumen text of version 115. Cells of pieces that are not tetrominoes become garbage.
 *
 * @throws RangeError if the list is empty, or a board is not 10 wide or has cells above row 23.
 */
export function fumenFromPages(pages: readonly FumenPageInit[]): string {
  if (pages.length === 0) throw new RangeError('A fumen needs at least one board.');
  const data = encodePages(
    pages.map(({ board, piece, comment }) => ({
      field: fieldOf(board),
      piece: piece ? tetrominoOf(piece) : null,
      comment,
    })),
  );
  // The editor puts a question mark after every 47 characters, where a forum may break the line.
  return `v115@${data}`.match(/.{1,47}/g)!.join('?');
}

/** Like {@link fumenFromPages}, with one board on each page. */
export function fumenFromBoards(boards: readonly Board[]): string {
  return fumenFromPages(boards.map((board) => ({ board })));
}

/** A link that opens these boards in the fumen editor. */
export function fumenLink(boards: readonly Board[]): string {
  return `https://fumen.zui.jp/?${fumenFromBoards(boards)}`;
}

/**
 * Writes one player's game as a fumen: a page for each piece, and one for the last board. Rows above
 * the 23rd are left out.
 *
 * @param game - The game of the replay, from `findGame`.
 * @throws RangeError if the board is not 10 wide.
 */
export function fumenFromReplay<State>(
  game: Game<State, unknown> & TetrisBoards<State>,
  replay: Replay,
  player = 0,
): string {
  const playback = createPlayer(game, replay);
  const pages: FumenPageInit[] = [];
  function visibleBoard(): Board {
    const { board } = game.playerState(playback.state, player);
    return { ...board, filled: board.filled.slice(0, ROWS), names: board.names.slice(0, ROWS) };
  }
  let board = visibleBoard();
  function addPage(event: unknown): void {
    const lock = event as TetrisEvent & { player?: number };
    if (lock.type === 'lock' && (lock.player ?? 0) === player) pages.push({ board, piece: lock });
  }
  while (playback.step(addPage)) board = visibleBoard();
  return fumenFromPages([...pages, { board: visibleBoard() }]);
}

function fieldOf({ cols, names }: Board): number[] {
  if (cols !== COLS || names.length > ROWS) {
    throw new RangeError(
      `A fumen holds ${COLS} columns by ${ROWS} rows, but this stack is ${cols} by ${names.length}.`,
    );
  }
  const cells =
    names
      .toReversed()
      .join('')
      .padStart(ROWS * COLS, '.') + '.'.repeat(COLS);
  return Array.from(cells, (name) => NAMES.indexOf(NAMES.includes(name) ? name : 'X'));
}

/** Finds the facing that covers the piece's cells, whatever rotation system it came from. */
function tetrominoOf({
  name,
  cells,
  facing = 0,
}: NonNullable<FumenPageInit['piece']>): Placement | null {
  if (!/^[IOTSZJL]$/.test(name) || cells.length !== 4 || cells.some(({ y }) => y >= ROWS))
    return null;
  const left = Math.min(...cells.map(({ x }) => x));
  const bottom = Math.min(...cells.map(({ y }) => y));
  const isCovered = (cell: Cell): boolean => cells.some(({ x, y }) => x === cell.x && y === cell.y);
  for (let turns = 0; turns < 4; turns++) {
    const piece = pieceAt(name, ((facing + turns) & 3) as Facing, left, bottom);
    if (piece?.cells.every(isCovered)) return piece;
  }
  return null;
}
