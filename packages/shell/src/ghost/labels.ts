export const ghostLabels = {
  ghost: { en: 'Ghost', es: 'Fantasma' },
  // In Tetris, "ghost" alone would mean the ghost piece.
  show: { en: 'Show ghost run', es: 'Ver fantasma' },
  hide: { en: 'Hide ghost run', es: 'Sin fantasma' },
  broken: {
    en: 'No ghost: its run does not finish in this version of the game.',
    es: 'Sin fantasma: su partida no termina en esta versión del juego.',
  },
};
