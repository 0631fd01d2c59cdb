// Large scenes in Arcade and its rivals, in one Chromium at 1280 × 720. Give a scene's name to run it alone.
//
// A frame's script time is its animation-frame callback in Chromium's trace: one tick, and the drawing.
// Rasterising comes after, and is not script. Arcade runs in `mount`, with its recorder and its HUD, and
// interpolates the camera and every sprite. The rivals do none of that. The pages take turns.
import { chromium, type Browser } from '@playwright/test';
import { build } from 'esbuild';
import { resolve } from 'node:path';
import { chromiumLaunch } from '../apps/chromium.ts';
import { garbagePerFrame, traceFrames, type FrameTimes } from '../apps/page.ts';
import { figure, percentile, printTable, verdict } from '../measure.ts';
import { installProbe, type Probe, type Traffic } from './probe.ts';

declare const probe: Probe;

const SCENES = [
  {
    name: 'sprites',
    title: '10,000 sprites that move and turn',
    pages: ['arcade', 'pixi', 'littlejs', 'kaplay'],
  },
  {
    name: 'map',
    title: 'A map of three layers, 500 sprites and 1,000 particles',
    pages: ['arcade', 'pixi', 'littlejs'],
  },
  { name: 'horde', title: 'Horde with 5,000 enemies', pages: ['horde'], mostMs: 4 },
];
const [ROUNDS, WARM_UP_FRAMES, FRAMES, COUNTED_FRAMES] = [2, 60, 50, 4];

type Result = FrameTimes & Traffic & { garbage: number };

export default async function benchSprites(filter?: string): Promise<void> {
  const args = [...chromiumLaunch.args, '--enable-unsafe-swiftshader'];
  const browser = await chromium.launch({ ...chromiumLaunch, args });
  try {
    for (const scene of SCENES) if (!filter || filter === scene.name) await race(browser, scene);
  } finally {
    await browser.close();
  }
}

async function race(browser: Browser, scene: (typeof SCENES)[number]): Promise<void> {
  const { name, title, pages, mostMs } = scene;
  const scripts = await Promise.all(pages.map((page) => bundle(page, name)));
  const results = pages.map((): Result[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [at, script] of scripts.entries()) results[at]!.push(await measure(browser, script));
  }
  const median = (each: Result[], of: keyof FrameTimes): number =>
    percentile(
      each.flatMap((result) => result[of]),
      50,
    );
  const ours = median(results[0]!, 'clock');
  printTable(title, [
    ['Page', 'Median ms', 'CPU ms', 'Draw calls', 'Uploaded kB', 'Garbage kB', '÷ Arcade', ''],
    ...results.map((each, at) => {
      const [time, { draws, bytes, garbage }] = [median(each, 'clock'), each[0]!];
      const figures = [
        time,
        median(each, 'cpu'),
        draws,
        bytes / 1000,
        garbage / 1000,
        time / ours,
      ].map(figure);
      const most = at === 0 ? mostMs : time;
      return [pages[at]!, ...figures, most === undefined ? '' : verdict(ours <= most)];
    }),
  ]);
}

async function bundle(page: string, scene: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [resolve(import.meta.dirname, `../src/sprites/pages/${page}.ts`)],
    define: { SCENE: JSON.stringify(scene) },
    conditions: ['production'],
    tsconfigRaw: {},
    format: 'esm',
    bundle: true,
    minify: true,
    write: false,
  });
  return outputFiles[0]!.text;
}

async function measure(browser: Browser, content: string): Promise<Result> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  page.on('pageerror', (error) => console.error(error));
  await page.evaluate(installProbe);
  await page.addScriptTag({ content, type: 'module' });
  await page.waitForSelector('canvas');
  const frames = (count: number): Promise<void> =>
    page.evaluate((left) => probe.frames(left), count);
  await frames(WARM_UP_FRAMES);
  const times = await traceFrames(page, () => frames(FRAMES));
  const garbage = await garbagePerFrame(page, COUNTED_FRAMES);
  const { draws, bytes } = await page.evaluate(async (count) => {
    await probe.frames(1);
    const traffic = probe.count();
    await probe.frames(count);
    return { ...traffic };
  }, COUNTED_FRAMES);
  await page.close();
  return { ...times, garbage, draws: draws / COUNTED_FRAMES, bytes: bytes / COUNTED_FRAMES };
}
