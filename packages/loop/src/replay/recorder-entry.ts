/**
 * The part of `@arcade/loop/replay` that records a game. With code splitting, esbuild loads at once all
 * that an entry point exports and any chunk uses. Import this smaller one to record from the start, and
 * load the code that encodes and plays replays later.
 *
 * @example
 * ```ts
 * import snake from '@arcade/games/cartridges/snake';
 * import { createRecorder } from '@arcade/loop/recorder';
 *
 * const recorder = createRecorder(snake.create(), 7);
 * recorder.record([0]);
 * console.log(recorder.ticks); // 1
 * ```
 *
 * @packageDocumentation
 */
export { createRecorder } from './recorder.ts';
export { replayLimits } from './replay.ts';
