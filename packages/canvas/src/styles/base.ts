import { FIELD_COLOR, MONOSPACE } from '../theme.ts';

/** The look: colours, letters and buttons. Lengths are in em, so all of it grows with the screen. */
export const baseCss = /* css */ `
.arcade{--night:#06070e;--field:${FIELD_COLOR};--card:#121629;--raised:#1c2240;--edge:#2b3358;
--ink:#e9ecfa;--dim:#a0a9cf;--glow:#4dd0e1;--gold:#ffd54f;--alert:#ff8a9b;--mono:${MONOSPACE};
color-scheme:dark;color:var(--ink);background:var(--night);text-align:left;
font:400 max(1rem,1.6vmin)/1.45 system-ui,sans-serif;-webkit-tap-highlight-color:transparent}
.arcade *{box-sizing:border-box}
.arcade :where(h1,h2,h3,p,ul,ol,dl,dd){margin:0;padding:0;color:inherit}
.arcade :where(ul,ol){list-style:none}
.arcade :where(button,input,select,textarea){font:inherit;color:inherit;margin:0}
.arcade :where(button){cursor:pointer;touch-action:manipulation}
.arcade :focus-visible{outline:.14em solid #fff;outline-offset:.16em}
.arcade kbd{display:inline-block;min-width:1.75em;padding:0 .4em;border:1px solid var(--edge);
border-bottom-width:.18em;border-radius:.35em;background:var(--raised);color:var(--ink);
font:600 .9em/1.5 var(--mono);text-align:center;white-space:nowrap}
.arcade-label{font:700 .72em/1.4 var(--mono);letter-spacing:.12em;text-transform:uppercase;color:var(--dim)}
.arcade .arcade-note{font-size:.875em;color:var(--dim)}
.arcade-unseen{position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%);white-space:nowrap}
.arcade-icon{flex:none;width:1.25em;height:1.25em;fill:none;stroke:currentColor;stroke-width:2;
stroke-linecap:round;stroke-linejoin:round}
.arcade .arcade-button{display:inline-flex;align-items:center;justify-content:center;gap:.5em;
min-height:2.9em;padding:.4em .9em;border:1px solid var(--edge);border-radius:.6em;background:var(--raised);
color:var(--ink);font-size:.875em;font-weight:600;line-height:1.2;text-decoration:none;
transition:background .12s,border-color .12s}
.arcade .arcade-button:disabled{opacity:.45;pointer-events:none}
.arcade .arcade-main{border:0;background:linear-gradient(#7fe6f3,#36bfd3);color:#04141a;
font:800 1.05em/1.2 var(--mono);letter-spacing:.1em;box-shadow:0 .2em 1.4em #4dd0e150}
.arcade .arcade-tool{display:inline-grid;place-items:center;flex:none;width:2.6em;height:2.6em;padding:0;border:0;
border-radius:.6em;background:none;color:var(--dim);text-decoration:none}
.arcade .arcade-tool[aria-pressed=true]{color:var(--gold)}
@media (hover:hover){
.arcade .arcade-button:not(.arcade-main):hover{border-color:var(--glow);background:#242c52}
.arcade .arcade-main:hover{filter:brightness(1.1)}
.arcade .arcade-tool:hover{background:var(--raised);color:var(--ink)}}
@media (prefers-reduced-motion:reduce){.arcade *{animation:none!important;transition:none!important}}
`;
