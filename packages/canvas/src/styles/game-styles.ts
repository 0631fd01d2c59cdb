// The reference lets other packages compile this source with no CSS types of their own.
// eslint-disable-next-line @typescript-eslint/triple-slash-reference
/// <reference path="./inline-css.d.ts" />
import base from './base.css?inline';
import game from './game.css?inline';
import overlay from './overlay.css?inline';

/** What every game needs. Any other part adds its own styles. */
export const gameStyles = /* @__PURE__ */ [base, game, overlay].join('');
