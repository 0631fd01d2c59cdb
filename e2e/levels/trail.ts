import { byTime, defineCartridge, defineLevels, defineRules } from '@arcade/loop/cartridge';
import { stick, type RichPainter } from '@arcade/loop/cartridge';

const controls = { run: stick() };
const levels = defineLevels([
  { name: 'meadow', length: 60 },
  { name: 'ice_cave', title: { en: 'Ice cave', es: 'Cueva de hielo' }, length: 200 },
  { name: 'peak', length: 90 },
]);

function drawRunner(painter: RichPainter, { x }: { x: number }): void {
  painter.rect(x, 40, 10, 20, { color: '#ff0000', key: 'runner' });
}

export default defineCartridge({
  id: 'trail',
  instructions: 'Run to the right.',
  size: { width: 160, height: 80 },
  controls,
  levels,
  ranking: byTime,
  game: ({ level }) =>
    defineRules({
      controls,
      init: () => ({ x: 0 }),
      step: (state, [player]) => void (state.x += player.run.x),
      outcome: ({ x }) => (x >= level.length ? 'won' : null),
    }),
  bot: () => () => ({ run: { x: 1, y: 0 } }),
  progress: ({ x }) => x,
  draw(painter, state, { game, ghost }) {
    painter.group({ x: 40 - state.x, key: 'camera' }, () => {
      painter.rect(0, 60, game.level.length + 10, 20, { color: '#336633' });
      ghost?.draw(painter, drawRunner);
      drawRunner(painter, state);
    });
  },
});
