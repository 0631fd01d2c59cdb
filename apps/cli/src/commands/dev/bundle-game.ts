// A build holds only the author's files. The libraries stay in the page, so a save is quick to build
// and to load, and the game shares them with the tools.

import { createHash } from 'node:crypto';
import { basename, resolve } from 'node:path';
import type { Plugin } from 'esbuild';
import { bundle, bundledLibraries } from '../../bundler/bundle.ts';
import { distPath } from '../../bundler/dist-path.ts';
import { browserModule, CARTRIDGES, libraries } from '../../bundler/libraries.ts';

/** The author's files as one script, which defines a `GameModule`. */
export interface GameBundle {
  /** A hash of the content. */
  id: string;
  code: string;
  /** The paths in it are relative to the working folder. */
  map: string;
  /** The libraries that it imports. */
  libraries: string[];
}

/** @param onRead - Gets each file that the build depends on, before it is read. */
export async function bundleGame(
  module: string,
  onRead: (path: string) => void,
): Promise<GameBundle> {
  const used = new Set<string>();
  const { code, map = '' } = await bundle(
    {
      stdin: {
        contents: `import * as game from ${JSON.stringify(module)}; $deliver(game);`,
        resolveDir: process.cwd(),
      },
      outfile: resolve('game.js'),
      format: 'esm',
      sourcemap: 'external',
      banner: {
        js: `document.currentScript.define(async ($libraries, $deliver) => { 'use strict';`,
      },
      footer: { js: '});' },
      // As in `arcade check`, `**` becomes a call that can be watched.
      supported: { 'exponent-operator': false, 'import-meta': false },
      plugins: [bundledLibraries([...libraries.keys()]), librariesOfPage(used, onRead)],
    },
    { onRead },
  );
  const id = createHash('sha256').update(code).update(map).digest('hex').slice(0, 16);
  return { id, code, map, libraries: [...used] };
}

/** Puts in place of each library a module with the same names, which takes them from the page. */
function librariesOfPage(used: Set<string>, onRead: (path: string) => void): Plugin {
  return {
    name: 'libraries-of-page',
    setup(bundler) {
      bundler.onLoad({ filter: /./, namespace: 'file' }, async ({ path }) => {
        if (path !== distPath('browser', basename(path))) return void onRead(path);
        const library = libraryOf(basename(path, '.js'));
        const names = Object.keys((await libraries.get(library)?.()) ?? { default: null });
        used.add(library);
        // Some names are reserved words.
        const contents = `const { ${names.map((name) => `${name}: _${name}`).join()} } =
          $libraries[${JSON.stringify(library)}];
          export { ${names.map((name) => `_${name} as ${name}`).join()} };`;
        return { contents };
      });
    },
  };
}

/** The name by which a module of dist/browser is imported. */
export function libraryOf(module: string): string {
  const library = [...libraries.keys()].find((name) => browserModule(name) === module);
  return library ?? CARTRIDGES + module.slice(browserModule(CARTRIDGES).length);
}
