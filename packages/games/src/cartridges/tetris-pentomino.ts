import { tetrisLooks, tetrisPresentation } from '@arcade/games/tetris';
import { defineCartridge } from '@arcade/loop/cartridge';
import { color, withDefaults, type Option } from '@arcade/loop/options';
import { guideline, tetris, tetrisOptions } from '@arcade/tetris-core';

/** The 18 one-sided pentominoes, lying flat. The first twelve are six pairs of mirror images. */
const pieces = {
  F: '#../###/.#.',
  G: '..#/###/.#.',
  L: '...#/####/..../....',
  J: '#.../####/..../....',
  N: '##../.###/..../....',
  M: '..##/###./..../....',
  P: '##./###/...',
  Q: '.##/###/...',
  Y: '..#./####/..../....',
  R: '.#../####/..../....',
  Z: '##./.#./.##',
  S: '.##/.#./##.',
  I: '...../...../#####/...../.....',
  T: '.#./.#./###',
  U: '#.#/###/...',
  V: '#../#../###',
  W: '#../##./.##',
  '+': '.#./###/.#.',
};

function piece(name: string, usual: string, colorBlind: string): Option<string> {
  return color(usual, { colorBlind, label: { en: `Piece ${name}`, es: `Pieza ${name}` } });
}

export default defineCartridge({
  ...tetrisPresentation,
  id: 'tetris-pentomino',
  title: { en: 'Tetris Pentomino', es: 'Tetris Pentominó' },
  instructions: {
    en: 'Eighteen pieces of five cells, on a wider board. Holes will happen: use the hold, and last for 100 lines.',
    es: 'Dieciocho piezas de cinco celdas en un tablero más ancho. Habrá huecos: usa la reserva y aguanta 100 líneas.',
  },
  options: withDefaults(tetrisOptions, {
    ...guideline,
    pieces,
    cols: 12,
    // With two rows for a tall piece to spawn in, this is all that a terminal has.
    rows: 19,
    previews: 4,
    lineGoal: 100,
    lineScores: [100, 300, 500, 800, 1500],
    tSpins: false,
  }),
  looks: {
    ...tetrisLooks,
    pieceF: piece('F', '#ff8a50', '#ffb380'),
    pieceG: piece('G', '#42a5f5', '#1f5fa8'),
    pieceN: piece('N', '#c6e34d', '#d6f5a8'),
    pieceM: piece('M', '#d94fd5', '#9c4a7c'),
    pieceP: piece('P', '#ffe066', '#f0e442'),
    pieceQ: piece('Q', '#9575ff', '#5b4fc4'),
    pieceR: piece('R', '#f8bbd0', '#a86a00'),
    pieceV: piece('V', '#bcaaa4', '#b8b8b8'),
    pieceW: piece('W', '#eceff1', '#ffffff'),
  },
  game: (options) => tetris(options),
});
