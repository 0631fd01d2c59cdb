/**
 * The parts of Breakout: its rules, hooks and operations, levels as text, a bot, and its
 * presentation.
 *
 * @example
 * ```ts
 * import { breakout, breakoutOptions, breakoutPresentation, splitBall } from '@arcade/games/breakout';
 * import { defineCartridge } from '@arcade/loop/cartridge';
 *
 * export default defineCartridge({
 *   ...breakoutPresentation,
 *   id: 'breakout-twins',
 *   options: breakoutOptions,
 *   game: (options) =>
 *     breakout(options, {
 *       afterBreak({ state }, brick, { ball }) {
 *         if (brick.color === 'red') splitBall(state, ball, 0.5);
 *       },
 *     }),
 * });
 * ```
 *
 * @packageDocumentation
 */
export type { Skill } from '../paddle/bot.ts';
export { slantBall, splitBall } from './balls.ts';
export { breakoutBot } from './bot.ts';
export { brickArea, brickAt, countBricks, gridOf, layBricks, setBrick } from './bricks.ts';
export type { Brick, BrickColor, Layout } from './bricks.ts';
export type { BreakoutView } from './draw.ts';
export type { BreakoutEvent } from './events.ts';
export type { BreakoutContext, BreakoutHooks } from './hooks.ts';
export { parseLevels, tidyLevels, type Level } from './levels.ts';
export { breakoutLooks, breakoutOptions } from './options.ts';
export type { BreakoutOptions, PlayfieldOptions } from './options.ts';
export { paddleOf, resizePaddle } from './paddle.ts';
export { plainBreakout, type PlainBreakout } from './plain.ts';
export { breakoutPresentation, type BreakoutPresentation } from './presentation.ts';
export { breakout, Key, type BreakoutGame } from './rules.ts';
export type { BreakoutState } from './state.ts';
export type { PaddleRules } from '../paddle/paddle-rules.ts';
