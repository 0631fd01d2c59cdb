// A game's assets are those that its file imports, directly or through other files. A running program
// cannot tell them from those of another game, so the build follows the imports, and writes their
// digest into each file that has any.

import { readFile } from 'node:fs/promises';
import { digestOf, type Digests } from './digests.ts';
import { kindOfImport, type ImportKind } from './import-kind.ts';

const SCRIPT = /\.[cm]?[jt]sx?$/;
const INSTALLED = /[/\\]node_modules[/\\]/;

// No bundler tells a plugin what a file imports before it is too late to change that file, and the
// lexers for JavaScript fail on TypeScript and JSX. This also gives the same answer in every bundler.
const COMMENT = String.raw`//.*\r?\n|/\*(?:[^*]|\*(?!/))*\*/`;
const NAMES = String.raw`(?:[\p{ID_Continue}$\s,{}*]|${COMMENT})*?`;
const IMPORT = new RegExp(
  String.raw`(?:^|[;}]|\*/)[\t \ufeff]*(?:import|export)\b(?!\s+type\s)(?:${NAMES}\bfrom)?\s*['"]([^'"\n]+)['"]`,
  'gmu',
);

/** Lines that are commented out. Further on in a line, `/*` may be part of a string. */
const COMMENTED_OUT = /^[\t \ufeff]*\/\*[^]*?\*\//gm;

const RUNTIME = '@arcade/loop/assets';

/** What counts only at the top of a file, such as a JSX pragma or "use client". */
const HEAD = new RegExp(String.raw`^(?:\s|#!.*\r?\n|${COMMENT}|['"]use [\w ]+['"];?)*`);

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

/** It moves no line, so that the script's source map stays right. */
export function withStamp(code: string, digest: number): string {
  const end = `import { stampCartridges as __stamp } from '${RUNTIME}';`;
  return `${code.replace(HEAD, `$&;const __endStamp=__stamp(${digest});`)}\n;__endStamp();${end}\n`;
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
  const statements = [...code.replace(COMMENTED_OUT, '').matchAll(IMPORT)];
  await Promise.allSettled(statements.map(([, source]) => add(source!)));
  return imports;
}
