import { statSync } from 'node:fs';
import { createContext, type ReadOptions } from '../files/context.ts';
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
  const cache = new Map<string, { module: AssetModule; stamps: Map<string, string> }>();
  return {
    load(path, kind, options) {
      const key = `${path}?${kind}`;
      const known = cache.get(key);
      if (known && [...known.stamps].every(([file, stamp]) => stampOf(file) === stamp)) {
        for (const file of known.stamps.keys()) options.onRead?.(file);
        return known.module;
      }
      const stamps = new Map<string, string>();
      function onRead(file: string): void {
        if (!stamps.has(file)) stamps.set(file, stampOf(file));
        options.onRead?.(file);
      }
      const module = writeModule(path, kind, createContext({ ...options, onRead }));
      cache.set(key, { module, stamps });
      return module;
    },
    loadPictures: (name) =>
      [...cache.values()].map(({ module }) => module.pictures?.get(name)).find(Boolean),
  };
}

function stampOf(path: string): string {
  try {
    const { ino, size, ctimeMs, mtimeMs } = statSync(path);
    return [ino, size, ctimeMs, mtimeMs].join();
  } catch {
    return 'missing';
  }
}
