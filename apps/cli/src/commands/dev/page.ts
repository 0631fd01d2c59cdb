import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { distPath } from '../../bundler/dist-path.ts';
import { browserModule, CARTRIDGES, DEVTOOLS, libraries } from '../../bundler/libraries.ts';
import { libraryOf } from './bundle-game.ts';

/** The page of the tools. Nothing of the author's is in its text. */
export interface DevPage {
  html: string;
  /** Its Content Security Policy, under which no text from a game can run as code. */
  policy: string;
  /** The files of dist/browser. */
  modules: readonly string[];
}

export function createDevPage(): DevPage {
  const modules = readdirSync(distPath('browser')).filter((file) => file.endsWith('.js'));
  const games = modules.filter((file) => file.startsWith(browserModule(CARTRIDGES)));
  const names = [
    DEVTOOLS,
    ...libraries.keys(),
    ...games.map((file) => libraryOf(file.slice(0, -3))),
  ];
  const imports = Object.fromEntries(names.map((name) => [name, `/lib/${browserModule(name)}.js`]));
  const importMap = JSON.stringify({ imports });
  const start = `import { startDevtools } from '${DEVTOOLS}'; startDevtools(document.getElementById('app'));`;
  const hashes = [importMap, start].map(
    (script) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  );
  const policy = `script-src 'self' blob: 'unsafe-eval' ${hashes.join(' ')}; object-src 'none'; base-uri 'none'; frame-ancestors 'none'`;
  const html = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark">
<link rel="icon" href="data:,">
<title>arcade dev</title>
<noscript>This page needs JavaScript. Turn it on, and load the page again.</noscript>
<div id="app"></div>
<script type="importmap">${importMap}</script>
<script type="module">${start}</script>
</html>
`;
  return { html, policy, modules };
}
