/**
 * The contract of a deterministic game, and what runs on it: random numbers, clone and hash, bots
 * and the frame loop.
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
export { clone } from './clone.ts';
export type { Bot, Emit, Game, Json, Outcome, Rules, Status } from './game.ts';
export { hash } from './hash.ts';
export { axis, readAxis } from './input.ts';
export { createLoop, type Loop, type LoopConfig } from './loop.ts';
export { createRandom, randomFraction, randomInt, shuffle, type Random } from './random.ts';
export { seatBot, type Seated } from './seat.ts';
