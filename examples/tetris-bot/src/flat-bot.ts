import { clone, type Bot } from '@arcade/loop';
import { place, placements } from '@arcade/tetris-core';
import type { Board, Placement, TetrisGame, TetrisState } from '@arcade/tetris-core';
import { inputsTo } from '@arcade/tetris-core/bot';

/** A bot that keeps the stack low, flat and free of holes. Its memory is the inputs to come. */
export function flatBot(game: TetrisGame): Bot<TetrisState, { inputs: number[] }> {
  function plan(state: TetrisState): number[] {
    const moves = placements(state.board, state.piece, game.movement)
      .map((placement, order) => ({ placement, order, cost: costOf(state.board, placement) }))
      .sort((one, other) => one.cost - other.cost || one.order - other.order);
    // At speed, gravity can put the best place out of reach.
    for (const { placement } of moves) {
      const inputs = inputsTo(game, state, placement);
      if (inputs) return inputs;
    }
    return [];
  }
  return {
    init: () => ({ inputs: [] }),
    input(state, memory) {
      if (memory.inputs.length === 0) memory.inputs = plan(state);
      return memory.inputs.shift() ?? 0;
    },
  };
}

function costOf(before: Board, placement: Placement): number {
  const board = clone(before);
  place(board, placement);
  let cost = placement.y;
  let previous: number | undefined;
  for (let x = 0; x < board.cols; x++) {
    const column = board.filled.map((row) => (row >> x) & 1);
    const height = column.lastIndexOf(1) + 1;
    const holes = column.slice(0, height).filter((cell) => cell === 0).length;
    cost += 8 * holes + Math.abs(height - (previous ?? height));
    previous = height;
  }
  return cost;
}
