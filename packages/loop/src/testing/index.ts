/**
 * One conformance suite for any game: the same seed gives the same game, a rollback on every tick
 * changes nothing, the state is plain JSON, `emit` changes nothing, random inputs break nothing,
 * and nothing moves after the end.
 *
 * @example
 * ```ts
 * import type { Game } from '@arcade/loop';
 * import { checkGame } from '@arcade/loop/testing';
 *
 * const dice: Game<{ total: number }> = {
 *   id: 'dice',
 *   revision: 1,
 *   players: 1,
 *   tickRate: 60,
 *   options: {},
 *   init: () => ({ total: 0 }),
 *   step: (state) => void (state.total += Math.ceil(Math.random() * 6)),
 *   isOver: () => false,
 *   status: ({ total }) => ({ over: false, scores: [total], outcomes: [null], stats: {} }),
 * };
 * console.log(checkGame(dice).faults[0]?.message);
 * // Math.random (tick 1 of seed 1, at state.total): step calls Math.random, which the seed…
 * ```
 *
 * @packageDocumentation
 */
export { checkGame, type CheckConfig, type Report } from './check.ts';
export type { Fault, FaultKind } from './fault.ts';
