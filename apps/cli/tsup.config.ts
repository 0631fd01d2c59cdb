import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build, type Metafile, type Plugin } from 'esbuild';
import { defineConfig } from 'tsup';
import { inlineCss } from '../../tsup.base.ts';
import { browserModule, CARTRIDGES, DEVTOOLS, pageLibraries } from './src/bundler/libraries.ts';

// The source, so that the libraries are shaken as one program and share one valibot.
const conditions = ['@arcade/source'];
const loader = { '.png': 'dataurl' } as const;
const FONT = 'node_modules/dejavu-fonts-ttf/ttf/DejaVuSansMono-Bold.ttf';
const cartridgeFolder = 'node_modules/@arcade/games/src/cartridges/';

/** Other packages import `@arcade/loop` by name, so that a game's own code can be told from it. */
const loopByName: Plugin = {
  name: 'loop-by-name',
  setup(bundler) {
    bundler.onResolve({ filter: /^@arcade\/loop/ }, ({ kind }) =>
      kind === 'entry-point' ? undefined : { external: true },
    );
  },
};

/** dist/ is all that an install has, so it gets the web app, the templates and the libraries. */
async function copyAssets(): Promise<void> {
  cpSync('node_modules/@arcade/web/dist/', 'dist/web', { recursive: true });
  cpSync('node_modules/@arcade/games/templates/', 'dist/templates', { recursive: true });
  cpSync(FONT, 'dist/fonts/DejaVuSansMono-Bold.ttf');
  // This game uses only what a template may, so it is its own.
  cpSync(`${cartridgeFolder}asteroids.ts`, 'dist/templates/asteroids.ts');
  cpSync('../../examples/platformer/src', 'dist/templates/platformer', {
    recursive: true,
    // A copy is a new game, whose maps may change freely.
    filter: (file) => !file.endsWith('.assets.json'),
  });
  const ids = readdirSync(cartridgeFolder).flatMap(
    (file) => /^([\w-]+)\.ts$/.exec(file)?.[1] ?? [],
  );
  const modules = [...pageLibraries, DEVTOOLS, ...ids.map((id) => CARTRIDGES + id)];
  const browser = await build({
    metafile: true,
    entryPoints: modules.map((library) => ({ in: library, out: browserModule(library) })),
    outdir: 'dist/browser',
    bundle: true,
    splitting: true,
    format: 'esm',
    target: 'es2022',
    conditions,
    loader,
    plugins: [inlineCss, loopByName],
  });
  // A page then holds only the modules that its cartridge uses.
  writeFileSync('dist/browser/package.json', '{ "type": "module", "sideEffects": false }\n');
  // A cartridge that throws must not stop the build of the command that checks it.
  const listed = spawnSync(process.execPath, ['dist/arcade.js', 'list', '--json']);
  if (listed.status === 0) writeFileSync('dist/catalogue.json', listed.stdout);

  const program = JSON.parse(readFileSync('dist/metafile-esm.json', 'utf8')) as Metafile;
  rmSync('dist/metafile-esm.json');
  writeFileSync(
    'dist/third-party-notices.txt',
    licences([FONT, ...Object.keys({ ...program.inputs, ...browser.metafile.inputs })]),
  );
}

/** The licence of each package that one of these bundled files is from. */
function licences(files: string[]): string {
  const folders = new Set(
    files.flatMap((file) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []),
  );
  return [...folders]
    .map((folder) => {
      const read = (file: string): string => readFileSync(`${folder}/${file}`, 'utf8');
      const { name, license } = JSON.parse(read('package.json')) as Record<string, string>;
      const texts = readdirSync(folder)
        .filter((file) => /^licen[cs]e/i.test(file))
        .map(read);
      return [`${name} (${license})`, ...texts].join('\n\n');
    })
    .join('\n\n');
}

export default defineConfig({
  entry: ['src/arcade.ts', 'src/arcade-tbp.ts', 'src/scores-worker.ts'],
  format: 'esm',
  target: 'node20',
  clean: true,
  metafile: true,
  loader,
  esbuildPlugins: [inlineCss],
  removeNodeProtocol: false,
  // The bundled CommonJS packages expect `__filename` and `require`.
  define: { __filename: 'import.meta.filename' },
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
  esbuildOptions(options) {
    options.conditions = conditions;
  },
  onSuccess: copyAssets,
});
