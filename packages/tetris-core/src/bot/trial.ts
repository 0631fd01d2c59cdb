import { countBits } from '../bits.ts';
import { fullRow, type Board } from '../board.ts';
import type { Placement } from '../piece.ts';
import { bcts, stackWorth, type Weights } from './features.ts';
import { ATTACK, type Well } from './well.ts';

/** A placement tried on a board. There is one, which each trial overwrites. */
interface Trial {
  /** The rows that are left, lowest first. */
  readonly stack: Int32Array;
  height: number;
  lines: number;
  /** The worth of the move itself: its landing height and eroded cells. */
  moveWorth: number;
  /** The worth of the stack that it leaves. */
  stackWorth: number;
}

const trial: Trial = /* @__PURE__ */ (() => ({
  stack: new Int32Array(96),
  height: 0,
  lines: 0,
  moveWorth: 0.5,
  stackWorth: 0.5,
}))();

const walled = /* @__PURE__ */ new Int32Array(96);

/** Tries a piece with these row masks at `x`, `y`, and leaves the board as it is. */
export function tryOut(
  board: Board,
  masks: readonly number[],
  x: number,
  y: number,
  weights: Weights,
  well?: Well,
): Readonly<Trial> {
  const { filled, cols } = board;
  const { stack } = trial;
  const full = fullRow(cols);
  const top = Math.max(filled.length, y + masks.length);
  let height = 0;
  let eroded = 0;
  for (let row = 0; row < top; row++) {
    const own = row >= y && row - y < masks.length ? masks[row - y]! << x : 0;
    const merged = (row < filled.length ? filled[row]! : 0) | own;
    if (merged === full) eroded += countBits(own);
    else stack[height++] = merged;
  }
  trial.lines = top - height;
  while (height > 0 && stack[height - 1] === 0) height--;
  trial.height = height;
  trial.moveWorth =
    weights.landingHeight * (y + (masks.length - 1) / 2) +
    weights.erodedCells * eroded * trial.lines;
  if (well) judgeAsAttacker(board, weights, well);
  else trial.stackWorth = stackWorth(stack, height, cols, board.rows, weights);
  return trial;
}

/** The well counts as a wall, so that the features see only the stack beside it. */
function judgeAsAttacker({ cols, rows }: Board, weights: Weights, { mask, floor }: Well): void {
  const { stack, height, lines } = trial;
  let inWell = 0;
  for (let y = 0; y < height; y++) {
    if (y >= floor && (stack[y]! & mask) !== 0) inWell++;
    walled[y] = y >= floor ? stack[y]! | mask : stack[y]!;
  }
  trial.stackWorth = stackWorth(walled, height, cols, rows, weights) + ATTACK.cellInWell * inWell;
  if (lines >= 4) trial.moveWorth += ATTACK.fourLines;
  else if (lines > 0 && mask !== 0) trial.moveWorth += ATTACK.fewerLines;
}

/**
 * The worth of a move under `weights`, {@link bcts} unless given: the higher, the better.
 * The board is left as it is.
 */
export function evaluate(
  board: Board,
  { cells }: Pick<Placement, 'cells'>,
  weights: Weights = bcts,
): number {
  let bottom = Infinity;
  for (const { y } of cells) bottom = Math.min(bottom, y);
  const masks: number[] = [];
  for (const { x, y } of cells) {
    while (masks.length <= y - bottom) masks.push(0);
    masks[y - bottom]! |= 1 << x;
  }
  const { moveWorth, stackWorth } = tryOut(board, masks, 0, bottom, weights);
  return moveWorth + stackWorth;
}
