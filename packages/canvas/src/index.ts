/**
 * Puts a cartridge on any web page, with its screens, keyboard, touch, gamepads and sound.
 *
 * @example
 * ```ts browser
 * import { mount } from '@arcade/canvas';
 * import tetris from '@arcade/games/cartridges/tetris';
 *
 * const game = mount(document.body, tetris, {
 *   onGameOver: (status) => console.log(status.scores),
 * });
 * addEventListener('hashchange', () => game.unmount());
 * ```
 *
 * @packageDocumentation
 */
export { mount, type MountConfig, type MountedGame, type Online } from './mount.tsx';
export { mountReplay } from './mount-replay.ts';
export type { MountedReplay, ReplayConfig } from './ui/replay-root.tsx';
export type { Mounted } from './ui/root.tsx';
export type { DirectServers } from '@arcade/online/webrtc';
export { playOnline, type OnlineConfig } from './play-online.tsx';
export type { ProgressConfig } from './ui/add-ons/add-on.ts';
export type { DisplayConfig, Slots } from './ui/config.ts';
export type { Frame, Renderer, RendererFactory } from './renderer/custom-renderer.ts';
export { gameStyles } from './styles/game-styles.ts';
export { styleSheet } from './styles/style-sheet.ts';

// The parts, for a page with screens of its own.
export { createSpeaker, type Speaker } from './audio/speaker.ts';
export { attachDevices, attachLatches, type Devices, type DevicesConfig } from './input/devices.ts';
export { createGamepadReader } from './input/gamepad-reader.ts';
export type { GamepadChange, GamepadMap, GamepadMaps } from './input/gamepad-changes.ts';
export { createCanvasRenderer, fitScale } from './renderer/canvas-renderer.ts';
export { createFrameProgress } from './renderer/frame-progress.ts';
export type { CanvasRenderer, CanvasRendererConfig } from './renderer/canvas-renderer.ts';
export { feature, type Feature } from './features/feature.ts';
export { useFeature } from './features/use-feature.ts';
