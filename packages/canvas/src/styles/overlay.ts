/** The screens over the game. */
export const overlayCss = /* css */ `
.arcade-overlay{position:absolute;inset:0;z-index:1;display:flex;overflow:auto;padding:3em .75em 1em;
background:#06070e80;-webkit-backdrop-filter:blur(.4em);backdrop-filter:blur(.4em)}
.arcade-card{display:grid;gap:1.3em;width:min(26em,100%);margin:auto;padding:1.6em 1.4em 1.4em;border:1px solid var(--edge);
border-radius:1em;background:#101427f2;box-shadow:0 1.5em 4em #0009;text-align:center;animation:arcade-rise .18s ease-out}
@keyframes arcade-rise{from{transform:translateY(.6em) scale(.98)}}
.arcade-story,.arcade-story>div{display:grid;gap:.9em;align-content:center;min-width:0;overflow-wrap:anywhere}
.arcade-story :is(div,p):empty{display:none}
.arcade-card h2{font:800 min(1.9em,8cqw)/1.1 var(--mono);letter-spacing:.08em;text-transform:uppercase;
text-shadow:0 0 .7em #4dd0e1aa}
.arcade-story p{font-size:.94em;color:#c9cfea}
.arcade-card .arcade-figures{display:flex;flex-wrap:wrap;justify-content:center;gap:.6em 1.8em}
.arcade-card .arcade-figures>:first-child{width:100%}
.arcade-card .arcade-figures>:first-child dd{font-size:2.8em}
.arcade-card .arcade-legend{flex-wrap:nowrap;gap:1em;padding:.9em;border-radius:.7em;background:var(--field);text-align:left}
.arcade-card .arcade-legend ul{flex:1;display:grid;justify-content:stretch;gap:.4em .8em;line-height:1.15}
.arcade-card .arcade-legend ul:only-child{grid-template-columns:auto auto}
.arcade-card .arcade-legend span{overflow-wrap:normal}
.arcade-stage:not([data-touch]) .arcade-gestures{display:none}
.arcade-story .arcade-gestures{font-size:.85em;color:var(--glow)}
.arcade-actions{display:flex;flex-wrap:wrap;gap:.5em;align-content:center}
.arcade-actions:empty{display:none}
.arcade .arcade-actions>*{flex:1 1 40%;min-width:fit-content;padding-inline:.6em;white-space:nowrap}
.arcade .arcade-actions>.arcade-main{flex-basis:100%}
@container arcade (max-height:30em) and (min-width:32em){
.arcade-overlay{padding:.6em 3.2em}
.arcade-card{grid-auto-flow:column;grid-template-columns:1fr;grid-auto-columns:19.5em;width:min(44em,100%);padding:1.1em;font-size:.9em}
.arcade-card h2{font-size:1.5em}
.arcade-story,.arcade-story>div{gap:.6em}}
@container arcade (max-height:26em) and (max-width:32em){
.arcade-overlay{padding:.5em}
.arcade-card{gap:.8em;padding:1em;font-size:.8em}}
`;
