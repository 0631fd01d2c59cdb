/**
 * A conformance suite for any game. It checks that the same seed gives the same game, that the
 * state is plain JSON, that rollbacks and listeners change nothing, that random inputs cause no
 * error, and that the state stays the same after the end.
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
 * // Math.random (tick 1 of seed 1, at state.total): step calls Math.random, which does not…
 * ```
 *
 * @packageDocumentation
 */
export { checkGame, type CheckConfig, type Report } from './check-game.ts';
export type { Fault, FaultKind } from './fault.ts';
export { monitorGame, monitorLoad, type GameMonitor, type MonitorConfig } from './monitor.ts';
