import { pong, pongBot, soloPongOptions, soloPongPresentation } from '@arcade/games/pong';
import { seatBot } from '@arcade/loop';
import { defineCartridge } from '@arcade/loop/cartridge';

export default defineCartridge({
  ...soloPongPresentation,
  id: 'pong',
  instructions: {
    en: 'You have the left paddle. Every return scores and speeds the ball up; the tips send it at an angle. Seven goals win.',
    es: 'Llevas la pala izquierda. Cada devolución puntúa y acelera la bola; las puntas la desvían. Gana quien marque siete goles.',
  },
  options: soloPongOptions,
  game: ({ strength, ...options }) => seatBot(pong(options), pongBot(options, strength)),
});
