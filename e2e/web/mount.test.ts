import type { Page } from '@playwright/test';
import { build } from 'esbuild';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build as viteBuild } from 'vite';
import { beforeAll, expect, it } from 'vitest';
import { inlineCss } from '../../tsup.base.ts';
import { emptyFolder } from '../commands.ts';
import { describeWith, repo } from '../machine.ts';
import {
  button,
  hudValue,
  frames,
  serve,
  expectSoon,
  start,
  topOut,
  useBrowser,
} from './browser.ts';

const folder = emptyFolder();

/** A page with a script that is bundled as a user's would be. */
async function pageWith(name: string, body: string, contents: string, more = {}) {
  const stdin = { contents, resolveDir: join(repo, 'e2e') };
  await build({
    stdin,
    bundle: true,
    logLevel: 'error',
    outfile: join(folder, `${name}.js`),
    ...more,
  });
  const file = join(folder, `${name}.html`);
  writeFileSync(
    file,
    `<!doctype html><meta charset="utf-8">${body}<script src="${name}.js"></script>`,
  );
  return pathToFileURL(file).href;
}

/** Counts the page's documents, nodes and listeners, after collecting the garbage. */
async function countDomObjects(page: Page) {
  const session = await page.context().newCDPSession(page);
  await frames(page);
  for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
  return session.send('Memory.getDOMCounters');
}

describeWith(['chromium'], 'a game on a page of one’s own', () => {
  const { open } = useBrowser();
  let address: string;
  beforeAll(async () => {
    address = await pageWith(
      'own',
      `<button id="own">Mine</button><input>
       <div style="display:flex;height:500px"><div id="a" style="flex:1"></div><div id="b" style="flex:1"></div></div>
       <div id="c" style="width:400px"></div><div style="height:3000px"></div>`,
      `import { mount } from '@arcade/canvas';
       import { cartridges } from '@arcade/games';
       window.put = (place, config) =>
         mount(document.querySelector(place), cartridges.find(({ id }) => id === 'tetris'), config);`,
    );
  });

  it('stands there twice, and each gets only its own keys', async () => {
    const page = await open(address);
    await page.evaluate(`put('#a'), put('#b', { language: 'es' })`);
    const scores = () => page.locator('dl > :first-child > dd').allTextContents();
    await expectSoon(page.getByRole('dialog').last()).toHaveAccessibleDescription(/^Completa/);
    await button(page, 'START GAME').click();
    await page.keyboard.press('Space');
    await expectSoon.poll(scores).toEqual([expect.stringMatching(/^[1-9]/), '0']);
    const [first] = await scores();

    await button(page, 'INICIAR JUEGO').click();
    await expectSoon(page.locator('#a').getByText('PAUSED')).toBeVisible();
    await page.keyboard.press('Space');
    await expectSoon.poll(scores).toEqual([first, expect.stringMatching(/^[1-9]/)]);

    await page.locator('input').pressSequentially('p a');
    await expectSoon(page.locator('input')).toHaveValue('p a');
    await expectSoon(page.getByRole('dialog')).toHaveCount(2);
  });

  it('leaves the page its styles, its focus and its place', async () => {
    const page = await open(address);
    const look = `JSON.stringify([own, document.body].map((part) => {
      const { font, color, background, margin } = getComputedStyle(part);
      return [font, color, background, margin];
    }))`;
    const before = await page.evaluate(look);
    await page.focus('#own');
    await page.evaluate(`put('#a'), put('#c')`);
    expect(await page.evaluate(look)).toBe(before);
    await expectSoon(page.locator('#own')).toBeFocused();
    expect((await page.locator('#c canvas').boundingBox())!.height).toBeGreaterThan(300);

    // Playwright's own click scrolls the page while a card is still sliding in.
    await page.locator('#a').getByText('START GAME').click({ force: true });
    for (const key of ['ArrowDown', 'Space', 'ArrowDown']) await page.keyboard.press(key);
    await frames(page, 20);
    expect(await page.evaluate('scrollY')).toBe(0);
  });

  it('reports the end once, and refuses bad options before it touches the page', async () => {
    const page = await open(address);
    await expect(page.evaluate(`put('#a', { options: { colums: 5 } })`)).rejects.toThrow(
      'Did you mean "cols"?',
    );
    await expect(page.evaluate(`put('#nowhere')`)).rejects.toThrow('mount needs an element');
    await expectSoon(page.locator('#a')).toBeEmpty();
    await page.evaluate(
      `ends = [], put('#a', { seed: 5, onGameOver: (status, replay) => ends.push([status.scores[0], replay.seed]) })`,
    );
    await start(page);
    await topOut(page);
    await page.keyboard.press('m');
    expect(await page.evaluate('ends')).toEqual([
      [Number(await hudValue(page, 'Score').textContent()), 5],
    ]);
  });

  it('goes again without a leak', async () => {
    const page = await open(address);
    async function visit() {
      await page.evaluate(`void (game = put('#a', { focus: true }))`);
      for (const key of ['Enter', 'Space'])
        await page.keyboard.press(key).then(() => frames(page, 3));
      await page.evaluate('game.unmount(), game.unmount(), game = undefined');
    }
    await visit();
    const before = await countDomObjects(page);
    for (let again = 0; again < 5; again++) await visit();
    await expectSoon.poll(() => countDomObjects(page)).toEqual(before);
    expect(await page.locator('#a').innerHTML()).toBe('');
    const framesRequested = await page.evaluate(async () => {
      const nextFrame = requestAnimationFrame.bind(window);
      let requested = 0;
      window.requestAnimationFrame = () => ++requested;
      for (let frame = 0; frame < 12; frame++) await new Promise(nextFrame);
      return requested;
    });
    expect(framesRequested).toBe(0);
  });

  it('builds the example with Vite, and plays it with the mouse', async () => {
    const outDir = join(folder, 'example');
    await viteBuild({
      root: join(repo, 'examples/browser-game'),
      base: './',
      logLevel: 'error',
      build: { outDir },
    });
    const site = await serve(outDir);
    const page = await open(site.address);
    await start(page);
    while ((await page.getByRole('dialog').count()) === 0) {
      await page.mouse.click(330, 200);
      await frames(page, 20);
    }
    const score = await hudValue(page, 'Score').textContent();
    await expectSoon(page.locator('#result')).toContainText(`You scored ${score},`);
    site.close();
  });

  it('runs the whole app for one cartridge, with no gallery and storage of its own', async () => {
    const app = JSON.stringify(join(repo, 'apps/web/src/start.tsx'));
    const script = `import { startGame } from ${app};
      import { cartridges } from '@arcade/games';
      startGame(document.body.firstChild, cartridges.find(({ id }) => id === 'tetris'));`;
    const page = await open(
      await pageWith('alone', '<div></div>', script, {
        conditions: ['@arcade/source'],
        plugins: [inlineCss],
      }),
    );
    await expectSoon(page.getByRole('link')).toHaveCount(0);
    await start(page);
    await topOut(page);
    await button(page, 'Watch replay').click();
    await expectSoon(page.getByText('Verified')).toBeVisible();
    await page.getByRole('link', { name: 'Back' }).click();
    await expectSoon(button(page, 'START GAME')).toBeVisible();
    const keys = await page.evaluate(() => Object.keys(localStorage));
    expect(keys).toEqual(['arcade/tetris:scores']);
  });
});
