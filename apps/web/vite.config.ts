import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { defaultClientConditions, defineConfig, Visitor, type ESTree, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { viteSingleFile } from 'vite-plugin-singlefile';

const games = fileURLToPath(new URL('../../packages/games/', import.meta.url));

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

/**
 * Makes these features part of the first script. In one file, `import()` saves nothing,
 * and the bundler would wrap all that a feature imports in functions, which gzip packs badly.
 */
function eagerFeatures(isEager: (path: string) => boolean): Plugin {
  return {
    name: 'arcade-eager-features',
    apply: 'build',
    transform: {
      filter: { code: /import\(.*\.feature\./ },
      handler(code) {
        const calls: ESTree.ImportExpression[] = [];
        new Visitor({ ImportExpression: (call) => void calls.push(call) }).visit(this.parse(code));
        // From the last to the first, so that the places of the others stay right.
        for (const { start, end, source } of calls.reverse()) {
          const path = code.slice(source.start, source.end);
          if (!path.includes('.feature.') || !isEager(path)) continue;
          const name = `feature${start}`;
          code = `${code.slice(0, start)}Promise.resolve(${name})${code.slice(end)}
            import * as ${name} from ${path};`;
        }
        return code;
      },
    },
  };
}

/**
 * Modules are bundled in the order of their first import, which mixes the packages. gzip finds repeats
 * only within 32 kB, so the page is smaller where each package's code stands together.
 */
function packageOrder(): Plugin {
  const folders = [
    'loop/src',
    'loop/src/options',
    'loop/src/math',
    'loop/src/cartridge',
    'loop/src/replay',
    'loop/src/rollback',
    'physics/src',
    'physics/src/rigid',
    'tetris-core/src',
    'tetris-core/src/bot',
    'games/src',
    'online/src',
    'shell/src',
  ];
  const imports = folders.map((folder) => `import '../../../packages/${folder}/index.ts';`);
  return {
    name: 'arcade-package-order',
    transform: {
      filter: { id: '**/apps/web/src/main.ts' },
      handler: (code) => imports.join('') + code,
    },
  };
}

/** Lists the scripts that the page imports later, for main.ts to fetch once the page shows. */
function laterScripts(): Plugin {
  return {
    name: 'arcade-later-scripts',
    transformIndexHtml(_, { bundle = {} }) {
      const children = Object.values(bundle)
        .filter((file) => file.type === 'chunk' && file.isDynamicEntry)
        .map(({ fileName }) => ({
          tag: 'link',
          attrs: { rel: 'modulepreload', href: `./${fileName}` },
        }));
      return [{ tag: 'template', attrs: { id: 'later-scripts' }, children, injectTo: 'body' }];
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
      // The gallery plays every game, so the first script is large on purpose.
      chunkSizeWarningLimit: 1000,
      emptyOutDir: !isSingle,
      copyPublicDir: !isSingle,
      modulePreload: { polyfill: false },
      rolldownOptions: {
        optimization: { inlineConst: { mode: 'all', pass: 3 } },
        // We take only a list of addresses from trystero's Nostr client. These calls set up the rest.
        treeshake: { manualPureFunctions: ['createRelayManager', 'createTopicStrategy'] },
        // With `const`, the minifier can put a constant's value in its place.
        output: { topLevelVar: false },
      },
    },
    plugins: isSingle
      ? [catalogue(), packageOrder(), eagerFeatures(() => true), viteSingleFile(), arcadeHtml()]
      : [
          catalogue(),
          eagerFeatures((path) => !path.includes('online')),
          laterScripts(),
          installable(),
        ],
  };
});
