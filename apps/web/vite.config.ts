import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { defaultClientConditions, defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { viteSingleFile } from 'vite-plugin-singlefile';

const games = fileURLToPath(new URL('../../packages/games/', import.meta.url));

/**
 * The features are loaded with the app. A tab may stay open while a new release replaces the files,
 * and could then no longer fetch one.
 */
const FEATURES = { name: 'features', test: /\.feature\.tsx?$/ };

/** Keeps the list of cartridges in step with their folder, so that a new file appears at once. */
function catalogue(): Plugin {
  const write = (): void => void execFileSync(process.execPath, [`${games}scripts/catalogue.mjs`]);
  return {
    name: 'arcade-catalogue',
    buildStart: write,
    configureServer({ watcher, config }) {
      watcher.add(`${games}src/cartridges`).on('all', (change, path) => {
        if (change === 'change' || !path.includes('cartridges')) return;
        try {
          write();
        } catch {
          config.logger.error('The list of cartridges is as it was.');
        }
      });
    },
  };
}

/** Writes the page as arcade.html, beside the installable build's index.html. */
function arcadeHtml(): Plugin {
  return {
    name: 'arcade-html',
    enforce: 'post',
    generateBundle(_, bundle) {
      const page = bundle['index.html'];
      if (page?.type !== 'asset') return;
      this.emitFile({ type: 'asset', fileName: 'arcade.html', source: page.source });
      delete bundle['index.html'];
    },
  };
}

function installable(): Plugin[] {
  return VitePWA({
    injectRegister: false,
    // Routes live in the hash, so no other address may be answered with the app.
    workbox: {
      navigateFallback: null,
      ignoreURLParametersMatching: [/./],
      inlineWorkboxRuntime: true,
      clientsClaim: true,
      skipWaiting: true,
      // The page asks for this file to learn whether it was replaced. No server is no error.
      runtimeCaching: [
        {
          urlPattern: /\/sw\.js$/,
          handler: 'NetworkOnly',
          options: { plugins: [{ handlerDidError: async () => new Response('// offline') }] },
        },
      ],
    },
    manifest: {
      name: 'Arcade',
      short_name: 'Arcade',
      description: 'Tetris, Breakout, Pong and their variants, with replays and online play.',
      theme_color: '#06070e',
      background_color: '#06070e',
      icons: [192, 512].map((side) => ({
        src: `icon-${side}.png`,
        sizes: `${side}x${side}`,
        type: 'image/png',
        purpose: 'any maskable',
      })),
    },
  });
}

export default defineConfig(({ mode }) => {
  const isSingle = mode === 'single';
  return {
    base: './',
    resolve: { conditions: ['@arcade/source', ...defaultClientConditions] },
    build: {
      emptyOutDir: !isSingle,
      copyPublicDir: !isSingle,
      modulePreload: { polyfill: false },
      rolldownOptions: isSingle ? {} : { output: { codeSplitting: { groups: [FEATURES] } } },
    },
    plugins: [catalogue(), isSingle ? [viteSingleFile(), arcadeHtml()] : installable()],
  };
});
