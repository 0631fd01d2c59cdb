import { existsSync } from 'node:fs';
import { boardText } from '@arcade/tetris-core';
import { boardsFromFumen } from '@arcade/tetris-core/fumen';
import { messageOf, Mistake } from '../mistake.ts';
import { readOptionText } from './text.ts';

/** One page of a fumen text, link or file, as the rows that the option `board` takes. */
export async function readFumen(given: string, page = '1'): Promise<string> {
  const text = existsSync(given) ? await readOptionText(given) : given;
  let boards;
  try {
    boards = boardsFromFumen(text);
  } catch (cause) {
    throw new Mistake(messageOf(cause), { cause });
  }
  const board = boards[Number(page) - 1];
  if (!board)
    throw new Mistake(`The fumen has no page "${page}". Choose one from 1 to ${boards.length}.`);
  return boardText(board, { hidden: true }).join('\n');
}
