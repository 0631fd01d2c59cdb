// The reference lets other packages compile this source with no CSS types of their own.
// eslint-disable-next-line @typescript-eslint/triple-slash-reference
/// <reference path="./inline-css.d.ts" />
import base from './base.css?inline';
import game from './game.css?inline';
import overlay from './overlay.css?inline';

/**
 * The part of `styleSheet` that every game needs: colours, buttons and screens. A page may use it for
 * screens of its own. Touch controls, replays, levels and online play add their styles when they show.
 */
export const gameStyles: string = /* @__PURE__ */ [base, game, overlay].join('');
