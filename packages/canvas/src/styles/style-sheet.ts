// The reference lets other packages compile this source with no CSS types of their own.
// eslint-disable-next-line @typescript-eslint/triple-slash-reference
/// <reference path="./inline-css.d.ts" />
import base from './base.css?inline';
import game from './game.css?inline';
import levels from './levels.css?inline';
import online from './online.css?inline';
import overlay from './overlay.css?inline';
import playback from './playback.css?inline';
import touchControls from './touch-controls.css?inline';

export const gameStyles = /* @__PURE__ */ [base, game, touchControls, overlay].join('');
export const playbackStyles = playback;
export const onlineStyles = online;

/**
 * All the CSS of games and replays, for a page that passes `styles: false`. Every selector has a class
 * that begins with `arcade`, so the rest of a page keeps its styles.
 */
export const styleSheet: string = /* @__PURE__ */ [gameStyles, playback, online, levels].join('');
