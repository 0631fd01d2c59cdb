import { accessSync, constants } from 'node:fs';
import { resolve } from 'node:path';
import type { Digests } from '@arcade/assets/esbuild';
import { cartridges } from '@arcade/games';
import type { Cartridge } from '@arcade/loop/cartridge';
import { messageOf } from '@arcade/shell';
import { createJiti } from 'jiti';
import { fileError, UsageError } from '../errors.ts';
import { addSourceMap, sourceLocationOf } from '../source-location.ts';
import { noteUserCode } from '../watchdog.ts';
import { bundle, bundledLibraries } from './bundle.ts';
import { CARTRIDGES, libraries } from './libraries.ts';

/** A user's file and the files that it imports, as one module. */
export interface CompiledCartridge {
  path: string;
  code: string;
  /** The name under which the code runs. */
  filename: string;
  /** What rules can read in each imported map, sheet or text, by its path. */
  assets: ReadonlyMap<string, Digests>;
}

/** Runs a user's file, and gives the cartridge that it exports. */
export async function loadCartridge(path: string): Promise<Cartridge> {
  return runCartridge(await compileCartridge(path));
}

/** @param lowersPowers - Turns `**` into calls of `Math.pow`, which can be watched. */
export async function compileCartridge(
  path: string,
  lowersPowers = false,
): Promise<CompiledCartridge> {
  await checkSource(path);
  const filename = `${resolve(path)}.bundle.js`;
  const assets = new Map<string, Digests>();
  const onImport = (file: string, digests: Digests): void => void assets.set(file, digests);
  const { code, map } = await bundle(
    {
      entryPoints: [resolve(path)],
      outfile: filename,
      format: 'esm',
      platform: 'node',
      packages: 'external',
      sourcemap: 'external',
      supported: { 'exponent-operator': !lowersPowers },
    },
    { onImport },
  );
  addSourceMap(filename, map!);
  return { path, code, filename, assets };
}

/** Each call runs the user's files afresh. */
export async function runCartridge(compiled: CompiledCartridge): Promise<Cartridge> {
  const { path, code, filename } = compiled;
  noteUserCode();
  const loaded = [...libraries].map(async ([name, load]) => [name, await load()] as const);
  const builtIn = cartridges.map(
    (each) => [CARTRIDGES + each.id, { __esModule: true, default: each }] as const,
  );
  const jiti = createJiti(import.meta.url, {
    virtualModules: Object.fromEntries([...(await Promise.all(loaded)), ...builtIn]),
    // With it, every call of an imported function would pass through a proxy.
    interopDefault: false,
    tryNative: false,
    fsCache: false,
  });
  let exported: unknown;
  try {
    const module = await jiti.evalModule(code, { filename, async: true, forceTranspile: true });
    exported = (module as { default?: unknown }).default;
  } catch (cause) {
    const fault = messageOf(cause).replace(
      /\nRequire stack:.*/s,
      '. Install it, or check its name.',
    );
    throw new UsageError(`Cannot load ${sourceLocationOf(cause) ?? path}: ${fault}`, { cause });
  }
  if (isCartridge(exported)) return exported;
  const fault = exported === undefined ? 'has no default export' : 'exports no cartridge';
  throw new UsageError(`${path} ${fault}. End it with: export default defineCartridge({ … });`);
}

/** @throws UsageError unless this is a script that can be read. */
export function checkCartridgePath(path: string): void {
  try {
    accessSync(path, constants.R_OK);
  } catch (error) {
    throw fileError('read', path, error);
  }
  if (!/\.[cm]?[jt]s$/.test(path))
    throw new UsageError(`${path} is not a cartridge file. Name a .ts or .js file.`);
}

/** jiti takes a misspelt import for `undefined`. A bundler names it, and any syntax error. */
async function checkSource(path: string): Promise<void> {
  checkCartridgePath(path);
  await bundle({
    entryPoints: [resolve(path)],
    format: 'esm',
    packages: 'external',
    plugins: [bundledLibraries([...libraries.keys()])],
  });
}

function isCartridge(value: unknown): value is Cartridge {
  const { id, create, draw } = (value ?? {}) as Partial<Cartridge>;
  return typeof id === 'string' && typeof create === 'function' && typeof draw === 'function';
}
