/** The settings dialog, and fields everywhere. */
export const formCss = /* css */ `
.app dialog[open]{display:flex;flex-direction:column;width:min(44em,100% - 1em);max-width:none;max-height:min(44em,94%);
margin:max(3vh,50vh - 22em) auto auto;padding:0;border:1px solid var(--edge);border-radius:1em;background:var(--card);color:inherit;
box-shadow:0 1.5em 4em #000}
.app dialog::backdrop{background:#06070ea0}
.dialog-top{display:flex;flex-wrap:wrap;align-items:center;gap:0 1.5em;padding:.4em .5em 0 1.2em;border-bottom:1px solid var(--edge)}
.dialog-top h2{font:800 1em var(--mono);letter-spacing:.1em;text-transform:uppercase}
.app .dialog-top .arcade-tool{margin:0 0 .4em auto}
.tabs{display:flex;align-self:end}
.tabs button{padding:.8em .9em;border:0;border-bottom:.18em solid #0000;background:none;color:var(--dim);font-size:.9em;font-weight:600}
.app .tabs button{outline-offset:-.2em;border-radius:.5em .5em 0 0}
.tabs [aria-pressed=true]{border-color:var(--glow);color:var(--ink)}
@media (max-width:36em){.tabs{order:1;flex:1 0 100%;margin-left:-.7em}.tabs button{flex:auto;padding-inline:0}}
.sheet{display:grid;gap:.8em;overflow:auto;padding:1.1em 1.2em}
.sheet>.arcade-button{justify-self:start}
.fields{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(18em,100%),1fr));gap:0 2em;font-size:.9em}
.row{display:flex;flex-wrap:wrap;align-items:center;justify-content:space-between;gap:.4em .8em;min-height:3.1em;padding:.35em 0;
border:0;border-bottom:1px solid var(--raised);background:none;text-align:left}
.row>label{flex:1 1 0}
.row[data-changed]>label{color:var(--gold)}
button.row:hover,.row[data-waiting]{color:var(--glow)}
.row.long{grid-column:1/-1;padding:.6em 0}
.row.long textarea{order:1;width:100%;resize:vertical;line-height:1.25}
.row>.mistake{order:2;flex-basis:100%}
.app .mistake{font-size:.875em;color:var(--alert);overflow-wrap:anywhere}
.app :where(input,select,textarea){width:8em;padding:.4em .55em;border:1px solid #46507f;border-radius:.45em;background:var(--field);
font-family:var(--mono);accent-color:var(--glow)}
.app [type=number]{width:6em}
.app [type=checkbox]{width:1.4em;height:1.4em;cursor:pointer}
.app [type=color]{width:3.4em;height:2.2em;padding:.1em .2em;cursor:pointer}
.app [aria-invalid=true]{border-color:var(--alert)}
`;
