import { renameSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, it } from 'vitest';
import { createUser } from '../cli/arcade.ts';
import { describeWith } from '../machine.ts';
import { button, download, expectSoon, useBrowser } from '../web/browser.ts';
import { startDev, walker } from './dev.ts';

const valueOf = (page: Page, path: string) => page.locator(`[data-path="state.${path}"] .value`);
const tickOf = (page: Page) => page.locator('[data-tick]');
const card = (page: Page) => page.getByRole('alert');
const saved = (page: Page, count: number) =>
  expectSoon(page.getByRole('status')).toHaveText(`Save ${count} is running`);

/** Plays so many ticks one by one, with Space held. It stays down. */
async function walk(page: Page, ticks: number) {
  await page.keyboard.down('Space');
  for (let left = ticks; left > 0; left--) await page.keyboard.press('.');
}

const colorOnScreen = (page: Page) =>
  page
    .locator('.screen canvas')
    .first()
    .evaluate((canvas: HTMLCanvasElement) => {
      return canvas.getContext('2d')!.getImageData(5, 5, 1, 1).data.slice(0, 3).join();
    });

function map(...data: number[]) {
  const grid = { width: data.length, height: 1 };
  const layers = [{ type: 'tilelayer', name: 'Ground', ...grid, data }];
  const tilesets = [
    { firstgid: 1, name: 'plain', tilewidth: 8, tileheight: 8, tilecount: 1, tiles: [{ id: 0 }] },
  ];
  return JSON.stringify({
    type: 'map',
    orientation: 'orthogonal',
    ...grid,
    tilewidth: 8,
    tileheight: 8,
    layers,
    tilesets,
  });
}

describeWith(['chromium'], 'arcade dev in a browser', () => {
  const { open } = useBrowser(undefined, (error) => error.includes('WebSocket connection'));

  async function visit(address: string) {
    const page = await open(address, { viewport: { width: 1280, height: 720 } });
    await expectSoon(page.getByRole('application')).toBeFocused();
    return page;
  }

  /** The game is paused, so that each test counts its ticks. */
  async function begin(parts = {}, user = createUser()) {
    user.write('game.ts', walker(parts));
    const server = await startDev(user, 'game.ts', '--seed', '7');
    const page = await visit(server.address);
    await page.keyboard.press('Home');
    return {
      user,
      page,
      server,
      save: (more) => user.write('game.ts', walker({ ...parts, ...more })),
    };
  }

  it('goes on from the same place after an edit, an error, its repair, and a save by renaming', async () => {
    const { user, page, save } = await begin();
    await walk(page, 5);
    save({ speed: 10, color: '#00ff00' });
    await saved(page, 1);
    await expect.poll(() => colorOnScreen(page)).toBe('0,255,0');
    await walk(page, 2);
    await expectSoon(valueOf(page, 'x')).toHaveText('25');

    save({ step: 'state.x +=;' });
    await expectSoon(card(page)).toContainText('game.ts:16:17');
    await walk(page, 3);
    save({ speed: 100 });
    await saved(page, 2);
    await walk(page, 1);
    await expectSoon(valueOf(page, 'x')).toHaveText('125');

    for (const [count, speed] of [
      [3, 1000],
      [4, 2000],
    ]) {
      user.write('game.ts.tmp', walker({ speed }));
      renameSync(join(user.cwd, 'game.ts'), join(user.cwd, 'game.ts~'));
      renameSync(join(user.cwd, 'game.ts.tmp'), join(user.cwd, 'game.ts'));
      await saved(page, count);
      await walk(page, 1);
    }
    await expectSoon(valueOf(page, 'x')).toHaveText('3125');
    await expectSoon(tickOf(page)).toHaveText('10');

    await page.keyboard.press('r');
    await expectSoon(valueOf(page, 'x')).toHaveText('20000');
    await expectSoon(page.locator('.status')).toContainText(
      'part at tick 1: state.x was 1, and is now 2000',
    );
  });

  it('keeps running through a save, and brings a changed map into the running world', async () => {
    const user = createUser();
    user.write('cave.tmj', map(1, 0, 0));
    const top = `import cave from './cave.tmj'; import { gridOf } from '@arcade/loop/assets'; import { addGrid, createWorld } from '@arcade/physics';
      function createCave() { const world = createWorld(); addGrid(world, gridOf(cave.levels[0], 'Ground')); return world; }`;
    const step = 'state.walls = state.world.grids[0].cells.filter(Boolean).length;';
    const { page } = await begin({ top, step, state: 'walls: 0, world: createCave()' }, user);
    await walk(page, 4);
    await page.keyboard.press('p');
    await expectSoon(valueOf(page, 'walls')).toHaveText('1');
    user.write('cave.tmj', map(1, 1, 1).slice(0, 40));
    await expectSoon(card(page)).toContainText('cave.tmj');
    user.write('cave.tmj', map(1, 1, 1));
    await expectSoon(valueOf(page, 'walls')).toHaveText('3');
    await expectSoon(valueOf(page, 'x')).toHaveText('4');

    await page.getByLabel('Physics').check();
    const isOverlaid = (canvas: HTMLCanvasElement) =>
      canvas.getContext('2d')!.getImageData((canvas.width * 20) / 100, 20, 1, 1).data[3] > 0;
    await expect.poll(() => page.locator('.overlay').evaluate(isOverlaid)).toBe(true);
  });

  it('offers the replay for a state that no longer fits, and after a reload', async () => {
    const { page, save } = await begin();
    await walk(page, 6);
    save({ state: 'fuel: 50', step: 'state.fuel--;' });
    await expectSoon(card(page)).toContainText('The running game has no state.fuel');
    await button(page, 'Replay the inputs from the start').click();
    await expectSoon(valueOf(page, 'fuel')).toHaveText('44');
    await page.reload();
    await button(page, 'replay the run from before the reload').click();
    await expectSoon(valueOf(page, 'x')).toHaveText('6');
  });

  it('scrubs, plays on from the past, edits the state, and then saves no replay', async () => {
    const { user, page } = await begin();
    await walk(page, 40);
    const track = page.getByRole('slider', { name: 'Tick' });
    const { width } = (await track.boundingBox())!;
    // The timeline is 600 ticks long at first.
    await track.click({ position: { x: (width * 30) / 600, y: 10 } });
    await expectSoon(valueOf(page, 'x')).toHaveText('30');
    await page.keyboard.press(',');
    await expectSoon(page.locator('[data-path="state.x"].changed')).toContainText('29was 28');
    await page.keyboard.press('Enter');
    await expect.poll(async () => Number(await tickOf(page).textContent())).toBeGreaterThan(40);
    await page.keyboard.press('p');
    const file = await download(page, 'Save replay');
    expect(await user.json('verify', file, '--game', 'game.ts')).toMatchObject([
      { valid: true, seed: 7, status: { scores: [29] } },
    ]);

    await valueOf(page, 'x').click();
    await page.getByRole('textbox', { name: 'state.x' }).fill('500');
    await page.keyboard.press('Enter');
    await button(page, 'Options').click();
    await page.getByRole('slider', { name: 'bonus' }).fill('4');
    await button(page, 'State').click();
    await page.keyboard.up('Space');
    await page.getByRole('application').blur();
    await walk(page, 1);
    await expectSoon(valueOf(page, 'x')).toHaveText('505');
    await button(page, 'Save replay').click();
    await expectSoon(card(page)).toContainText('The state was edited');
  });

  it('shows a crash with its line, brings it back from its replay, and names a fault', async () => {
    const { user, page, save } = await begin({ step: 'if (state.x === 3) state.door.open();' });
    await walk(page, 6);
    await expectSoon(card(page)).toContainText('crashed in tick 4');
    await expectSoon(card(page)).toContainText('game.ts:16:');
    await expectSoon(valueOf(page, 'ticks')).toHaveText('3');
    const file = await download(page, 'Save replay');
    const other = await visit((await startDev(user, 'game.ts', '--replay', file)).address);
    await expectSoon(card(other)).toContainText('crashed in tick 4');
    await other.close();

    save({ step: 'state.x += 2 ** 3; if (state.ticks === 6) state.x = 1.5 ** state.x;' });
    await saved(page, 1);
    await expectSoon(card(page)).toHaveCount(0);
    await page.keyboard.press('End');
    await expectSoon(tickOf(page)).toHaveText('4');
    await walk(page, 4);
    await expectSoon(card(page)).toContainText('inexact math (tick 6 of seed 7, at state.x)');
    await expectSoon(card(page)).toContainText('game.ts:16:');
  });

  it('keeps text as text, and says when the server has stopped', async () => {
    const markup = '<img src=x onerror=alert(1)>';
    const { page, server } = await begin({
      state: `name: '${markup}', '<b>': 1`,
      step: `emit({ type: state.name }); if (state.ticks === 2) throw new Error(state.name);`,
      more: 'hud: ({ name }) => [{ label: name, value: name }],',
    });
    await walk(page, 2);
    for (const place of ['.tree', '.hud', '.tick-details', '.card'])
      await expectSoon(page.locator(place)).toContainText(markup);
    await expectSoon(page.locator('.excerpt')).toBeVisible();
    await expectSoon(page.locator('img')).toHaveCount(0);
    server.child.kill();
    await expectSoon(page.getByRole('status')).toHaveText('The server has stopped');
  });

  it('plays three seats online, over the delay of its slider', async () => {
    const { page } = await begin({ players: 3 });
    await button(page, 'Online').click();
    await expectSoon(page.getByRole('application')).toHaveCount(3);
    await page.getByRole('slider', { name: 'Delay' }).fill('400');
    await expectSoon(page.locator('tbody tr').first()).toContainText(/[34]\d\d ms/);
    await page.getByRole('application').last().click();
    await page.keyboard.down('Space');
    await expectSoon(page.locator('.hud').last()).toContainText('Seat 3: you');
    await expectSoon(page.locator('.hud b').first()).toHaveText(/^[1-9]\d+ – /);
  });
});
