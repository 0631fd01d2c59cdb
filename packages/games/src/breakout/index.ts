/**
 * Breakout as parts: its rules with their hooks and operations, levels as text, a bot, and its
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
 *       onBreak(state, brick, { ball }) {
 *         if (brick.color === 'red') splitBall(state, ball, 0.5);
 *       },
 *     }),
 * });
 * ```
 *
 * @packageDocumentation
 */
export type { Skill } from '../paddle/reflexes.ts';
export { breakoutBot } from './bot.ts';
export { brickArea, brickAt, countBricks, gridOf, layBricks, setBrick } from './bricks.ts';
export type { Brick, BrickColor, Layout } from './bricks.ts';
export type { BreakoutView } from './draw.ts';
export { paddleOf, resizePaddle, slantBall, splitBall } from './field.ts';
export type { BreakoutState, FieldOptions } from './field.ts';
export type { BreakoutHooks } from './hooks.ts';
export { parseLevels, tidyLevels, type Level } from './levels.ts';
export { breakoutLooks, breakoutOptions, type BreakoutOptions } from './options.ts';
export { breakoutPresentation, type BreakoutPresentation } from './presentation.ts';
export { breakout, Key, type BreakoutEvent, type BreakoutGame } from './rules.ts';
