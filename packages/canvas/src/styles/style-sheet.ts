import { gameStyles } from './game-styles.ts';
import levels from './levels.css?inline';
import online from './online.css?inline';
import playback from './playback.css?inline';
import touchControls from './touch-controls.css?inline';

/**
 * All the CSS of games and replays, for a page that passes `styles: false`. Every selector has a class
 * that begins with `arcade`, so the rest of a page keeps its styles.
 */
export const styleSheet: string = /* @__PURE__ */ [
  gameStyles,
  touchControls,
  playback,
  online,
  levels,
].join('');
