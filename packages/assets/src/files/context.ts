import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { aboutFile, AssetError, quote, shortPath } from './asset-error.ts';
import { createBudget, LIMITS, type Spend } from './limits.ts';

/** How to hear of what happens while a file is read. */
export interface ReadOptions {
  /** Gets the absolute path of each file that is needed, also if it is missing. Watch these. */
  onRead?: (path: string) => void;
  /** Gets one line for each part that is left out. The default is `console.warn`. */
  onWarning?: (message: string) => void;
}

/** A file that has been read. */
export interface SourceFile {
  path: string;
  bytes: Buffer;
}

/** What all the readers of one import share. */
export interface Context {
  open(path: string): SourceFile;
  /** Opens a file that another one names. `what` is its role there, such as "tileset". */
  openNamed(from: string, name: string, what: string): SourceFile;
  /** The same, but a missing file is only a warning. */
  openOptional(from: string, name: string, what: string): SourceFile | undefined;
  warn(path: string, message: string): void;
  spend: Spend;
}

export function createContext({ onRead, onWarning = console.warn }: ReadOptions): Context {
  const warnings = new Set<string>();
  function open(path: string, fail: (problem: string, advice: string) => Error): SourceFile {
    onRead?.(path);
    let problem: [problem: string, advice: string];
    try {
      const stats = statSync(path);
      // A pipe or a device might never end.
      if (!stats.isFile()) problem = ['is not a file', 'Check the path.'];
      else if (stats.size > LIMITS.bytes)
        problem = [`is over ${LIMITS.bytes / 1e6} MB`, 'Make it smaller.'];
      else return { path, bytes: readFileSync(path) };
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      problem =
        code === 'ENOENT' || code === 'ENOTDIR'
          ? ['is missing', 'Put it there, or correct the path.']
          : [`cannot be read (${code})`, 'Check its path and its permissions.'];
    }
    throw fail(...problem);
  }

  const context: Context = {
    open(given) {
      const path = resolve(given);
      return open(path, (problem, advice) => new AssetError(path, `It ${problem}. ${advice}`));
    },
    openNamed(from, name, what) {
      const path = pathOfNamed(from, name);
      return open(path, (problem, advice) => {
        const place = shortPath(path) === name ? '' : ` at ${shortPath(path)}`;
        return new AssetError(from, `Its ${what} ${quote(name)} ${problem}${place}. ${advice}`);
      });
    },
    openOptional(from, name, what) {
      const path = pathOfNamed(from, name);
      if (existsSync(path)) return context.openNamed(from, name, what);
      onRead?.(path);
      const advice = 'Put it there, or remove it in the editor.';
      context.warn(from, `Its ${what} ${quote(name)} is missing, and is left out. ${advice}`);
      return undefined;
    },
    warn(path, message) {
      const line = aboutFile(path, message);
      if (!warnings.has(line)) onWarning(line);
      warnings.add(line);
    },
    spend: createBudget(),
  };
  return context;
}

/** Some programs on Windows write backslashes. */
export function pathOfNamed(from: string, name: string): string {
  return resolve(dirname(from), name.replaceAll('\\', '/'));
}

/** UTF-8, or what a byte order mark says. */
export function textOf({ bytes }: SourceFile): string {
  return legacyHookDecode(bytes, 'utf-8');
}
