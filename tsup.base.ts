import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import type { Plugin } from 'esbuild';
import type { Options } from 'tsup';

interface Manifest {
  exports: Record<string, string | { '@arcade/source'?: string }>;
}

interface LibraryOptions extends Options {
  /**
   * Files that get chunks of their own. A user's bundler splits only between
   * files, so code that a page loads later, or never, must not share one with code that it needs.
   */
  splitAt?: string[];
}

/** The build of a library: one bundle for each of its `exports`. tsc writes the declarations. */
export function library({ splitAt = [], ...extra }: LibraryOptions = {}): Options {
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8')) as Manifest;
  const entry: Record<string, string> = {};
  for (const [path, target] of Object.entries(exports)) {
    const source = typeof target === 'string' ? undefined : target['@arcade/source'];
    if (source === undefined) continue;
    for (const name of namesFor(source)) {
      entry[path === '.' ? 'index' : path.slice(2).replace('*', name)] = source.replace('*', name);
    }
  }
  // What two entry points share becomes a chunk. These entry points only cause that, and are removed.
  for (const file of splitAt) entry[`split/${file}`] = file;
  return {
    entry,
    onSuccess: async () => rmSync('dist/split', { recursive: true, force: true }),
    format: 'esm',
    target: 'es2022',
    platform: 'neutral',
    clean: ['!types/**'],
    // An entry point then loads only the shared chunks that it uses.
    treeshake: { moduleSideEffects: false },
    ...extra,
  };
}

/** What the `*` of a path such as `./src/cartridges/*.ts` stands for. */
function namesFor(source: string): string[] {
  if (!source.includes('*')) return [''];
  return readdirSync(dirname(source)).flatMap((file) => /^([\w-]+)\.ts$/.exec(file)?.[1] ?? []);
}

/** Makes `import css from './file.css?inline'` give the minified text of the file, as Vite does. */
export const inlineCss: Plugin = {
  name: 'inline-css',
  setup(build) {
    const filter = /\.css\?inline$/;
    // The path is relative because esbuild writes it into the bundle, as a comment.
    build.onResolve({ filter }, ({ path, resolveDir }) => ({
      path: relative('.', resolve(resolveDir, path)),
      namespace: 'inline-css',
    }));
    build.onLoad({ filter, namespace: 'inline-css' }, async ({ path }) => {
      const file = resolve(path.replace(/\?inline$/, ''));
      const { code, warnings } = await build.esbuild.transform(readFileSync(file), {
        loader: 'css',
        minify: true,
        sourcefile: file,
      });
      return { contents: code.trim(), loader: 'text', warnings, watchFiles: [file] };
    });
  },
};
