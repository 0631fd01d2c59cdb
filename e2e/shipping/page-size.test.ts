import type { BrowserContext, Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, it, onTestFinished } from 'vitest';
import { describeWith } from '../machine.ts';
import { button, expectSoon, frames, phone, serve, start, useBrowser } from '../web/browser.ts';
import { buildMountPage } from './chunks.ts';

describeWith(['chromium'], 'a page with mount', () => {
  const { open } = useBrowser();

  async function visit(folder: string, options: object) {
    const site = await serve(folder);
    onTestFinished(site.close);
    const page = await open(site.address, options);
    const scripts = async () => {
      const names = await page.evaluate(() =>
        performance.getEntriesByType('resource').map(({ name }) => name),
      );
      return names.map((name) => readFileSync(join(folder, name.slice(site.address.length))));
    };
    return { page, scripts };
  }

  // The aim is 55 kB; see docs/benchmarks.md.
  it.each([
    ['vite', 66_500],
    ['esbuild', 69_700],
  ] as const)('from %s loads at most %i bytes to play Breakout', async (bundler, limit) => {
    const { page, scripts } = await visit(await buildMountPage(bundler, 'breakout'), phone);
    await start(page);
    await page.touchscreen.tap(100, 400);
    await page.waitForFunction(() => game.round.tick > 90);
    await button(page, 'Pause').tap();
    await expectSoon(button(page, 'RESUME')).toBeVisible();
    const loaded = await scripts();
    expect(loaded.join()).not.toMatch(/lockDelay|goalsToWin|putImageData|calmSteps|rply/);
    const bytes = loaded.reduce((sum, script) => sum + gzipSync(script).length, 0);
    console.info(`Breakout from ${bundler}: ${bytes} bytes gzipped, in ${loaded.length} files`);
    expect(bytes).toBeLessThanOrEqual(limit);
    expect(loaded.length).toBeLessThanOrEqual(4);
  });

  it('fetches touch buttons and gamepads on first use, and the press that wakes a gamepad counts', async () => {
    let release = () => {};
    const released = new Promise<void>((resolve) => (release = resolve));
    const prepare = (context: BrowserContext) =>
      context.route(/gamepad\.feature/, (route) => released.then(() => route.continue()));
    const before = () => void (navigator.getGamepads = () => window.pads ?? [null]);
    const folder = await buildMountPage('esbuild', 'snake');
    const { page } = await visit(folder, { ...phone, before, prepare });
    await expectSoon(page.locator('.arcade-touch-controls')).toHaveCSS('display', 'grid');
    await button(page, 'START GAME').focus();
    await holdButton(page, true);
    await holdButton(page, false);
    expect(await page.evaluate(() => game.screen)).toBe('start');
    release();
    await page.waitForFunction(() => game.screen !== 'start');
  });
});

async function holdButton(page: Page, pressed: boolean) {
  const pad = { id: 'Pad', index: 0, mapping: 'standard', axes: [0, 0], buttons: [{ pressed }] };
  await page.evaluate((connected) => {
    if (!window.pads) dispatchEvent(new Event('gamepadconnected'));
    window.pads = [connected];
  }, pad);
  await frames(page, 20);
}
