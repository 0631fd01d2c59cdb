/** The app's frame, and the pages around a game. */
export const pageCss = /* css */ `
html{background:#06070e;overscroll-behavior:none}
.app{position:fixed;inset:0}
.app>main{height:100%}
.app :where(a){color:inherit;text-decoration:none}
.app .scroller{height:100%;overflow:auto;outline:0;padding:0 max(.75em,3vw,50% - 46em) 2em;
background:radial-gradient(70% 26em at 50% 0,#1a2150,#0000) local}
.scroller>header{display:flex;flex-wrap:wrap;align-items:center;justify-content:space-between;gap:.6em 0;padding:1.4em 0}
.scroller nav{display:flex;gap:.3em}
.heading{display:flex;align-items:center;gap:.3em;min-width:0}
.heading h1{overflow:hidden;font:700 .9em/2 var(--mono);letter-spacing:.1em;text-transform:uppercase;
text-overflow:ellipsis;white-space:nowrap}
.heading h1:first-child{margin-left:.7em}
.app .heading .arcade-button{flex:none;min-height:2.4em;margin-left:.5em}
.app .standing{font:700 .95em var(--mono);color:var(--gold)}
.app .record{justify-self:center;padding:.35em 1em;border-radius:2em;background:var(--gold);color:var(--night);
box-shadow:0 0 1.4em #ffd54f70}
.trouble{display:flex;padding:1em;overflow:auto}
.trouble h1{font:800 1.3em/1.2 var(--mono);letter-spacing:.06em;text-transform:uppercase}
.app code{padding:.6em;border-radius:.5em;background:var(--field);font:.9em var(--mono);color:var(--glow)}
.app .ping{margin:0 .5em;font:.72em/1.3 var(--mono);color:var(--dim);text-align:right;white-space:nowrap}
.ping b{display:block;color:var(--glow)}
.banner{position:absolute;inset:0;display:grid;place-items:center;padding:1em;pointer-events:none}
.app .banner p{max-width:22em;padding:1em 1.6em;border:1px solid var(--edge);border-radius:1em;background:#101427e6;text-align:center}
.banner b{display:block;font:800 4em/1.1 var(--mono);color:var(--gold)}

.toast{position:fixed;z-index:9;inset:auto .75em 1em;display:flex;align-items:center;gap:.7em;width:fit-content;max-width:40em;
margin:auto;padding:.6em 1.1em;border:1px solid var(--glow);border-radius:.7em;background:var(--raised);font-size:.9em;
box-shadow:0 .5em 2em #000;overflow-wrap:anywhere}
.toast:not(:has(input)){pointer-events:none}
.toast:empty{opacity:0}
.app .link{width:100%;min-width:8em;font-size:.85em}

.transport{display:flex;flex-wrap:wrap;align-items:center;gap:.2em .7em;width:min(56em,100%);margin:0 auto;padding:0 .7em .6em}
.transport>div{display:flex;align-items:center}
.app .transport .arcade-tool{width:2.3em;color:var(--ink)}
.transport .clock{margin-left:.5em;font:.85em var(--mono);color:var(--dim)}
.app .transport select{width:4.6em}
.transport .proof{flex:1 1 8em;font-size:.85em;color:var(--dim)}
.transport .proof[data-valid=true]{color:#8fdc94}
.transport .proof[data-valid=false]{color:var(--alert)}
.app .transport input{flex:1 0 100%;height:1.6em;padding:0;border:0;appearance:none;cursor:pointer;
background:linear-gradient(90deg,var(--glow) var(--played),#47528a 0 var(--loaded),var(--raised) 0) center/100% .3em no-repeat}
${['-webkit-slider-thumb', '-moz-range-thumb'].map((thumb) => `.transport input::${thumb}{appearance:none;width:1em;height:1em;border:0;border-radius:50%;background:#fff}`).join('')}
@container arcade (max-width:30em){.app .transport select{margin-left:auto}.transport .proof{flex-basis:35%}}
@container arcade (min-aspect-ratio:5/3) and (max-height:30em){
.heading h1{position:absolute;width:1px;clip-path:inset(50%)}
.app .ping{order:1}
.transport{padding-bottom:.2em;font-size:.85em}}

.records .heading h1{font-size:1.2em}
.records main{display:grid;grid-template-columns:repeat(auto-fill,minmax(min(19em,100%),1fr));gap:1em;align-items:start}
.records section{padding:1em .6em .6em;border:1px solid var(--edge);border-radius:.8em;background:var(--card)}
.records h2{margin:0 .6em .5em;font:700 1em var(--mono);letter-spacing:.08em;text-transform:uppercase}
.records li button{position:relative;display:grid;grid-template-columns:1.6em 1fr auto auto;align-items:center;gap:.7em;width:100%;
padding:.55em .6em;border:0;border-radius:.5em;background:none;color:var(--dim);text-align:left}
.records li button:hover{background:var(--raised)}
.records b{font:700 1.1em var(--mono);color:var(--ink)}
.records li:first-child b{color:var(--gold)}
.records time{font-size:.85em}
.records .none{grid-column:1/-1;max-width:28em;margin:18vh auto 0;color:var(--dim);text-align:center}
`;
