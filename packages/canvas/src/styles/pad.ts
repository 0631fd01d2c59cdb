import { roleNames } from '@arcade/shell';

/** The buttons for thumbs: under the field, or beside it where the cabinet is wide. */
export function padCss(): string {
  const byRole = Object.keys(roleNames).map(
    (role) =>
      `.arcade-pad:is([data-layout=cross],[data-layout=all]) [data-role=${role}]{grid-area:${role}}`,
  );
  return /* css */ `
.arcade-pad{--key:min(3.6em,15cqw);--gap:.4em;display:grid;grid-auto-columns:var(--key);align-content:end;
gap:0 var(--gap);padding:.2em .1em}
.arcade-pad[data-side=left]{grid-area:left}
.arcade-pad[data-side=right]{grid-area:right;margin-left:auto}
.arcade-pad button{display:grid;place-items:center;height:var(--key);margin-top:var(--gap);padding:0;
border:1px solid var(--edge);border-radius:calc(var(--key)*.3);background:#1c2240cc;touch-action:none}
.arcade-pad button:active{background:var(--glow);color:var(--night)}
.arcade-pad .arcade-icon{width:1.6em;height:1.6em}
.arcade-pad :is([data-role=turn],[data-role=action]){border-color:#4dd0e180;color:var(--glow)}
.arcade-pad[data-layout=left] [data-role=left]{grid-area:1/1}
.arcade-pad[data-layout=left] [data-role=right]{grid-area:1/2}
.arcade-pad[data-layout=left] [data-role=down]{grid-area:2/1/3/3}
.arcade-pad[data-layout=right]{grid-template-rows:auto auto;grid-auto-flow:column;direction:rtl;margin-right:0}
.arcade-pad[data-layout=right] [data-role=turn]{grid-area:1/1}
.arcade-pad[data-layout=right] [data-role=action]{grid-area:2/1}
.arcade-pad[data-layout=cross]{grid-template-areas:". up ." "left down right"}
.arcade-pad[data-layout=cross]:last-child{grid-column:1/-1;justify-content:center}
.arcade-pad[data-layout=all]{--key:min(3em,14cqw);--gap:.3em;
grid-template-areas:". up ." "swap flip action" "turnBack turn turn" "left down right"}
${byRole.join('')}
@container arcade (min-aspect-ratio:5/4){
.arcade-pad{padding:.2em .4em}
.arcade-pad[data-layout=right]{grid-template-rows:auto auto auto}
.arcade-pad[data-layout=right] [data-role=turn]{grid-row:2}
.arcade-pad[data-layout=right] [data-role=action]{grid-row:3}
.arcade-pad[data-layout=right] [data-role=turnBack]{grid-area:2/2}
.arcade-pad[data-layout=right] [data-role=flip]{grid-area:3/2}
.arcade-pad[data-layout=cross]:last-child{grid-column:left}
.arcade-pad[data-layout=all]{grid-template-areas:"up up" "swap flip" "turnBack turn" "left right" "down action"}}
`;
}
