/**
 * Tetris as a deterministic game: the classic and the guideline rules, hooks for variants, and a
 * move generator.
 *
 * @example
 * ```ts
 * import { boardText, guideline, Key, placements, preview, tetris } from '@arcade/tetris-core';
 *
 * const game = tetris({ ...guideline, sequence: 'IOT' });
 * const state = game.init(1);
 * for (const input of [Key.left, Key.hardDrop]) game.step(state, [input]);
 * console.log(boardText(state.board).at(-1)); // ..IIII....
 * console.log(preview(state)[0], placements(state.board, 'T').length); // T 34
 * ```
 *
 * @packageDocumentation
 */
export { boardText, parseBoard } from './board-text.ts';
export type { Board, BoardSize, Cell } from './board.ts';
export { tetrisDuel, type DuelEvent, type DuelGame, type DuelState } from './duel.ts';
export type { Lock, Spin, TetrisEvent } from './events.ts';
export { tetris, type TetrisBoards, type TetrisGame } from './game.ts';
export type { Gravity } from './gravity.ts';
export type { TetrisHooks, Play } from './hooks.ts';
export { Key, type Handling } from './keys.ts';
export type { Kicks, KickTable } from './kicks.ts';
export type { MovementOptions } from './movement-options.ts';
export { createMovement, type Movement } from './movement.ts';
export {
  addGarbage,
  clearCells,
  clearRows,
  endGame,
  fillCells,
  queueGarbage,
  setGravity,
  swapPiece,
} from './operations.ts';
export { guideline, tetrisOptions, tetrisSettings } from './options.ts';
export type { TetrisOptions, TetrisSettings } from './options.ts';
export type { Placement } from './piece.ts';
export { keysTo, place, placements } from './placements.ts';
export type { TetrisRules } from './rules.ts';
export type { Facing, Pose } from './shape.ts';
export type { ClearingRow, Ending, Falling, Incoming, TetrisState } from './state.ts';
export {
  fallingPiece,
  ghostPiece,
  pieceShape,
  preview,
  shownRows,
  waitingGarbage,
} from './view.ts';
