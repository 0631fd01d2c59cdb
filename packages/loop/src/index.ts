/**
 * The contract of a deterministic game, with seeded random numbers, `clone` and `hash` for states,
 * computer opponents and a frame loop.
 *
 * @example
 * ```ts
 * import { clone, createRandom, hash, randomInt } from '@arcade/loop';
 *
 * const state = { dice: createRandom(7), total: 0 };
 * const saved = clone(state);
 * state.total += 1 + randomInt(state.dice, 6);
 * saved.total += 1 + randomInt(saved.dice, 6);
 * console.log(hash(state) === hash(saved)); // true
 * ```
 *
 * @packageDocumentation
 */
export type { AssetStamp, Bot, Emit, Game, Outcome, Rules, Status } from './contract/game.ts';
export { axis, readAxis, type Input } from './contract/input.ts';
export { seatBot, type Seated } from './contract/seat-bot.ts';
export { createLatch, type Latch } from './contract/frame-loop/latch.ts';
export { createLoop, type Loop, type LoopConfig } from './contract/frame-loop/loop.ts';
export { constant } from './contract/state/constant.ts';
export { estimateBytes } from './contract/state/estimate-bytes.ts';
export { clone, hash } from './contract/state/exports.ts';
export type { Json } from './contract/state/json.ts';
export {
  createRandom,
  randomFraction,
  randomInt,
  shuffle,
  type Random,
} from './contract/state/random.ts';
