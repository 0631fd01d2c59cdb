import { build as esbuild } from 'esbuild';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build as vite } from 'vite';
import { emptyFolder } from '../commands.ts';
import { repo } from '../machine.ts';

const PAGE = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
  <link rel="icon" href="data:,"><body style="margin:0;height:100vh"><script type="module" src="main.js"></script>`;

/** Builds a user's page that mounts one game, with code splitting. Returns its folder. */
export async function buildMountPage(bundler: 'vite' | 'esbuild', game: string) {
  const outDir = join(emptyFolder(), 'site');
  const resolveDir = join(repo, 'e2e');
  const contents = `import { mount } from '@arcade/canvas';
    import game from '@arcade/games/cartridges/${game}';
    window.game = mount(document.body, game);`;
  mkdirSync(outDir);
  if (bundler === 'esbuild') {
    await esbuild({
      ...{ stdin: { contents, resolveDir }, outdir: outDir, entryNames: 'main' },
      ...{ bundle: true, minify: true, splitting: true, format: 'esm' },
    });
  } else {
    const input = join(resolveDir, 'main.js');
    const entry = {
      name: 'entry',
      resolveId: (id: string) => (id === input ? id : null),
      load: (id: string) => (id === input ? contents : null),
    };
    const output = { entryFileNames: 'main.js' };
    await vite({
      ...{ configFile: false, root: resolveDir, base: './', logLevel: 'error', plugins: [entry] },
      build: { outDir, emptyOutDir: false, rolldownOptions: { input, output } },
    });
  }
  writeFileSync(join(outDir, 'index.html'), PAGE);
  return outDir;
}
