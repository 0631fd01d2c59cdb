import { drawTetris, tetrisHud, tetrisPresentation } from '@arcade/games/tetris';
import { defineCartridge } from '@arcade/loop/cartridge';
import { withDefaults } from '@arcade/loop/options';
import { guideline, tetris, tetrisOptions } from '@arcade/tetris-core';
import { createBot } from '@arcade/tetris-core/bot';

export default defineCartridge({
  ...tetrisPresentation,
  id: 'tetris-marathon',
  title: { en: 'Tetris Marathon', es: 'Tetris Maratón' },
  instructions: {
    en: 'Modern rules: clear 150 lines as the pieces fall ever faster. Tetrises, T-spins and combos score the most.',
    es: 'Reglas modernas: borra 150 líneas con piezas cada vez más rápidas. Los tetris, los T-spins y los combos dan más puntos.',
  },
  options: withDefaults(tetrisOptions, { ...guideline, lineGoal: 150 }),
  game: (options) => tetris(options),
  bot: (game, pace) => createBot(game, { pace, style: 'attack' }),
  draw: (painter, state, view) => drawTetris(painter, state, view, { style: 'attack' }),
  hud: (state, view) => tetrisHud(state, view, ['score', 'lines', 'level', 'time']),
});
