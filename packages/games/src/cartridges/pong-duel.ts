import { pong, pongOptions, pongPresentation } from '@arcade/games/pong';
import { byScore, defineCartridge } from '@arcade/loop/cartridge';

export default defineCartridge({
  ...pongPresentation,
  id: 'pong-duel',
  title: { en: 'Pong Duel', es: 'Duelo de Pong' },
  instructions: {
    en: 'Two players, a paddle each. Every return speeds the ball up; the tips send it at an angle. Seven goals win.',
    es: 'Dos jugadores, una pala cada uno. Cada devolución acelera la bola; las puntas la desvían. Gana quien marque siete goles.',
  },
  options: pongOptions,
  game: (options) => pong(options),
  // A match between friends has a winner, but sets no record.
  ranking: { ...byScore, value: () => null },
});
