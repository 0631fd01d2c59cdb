import { defaultSettings, encodeSettings } from '@arcade/shell';
import type { Page } from '@playwright/test';
import { build } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { inlineCss } from '../../tsup.base.ts';
import { createUser } from '../cli/arcade.ts';
import { emptyFolder } from '../commands.ts';
import { describeWith, repo } from '../machine.ts';
import { button, cli, download, expectSoon, frames, hudValue } from '../web/browser.ts';
import { phone, serve, start, stored, useBrowser } from '../web/browser.ts';
import { pressButton, standardGamepads } from '../web/gamepads.ts';

const trail = join(repo, 'e2e/levels/trail.ts');
const folder = emptyFolder();
const card = (page: Page) => page.getByRole('dialog').last();

async function runToGoal(page: Page) {
  await page.keyboard.down('ArrowRight');
  await expectSoon(page.getByRole('heading', { name: 'YOU WIN' })).toBeVisible();
  await page.keyboard.up('ArrowRight');
  await expectSoon(page.locator('[data-locked]')).toHaveCount(0);
}

/** The levels of the open menu: their titles, and whether they are won or locked. */
async function menuOf(page: Page) {
  await expectSoon(page.getByRole('dialog', { name: 'Levels' })).toBeVisible();
  const rows = await page.locator('.arcade-level').allTextContents();
  return rows.map((row) => row.replace(/^\d|\d:\d\d\.\d\d/g, ''));
}

/** The red of the pixel that is so many units to the right of the runner's middle. */
const redAt = (page: Page, units: number) =>
  page.locator('canvas').evaluate((canvas: HTMLCanvasElement, x) => {
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d')!;
    copy.drawImage(canvas, 0, 0);
    const scale = canvas.width / 160;
    return copy.getImageData((45 + x) * scale, 50 * scale, 1, 1).data[0];
  }, units);

describeWith(['chromium'], 'a game with levels and a ghost', () => {
  const { open } = useBrowser();
  let site: Awaited<ReturnType<typeof serve>>;
  beforeAll(async () => {
    execFileSync(process.execPath, [cli, 'build', trail, '--out', join(folder, 'index.html')]);
    const contents = `import { mount } from '@arcade/canvas';
      import trail from './trail.ts';
      mount(document.body, trail, { focus: true });`;
    await build({
      stdin: { contents, resolveDir: join(trail, '..') },
      alias: { '@arcade/canvas': join(repo, 'packages/canvas/src/index.ts') },
      conditions: ['@arcade/source'],
      plugins: [inlineCss],
      bundle: true,
      outfile: join(folder, 'own.js'),
    });
    const own = '<meta charset="utf-8"><body style="height:95vh"><script src="own.js"></script>';
    writeFileSync(join(folder, 'own.html'), `<!doctype html><link rel="icon" href="data:,">${own}`);
    site = await serve(folder);
  });
  afterAll(() => site.close());

  it('opens one level after another, also in a second tab, and exports that', async () => {
    const page = await open(site.address);
    const other = await page.context().newPage();
    await other.goto(site.address);
    await button(other, 'Levels').click();
    expect(await menuOf(other)).toEqual(['Meadow', 'Ice caveLocked', 'PeakLocked']);

    await page.bringToFront();
    await start(page);
    await runToGoal(page);
    await expectSoon(card(page)).toContainText('New record!');
    await expectSoon(card(page)).not.toContainText('No record');
    await expectSoon(other.locator('.arcade-level:enabled')).toHaveCount(2);
    await start(page, 'NEXT LEVEL');
    await frames(page);
    await page.reload();
    await expectSoon(card(page)).toContainText(/PAUSED.*Level 2: Ice cave/);

    await page.goto(`${site.address}#/-/records`);
    await expectSoon(page.getByRole('listitem')).toContainText(['Meadow']);
    const file = await download(page, 'Export');
    const fresh = await open(`${site.address}#/-/records`, { locale: 'es' });
    await fresh.locator('input[type=file]').setInputFiles(file);
    await expectSoon(fresh.getByText('Niveles con progreso nuevo: 2')).toBeVisible();
    await fresh.goto(site.address);
    await expectSoon(card(fresh)).toContainText('Nivel 2: Cueva de hielo');
  });

  it("races the run in a friend's link through a reload, until the ghost is turned off", async () => {
    const replay = join(folder, 'bot.replay');
    execFileSync(process.execPath, [
      cli,
      'simulate',
      trail,
      '--set',
      'level=ice_cave',
      '--out',
      replay,
    ]);
    const page = await open(`${site.address}#/replay/${readFileSync(replay, 'utf8').trim()}`);
    await button(page, 'Race').click();
    await expectSoon(card(page)).toContainText(/Level 2: Ice cave.*To beat: 0:03\.33/);
    // The ghost runs one unit in a tick, so it shows how many ticks were played.
    await page.clock.install();
    await page.reload();
    await expectSoon(button(page, 'Hide ghost run')).toBeVisible();
    await page.clock.pauseAt(Date.now() + 600_000);
    await start(page);
    await page.clock.runFor(700);
    await page.keyboard.press('p');
    await page.clock.resume();
    await page.reload();
    await expectSoon(card(page)).toContainText(/PAUSED.*To beat/);
    const time = Number((await hudValue(page, 'Time').textContent())!.slice(2));
    const ticks = Math.round(time * 60);
    await expectSoon(hudValue(page, 'Ghost')).toHaveText(/^\+0\.\d\d$/);
    await expectSoon.poll(() => redAt(page, ticks)).toBeGreaterThan(80);
    expect(await redAt(page, ticks)).toBeLessThan(180);
    expect([await redAt(page, 0), await redAt(page, ticks + 8)]).toEqual([255, 11]);

    await button(page, 'Hide ghost run').click();
    await expectSoon.poll(() => redAt(page, ticks)).toBe(11);
    await page.reload();
    await expectSoon(button(page, 'Show ghost run')).toBeVisible();
    await start(page, 'RESUME');
    await runToGoal(page);
    await expectSoon(card(page)).toContainText('Not beaten: 0:03.33');
  });

  it("browses the leaderboard by level on a phone, and races an entry's ghost", async () => {
    const user = createUser();
    const server = await user.serve(trail, '--scores', 'scores.db');
    await user.arcade(['simulate', trail, '--level', 'peak', '--out', 'bot.replay']);
    const body = JSON.stringify({ name: 'Ada', replay: user.read('bot.replay') });
    await fetch(`${server}api/scores`, { method: 'POST', body });
    const page = await open(server, phone);
    await button(page, 'Leaderboard').tap();
    await expectSoon(page.getByText('No scores yet')).toBeVisible();
    await page.getByLabel('Level').selectOption('Peak');
    await button(page, 'Race').tap();
    await expectSoon(card(page)).toContainText(/Level 3: Peak.*To beat: 0:01\.50, by Ada/);
    await expectSoon(hudValue(page, 'Ghost')).toHaveText('0:01.50');
    await button(page, 'Levels').tap();
    await page.locator('.arcade-level').first().tap();
    await expectSoon(card(page)).toContainText('Level 1: Meadow');
    await expectSoon(card(page)).not.toContainText('To beat');
  });

  it("keeps a player's own level text while they play a preset and change another rule", async () => {
    const page = await open('#/breakout-levels');
    const own = { levels: '[MINE]\nRRR' };
    const settings = { ...defaultSettings, options: { 'breakout-levels': own } };
    await page.evaluate(
      (text) => localStorage.setItem('arcade:settings', text),
      encodeSettings(settings),
    );
    await page.reload();
    await expectSoon(card(page)).toContainText('No record');
    await button(page, 'Levels').click();
    await page.locator('.arcade-level').first().click();
    await expectSoon(card(page)).not.toContainText('No record');
    await button(page, 'Settings').click();
    await button(page, 'Rules').click();
    await page.getByLabel('Lives').fill('9');
    await page.keyboard.press('Escape');
    await expectSoon(card(page)).toContainText(/Pyramid.*No record/);
    const { options } = JSON.parse((await stored(page, 'arcade:settings'))!);
    expect(options['breakout-levels']).toEqual({ ...own, lives: 9 });
  });

  it('leaves both out of the page of a game that has neither', () => {
    const page = join(folder, 'snake.html');
    execFileSync(process.execPath, [cli, 'build', 'snake', '--out', page]);
    const has = (file: string) =>
      ['arcade-progress', 'Next level', 'Hide ghost', 'arcade-level b'].filter((text) =>
        readFileSync(file, 'utf8').includes(text),
      );
    expect([has(page), has(join(folder, 'index.html')).length]).toEqual([[], 4]);
  });

  it('has its menu on a page of one’s own, for keys and a gamepad', async () => {
    const page = await open(`${site.address}own.html`, { before: standardGamepads });
    await start(page);
    await runToGoal(page);
    await page.reload();
    await expectSoon(card(page)).toContainText('Level 2: Ice cave');
    await page.keyboard.press('n');
    expect(await menuOf(page)).toEqual(['MeadowWon', 'Ice cave', 'PeakLocked']);
    for (const key of ['ArrowUp', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
    await expectSoon(page.getByText('✓ Verified: 0:0')).toBeVisible();
    await page.keyboard.press('Escape');
    await menuOf(page);
    const [CONFIRM, UP] = [0, 12];
    for (const pressed of [UP, CONFIRM]) await pressButton(page, 0, pressed);
    await expectSoon(card(page)).toContainText(/Level 1: Meadow.*Best 0:0/);
    await expectSoon(hudValue(page, 'Ghost')).toHaveText(/^0:0/);
  });
});
