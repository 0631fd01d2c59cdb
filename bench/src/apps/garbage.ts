// Tells whose garbage a frame leaves. The page is `mount` with one game that its bot plays, bundled from
// source with a source map. An object counts for the function that made it. A function that V8 has
// inlined counts as its caller.
import type { Browser } from '@playwright/test';
import { build } from 'esbuild';
import { SourceMap, type SourceMapPayload } from 'node:module';
import { sampleFrames, waitFrames, type Allocations } from './page.ts';

/** Until V8 has compiled a function, each fraction that it works out is an object. */
const WARM_UP_FRAMES = 1800;
const FRAMES = 600;

const BOT_FILE = /\/bot(\.ts$|\/)/;
const GAME_FILE = /packages\/(games|physics|tetris-core)\//;

/** Bytes in a frame. The game has its rules, with physics, and its drawing. The engine is all the rest. */
export type Garbage = Record<'engine' | 'game' | 'bot', number>;

export async function garbageOf(browser: Browser, repo: string, id: string): Promise<Garbage> {
  const { content, map } = await bundle(repo, id);
  const page = await browser.newPage({ viewport: { width: 640, height: 480 } });
  await page.addScriptTag({ content, type: 'module' });
  // The click turns the sound on.
  await page.locator('canvas').click();
  await waitFrames(page, WARM_UP_FRAMES);
  const callbacks = await sampleFrames(page, FRAMES);
  if (await page.getByRole('dialog').count()) throw new Error(`${id} ended too soon to measure.`);
  await page.close();

  const garbage = { engine: 0, game: 0, bot: 0 };
  function add({ callFrame, selfSize, children }: Allocations, caller: keyof Garbage): void {
    const entry = map.findEntry(callFrame.lineNumber, callFrame.columnNumber);
    const file = 'originalSource' in entry ? entry.originalSource : undefined;
    const owner = caller === 'bot' || file === undefined ? caller : ownerOf(file);
    garbage[owner] += selfSize / FRAMES;
    for (const child of children) add(child, owner);
  }
  for (const callback of callbacks) add(callback, 'engine');
  return garbage;
}

function ownerOf(file: string): keyof Garbage {
  if (!GAME_FILE.test(file)) return 'engine';
  return BOT_FILE.test(file) ? 'bot' : 'game';
}

async function bundle(repo: string, id: string): Promise<{ content: string; map: SourceMap }> {
  const contents = `
    import { mount } from '@arcade/canvas';
    import cartridge from '@arcade/games/cartridges/${id}';
    import { createRound } from '@arcade/shell';
    document.body.style.height = '100vh';
    mount(document.body, cartridge, { round: createRound(cartridge, { seed: 1, bots: true }) }).play();`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: `${repo}/bench` },
    outfile: `${repo}/page.js`,
    conditions: ['@arcade/source'],
    loader: { '.css': 'text' },
    sourcemap: 'external',
    format: 'esm',
    bundle: true,
    minify: true,
    write: false,
  });
  const textOf = (end: string): string => outputFiles.find(({ path }) => path.endsWith(end))!.text;
  const map = new SourceMap(JSON.parse(textOf('.map')) as SourceMapPayload);
  return { content: textOf('.js'), map };
}
