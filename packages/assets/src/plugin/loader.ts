import { createContext, type ReadOptions } from '../files/context.ts';
import { versionOfFile } from '../files/file-version.ts';
import type { ImportKind } from './import-kind.ts';
import { writeModule, type AssetModule } from './write-module.ts';

/** Writes the modules of assets, and keeps each until one of its files changes. */
export interface Loader {
  /** Warnings are given only when a file is really read. */
  load(path: string, kind: ImportKind, options: ReadOptions): AssetModule;
  /** Returns the code of pictures that a loaded map imports. */
  loadPictures(name: string): string | undefined;
}

export function createLoader(): Loader {
  const cache = new Map<string, { module: AssetModule; versions: Map<string, string> }>();
  return {
    load(path, kind, options) {
      const key = `${path}?${kind}`;
      const known = cache.get(key);
      if (
        known &&
        [...known.versions].every(([file, version]) => versionOfFile(file) === version)
      ) {
        for (const file of known.versions.keys()) options.onRead?.(file);
        return known.module;
      }
      const versions = new Map<string, string>();
      function onRead(file: string): void {
        if (!versions.has(file)) versions.set(file, versionOfFile(file));
        options.onRead?.(file);
      }
      const module = writeModule(path, kind, createContext({ ...options, onRead }));
      cache.set(key, { module, versions });
      return module;
    },
    loadPictures: (name) =>
      [...cache.values()].map(({ module }) => module.pictures?.get(name)).find(Boolean),
  };
}
