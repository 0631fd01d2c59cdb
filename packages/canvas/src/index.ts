/**
 * Puts a cartridge on any web page, with its screens, keyboard, touch, gamepads and sound.
 *
 * @example
 * ```ts browser
 * import { mount } from '@arcade/canvas';
 * import { cartridges } from '@arcade/games';
 *
 * const tetris = cartridges.find(({ id }) => id === 'tetris')!;
 * const game = mount(document.body, tetris, {
 *   onGameOver: (status) => console.log(status.scores),
 * });
 * addEventListener('hashchange', () => game.unmount());
 * ```
 *
 * @packageDocumentation
 */
export { mount, type MountConfig, type Mounted } from './mount.tsx';
