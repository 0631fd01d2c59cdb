/** What varies in the game of this benchmark. */
export interface Swarm {
  entities: number;
  color?: string;
  tickRate?: number;
  /** Stands for assets: so many characters of data in the file. */
  ballast?: number;
}

/** One file: entities that bounce about and are chased by the player. It draws 200 of them at most. */
export function swarmSource({
  entities,
  color = '#101020',
  tickRate = 60,
  ballast = 0,
}: Swarm): string {
  return `import { createRandom, randomFraction } from '@arcade/loop';
import { defineCartridge, defineRules, stick } from '@arcade/loop/cartridge';

const DATA = '${color.repeat(ballast / color.length)}';
const controls = { move: stick() };

export default defineCartridge({
  id: 'swarm',
  size: { width: 400, height: 300 },
  controls,
  game: () => defineRules({
    controls,
    tickRate: ${tickRate},
    init(seed) {
      const random = createRandom(seed);
      const upTo = (most: number) => most * randomFraction(random);
      const bats = Array.from({ length: ${entities} }, () => ({ x: upTo(400), y: upTo(300), vx: upTo(2), vy: upTo(2) }));
      return { bats, x: 200, hits: 0 };
    },
    step(state, [player], emit) {
      state.x += 3 * player.move.x;
      for (const bat of state.bats) {
        bat.x += bat.vx;
        bat.y += bat.vy;
        if (bat.x < 0 || bat.x > 400) bat.vx = -bat.vx;
        if (bat.y >= 0 && bat.y <= 300) continue;
        bat.vy = -bat.vy;
        if (Math.abs(bat.x - state.x) < 20) emit({ type: 'hit', hits: ++state.hits });
      }
    },
  }),
  draw(painter, { bats }, { tick }) {
    painter.rect(0, 0, 400, 300, { color: '${color}' });
    painter.text(DATA.charAt(tick), 200, 150, { color: '#ffffff' });
    for (const { x, y } of bats.slice(0, 200)) painter.rect(x, 10 + y, 3, 3, { color: '#ffd54f' });
  },
  bot: () => (state) => ({ move: { x: Math.sign(state.bats[0].x - state.x) } }),
});
`;
}
