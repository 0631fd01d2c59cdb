import { writeFileSync } from 'node:fs';
import * as loopAssets from '@arcade/loop/assets';
import { defineCartridge } from '@arcade/loop/cartridge';
import { build } from 'esbuild';
import { createServer, build as viteBuild } from 'vite';
import { expect, it, onTestFinished } from 'vitest';
import esbuildPlugin from '../src/plugin/esbuild.ts';
import { importsOf, withStamp } from '../src/plugin/script.ts';
import vitePlugin from '../src/plugin/vite.ts';
import { csvLayer, folder, tmx } from './files.ts';

const define = () => defineCartridge({ id: 'game', controls: {}, game: () => null }).assets?.digest;
const map = (name) => tmx(csvLayer('0,0,0,0')).replace('Ground', name);

/** Each game exports the digest that its cartridge gets. */
const FILES = {
  'cave.tmx': map('Cave'),
  'hill.tmx': map('Hill'),
  'story.txt': 'Once',
  'levels.ts': `export { default as cave } from './cave.tmx';\nimport './cave.ts';`,
  'kit.ts': 'export const make = (map: unknown) => globalThis.defineGame();',
  'cave.ts': `import { cave } from './levels.ts';\nexport default globalThis.defineGame(() => cave);`,
  'both.ts': `\ufeffimport {\r\n  cave, // it's shared\r\n} from "./levels"\r
    import hill from './hill.tmx'; import story from './story.txt?raw';
    import { make } from './kit.ts';
    export default make([cave, hill, story][0]!) // the end`,
  'plain.ts': `import type { cave } from './levels.ts';\n// import './hill.tmx';
    /*
    import './cave.tmx';
    */
    export default globalThis.defineGame();`,
};

const listing = (names) =>
  names.map((name) => `export { default as ${name} } from './${name}.ts';`).join('\n');

async function withEsbuild(path, ...names) {
  writeFileSync(path('app.ts'), listing(names));
  const { outputFiles } = await build({
    ...{ entryPoints: [path('app.ts')], bundle: true, write: false, format: 'cjs' },
    ...{ packages: 'external', logLevel: 'silent', plugins: [esbuildPlugin()] },
  });
  const module = { exports: {} };
  const run = new Function('module', 'require', 'globalThis', outputFiles[0].text);
  run(module, () => loopAssets, { defineGame: define });
  return { ...module.exports };
}

it('gives a game the same stamp, whatever other games are loaded', async () => {
  const path = folder(FILES);
  const alone = {};
  for (const name of ['cave', 'both', 'plain']) Object.assign(alone, await withEsbuild(path, name));
  expect(alone).toEqual({ cave: expect.any(Number), both: expect.any(Number), plain: undefined });
  expect(alone.cave).not.toBe(alone.both);
  expect(await withEsbuild(path, 'cave', 'both', 'plain')).toEqual(alone);
  expect(await withEsbuild(path, 'both', 'plain', 'cave')).toEqual(alone);
  expect(define()).toBeUndefined();

  for (const [file, content] of [
    ['hill.tmx', map('Peak')],
    ['story.txt', 'Twice'],
  ]) {
    writeFileSync(path(file), content);
    const edited = await withEsbuild(path, 'both', 'cave');
    expect(edited.cave).toBe(alone.cave);
    expect(edited.both).not.toBe(alone.both);
    alone.both = edited.both;
  }
});

it('keeps the stamp of a game that awaits a file with assets', async () => {
  const lazy = `import './hill.tmx';\nawait import('./levels.ts');\nexport default globalThis.defineGame();`;
  const path = folder({ ...FILES, 'lazy.ts': lazy, 'hill.ts': lazy.replace(/await.*/, '') });
  const { outputFiles } = await build({
    ...{ entryPoints: [path('lazy.ts')], bundle: true, write: false, format: 'esm' },
    ...{ packages: 'external', logLevel: 'silent', plugins: [esbuildPlugin()] },
  });
  const body = outputFiles[0].text
    .replace(/import (\{.*\}) from .*/g, (_, names) => `var ${names.replace(' as', ':')} = loop;`)
    .replace(/export \{\s*(\w+)[^]*/, 'return $1;');
  const run = new Function('loop', 'globalThis', `return (async () => {${body}})()`);
  const { hill } = await withEsbuild(path, 'hill');
  expect(hill).toBeDefined();
  expect(await run(loopAssets, { defineGame: define })).toBe(hill);
  expect(define()).toBeUndefined();
});

it.each([
  'await wait(); seen.push(define());',
  'seen.push(define(await wait()))',
  'seen.push(define(await(0, await wait())));',
  'const { one = await wait() } = {}, two = seen.push(define())\n',
  'try { await wait().then(() => { throw 1; }); } catch {}\nseen.push(define());',
  'if (true) for await (const each of [wait()]) {}\nseen.push(define());',
  'await (async () => { await wait(); })(); seen.push(define());',
])('stamps a file, and no game that loads while it waits: %s', async (code) => {
  const body = withStamp(code, 'game.ts', 7).replace(/import .*/, '');
  const run = new Function('__stamp', 'define', 'seen', 'wait', `return (async () => {${body}})()`);
  const seen = [];
  const wait = () => new Promise(setImmediate).then(() => void seen.push(define()));
  const running = run(loopAssets.stampCartridges, define, seen, wait);
  seen.push(define());
  await running;
  expect([...seen, define()]).toEqual([undefined, undefined, 7, undefined]);
});

it('ends the stamp of a file that throws', async () => {
  const body = withStamp('throw new Error("Bang");', 'game.ts', 7).replace(/import .*/, '');
  const load = async () => new Function('__stamp', body)(loopAssets.stampCartridges);
  await expect(load()).rejects.toThrow('Bang');
  expect(define()).toBeUndefined();
});

it.each([
  ['game.ts', 'const two = <number>(1 + 1); enum Kind { A }'],
  ['game.mts', 'class Hero { @seen accessor x = 1; constructor(@given private y: number) {} }'],
  ['game.tsx', 'const text = <p>Don\'t import "./no.tmx"</p> satisfies object;'],
  ['game.js', "const text = `\nimport './no.tmx';`; export { text };"],
])('finds the imports of %s, and nothing that only looks like one', (path, code) => {
  const imports = `import a from './a.tmx' with { type: 'map' }; export * from './b.ts';`;
  expect(importsOf(`${code}\n${imports}`, path)).toEqual(['./a.tmx', './b.ts']);
});

it('reports a missing bracket at the end of the file, and not in the stamp', async () => {
  const path = folder({ ...FILES, 'open.ts': `import './hill.tmx';\nexport default {\n` });
  const { errors } = await withEsbuild(path, 'open').catch((failure) => failure);
  expect(errors).toMatchObject([
    { text: expect.stringContaining('end of file'), location: { line: 3 } },
  ]);
  const { ssr } = (await startVite(path)).environments;
  const { message } = await ssr.transformRequest('/open.ts').catch((failure) => failure);
  expect(message).toContain('EOF');
  expect(message).not.toContain('stamp');
});

it('builds an app that has @arcade/loop only through its game', async () => {
  const path = folder({
    'app.ts': `import './game/game.ts';`,
    'game/game.ts': `import story from './story.txt?raw';\nconsole.log(story);`,
    'game/story.txt': 'Once',
    'game/node_modules/@arcade/loop/assets.js': `export const stampCartridges = globalThis.stampGame;`,
  });
  const { outputFiles } = await build({
    ...{ entryPoints: [path('app.ts')], bundle: true, write: false },
    ...{ logLevel: 'silent', plugins: [esbuildPlugin()] },
  });
  expect(outputFiles[0].text).toContain('stampGame');
  const { output } = await viteBuild({
    ...{ root: path(), configFile: false, logLevel: 'silent', plugins: [vitePlugin()] },
    build: { write: false, rolldownOptions: { input: path('app.ts') } },
  });
  expect(output[0].code).toContain('stampGame');
});

async function startVite(path) {
  writeFileSync(path('loop.js'), 'export const stampCartridges = () => {};');
  // The optimizer would go on writing to the folder after the server has closed.
  const noOptimizer = {
    name: 'no-optimizer',
    config: (config) => void (config.optimizeDeps = { noDiscovery: true, include: [] }),
  };
  const server = await createServer({
    ...{ root: path(), configFile: false, logLevel: 'silent' },
    plugins: [vitePlugin(), noOptimizer],
    resolve: { alias: { '@arcade/loop/assets': path('loop.js') } },
    server: { middlewareMode: true, ws: false, watch: null },
  });
  onTestFinished(() => server.close());
  expect(server.environments.client.depsOptimizer).toBeUndefined();
  return server;
}

it('gives the stamps of esbuild in Vite, also after an edit', async () => {
  const path = folder(FILES);
  const server = await startVite(path);
  const { ssr } = server.environments;
  async function stampOfBoth() {
    for (const file of ['/cave.tmx', '/levels.ts']) await ssr.transformRequest(file);
    const { code } = await ssr.transformRequest('/both.ts');
    return Number(/stampCartridges\)\((\w+)\)/.exec(code)[1]);
  }
  expect(await stampOfBoth()).toBe((await withEsbuild(path, 'both')).both);

  writeFileSync(path('cave.tmx'), map('Grotto'));
  server.watcher.emit('change', path('cave.tmx'));
  const { both } = await withEsbuild(path, 'both');
  await expect.poll(stampOfBoth, { timeout: 20_000 }).toBe(both);
});

it('leaves at the top of a script what counts only there', () => {
  const head = "#!/usr/bin/env node\r\n/** @jsxImportSource preact */\n'use client'\n";
  expect(withStamp(`${head}run();`, 'game.js', 7)).toContain(`${head};__stamp(7);run();`);
});
