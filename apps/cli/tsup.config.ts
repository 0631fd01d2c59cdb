import { cpSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { defineConfig } from 'tsup';
import { browserModule, pageLibraries } from './src/files/libraries.ts';

// The source, so that the libraries are shaken as one program and share one valibot.
const conditions = ['@arcade/source'];

/** dist/ is all that an install has, so it gets the web app, the templates and the libraries. */
async function shipTheRest(): Promise<void> {
  cpSync('node_modules/@arcade/web/dist/', 'dist/web', { recursive: true });
  cpSync('node_modules/@arcade/games/templates/', 'dist/templates', { recursive: true });
  await build({
    entryPoints: pageLibraries.map((library) => ({ in: library, out: browserModule(library) })),
    outdir: 'dist/browser',
    bundle: true,
    splitting: true,
    format: 'esm',
    target: 'es2022',
    conditions,
  });
  // A page then holds only the modules that its cartridge uses.
  writeFileSync('dist/browser/package.json', '{ "type": "module", "sideEffects": false }\n');
}

export default defineConfig({
  entry: ['src/arcade.ts'],
  format: 'esm',
  target: 'node20',
  clean: true,
  removeNodeProtocol: false,
  // The bundled CommonJS packages expect `__filename` and `require`.
  define: { __filename: 'import.meta.filename' },
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
  esbuildOptions(options) {
    options.conditions = conditions;
  },
  onSuccess: shipTheRest,
});
