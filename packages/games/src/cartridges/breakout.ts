import { breakout, breakoutOptions, breakoutPresentation } from '@arcade/games/breakout';
import { defineCartridge } from '@arcade/loop/cartridge';

export default defineCartridge({
  ...breakoutPresentation,
  id: 'breakout',
  title: 'Paddle Ball',
  instructions: {
    en: 'Drag the paddle to keep the ball in play, and break every brick. The farther from its centre the ball lands, the wider it flies.',
    es: 'Arrastra la pala para mantener la bola en juego y rompe todos los ladrillos. Cuanto más lejos del centro caiga la bola, más abierta saldrá.',
  },
  options: breakoutOptions,
  game: (options) => breakout(options),
});
