import {
  checkBoard,
  createBoard,
  EMPTY,
  MAX_COLS,
  MAX_HIDDEN_ROWS,
  MAX_ROWS,
  MIN_COLS,
  removeRows,
  type Board,
  type BoardSize,
} from './board.ts';

/**
 * The visible rows, top first: `.` for an empty cell, a piece's name, or `X` for garbage.
 * With `hidden`, the hidden rows come first.
 */
export function boardText(board: Board, { hidden = false }: { hidden?: boolean } = {}): string[] {
  checkBoard(board);
  const height = board.rows + (hidden ? board.hiddenRows : 0);
  const empty = EMPTY.repeat(board.cols);
  return Array.from({ length: height }, (_, row) => board.names[height - 1 - row] ?? empty);
}

/**
 * A board with these rows, top first, at its bottom. Unless `size` says otherwise it is as wide as
 * the rows (10 if there are none), with the guideline's 20 visible and 20 hidden rows.
 *
 * @param rows - A list, or one text with a line break or `/` between rows.
 * @throws RangeError that names the row at fault.
 */
export function parseBoard(rows: readonly string[] | string, size: Partial<BoardSize> = {}): Board {
  const lines = splitRows(rows);
  const { cols = lines[0]?.length ?? 10, rows: visible = 20, hiddenRows = 20 } = size;
  checkMeasure('columns', cols, MIN_COLS, MAX_COLS);
  checkMeasure('rows', visible, 1, MAX_ROWS);
  checkMeasure('hidden rows', hiddenRows, 0, MAX_HIDDEN_ROWS);
  lines.forEach((line, at) => checkRow(line, at + 1, cols));

  const board = createBoard({ cols, rows: visible, hiddenRows });
  for (const line of lines.reverse()) {
    let mask = 0;
    for (let x = 0; x < cols; x++) if (line[x] !== EMPTY) mask |= 1 << x;
    board.filled.push(mask);
    board.names.push(line);
  }
  removeRows(board, []);
  if (board.filled.length > visible + hiddenRows) {
    throw new RangeError(
      `The stack has ${board.filled.length} rows, but the board holds ${visible + hiddenRows}.`,
    );
  }
  return board;
}

/** Rows as people type or save them: a byte-order mark, blank lines and spaces around a row go. */
export function splitRows(rows: readonly string[] | string): string[] {
  const lines = typeof rows === 'string' ? rows.split(/[\r\n/]/) : rows;
  return lines.map((line) => line.trim()).filter((line) => line !== '');
}

function checkMeasure(what: string, value: number, min: number, max: number): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  throw new RangeError(`A board must have ${min} to ${max} ${what}, not ${value}.`);
}

function checkRow(line: string, row: number, cols: number): void {
  const odd = line.search(/[^!-~]/);
  if (odd >= 0) {
    throw new RangeError(
      `Character ${odd + 1} of row ${row} is no cell. Use ".", "X" or a piece's name.`,
    );
  }
  if (line.length !== cols) {
    throw new RangeError(`Row ${row} has ${line.length} cells, but the board has ${cols} columns.`);
  }
}
