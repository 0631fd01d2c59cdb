/** The field and its HUD. The cabinet's size decides the layout. */
export const stageCss = /* css */ `
.arcade-cabinet{container:arcade/size;width:100%;height:100%}
.arcade .arcade-stage{position:relative;display:flex;flex-direction:column;height:100%;overflow:hidden;
isolation:isolate;outline:0;background:radial-gradient(90% 70% at 50% 40%,#131834,var(--night))}
.arcade-top{z-index:2;display:flex;align-items:center;gap:.25em;padding:.2em .4em;pointer-events:none}
.arcade-top>*{pointer-events:auto}
.arcade-tools{display:flex;align-items:center;margin-left:auto}
.arcade-area{flex:1;min-height:0;display:grid;grid-template:"field field" minmax(0,1fr) "left right" auto/auto auto;
padding:0 .4em .6em;user-select:none;-webkit-user-select:none}
.arcade-stage[data-screen=playing] .arcade-area{touch-action:none}
.arcade-field{grid-area:field;display:flex;flex-direction:column;gap:.6em;min-width:0;min-height:0}
.arcade-room{--rim:min(.4em,1cqmin);flex:1;position:relative;margin:var(--rim)}
.arcade-frame{position:absolute;inset:0;margin:auto;width:var(--width);height:fit-content}
.arcade-frame canvas{display:block;width:var(--width);height:var(--height);max-width:none;border-radius:.2em;
box-shadow:0 0 0 var(--rim) var(--field),0 0 0 calc(var(--rim) + 1px) var(--edge),0 0 3em var(--rim) #4dd0e11a}
.arcade-figures dd{font:700 1.5em/1.15 var(--mono);font-variant-numeric:tabular-nums;white-space:nowrap}
.arcade-figures>:first-child dd{color:var(--gold)}
.arcade-bar{height:2.5em;padding-bottom:var(--rim);display:flex;justify-content:center}
.arcade-bar .arcade-figures{flex:1 0 auto;display:flex;align-items:center;justify-content:space-around;gap:1em}
.arcade-bar .arcade-figures div{display:flex;align-items:baseline;gap:.55em;white-space:nowrap}
.arcade-bar dd{font-size:1.35em}
.arcade-panel{position:absolute;container-type:size;display:flex;flex-direction:column;justify-content:space-between;overflow:hidden}
.arcade-panel>*{--letters:min(11cqw,96cqh/(var(--figures)*3.45 + var(--keys)*1.25))}
.arcade-panel .arcade-figures{display:grid;gap:.7em;font-size:max(9px,var(--letters))}
.arcade-panel .arcade-label{font-size:max(9px,.72em)}
.arcade-legend{display:flex;flex-wrap:wrap;justify-content:center;gap:.4em 2.5em;font-size:.8em;color:var(--dim)}
.arcade-legend ul{display:flex;flex-wrap:wrap;justify-content:center;align-items:center;gap:.4em 1.2em}
.arcade-legend li{display:flex;align-items:center;gap:.5em}
.arcade-legend .arcade-label{font-size:.9em;color:var(--glow)}
.arcade-keys{display:flex;gap:.2em}
.arcade-panel .arcade-legend{flex-direction:column;flex-wrap:nowrap;font-size:calc(var(--letters)*.68)}
.arcade-panel .arcade-legend ul{display:grid;grid-template-columns:auto 1fr;gap:.25em .6em;line-height:1.1}
.arcade-panel .arcade-legend li{display:contents}
.arcade-panel .arcade-legend .arcade-label{display:block;grid-column:1/-1}
.arcade-panel kbd{flex:1}
.arcade-panel .arcade-keys>:not(:first-child){display:none}
@container (max-height:280px) or (max-width:100px){
.arcade-panel .arcade-legend{display:none}
.arcade-panel>*{--keys:0}}
.arcade [data-touch] .arcade-panel>*{--keys:0}
.arcade [data-touch] .arcade-legend{display:none}
@container arcade (max-width:30em){
.arcade-bar .arcade-figures{gap:.8em;font-size:.85em}
.arcade-bar .arcade-figures div{flex-direction:column;align-items:center;gap:0}
.arcade-bar{height:2.8em}}
@container arcade (min-aspect-ratio:5/4){
.arcade-area{grid-template:"left field right" minmax(0,1fr)/auto minmax(0,1fr) auto}}
@container arcade (min-aspect-ratio:5/3) and (max-height:30em){
.arcade-top{position:absolute;inset:0 0 auto;align-items:start}
.arcade-tools{flex-direction:column-reverse;align-items:end}
.arcade-area{padding:.3em;grid-template-columns:minmax(2.8em,auto) minmax(0,1fr) minmax(2.8em,auto)}
.arcade-stage:has([data-side=right]) .arcade-tools{flex-flow:row wrap;justify-content:end;width:5.3em}
.arcade-field>.arcade-legend{display:none}
.arcade-bar{height:2em}}
`;
