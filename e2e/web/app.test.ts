import { cartridges } from '@arcade/games';
import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { describeWith } from '../machine.ts';
import {
  button,
  challenge,
  dist,
  hudValue,
  frames,
  phone,
  canvasImage,
  savedReplay,
} from './browser.ts';
import {
  serve,
  expectSoon,
  singleFile,
  start,
  stillTetris,
  topOut,
  useBrowser,
} from './browser.ts';

async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

async function openTab(page: Page, tab: string) {
  await button(page, 'Settings').click();
  await button(page, tab).click();
}

/** Whether the canvas holds this colour. Shading leaves the middle of a block as it is. */
function paints(page: Page, color: number[]) {
  return page.locator('canvas').evaluate((canvas: HTMLCanvasElement, color) => {
    const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
    return data.some(
      (_, at) => at % 4 === 0 && color.every((part, by) => Math.abs(data[at + by] - part) < 6),
    );
  }, color);
}

it('keeps arcade.html within 335 kB gzipped', () => {
  expect(gzipSync(readFileSync(join(dist, 'arcade.html'))).length).toBeLessThanOrEqual(335_000);
});

it('keeps the scripts that the hosted app starts with within 280 kB gzipped', () => {
  const page = readFileSync(join(dist, 'index.html'), 'utf8').replace(
    /<template.*<\/template>/s,
    '',
  );
  const scripts = page.match(/assets\/[^"]+\.js/g)!.map((file) => readFileSync(join(dist, file)));
  expect(scripts.reduce((sum, code) => sum + gzipSync(code).length, 0)).toBeLessThanOrEqual(
    280_000,
  );
});

describeWith(['chromium'], 'the web app', () => {
  const { open } = useBrowser();

  it('lists every game once, variants under theirs, on cards that play themselves', async () => {
    const page = await open('#/');
    await expectSoon(page.getByRole('main').getByRole('link')).toHaveCount(cartridges.length);
    const pongs = page.locator('section', { hasText: 'More Pong' }).getByRole('link');
    const ids = await pongs.evaluateAll((links) => links.map((link) => link.getAttribute('href')));
    expect(ids).toEqual(expect.arrayContaining(['#/pong-duel', '#/pong-obstacles']));
    const seen = new Set();
    await expectSoon.poll(async () => seen.add(await canvasImage(page)).size).toBeGreaterThan(4);
  });

  it('leaves no hole in the gallery at any width', async () => {
    const page = await open('#/', { reducedMotion: 'reduce' });
    for (const width of [360, 700, 1060, 1280, 1920]) {
      await page.setViewportSize({ width, height: 400 });
      const gaps = await page.getByRole('main').evaluate((main) => {
        const boxes = [...main.querySelectorAll('.card')].map((card) =>
          card.getBoundingClientRect(),
        );
        const rowEnds = boxes.filter((box, at) => !(boxes[at + 1]?.left > box.left));
        return rowEnds.map(({ right }) => main.getBoundingClientRect().right - right);
      });
      expect(Math.max(...gaps.map(Math.abs)), `${width}`).toBeLessThan(1);
    }
  });

  it('keeps cards still, and shows no particles, for reduced motion', async () => {
    const page = await open('#/', { reducedMotion: 'reduce' });
    const isStill = async () => {
      const before = await canvasImage(page);
      await frames(page, 40);
      return before.length > 3000 && before === (await canvasImage(page));
    };
    await expectSoon.poll(isStill).toBe(true);

    await page.evaluate((hash) => (location.hash = hash), stillTetris);
    await start(page);
    await page.keyboard.press('Space');
    await expectSoon(hudValue(page, 'Score')).not.toHaveText('0');
    expect(await isStill()).toBe(true);
  });

  it('goes from the gallery into a game and back by keyboard alone', async () => {
    const page = await open('#/');
    const tetris = page.getByRole('link', { name: 'Tetris', exact: true });
    for (let stop = 0; stop < 4; stop++) await page.keyboard.press('Tab');
    await expectSoon(tetris).toBeFocused();
    await expectSoon(page.locator('.card').first()).toHaveCSS('outline-style', 'solid');
    await page.keyboard.press('Enter');
    await expectSoon(button(page, 'START GAME')).toBeFocused();
    await page.keyboard.press('Enter');
    await page.keyboard.press('Space');
    await expectSoon(page.getByRole('status').filter({ hasText: /^Score [1-9]/ })).toHaveCount(1);
    await page.keyboard.press('Tab');
    await expectSoon(button(page, 'RESUME')).toBeFocused();
    while ((await page.locator('a[href="#/"]:focus').count()) === 0) {
      await page.keyboard.press('Shift+Tab');
    }
    await page.keyboard.press('Enter');
    await expectSoon(tetris).toBeFocused();
  });

  it.each([
    ['a laptop', {}],
    ['a phone', phone],
  ])('gives axe nothing to find on %s', async (_, device) => {
    const page = await open('#/', { ...device, reducedMotion: 'reduce' });
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Tetris', exact: true }).click();
    await expectAccessible(page);
    await button(page, 'Settings').click();
    for (const tab of ['Controls', 'Rules', 'Looks', 'General']) {
      await button(page, tab).click();
      await expectAccessible(page);
    }
    await page.keyboard.press('Escape');
    await start(page);
    await expectAccessible(page);
    if (await page.getByRole('dialog').count()) await start(page, 'RESUME');
    await topOut(page);
    await expectAccessible(page);
    await button(page, 'Watch replay').click();
    await expectAccessible(page);
    for (const hash of ['#/-/records', '#/nothing', '#/pong-duel']) {
      await page.evaluate((hash) => (location.hash = hash), hash);
      await expectAccessible(page);
    }
  });

  it('speaks Spanish to a Spanish browser, until it is told otherwise', async () => {
    const page = await open('#/tetris', { locale: 'es-MX' });
    await expectSoon(page.locator('html')).toHaveAttribute('lang', 'es');
    await start(page, 'INICIAR JUEGO');
    await page.keyboard.press('p');
    await expectSoon(page.getByRole('dialog', { name: 'PAUSA' })).toBeVisible();
    await page.keyboard.press('p');
    await topOut(page);
    await expectSoon(hudValue(page, 'Puntos')).toBeVisible();
    await expectSoon(button(page, 'JUGAR DE NUEVO')).toBeVisible();
    await page.getByRole('link', { name: 'Todos los juegos' }).click();
    await button(page, 'English').click();
    await page.reload();
    await expectSoon(page.getByRole('link', { name: 'Snake' })).toBeVisible();
  });

  it('makes a form of the rules, which names an error and keeps the last good value', async () => {
    const page = await open('#/tetris');
    await openTab(page, 'Rules');
    await page.getByLabel('Columns').fill('6');
    await page.getByLabel('Columns').blur();
    await page.getByLabel('Columns').fill('99');
    await expectSoon(page.getByRole('alert')).toHaveText(
      'Columns must be a whole number from 4 to 24, not 99.',
    );
    await page.keyboard.press('Escape');
    await expectSoon(page.getByText('No record: other rules.')).toBeVisible();
    await start(page);
    expect((await savedReplay(page)).options).toEqual({ cols: 6 });
    await button(page, 'Settings').click();
    await page.getByLabel('DAS').fill('4');
    await button(page, 'Rules').click();
    await button(page, 'Restore the defaults').click();
    await page.keyboard.press('Escape');
    await start(page, 'RESTART');
    expect(await savedReplay(page)).toMatchObject({ settings: [{ das: 4 }] });
    expect((await savedReplay(page)).options).toEqual({});
  });

  it('follows the cell size, a chosen colour and the palette for colour-blind players', async () => {
    const page = await open(stillTetris);
    const height = async () => (await page.locator('canvas').boundingBox())!.height;
    const [usual, purple] = [await height(), [0xba, 0x68, 0xc8]];
    expect(await paints(page, purple)).toBe(true);
    await openTab(page, 'General');
    await page.getByLabel('Palette').check();
    await expectSoon.poll(() => paints(page, purple)).toBe(false);
    await button(page, 'Looks').click();
    await page.getByLabel('Piece T').fill('#00c000');
    await expectSoon.poll(() => paints(page, [0, 0xc0, 0])).toBe(true);
    await page.getByLabel('Cell size').fill('15');
    await expectSoon.poll(async () => (await height()) / usual).toBeCloseTo(0.5, 1);
  });

  it('loads a file of levels however it was saved, and names the line of an error', async () => {
    const page = await open('#/breakout-levels');
    const load = (text: string) =>
      page
        .locator('[type=file]')
        .setInputFiles({ name: 'levels.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
    await openTab(page, 'Rules');
    await load('[ONE]\nRR\nR?\n');
    await expectSoon(page.getByRole('alert')).toContainText(/line 3/i);
    await load('\uFEFF[ONE]  \r\nRR \r\nGG\r\n\r\n');
    await expectSoon(page.getByRole('alert')).toHaveCount(0);
    await page.keyboard.press('Escape');
    await start(page);
    const clean = cartridges
      .find(({ id }) => id === 'breakout-levels')!
      .create({ levels: '[ONE]\nRR\nGG' });
    expect(clean.options).toMatchObject((await savedReplay(page)).options as object);
    expect((await savedReplay(page)).options).toHaveProperty('levels');
  });

  it.each([
    ['#/tetriss', 'Did you mean "tetris"?'],
    ['#/tetris?seed=-1', 'The seed must be a whole number'],
    ['#/tetris?v=3', 'from a newer Arcade'],
    [challenge('tetris', { '<img src=x>': 1 }), 'Unknown option "<img src=x>"'],
    ['#/join/tetris', 'is for one player'],
    ['#/join/pong-duel/abc', 'the link is incomplete'],
    [`${singleFile}#/join/pong-duel/${'abc'.repeat(8)}`, 'Online play needs a relay'],
  ])('says what is wrong with %s', async (route, message) => {
    const page = await open(route);
    await expectSoon(page.getByText(message)).toBeVisible();
  });

  it('can be installed under a base path, and plays with the server gone', async () => {
    const site = await serve(dist);
    const page = await open(`${site.address}#/-/records`);
    await page.evaluate(() => navigator.serviceWorker.ready);
    const session = await page.context().newCDPSession(page);
    const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
    site.close();
    await page.context().setOffline(true);
    await page.goto(`${site.address}?from=home#/tetris`);
    await start(page);
    await topOut(page);
  });

  it('fetches its other scripts unasked, so that a new release cannot take them from an open tab', async () => {
    const page = await open('#/-/records', { serviceWorkers: 'block' });
    const fetched = () =>
      page.evaluate(() =>
        performance.getEntriesByType('resource').map(({ name }) => name.split('/').at(-1)),
      );
    await expectSoon
      .poll(fetched)
      .toEqual(expectSoon.arrayContaining(readdirSync(join(dist, 'assets'))));
    await page.context().route('**/assets/**', (route) => route.abort());
    await page.evaluate(() => (location.hash = '#/join/pong-duel/abc'));
    await expectSoon(page.getByText('the link is incomplete')).toBeVisible();
  });

  it('asks the network for nothing as one file', async () => {
    const page = await open('about:blank');
    const requests: string[] = [];
    page.context().on('request', (request) => requests.push(request.url()));
    await page.goto(singleFile);
    await page.getByRole('link', { name: 'Tetris', exact: true }).click();
    await start(page);
    await topOut(page);
    expect(requests).toEqual([singleFile]);
  });
});
