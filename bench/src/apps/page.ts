/// <reference lib="dom" />
import { chromium, type Page } from '@playwright/test';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';

/** Frames that are left out, while the sound starts and the first sprites are painted. */
const WARM_UP = 60;

/** What the benchmark adds to the page. */
interface Probe {
  /** Milliseconds of script, by the timestamp of the frame. */
  frames: Map<number, number>;
  afterFrame?: () => void;
}
declare const probe: Probe;

type Open = (id: string, options?: object) => Promise<Page>;

export async function withApp(file: string, use: (open: Open) => Promise<void>): Promise<void> {
  const browser = await chromium.launch({
    executablePath: process.env.ARCADE_CHROMIUM ?? findChromium(),
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
    ],
  });
  try {
    await use(async (id, options = {}) => {
      const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: 'en' });
      await page.addInitScript(installProbe);
      const query = new URLSearchParams({ seed: '1', options: JSON.stringify(options) });
      await page.goto(`${pathToFileURL(file)}#/${id}?${query}`);
      return page;
    });
  } finally {
    await browser.close();
  }
}

function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return ['chromium', 'chromium-browser', 'google-chrome']
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
}

function installProbe(): void {
  Object.assign(window, { probe: { frames: new Map() } });
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (frame) =>
    request((now) => {
      const start = performance.now();
      frame(now);
      probe.frames.set(now, (probe.frames.get(now) ?? 0) + performance.now() - start);
      probe.afterFrame?.();
    });
}

/** The script time of each of some frames of the bot's play, and how many came in a second. */
export async function frameTimes(
  page: Page,
  count: number,
): Promise<{ times: number[]; rate: number }> {
  await page.getByRole('button', { name: 'Watch the bot' }).click();
  const frames = await page.evaluate(async (wanted) => {
    probe.frames.clear();
    await new Promise<void>(
      (done) => (probe.afterFrame = () => void (probe.frames.size >= wanted && done())),
    );
    return [...probe.frames];
  }, WARM_UP + count);
  if (await page.getByRole('dialog').count())
    throw new Error('The game ended before its frames did.');
  await page.close();
  const measured = frames.slice(WARM_UP);
  const seconds = (measured.at(-1)![0] - measured[0]![0]) / 1000;
  return { times: measured.map(([, time]) => time), rate: (measured.length - 1) / seconds };
}

/** How many presses, of these keys in turn, changed the canvas in the very next frame. */
export async function keysShown(
  page: Page,
  keys: readonly string[],
  presses: number,
): Promise<number> {
  await page.getByRole('button', { name: 'START GAME' }).click();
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

function watchNextKey(): { changed: Promise<boolean> } {
  const canvas = document.querySelector('canvas')!;
  const before = canvas.toDataURL();
  const changed = new Promise<boolean>((answer) => {
    const compare = (): void => {
      probe.afterFrame = undefined;
      answer(canvas.toDataURL() !== before);
    };
    addEventListener('keydown', () => (probe.afterFrame = compare), { once: true });
  });
  return { changed };
}
