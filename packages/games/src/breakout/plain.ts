import type { Bot } from '@arcade/loop';
import type { Pace } from '@arcade/loop/cartridge';
import { simplePhysics } from '@arcade/physics';
import { createBreakoutBot } from './bot.ts';
import { breakoutOptions, type BreakoutOptions } from './options.ts';
import { presentationWithoutBot, type BreakoutPresentation } from './presentation.ts';
import { createBreakout, type BreakoutGame } from './rules.ts';
import type { BreakoutState } from './state.ts';

/** Every part of a cartridge except its id, revision and texts. */
export interface PlainBreakout extends Omit<BreakoutPresentation, 'bot'> {
  options: typeof breakoutOptions;
  game: (options: BreakoutOptions, revision: number) => BreakoutGame;
  bot: (game: Pick<BreakoutGame, 'options' | 'physics'>, pace: Pace) => Bot<BreakoutState>;
}

/**
 * Breakout with no hooks, to spread into a cartridge. Nothing can add to its world, so it runs on
 * `simplePhysics`, and its page is smaller.
 */
export const plainBreakout: PlainBreakout = /* @__PURE__ */ Object.assign(
  {
    options: breakoutOptions,
    game: (options, revision) => createBreakout(simplePhysics, options, {}, { revision }),
    bot: ({ physics, options }, pace) => createBreakoutBot(physics.predictPath, options, pace),
  } as Pick<PlainBreakout, 'options' | 'game' | 'bot'>,
  presentationWithoutBot,
);
