import type { Placement } from '../pieces/piece-type.ts';
import { afterLock, anchorOf, COLORS, COMMENT, DIGITS, FACING_OF_ROTATION } from './format.ts';
import { COLS, NAMES, ROWS } from './page.ts';

const SIZE = (ROWS + 1) * COLS;
/** The largest numbers of one digit and of two. */
const MAX_UNCHANGED_PAGES = 63;
const MAX_COMMENT_LENGTH = 4095;

export interface PageData {
  /** The value of each cell, from the top row to the one under the floor. */
  field: readonly number[];
  piece: Placement | null;
  /** Without one, the comment of the page before stays. */
  comment: string | undefined;
}

/** Writes the data of version 115. */
export function encodePages(pages: readonly PageData[]): string {
  const digits: number[] = [];
  let before: readonly number[] = new Array<number>(SIZE).fill(0);
  let lastComment = '';
  /** Which digit counts the pages that have no field of their own, while more may follow. */
  let counter: number | undefined;

  function writeNumber(value: number, length: number): void {
    for (let place = 0; place < length; place++) digits.push((value >> (6 * place)) & 63);
  }

  function writeField(field: readonly number[]): void {
    const changes = field.map((value, cell) => value - before[cell]!);
    const isUnchanged = changes.every((change) => change === 0);
    if (isUnchanged && counter !== undefined && digits[counter]! < MAX_UNCHANGED_PAGES) {
      digits[counter]!++;
      return;
    }
    for (let start = 0, end = 1; start < SIZE; end++) {
      if (changes[end] === changes[start]) continue;
      writeNumber((changes[start]! + 8) * SIZE + end - start - 1, 2);
      start = end;
    }
    counter = isUnchanged ? digits.push(0) - 1 : undefined;
  }

  function writeComment(comment: string): void {
    const escaped = escapeWhatFits(comment);
    writeNumber(escaped.length, 2);
    for (const four of escaped.match(/.{1,4}/g) ?? []) {
      const codes = Array.from(four, (letter) => letter.charCodeAt(0) - 32);
      const value = codes.reduceRight((later, code) => later * 96 + code);
      writeNumber(value, 5);
    }
  }

  pages.forEach(({ field, piece, comment = lastComment }, at) => {
    const flags = (at === 0 ? COLORS : 0) | (comment === lastComment ? 0 : COMMENT);
    writeField(field);
    writeNumber(flags * SIZE * 32 + actionOf(piece), 3);
    if (flags & COMMENT) writeComment(comment);
    lastComment = comment;
    before = afterLock(field, piece, flags);
  });
  return digits.map((digit) => DIGITS[digit]).join('');
}

function actionOf(piece: Placement | null): number {
  if (!piece) return 0;
  const { name, facing, x, y } = piece;
  const [right, up] = anchorOf(name, facing);
  const place = (ROWS - 1 - y - up) * COLS + x + right;
  return (place * 4 + FACING_OF_ROTATION.indexOf(facing)) * 8 + NAMES.indexOf(name);
}

/** A comment that is too long ends before the first character that does not fit. */
function escapeWhatFits(comment: string): string {
  let escaped = '';
  for (const character of comment) {
    const next = escape(character);
    if (escaped.length + next.length > MAX_COMMENT_LENGTH) break;
    escaped += next;
  }
  return escaped;
}
