// Compiles the AssemblyScript in assembly/, and writes each module as text into src/wasm/generated/.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const MODULES = { movegen: 'assembly/movegen.ts', search: 'assembly/search/index.ts' };
const FLAGS = [
  '-O3',
  '--enable',
  'simd',
  '--runtime',
  'stub',
  '--noAssert',
  '--disableWarning',
  '112',
  '--use',
  'abort=',
];

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const inputs = readdirSync('assembly', { recursive: true })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => `assembly/${file}`);
const hash = createHash('sha256');
for (const file of [...inputs, 'scripts/build-wasm.mjs', 'package.json'])
  hash.update(readFileSync(file));
const header = `// Written by scripts/build-wasm.mjs, from sources with the hash ${hash.digest('hex')}.`;

/** The compiler wants `@inline` as a decorator, which ESLint and Prettier refuse on a function. */
function readFile(path) {
  return existsSync(path) ? readFileSync(path, 'utf8').replaceAll('// @inline', '@inline') : null;
}

async function compile(entry) {
  // Loading the compiler takes a second, so it waits until there is something to compile.
  const { main } = await import('assemblyscript/asc');
  let binary;
  const { error } = await main([entry, '--outFile', 'module.wasm', ...FLAGS], {
    stderr: process.stderr,
    readFile,
    writeFile: (_, contents) => void (binary = contents),
  });
  if (error) throw new Error(`${entry} does not compile: ${error.message}`);
  // Base 64 is shorter, but gzip finds fewer repeats in it: they must begin at the same place in three.
  return Buffer.from(binary).toString('hex');
}

mkdirSync('src/wasm/generated', { recursive: true });
for (const [name, entry] of Object.entries(MODULES)) {
  const path = `src/wasm/generated/${name}.ts`;
  if (existsSync(path) && readFileSync(path, 'utf8').startsWith(header)) continue;
  writeFileSync(
    path,
    `${header}\nexport const ${name}Binary: string = '${await compile(entry)}';\n`,
  );
}
