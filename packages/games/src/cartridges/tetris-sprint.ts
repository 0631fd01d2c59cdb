import { drawTetris, tetrisHud, tetrisPresentation } from '@arcade/games/tetris';
import { byTime, defineCartridge } from '@arcade/loop/cartridge';
import { integer, withDefaults } from '@arcade/loop/options';
import { finesse, guideline, Key, parseBoard, tetris, tetrisOptions } from '@arcade/tetris-core';
import type { Placement, TetrisHooks, TetrisOptions, TetrisRules } from '@arcade/tetris-core';

function linesLeft({ lineGoal }: TetrisOptions, lines: number): number {
  return Math.max(0, lineGoal - lines);
}

interface KeyCount {
  total: number;
  /** The presses for the falling piece. It is `null` after a soft drop, which finesse does not judge. */
  forPiece: number | null;
  /** The pieces that took more presses than they needed. */
  faults: number;
}

function sprint(options: TetrisOptions): TetrisHooks<KeyCount> {
  const fewestKeys = new Map<string, number>();

  /** Finesse is judged on an empty board, so each facing and column is searched once. */
  function neededFor({ rules, movement }: TetrisRules, { name, facing, x }: Placement): number {
    const key = `${name}${facing}${x}`;
    if (!fewestKeys.has(key)) {
      const keys = finesse(parseBoard([], rules), { name, facing, x, y: 0 }, movement);
      fewestKeys.set(key, keys?.length ?? Infinity);
    }
    return fewestKeys.get(key)!;
  }

  return {
    variant: () => ({ total: 0, forPiece: 0, faults: 0 }),
    press({ state: { variant: count, holdUsed } }, keys) {
      const presses = Object.values(Key).filter((key) => keys & key).length;
      count.total += presses;
      if (keys & Key.hold && options.hold && !holdUsed) count.forPiece = presses - 1;
      else if (count.forPiece !== null) count.forPiece += presses;
      if (keys & Key.softDrop) count.forPiece = null;
    },
    beforeClear({ game, state: { variant: count } }, placement) {
      if (count.forPiece !== null && count.forPiece > neededFor(game, placement)) count.faults++;
      count.forPiece = 0;
    },
    stats: ({ lines }) => ({ linesLeft: linesLeft(options, lines) }),
  };
}

export default defineCartridge({
  ...tetrisPresentation,
  id: 'tetris-sprint',
  title: 'Tetris Sprint',
  instructions: {
    en: 'Clear 40 lines as fast as you can. Only the clock counts, and only if you finish.',
    es: 'Borra 40 líneas lo más rápido que puedas. Solo cuenta el reloj, y solo si terminas.',
  },
  options: {
    ...withDefaults(tetrisOptions, { ...guideline, linesPerLevel: 0 }),
    lineGoal: integer(40, { min: 1, max: 1000, label: tetrisOptions.lineGoal.label }),
  },
  game: (options) => tetris(options, sprint(options)),
  // Surviving until a time limit also wins the game, but only a finished sprint is ranked.
  ranking: { ...byTime, value: ({ stats }, ticks) => (stats.linesLeft === 0 ? ticks : null) },
  progress: ({ lines }) => lines,
  hud(state, view) {
    const values = tetrisHud(state, view, ['time', 'lines', 'pace']);
    if (state.outcome === null) return values;
    const { total, faults } = state.variant;
    return [
      ...values,
      {
        label: { en: 'Keys/piece', es: 'Teclas/pieza' },
        value: (total / (state.pieces || 1)).toFixed(2),
      },
      { label: { en: 'Finesse faults', es: 'Fallos de técnica' }, value: faults },
    ];
  },
  draw(painter, state, view) {
    const watermark = String(linesLeft(view.game.rules, state.lines));
    drawTetris(painter, state, view, { watermark });
  },
});
