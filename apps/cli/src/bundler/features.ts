import type { Cartridge } from '@arcade/loop/cartridge';
import type { Plugin } from 'esbuild';
import { bundle, bundledLibraries } from './bundle.ts';
import { pageLibraries } from './libraries.ts';
import { maySeatSeveral } from './seats.ts';
import { drawsFewShapes } from './trial-run.ts';

/** What is known of the one game of a page. */
interface PageGame {
  cartridge: Cartridge;
  /** All of its code that can run, minified. Of `@arcade/loop`, it has only the imported names. */
  code: string;
}

const DRAWS_SPRITES = /sprite|draw(Tiles|Level|Layer)/i;

/**
 * For each file `<name>.feature.ts` of the host: whether a game may need it. A wrong "no" breaks the
 * game, and a wrong "yes" only costs bytes. A feature that is not listed is in every page.
 */
const FEATURES: Readonly<Record<string, (game: PageGame) => boolean>> = {
  fonts: ({ code }) => /\bfont\b/.test(code),
  ghosts: ({ cartridge }) => cartridge.ranking.unit === 'ticks',
  levels: ({ cartridge }) => cartridge.levels !== undefined,
  cursor: ({ code }) => /\bpointer\b(?!:)/.test(code),
  online: ({ cartridge, code }) => maySeatSeveral(cartridge, code),
  samples: ({ code }) => /\bsample\b/.test(code),
  sprites: ({ code }) => DRAWS_SPRITES.test(code),
  // Without it a game only draws more slowly. One with sprites or a camera may be large anywhere.
  webgl: ({ cartridge, code }) =>
    DRAWS_SPRITES.test(code) || /\.group\(/.test(code) || !drawsFewShapes(cartridge),
};

/** Leaves out of a page the features of the host that its game cannot use. */
export async function withoutUnusedFeatures(cartridge: Cartridge, module: string): Promise<Plugin> {
  const game = { cartridge, code: await codeOf(module) };
  return {
    name: 'arcade-features',
    setup(bundler) {
      // In dist/browser, the name of such a file ends with a hash.
      bundler.onResolve({ filter: /\.feature-\w+\.js$/ }, ({ path, kind }) => {
        const name = /([\w-]+)\.feature-/.exec(path)![1]!;
        const isUnused = kind === 'dynamic-import' && FEATURES[name]?.(game) === false;
        return isUnused ? { path: name, namespace: 'left-out' } : undefined;
      });
      bundler.onLoad({ filter: /^/, namespace: 'left-out' }, ({ path }) => ({
        contents: `throw new Error('This page was built without ${path}.'); export {};`,
      }));
    },
  };
}

async function codeOf(module: string): Promise<string> {
  const withoutLoop: Plugin = {
    name: 'without-loop',
    setup: (bundler) => bundler.onResolve({ filter: /^@arcade\/loop/ }, () => ({ external: true })),
  };
  const { code } = await bundle({
    stdin: {
      contents: `export { default } from ${JSON.stringify(module)};`,
      resolveDir: process.cwd(),
    },
    format: 'esm',
    minify: true,
    plugins: [withoutLoop, bundledLibraries(pageLibraries)],
  });
  return code;
}
