export const galleryCss = /* css */ `
.gallery{--columns:2;--heads:2;--gap:.7em}
@media (min-width:40em){.gallery{--columns:3;--heads:4;--gap:1em}}
@media (min-width:64em){.gallery{--columns:5}}
.gallery>header p{flex-basis:100%;color:var(--dim);font-size:.95em}
.logo svg{display:block;width:min(17em,40vw);filter:drop-shadow(0 0 .7em #4dd0e140)}
.logo{font-size:1em}
.app .language{width:auto;padding:0 .6em;font-size:.9em;height:2.9em}
.cards{display:grid;grid-template-columns:repeat(min(var(--cards),var(--columns)),minmax(0,1fr));gap:var(--gap)}
.heads{grid-template-columns:repeat(var(--heads),minmax(0,1fr))}
.families{display:grid;grid-template-columns:repeat(var(--columns),minmax(0,1fr));gap:0 var(--gap)}
.families section{grid-column:span min(var(--cards),var(--columns));display:grid;grid-template-rows:auto 1fr}
.families h2{display:flex;align-items:center;gap:1em;margin:2.4em 0 1em;font:700 .85em var(--mono);letter-spacing:.16em;
text-transform:uppercase;color:var(--dim)}
.families h2::after{content:"";flex:1;border-top:1px solid var(--edge)}
.card{position:relative;overflow:hidden;padding-bottom:.8em;border:1px solid var(--edge);border-radius:.8em;
background:var(--card);transition:transform .15s,border-color .15s,box-shadow .15s}
.card:hover{transform:translateY(-.15em);border-color:var(--glow);box-shadow:0 .4em 2em #4dd0e130}
.card:has(:focus-visible){outline:.14em solid #fff;outline-offset:.16em}
.app .card a{outline:0}
.card a::after{content:"";position:absolute;inset:0;z-index:1}
.preview{position:relative;aspect-ratio:5/4;border:.5em solid var(--field);background:var(--field)}
.heads .preview{aspect-ratio:1}
.preview canvas{position:absolute;inset:0;margin:auto}
.card h3{margin:.7em .8em .25em;font:700 .95em/1.25 var(--mono)}
@media (min-width:64em){.heads h3{margin-inline:.65em;font-size:1.15em}}
.card p{display:-webkit-box;-webkit-box-orient:vertical;-webkit-line-clamp:3;overflow:hidden;margin:0 .95em;
font-size:.8em;line-height:1.35;color:var(--dim)}
.tags{position:absolute;inset:.5em .5em auto;display:flex;flex-wrap:wrap;justify-content:end;gap:.3em}
.tags span{padding:.2em .6em;border-radius:1em;background:var(--raised);color:var(--glow);font:700 .7em/1.4 var(--mono)}
.tags .best{color:var(--gold)}
.gallery footer{display:flex;flex-wrap:wrap;align-items:center;justify-content:center;gap:.8em;margin-top:2.5em}
@media (hover:none){.gallery footer span{display:none}}
`;
