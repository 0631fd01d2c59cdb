/**
 * Pong, Breakout, Tetris and their variants, as cartridges.
 *
 * @example
 * ```ts
 * import { cartridges } from '@arcade/games';
 *
 * for (const cartridge of cartridges) {
 *   const game = cartridge.create();
 *   const state = game.init(7);
 *   for (let tick = 0; tick < 600; tick++) game.step(state, [0, 0]);
 *   console.log(game.id, game.status(state).scores);
 * }
 * ```
 *
 * @packageDocumentation
 */
export { cartridges } from './catalogue.ts';
