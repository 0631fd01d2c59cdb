/// <reference lib="dom" />
import { chromium, type Browser, type Page } from '@playwright/test';
import { pathToFileURL } from 'node:url';
import { chromiumLaunch } from './chromium.ts';

/** Milliseconds that are left out, while the sound starts and the first shapes are cached. */
const WARM_UP = 1000;

/** Called by the page after each of its frames, once the probe is in. */
declare let afterFrame: (() => void) | undefined;

/** Of Chromium's trace. Times are microseconds: by the clock, and of the thread's own CPU time. */
interface TraceEvent {
  name: string;
  dur: number;
  tdur?: number;
}

type Open = (id: string, options?: object) => Promise<Page>;

export async function withApp(
  file: string,
  use: (open: Open, browser: Browser) => Promise<void>,
): Promise<void> {
  const browser = await chromium.launch(chromiumLaunch);
  try {
    await use(async (id, options = {}) => {
      const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: 'en' });
      const query = new URLSearchParams({ seed: '1', options: JSON.stringify(options) });
      await page.goto(`${pathToFileURL(file)}#/${id}?${query}`);
      return page;
    }, browser);
  } finally {
    await browser.close();
  }
}

/** The milliseconds of script in each frame, by the clock and in CPU time. */
export interface FrameTimes {
  clock: number[];
  cpu: number[];
}

/** Measures some seconds of the bot's play. */
export async function frameTimes(page: Page, seconds: number): Promise<FrameTimes> {
  await page.getByRole('button', { name: 'Watch the bot' }).click();
  await page.waitForTimeout(WARM_UP);
  const times = await traceFrames(page, () => page.waitForTimeout(seconds * 1000));
  if (await page.getByRole('dialog').count())
    throw new Error('The game ended too soon to measure.');
  await page.close();
  return times;
}

export function waitFrames(page: Page, frames: number): Promise<void> {
  return page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, frames);
}

/** A function in Chromium's heap profile. One of the browser's own has the line −1. */
export interface Allocations {
  callFrame: { lineNumber: number; columnNumber: number };
  selfSize: number;
  children: Allocations[];
}

/** What the page's own callbacks allocate in some frames, by Chromium's sampling. */
export async function sampleFrames(page: Page, frames: number): Promise<Allocations[]> {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.startSampling', {
    samplingInterval: 128,
    includeObjectsCollectedByMinorGC: true,
    includeObjectsCollectedByMajorGC: true,
  });
  // This loop is no script of the page, and is told from those by its name.
  await page.evaluate(async function waitFrames(left) {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, frames);
  const { profile } = await session.send('HeapProfiler.stopSampling');
  return profile.head.children.filter(
    ({ callFrame }) =>
      callFrame.lineNumber >= 0 && !/^(waitFrames|evaluate)/.test(callFrame.functionName),
  );
}

/** The bytes that a frame allocates. */
export async function garbagePerFrame(page: Page, frames: number): Promise<number> {
  const total = (functions: Allocations[]): number =>
    functions.reduce((sum, { selfSize, children }) => sum + selfSize + total(children), 0);
  return total(await sampleFrames(page, frames)) / frames;
}

/** Measures the frames of a page for as long as `wait` takes. */
export async function traceFrames(page: Page, wait: () => Promise<void>): Promise<FrameTimes> {
  const browser = page.context().browser()!;
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await wait();
  const trace = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  const frames = trace.traceEvents.filter(({ name, dur }) => name === 'FireAnimationFrame' && dur);
  return {
    clock: frames.map(({ dur }) => dur / 1000),
    cpu: frames.map(({ dur, tdur = dur }) => tdur / 1000),
  };
}

/** How many presses, of these keys in turn, changed the canvas in the very next frame. */
export async function keysShown(
  page: Page,
  keys: readonly string[],
  presses: number,
): Promise<number> {
  await page.getByRole('button', { name: 'START GAME' }).click();
  await page.evaluate(installProbe);
  let shown = 0;
  for (let press = 0; press < presses; press++) {
    await page.waitForTimeout(100);
    const watch = await page.evaluateHandle(watchNextKey);
    await page.keyboard.press(keys[press % keys.length]!);
    if (await watch.evaluate(({ changed }) => changed)) shown++;
  }
  await page.close();
  return shown;
}

function installProbe(): void {
  Object.assign(window, { afterFrame: undefined });
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (frame) =>
    request((now) => {
      frame(now);
      afterFrame?.();
    });
}

function watchNextKey(): { changed: Promise<boolean> } {
  const canvas = document.querySelector('canvas')!;
  const before = canvas.toDataURL();
  const changed = new Promise<boolean>((answer) => {
    const compare = (): void => {
      afterFrame = undefined;
      answer(canvas.toDataURL() !== before);
    };
    addEventListener('keydown', () => (afterFrame = compare), { once: true });
  });
  return { changed };
}
