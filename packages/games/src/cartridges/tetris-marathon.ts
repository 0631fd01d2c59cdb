import { tetrisHud, tetrisPresentation } from '@arcade/games/tetris';
import { defineCartridge } from '@arcade/loop/cartridge';
import { withDefaults } from '@arcade/loop/options';
import { guideline, tetris, tetrisOptions, type TetrisOptions } from '@arcade/tetris-core';

export default defineCartridge({
  ...tetrisPresentation,
  id: 'tetris-marathon',
  title: { en: 'Tetris Marathon', es: 'Tetris Maratón' },
  instructions: {
    en: 'Modern rules: clear 150 lines as the pieces fall ever faster. Tetrises, T-spins and combos score the most.',
    es: 'Reglas modernas: borra 150 líneas con piezas cada vez más rápidas. Los tetris, los T-spins y los combos dan más puntos.',
  },
  options: withDefaults(tetrisOptions, { ...guideline, lineGoal: 150 }),
  game: (options: TetrisOptions) => tetris(options),
  hud: (state, view) => tetrisHud(state, view, ['score', 'lines', 'level', 'time']),
});
