import { randomFraction, randomInt, type Emit } from '@arcade/loop';
import { overflows, pushGarbageRow } from './board.ts';
import type { TetrisEvent } from './events.ts';
import type { TetrisOptions } from './options.ts';
import { finish, type TetrisState } from './state.ts';

/** Cancels waiting rows one for one, oldest first, and sends what is left. */
export function attack(state: TetrisState, rows: number, emit?: Emit<TetrisEvent>): void {
  let left = rows;
  while (left > 0 && state.incoming.length > 0) left -= takeWaiting(state, left);
  if (left === 0) return;
  state.sent += left;
  emit?.({ type: 'attack', rows: left });
}

/** Lets the rows that are due rise, up to the cap. */
export function admitGarbage(
  rules: TetrisOptions,
  state: TetrisState,
  emit?: Emit<TetrisEvent>,
): void {
  let room = rules.garbageCap;
  while (room > 0 && state.incoming.length > 0 && state.incoming[0]!.due <= state.tick) {
    const rows = takeWaiting(state, room);
    raiseGarbage(rules, state, rows, undefined, emit);
    room -= rows;
  }
}

/** Takes up to `most` rows from the oldest batch, and gives their number. */
function takeWaiting({ incoming }: TetrisState, most: number): number {
  const oldest = incoming[0]!;
  const rows = Math.min(most, oldest.rows);
  oldest.rows -= rows;
  if (oldest.rows === 0) incoming.shift();
  return rows;
}

export function raiseGarbage(
  rules: TetrisOptions,
  state: TetrisState,
  rows: number,
  hole: number | undefined,
  emit?: Emit<TetrisEvent>,
): void {
  const { board, garbageRandom: random } = state;
  let column = hole ?? randomInt(random, board.cols);
  let risen = 0;
  for (; risen < rows && !overflows(board); risen++) {
    if (hole === undefined && risen > 0 && randomFraction(random) < rules.garbageMess) {
      column = (column + 1 + randomInt(random, board.cols - 1)) % board.cols;
    }
    pushGarbageRow(board, column);
  }
  for (const row of state.clearing) row.y += risen;
  if (risen > 0) emit?.({ type: 'garbage', rows: risen });
  if (overflows(board)) finish(state, 'lost', 'overflow');
}
