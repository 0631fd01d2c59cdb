// The Tetris engine gives the same moves with WebAssembly and without it, wherever it runs.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { build } from 'esbuild';
import { beforeAll, expect, it } from 'vitest';
import { chromiumLaunch, describeWith, programs, repo } from './machine.ts';

/** It prints how many modules it could start, and then what they computed. */
const PROGRAM = `
  import { hash } from '@arcade/loop';
  import { guideline, parseBoard, perft, tetrisDuel } from '@arcade/tetris-core';
  import { createBot } from '@arcade/tetris-core/bot';
  const started = new Set();
  if (globalThis.WebAssembly) {
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
      construct: (Instance, [module]) => (started.add(module), new Instance(module)),
    });
  }
  const game = tetrisDuel({ ...guideline, startLevel: 3 });
  const bots = ['champion', 'versus'].map((style) => createBot(game, { style, pace: 4, nodes: 3000 }));
  const [state, memories] = [game.init(1), bots.map((bot) => bot.init(1))];
  for (let tick = 0; tick < 2000; tick++)
    game.step(state, bots.map((bot, player) => bot.input(state, memories[player], player)));
  const result = [perft(parseBoard([]), 'IOLJ'), hash([state, memories])];
  console.log([started.size, ...result].join());`;

async function bundle(contents: string) {
  const stdin = { contents, resolveDir: join(repo, 'e2e') };
  const conditions = ['@arcade/source'];
  const { outputFiles } = await build({
    stdin,
    conditions,
    bundle: true,
    minify: true,
    write: false,
  });
  return outputFiles[0].text;
}

let script: string;
let result: string;
const run = (command: string, before = '') =>
  String(execFileSync(command, ['-'], { input: before + script })).trim();

beforeAll(async () => {
  script = await bundle(PROGRAM);
  result = run(process.execPath).slice(2);
});

it('plays the same duel in Node, with and without WebAssembly', () => {
  expect(run(process.execPath)).toMatch(/^2,188374,/);
  expect(run(process.execPath, 'delete globalThis.WebAssembly;')).toBe(`0,${result}`);
});

describeWith(['bun'], 'Bun', () => {
  it('plays it in WebAssembly', () => expect(run(programs.bun)).toBe(`2,${result}`));
});

describeWith(['chromium'], 'a page', () => {
  it.each([
    [`'unsafe-inline' 'wasm-unsafe-eval'`, 2],
    [`'unsafe-inline'`, 0],
  ])('plays it under the policy script-src %s', async (sources, modules) => {
    const browser = await chromium.launch(chromiumLaunch);
    try {
      const page = await browser.newPage();
      const printed = page.waitForEvent('console', {
        predicate: (message) => message.type() === 'log',
        timeout: 120_000,
      });
      const policy = `<meta http-equiv="Content-Security-Policy" content="script-src ${sources}">`;
      await page.setContent(`${policy}<script>${script}</script>`, { timeout: 120_000 });
      expect((await printed).text()).toBe(`${modules},${result}`);
    } finally {
      await browser.close();
    }
  });
});

it('leaves the move generators out of a game that does no search', async () => {
  const carried = async (name: string) => {
    const text = await bundle(
      `import { ${name} } from '@arcade/tetris-core'; console.log(${name});`,
    );
    // Every module begins with these bytes, and only the generator in JavaScript reads `kicksInto`.
    return [text.includes('0061736d'), text.split('kicksInto').length > 2];
  };
  expect(await carried('tetris')).toEqual([false, false]);
  expect(await carried('placements')).toEqual([true, true]);
});

it('has at most 20 kB of WebAssembly, gzipped', () => {
  const sizes = ['movegen', 'search'].map((name) => {
    const text = readFileSync(
      join(repo, `packages/tetris-core/src/wasm/generated/${name}.ts`),
      'utf8',
    );
    return gzipSync(/0061736d[^']+/.exec(text)[0]).length;
  });
  expect(sizes[0] + sizes[1]).toBeLessThan(20_000);
});
