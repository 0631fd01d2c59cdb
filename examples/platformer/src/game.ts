import { byTime, defineCartridge, defineLevels, formatTime } from '@arcade/loop/cartridge';
import { HEIGHT, WIDTH } from './camera.ts';
import { draw } from './draw.ts';
import { feedback, music } from './feedback.ts';
import { levels } from './levels.ts';
import { createRules } from './rules.ts';
import { controls } from './state.ts';

export default defineCartridge({
  id: 'lamplighter',
  instructions: 'Carry your flame to the beacon, as fast as you can. Then race your own ghost.',
  levels: defineLevels(levels),
  game: ({ level }) => createRules(level),
  controls,
  ranking: byTime,
  progress: ({ hero }) => hero.x,
  size: { width: WIDTH, height: HEIGHT },
  draw: (painter, state, { game, ghost }) => draw(painter, state, game.level, ghost),
  hud: ({ tick, caught }, { game }) => [
    { label: 'Time', value: formatTime(tick) },
    { label: 'Fireflies', value: `${caught.length}/${game.level.fireflies.length}` },
  ],
  feedback,
  music: (state, { game }) => music(state, game.level),
});
