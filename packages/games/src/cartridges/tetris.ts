import { tetrisPresentation } from '@arcade/games/tetris';
import { defineCartridge } from '@arcade/loop/cartridge';
import { tetris, tetrisOptions } from '@arcade/tetris-core';

export default defineCartridge({
  ...tetrisPresentation,
  id: 'tetris',
  title: 'Tetris',
  instructions: {
    en: 'Fill rows to clear them. Now and then an odd piece comes, and four rows at once earn a single block.',
    es: 'Completa filas para borrarlas. A veces llega una pieza rara, y cuatro filas a la vez dan un bloque suelto.',
  },
  options: tetrisOptions,
  game: (options) => tetris(options),
});
