import type { Cartridge } from '@arcade/loop/cartridge';
import { say } from '@arcade/shell';
import { bundle, bundledLibraries } from './bundle.ts';
import { withoutUnusedFeatures } from './features.ts';
import { pageLibraries } from './libraries.ts';

interface PageConfig {
  /** The absolute path of the cartridge's file, or its name as a library. With none, it has all games. */
  module?: string;
  /** The cartridge of that module. With it, the page has only the features that the game uses. */
  cartridge?: Cartridge;
  title: Cartridge['title'];
  /** The address to which the page reports an error that keeps it from starting. */
  reportTo?: string;
  /** Where others open the page. Its links lead there, also from a disk or a frame. */
  address?: string;
  /** The address of a score server. It may be relative to the page. */
  scores?: string;
  /** The content of `<meta>` tags, by their names. */
  meta?: Record<string, string | undefined>;
}

/** `isBuiltPage` knows the pages of earlier releases by these lines too, so they must stay. */
const BODY = `<noscript>This game needs JavaScript. Turn it on, and load this page again.</noscript>
<div id="app"></div>`;

/** Whether `buildPage` wrote this text. Git may have changed its line ends since. */
export function isBuiltPage(text: string): boolean {
  const page = text.replaceAll('\r\n', '\n');
  return page.includes(`${BODY}\n<script`) && page.trimEnd().endsWith('</script>\n</html>');
}

/** The web app with its games in it, as a page that needs no other file. */
export async function buildPage(config: PageConfig): Promise<string> {
  const { module, cartridge, title, reportTo, address, meta = {} } = config;
  const metaTags = Object.entries(meta).map(([name, content]) =>
    content === undefined ? '' : `<meta name="${name}" content="${asText(content)}">`,
  );
  const features = module && cartridge ? [await withoutUnusedFeatures(cartridge, module)] : [];
  const { code } = await bundle({
    stdin: { contents: entryScript(config), resolveDir: process.cwd() },
    format: 'esm',
    target: 'es2022',
    minify: true,
    plugins: [...features, bundledLibraries(pageLibraries)],
  });
  return `${head(say(title, 'en'))}
${address ? `<link rel="canonical" href="${asText(new URL(address).href)}">` : ''}${metaTags.join('')}
${BODY}
<script>${showLoadError(reportTo)}</script>
<script type="module">${asInlineScript(code)}</script>
</html>
`;
}

/** It imports only what the page uses. */
function entryScript({ module, scores }: PageConfig): string {
  const boards =
    scores === undefined
      ? 'const leaderboards = undefined;'
      : `import { leaderboardsAt } from '@arcade/web/leaderboard';
        const leaderboards = leaderboardsAt(${JSON.stringify(scores)});`;
  const start =
    module === undefined
      ? `import { startArcade } from '@arcade/web';
        import { cartridges } from '@arcade/games';
        import { fumen } from '@arcade/web/fumen';
        startArcade(document.getElementById('app'), cartridges, [fumen], leaderboards);`
      : `import { startGame } from '@arcade/web';
        import cartridge from ${JSON.stringify(module)};
        startGame(document.getElementById('app'), cartridge, leaderboards);`;
  return `${boards}\n${start}`;
}

/** A page that shows why a cartridge did not load. */
export function errorPage(message: string): string {
  return `${head(CANNOT_LOAD)}
<main role="alert" style="${ERROR_STYLE}">${CANNOT_LOAD}

${asText(message)}

Fix it, and load this page again.</main>
</html>
`;
}

const CANNOT_LOAD = 'The game did not load';
const ERROR_STYLE = 'margin:2rem;font:1.1rem/1.5 monospace;white-space:pre-wrap';

function head(title: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark">
<link rel="icon" href="data:,">
<title>${asText(title)}</title>`;
}

/** A script for the errors that only a browser meets, such as a use of Node's `process`. */
function showLoadError(reportTo: string | undefined): string {
  const report = `fetch('${reportTo}', { headers: { 'X-Error': encodeURIComponent(message.slice(0, 400)) } });`;
  return `addEventListener('error', ({ message }) => {
  const app = document.getElementById('app');
  if (app.hasChildNodes()) return;
  app.role = 'alert';
  app.style = '${ERROR_STYLE}';
  app.textContent = '${CANNOT_LOAD}\\n\\n' + message;
  ${reportTo ? report : ''}
});`;
}

function asText(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');
}

/**
 * esbuild escapes "</script". But after "<!--", a "<script" keeps the real end tag from counting.
 * This escape means the same letter in a string, a regular expression and a name.
 */
function asInlineScript(script: string): string {
  return script.replace(/(?<=<)s(?=cript)/gi, (s) => `\\u00${s.charCodeAt(0).toString(16)}`);
}
