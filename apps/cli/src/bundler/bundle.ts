import { existsSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { AssetError } from '@arcade/assets';
import assets, { type PluginOptions } from '@arcade/assets/esbuild';
import { suggestName } from '@arcade/loop/options';
import { build, type BuildFailure, type BuildOptions, type Message, type Plugin } from 'esbuild';
import { UsageError } from '../errors.ts';
import { warn } from '../output.ts';
import { browserModule, CARTRIDGES, libraries } from './libraries.ts';
import { distPath } from './dist-path.ts';

/** Resolves the libraries among `names`, and the built-in cartridges, to their modules for browsers. */
export function bundledLibraries(names: readonly string[]): Plugin {
  return {
    name: 'arcade',
    setup(bundler) {
      bundler.onResolve({ filter: /^(@arcade\/|valibot$)/ }, ({ path }) => {
        const file = distPath('browser', `${browserModule(path)}.js`);
        const isCartridge = path.startsWith(CARTRIDGES);
        if (isCartridge ? existsSync(file) : names.includes(path)) return { path: file };
        const advice = isCartridge
          ? '"arcade list" shows the games.'
          : suggestName(path, [...libraries.keys()]);
        return { errors: [{ text: `A cartridge cannot import "${path}". ${advice}` }] };
      });
    },
  };
}

/** Loads our own modules, so that the plugin for assets does not parse them in search of maps. */
const plainLibraries: Plugin = {
  name: 'plain-libraries',
  setup(bundler) {
    bundler.onLoad({ filter: /\.js$/, namespace: 'file' }, ({ path }) =>
      path === distPath('browser', basename(path)) ? { contents: readFileSync(path) } : undefined,
    );
  },
};

/**
 * Bundles a user's file in memory, and returns the code and its source map, if one was asked for.
 * The first error becomes a UsageError that names the line.
 */
export async function bundle(
  options: BuildOptions,
  hooks: PluginOptions = {},
): Promise<{ code: string; map?: string }> {
  try {
    const { outputFiles } = await build({
      ...options,
      bundle: true,
      write: false,
      logLevel: 'silent',
      plugins: [...(options.plugins ?? []), plainLibraries, assets({ onWarning: warn, ...hooks })],
      loader: { '.png': 'dataurl' },
      // A tsconfig.json further up belongs to some other project.
      tsconfigRaw: {},
    });
    return { code: outputFiles.at(-1)!.text, map: outputFiles.at(-2)?.text };
  } catch (cause) {
    const [first] = (cause as Partial<BuildFailure>).errors ?? [];
    throw first ? new UsageError(describe(first), { cause }) : cause;
  }
}

function describe({ text, location, notes, detail }: Message): string {
  if (detail instanceof AssetError) return text;
  const place = location ? `${location.file}, line ${location.line}: ` : '';
  const [, module, name] = /^No matching export in "(.*)" for import "(.*)"$/.exec(text) ?? [];
  if (module === undefined) return `${place}${text}${/[.?]$/.test(text) ? '' : '. Fix that line.'}`;
  const library = [...libraries.keys()].find((each) =>
    module.endsWith(`/${browserModule(each)}.js`),
  );
  const guess = /^Did you mean to import (".*") instead/.exec(notes[0]?.text ?? '')?.[1];
  const advice = guess ? `Did you mean ${guess}?` : 'Check the name.';
  return `${place}${library ?? module} has no export "${name}". ${advice}`;
}
