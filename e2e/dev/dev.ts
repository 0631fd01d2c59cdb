import { once } from 'node:events';
import type { User } from '../cli/arcade.ts';

/** Runs `arcade dev` on a free port. */
export async function startDev(user: User, ...args: string[]) {
  const { child, output, ended } = user.start(['dev', ...args, '--port', '0']);
  await Promise.race([once(child.stdout, 'data'), ended]);
  if (output.out === '') throw new Error(output.err);
  return { address: output.out.trimEnd(), child, output, ended };
}

/** A game in which `x` rises by SPEED in each tick with Space held. Its `step` is line 16. */
export function walker({
  speed = 1,
  color = '#ff0000',
  top = '',
  state = '',
  step = '',
  more = '',
  players = 1,
} = {}) {
  return `import { button, defineCartridge, defineRules } from '@arcade/loop/cartridge';
import { integer } from '@arcade/loop/options';
${top}
const SPEED: number = ${speed};
const controls = { go: button() };
export default defineCartridge({
  id: 'walker',
  size: { width: 100, height: 50 },
  controls,
  options: { bonus: integer(0, { min: 0, max: 9 }) },
  game: ({ bonus }) => defineRules({
    controls, players: ${players},
    init: () => ({ x: 0, ticks: 0, ${state} }),
    step(state, players, emit) {
      state.ticks++;
      ${step}
      for (const { go } of players) if (go.held) state.x += SPEED + bonus;
    },
    score: ({ x }) => x,
  }),
  draw: (painter) => painter.rect(0, 0, 100, 50, { color: '${color}' }),
  ${more}
});
`;
}
