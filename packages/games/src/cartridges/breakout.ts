import { plainBreakout } from '@arcade/games/breakout';
import { defineCartridge } from '@arcade/loop/cartridge';

export default defineCartridge({
  ...plainBreakout,
  id: 'breakout',
  revision: 3,
  title: 'Paddle Ball',
  instructions: {
    en: 'A Breakout: keep the ball in play, and break every brick. The paddle’s tips send the ball wide.',
    es: 'Un Breakout: mantén la bola en juego y rompe los ladrillos. Las puntas de la pala desvían la bola.',
  },
});
