import { cartridges } from '@arcade/games';
import { hash } from '@arcade/loop';
import { parseOptions } from '@arcade/loop/options';
import type { World } from '@arcade/physics';
import { describe, expect, it } from 'vitest';

const TEN_MINUTES = 36_000;

/** The world of a paddle game, also behind a seated bot. */
function worldOf(state: unknown): World | undefined {
  const { world, game } = state as { world?: World; game?: unknown };
  return world ?? (game === undefined ? undefined : worldOf(game));
}

const played = cartridges.filter((cartridge) => cartridge.bot !== undefined);

describe.each(played)('the bots of $id', (cartridge) => {
  it.each([
    ['human', 1],
    ['full', 2],
  ] as const)('play to the end or for ten minutes at %s pace', (pace, seed) => {
    const game = cartridge.create();
    const state = game.init(seed);
    const bot = cartridge.bot!(game, pace);
    const memories = Array.from({ length: game.players }, (_, player) => bot.init(seed + player));
    const looks = parseOptions(cartridge.looks, {}, cartridge.id, 'look');
    const view = { game, looks, tick: 0, hints: false, say: () => '' };
    const { x: left = 0, y: top = 0, width, height } = cartridge.size(view);

    for (let tick = 0; tick < TEN_MINUTES && !game.isOver(state); tick++) {
      game.step(
        state,
        memories.map((memory, player) => bot.input(state, memory, player)),
      );
      for (const { x, y } of worldOf(state)?.balls ?? []) {
        const isInside = x >= left && x <= left + width && y >= top && y <= top + height;
        if (!isInside) expect.fail(`A ball is at (${x}, ${y}) in tick ${tick}.`);
      }
      // `hash` refuses NaN and Infinity.
      if (tick % 60 === 0) hash([state, memories]);
    }
    expect(() => hash([state, memories, game.status(state)])).not.toThrow();
    expect(Math.max(...game.status(state).scores)).toBeGreaterThan(0);
  });
});
