import { readFileSync } from 'node:fs';
import type { Options } from 'tsup';

interface Manifest {
  exports: Record<string, string | { '@arcade/source': string }>;
}

/** The build of a library: one bundle and one declaration file for each of its `exports`. */
export function library(extra: Options = {}): Options {
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8')) as Manifest;
  const entry: Record<string, string> = {};
  for (const [path, target] of Object.entries(exports)) {
    if (typeof target === 'string') continue;
    entry[path === '.' ? 'index' : path.slice(2)] = target['@arcade/source'];
  }
  return {
    entry,
    format: 'esm',
    target: 'es2022',
    platform: 'neutral',
    clean: true,
    // An entry point then loads only the shared chunks that it uses.
    treeshake: { moduleSideEffects: false },
    // tsup sets `baseUrl`, which TypeScript 6 deprecates.
    dts: { compilerOptions: { ignoreDeprecations: '6.0', customConditions: [] } },
    ...extra,
  };
}
