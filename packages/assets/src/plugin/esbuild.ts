/**
 * The plugin for esbuild. The `arcade` command uses it too.
 *
 * @example
 * ```ts
 * import assets from '@arcade/assets/esbuild';
 *
 * export const options = { entryPoints: ['game.ts'], bundle: true, plugins: [assets()] };
 * ```
 *
 * @packageDocumentation
 */
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Loader, OnLoadResult, Plugin, PluginBuild, ResolveResult } from 'esbuild';
import { AssetError } from '../files/asset-error.ts';
import type { ReadOptions } from '../files/context.ts';
import type { Digests } from './digests.ts';
import { kindOfImport, unknownImport } from './import-kind.ts';
import { createLoader } from './loader.ts';
import { extensionOf } from './read-asset.ts';
import { withStamp } from './script.ts';
import { createStamper, type Bundler } from './stamper.ts';
import { PICTURES } from './write-module.ts';

export type { Digests };

/** How to hear of what the plugin reads. */
export interface PluginOptions extends ReadOptions {
  /** Gets each imported map, sheet or text, with the digests of what rules can read in it. */
  onImport?: (path: string, digests: Digests) => void;
}

/** What esbuild loads by itself. */
const CODE = /^(\.[cm]?[jt]sx?|\.json|\.css|\.txt|)$/;

/** All builds of a process share it, so that a file is parsed once. */
const loader = /* @__PURE__ */ createLoader();

/** Creates the plugin. List it last, because it refuses the files that nothing else loads. */
export default function assets(options: PluginOptions = {}): Plugin {
  return {
    name: 'arcade-assets',
    setup(build) {
      stampScripts(build, options);
      const namespace = 'arcade-pictures';
      const resolveDirs = new Map<string, string>();
      build.onResolve({ filter: new RegExp(`^${PICTURES}`) }, ({ path, resolveDir }) => {
        resolveDirs.set(path, resolveDir);
        return { path, namespace };
      });
      build.onLoad({ filter: /./, namespace }, ({ path }) => {
        return { contents: loader.loadPictures(path), resolveDir: resolveDirs.get(path) };
      });

      build.onLoad(
        { filter: /./, namespace: 'file' },
        ({ path, suffix }): OnLoadResult | undefined => {
          const kind = kindOfImport(path, suffix);
          const extension = extensionOf(path);
          if (!kind && (CODE.test(extension) || build.initialOptions.loader?.[extension])) return;
          const watchFiles: string[] = [];
          function onRead(file: string): void {
            watchFiles.push(file);
            options.onRead?.(file);
          }
          try {
            if (!kind) throw unknownImport(path, suffix);
            const { code, digests } = loader.load(path, kind, { ...options, onRead });
            if (digests) options.onImport?.(path, digests);
            return { contents: code, loader: 'js', resolveDir: dirname(path), watchFiles };
          } catch (error) {
            if (!(error instanceof AssetError)) throw error;
            return { errors: [{ text: error.message, detail: error }], watchFiles };
          }
        },
      );
    },
  };
}

function stampScripts(build: PluginBuild, options: ReadOptions): void {
  const find = (name: string, importer: string): Promise<ResolveResult> =>
    build.resolve(name, { kind: 'import-statement', importer, resolveDir: dirname(importer) });
  const bundler: Bundler = {
    async resolve(name, importer) {
      const { path, external, namespace } = await find(name, importer);
      return namespace === 'file' && !external ? path : undefined;
    },
    canImport: async (name, importer) => (await find(name, importer)).errors.length === 0,
    load: (path, kind) => loader.load(path, kind, options),
  };
  let stamper = createStamper();
  build.onEnd(() => void (stamper = createStamper()));
  build.onLoad({ filter: /\.[cm]?[jt]sx?$/, namespace: 'file' }, async ({ path, suffix }) => {
    const digest = suffix ? undefined : await stamper.digestOfImports(path, bundler);
    if (digest === undefined) return undefined;
    const extension = extensionOf(path);
    const code = readFileSync(path, 'utf8');
    const syntax =
      build.initialOptions.loader?.[extension] ?? (extension.replace(/\.[cm]?/, '') as Loader);
    return { contents: withStamp(code, path, digest), loader: syntax };
  });
}
