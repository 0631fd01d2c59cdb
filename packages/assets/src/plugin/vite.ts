/**
 * The plugin for Vite and Vitest. `@arcade/assets/client` has the types of the imports.
 *
 * @example
 * ```ts
 * import assets from '@arcade/assets/vite';
 *
 * export default { plugins: [assets()] };
 * ```
 *
 * @packageDocumentation
 */
import { resolve } from 'node:path';
import { isFileLoadingAllowed, normalizePath, type Plugin } from 'vite';
import { AssetError } from '../files/asset-error.ts';
import { kindOfImport } from './import-kind.ts';
import { createLoader } from './loader.ts';
import { withStamp } from './script.ts';
import { createStamper } from './stamper.ts';
import { PICTURES } from './write-module.ts';

/** Vite would parse a module whose name ends in .json, so such a file gets a name that does not. */
const JSON_MODULE = /^\0arcade:(.*)\.(map|sheet)\.js$/;

/** Creates the plugin. It turns maps, Aseprite files, sounds, fonts and `?raw` text into plain data. */
export default function assets(): Plugin {
  const loader = createLoader();
  /** The files that a failed import needed. Vite does not reload a module that never loaded. */
  const awaited = new Set<string>();
  let stamper = createStamper();

  return {
    name: 'arcade-assets',
    // Only the written code imports it, which Vite's scan of the project does not see.
    config: () => ({ optimizeDeps: { include: ['@arcade/loop/assets'] } }),

    resolveId: {
      order: 'pre',
      async handler(source, importer) {
        if (source.startsWith(PICTURES)) return `\0${source}`;
        const [, file, kind] = /^(.*\.json)\?(map|sheet)$/i.exec(source) ?? [];
        const found = file && (await this.resolve(file, importer));
        return found ? `\0arcade:${found.id}.${kind}.js` : undefined;
      },
    },

    load: {
      order: 'pre',
      handler(id) {
        if (id.startsWith(`\0${PICTURES}`)) return loader.loadPictures(id.slice(1));
        const [, path = '', query = ''] =
          /^([^?\0]*)(\?.*)?$/.exec(id.replace(JSON_MODULE, '$1?$2')) ?? [];
        const kind = kindOfImport(path, query);
        // A package's own ?raw is none of the game's rules.
        if (!kind || (kind === 'raw' && path.includes('/node_modules/'))) return undefined;
        // A browser can ask the development server for any path.
        const { mode, name, config } = this.environment;
        const isRequest = mode === 'dev' && name === 'client';
        if (isRequest && !isFileLoadingAllowed(config, normalizePath(resolve(path))))
          return undefined;
        const files: string[] = [];
        const onRead = (file: string): void => {
          this.addWatchFile(file);
          files.push(file);
        };
        try {
          const { code } = loader.load(path, kind, {
            onRead,
            onWarning: (line) => this.warn(line),
          });
          return { code, map: { mappings: '' }, moduleType: 'js' };
        } catch (error) {
          for (const file of files) awaited.add(file);
          // The stack would show only this package.
          if (error instanceof AssetError) this.error({ message: error.message, stack: '' });
          throw error;
        }
      },
    },

    async transform(code, id) {
      const digest = await stamper.digestOfImports(id, {
        resolve: async (name, importer) => {
          const found = await this.resolve(name, importer);
          return found && !found.external ? found.id.replace(/\?.*/, '') : undefined;
        },
        canImport: async (name, importer) => (await this.resolve(name, importer)) !== null,
        load: (path, kind) => loader.load(path, kind, { onWarning: (line) => this.warn(line) }),
      });
      return digest === undefined ? undefined : { code: withStamp(code, id, digest), map: null };
    },

    watchChange: () => void (stamper = createStamper()),
    // A file's stamp can change while its own text stays the same.
    shouldTransformCachedModule: ({ id }) => !id.includes('/node_modules/'),

    hotUpdate({ file, modules }) {
      const importers = new Set(modules);
      for (const module of importers) {
        this.environment.moduleGraph.invalidateModule(module);
        for (const importer of module.importers) importers.add(importer);
      }
      if (awaited.delete(resolve(file))) this.environment.hot.send({ type: 'full-reload' });
    },
  };
}
