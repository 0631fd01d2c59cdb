import { drawTetris, tetrisHud, tetrisPresentation } from '@arcade/games/tetris';
import { createRandom, randomInt, type Random } from '@arcade/loop';
import { byTime, defineCartridge } from '@arcade/loop/cartridge';
import { integer, pickOptions, withDefaults, type Values } from '@arcade/loop/options';
import { addGarbage, endGame, guideline, tetris, tetrisOptions } from '@arcade/tetris-core';
import type { TetrisHooks, TetrisContext, TetrisState } from '@arcade/tetris-core';

const options = {
  digRows: integer(18, {
    min: 1,
    max: 1000,
    label: { en: 'Rows to dig', es: 'Filas que excavar' },
  }),
  digDepth: integer(9, { min: 1, max: 30, label: { en: 'Rows at a time', es: 'Filas a la vez' } }),
  ...withDefaults(tetrisOptions, { ...guideline, linesPerLevel: 0 }),
};
type Options = Values<typeof options>;

interface Garbage {
  /** The rows that have yet to rise. */
  buried: number;
  /** The open column of the row that rose last. */
  hole: number;
  random: Random;
}

function rowsOnBoard({ board }: TetrisState): number {
  return board.names.filter((row) => row.includes('X')).length;
}

function rowsLeft(state: TetrisState<Garbage>): number {
  return state.variant.buried + rowsOnBoard(state);
}

function dig({ digRows, digDepth, cols, rows }: Options): TetrisHooks<Garbage> {
  // On a low board, the garbage leaves four rows to play in.
  const depth = Math.max(1, Math.min(digDepth, rows - 4));

  function refill(context: TetrisContext<Garbage>): void {
    const garbage = context.state.variant;
    for (let risen = rowsOnBoard(context.state); risen < depth && garbage.buried > 0; risen++) {
      // A hole is never below the one before it, so each row must be cleared on its own.
      garbage.hole = (garbage.hole + 1 + randomInt(garbage.random, cols - 1)) % cols;
      garbage.buried--;
      addGarbage(context, 1, garbage.hole);
    }
  }

  return {
    variant(seed) {
      const random = createRandom(seed, 'dig');
      return { buried: digRows, hole: randomInt(random, cols), random };
    },
    start: refill,
    afterLock(context, lock) {
      if (rowsLeft(context.state) === 0) endGame(context, 'won');
      // No garbage rises during a combo.
      else if (lock.rows.length === 0 || rowsOnBoard(context.state) === 0) refill(context);
    },
    stats: (state) => ({ rowsLeft: rowsLeft(state), pieces: state.pieces }),
  };
}

export default defineCartridge({
  ...tetrisPresentation,
  id: 'tetris-dig',
  title: { en: 'Tetris Dig', es: 'Tetris Excavación' },
  instructions: {
    en: 'Dig through 18 grey rows as fast as you can. Each has one hole: keep the next one uncovered.',
    es: 'Excava 18 filas grises lo más rápido que puedas. Cada una tiene un hueco: no tapes el siguiente.',
  },
  options,
  game: (values) => tetris(pickOptions(tetrisOptions, values), dig(values)),
  ranking: { ...byTime, value: ({ stats }, ticks) => (stats.rowsLeft === 0 ? ticks : null) },
  progress: (state) => -rowsLeft(state),
  hud: (state, view) => [
    ...tetrisHud(state, view, ['time']),
    { label: { en: 'To dig', es: 'Quedan' }, value: rowsLeft(state) },
    ...tetrisHud(state, view, ['pieces']),
  ],
  draw: (painter, state, view) =>
    drawTetris(painter, state, view, { watermark: String(rowsLeft(state)) }),
});
