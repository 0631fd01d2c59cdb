import { parseBoard } from '../board/board-text.ts';
import type { Placement } from '../pieces/piece-type.ts';
import {
  afterLock,
  anchorOf,
  COMMENT,
  DIGITS,
  FACING_OF_ROTATION,
  NO_LOCK,
  pieceAt,
  rowsOf,
} from './format.ts';
import { COLS, NAMES, ROWS, type FumenPage, type FumenQuiz } from './page.ts';

/** Yields each page with the offset after it. It stops before the first that is cut or malformed. */
export function* decodePages(data: string, version: string): Generator<[FumenPage, end: number]> {
  const rows = version === '110' ? 21 : ROWS;
  const size = (rows + 1) * COLS;
  let field = new Array<number>(size).fill(0);
  let [at, unchangedPages, comment] = [0, 0, ''];
  let quizzes: FumenQuiz[] = [];

  /** Returns NaN past the end of the data. */
  function readNumber(digits: number): number {
    let value = 0;
    for (let place = 0; place < digits; place++, at++) {
      value += at < data.length ? DIGITS.indexOf(data[at]!) << (6 * place) : NaN;
    }
    return value;
  }

  function readField(): boolean {
    for (let cell = 0; cell < size;) {
      const run = readNumber(2);
      const [change, length] = [Math.floor(run / size) - 8, (run % size) + 1];
      if (!(cell + length <= size)) return false;
      if (change === 0 && length === size) unchangedPages = readNumber(1);
      for (const end = cell + length; cell < end; cell++) field[cell]! += change;
    }
    return field.every((value) => value >= 0 && value < NAMES.length);
  }

  function readComment(): string {
    const length = readNumber(2);
    let escaped = '';
    while (escaped.length < length && at <= data.length) {
      let four = readNumber(5);
      for (let count = 0; count < 4; count++, four = Math.floor(four / 96))
        escaped += String.fromCharCode(32 + (four % 96));
    }
    return unescape(escaped.slice(0, length));
  }

  while (at < data.length) {
    if (unchangedPages > 0) unchangedPages--;
    else if (!readField()) return;
    const action = readNumber(3);
    const flags = Math.floor(action / 32 / size);
    if (flags & COMMENT) quizzes = quizzesOf((comment = readComment()));
    if (at > data.length) return;
    const place = (action >> 5) % size;
    const piece = pieceOf(action, place % COLS, rows - 1 - Math.floor(place / COLS));
    const lines = rowsOf(field).slice(0, rows);
    const board = parseBoard(lines.map((row) => row.map((value) => NAMES[value]).join('')));
    while (quizzes.length > 1 && isFinished(quizzes[0]!)) quizzes.shift();
    const quiz = quizzes[0] ?? null;
    yield [{ board, piece, comment, quiz }, at];
    if (flags & NO_LOCK) continue;
    field = afterLock(field, piece, flags);
    if (quiz && piece) quizzes[0] = afterMove(quiz, piece.name);
  }
}

function pieceOf(action: number, anchorX: number, anchorY: number): Placement | null {
  if ((action & 7) === 0) return null;
  const name = NAMES[action & 7]!;
  const facing = FACING_OF_ROTATION[(action >> 3) & 3]!;
  const [right, up] = anchorOf(name, facing);
  return pieceAt(name, facing, anchorX - right, anchorY - up);
}

/**
 * A quiz is a comment such as `#Q=[T](I)OSZ`: the hold, the falling piece and the next ones. Another
 * quiz may follow after a `;`, and begins when these pieces are used.
 */
function quizzesOf(comment: string): FumenQuiz[] {
  const found = comment
    .replace(/\s/g, '')
    .toUpperCase()
    .matchAll(/(?:^|(?<!^);)#Q=\[([IOTSZJL]?)\]\(([IOTSZJL]?)\)([IOTSZJL]*)/gy);
  return Array.from(found, ([, hold, current, next]) => ({
    hold: hold || null,
    queue: [...(current! + next!)],
  }));
}

function isFinished({ hold, queue }: FumenQuiz): boolean {
  return hold === null && queue.length === 0;
}

function afterMove(quiz: FumenQuiz, name: string): FumenQuiz {
  const { hold, queue } = quiz;
  if (name === queue[0]) return { hold, queue: queue.slice(1) };
  if (name !== (hold ?? queue[1])) return quiz;
  return { hold: queue[0] ?? null, queue: queue.slice(hold === null ? 2 : 1) };
}
