// A game's assets are those that its file imports, directly or through other files. A running program
// cannot tell them from those of another game, so the build follows the imports, and writes their
// digest into each file that has any.

import { readFile } from 'node:fs/promises';
import { digestOf, type Digests } from './digests.ts';
import { kindOfImport, type ImportKind } from './import-kind.ts';
import { importsOf, RUNTIME } from './script.ts';

const SCRIPT = /\.[cm]?[jt]sx?$/;
const INSTALLED = /[/\\]node_modules[/\\]/;

/** What a bundler does for a {@link Stamper}. */
export interface Bundler {
  /** Returns the path of the file that an import names, unless that stays out of the bundle. */
  resolve(name: string, importer: string): Promise<string | undefined>;
  /** Whether the import would work, inside the bundle or outside it. */
  canImport(name: string, importer: string): Promise<boolean>;
  load(path: string, kind: ImportKind): { digests?: Digests };
}

/** It remembers what it has read, so make a new one when a file changes. */
export interface Stamper {
  /** Returns the digest of all the assets that a script imports, if there are any. */
  digestOfImports(path: string, bundler: Bundler): Promise<number | undefined>;
}

/** What one file imports itself. */
interface Imports {
  scripts: string[];
  assets: [path: string, digest: number][];
}

export function createStamper(): Stamper {
  const known = new Map<string, Promise<Imports>>();
  return {
    async digestOfImports(path, bundler) {
      const scripts = new Set(isOwnScript(path) ? [path] : []);
      const digests = new Map<string, number>();
      for (const script of scripts) {
        if (!known.has(script)) known.set(script, readImports(script, bundler));
        const imports = await known.get(script)!;
        for (const each of imports.scripts) scripts.add(each);
        for (const [asset, digest] of imports.assets) digests.set(asset, digest);
      }
      // In a workspace, an app may have a game among its dependencies, but not what defines games.
      if (digests.size === 0 || !(await bundler.canImport(RUNTIME, path))) return undefined;
      return digestOf(Uint32Array.from(digests.values()).sort());
    },
  };
}

function isOwnScript(path: string): boolean {
  return SCRIPT.test(path) && !INSTALLED.test(path);
}

/** What cannot be found or read is left out, because the bundler will report it. */
async function readImports(script: string, bundler: Bundler): Promise<Imports> {
  const imports: Imports = { scripts: [], assets: [] };
  async function add(source: string): Promise<void> {
    const [name = '', query = ''] = source.split(/(?=\?)/);
    // Arcade's own packages are large, and import no assets.
    const path = name.startsWith('@arcade/') ? undefined : await bundler.resolve(name, script);
    if (!path) return;
    const kind = kindOfImport(path, query);
    if (!kind && !query && isOwnScript(path)) imports.scripts.push(path);
    if (kind === 'map' || kind === 'sheet' || (kind === 'raw' && !INSTALLED.test(path))) {
      const { digests } = bundler.load(path, kind);
      imports.assets.push([path + query, digestOf(Object.values(digests!).join())]);
    }
  }
  const code = await readFile(script, 'utf8').catch(() => '');
  await Promise.allSettled(importsOf(code, script).map(add));
  return imports;
}
