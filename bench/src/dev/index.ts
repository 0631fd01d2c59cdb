// `arcade dev` as built, in Chromium at 1280 × 720.
//
// Save: the game runs, and its background colour is changed in the file. The time is from before the
// write to the first animation frame in which the canvas has the new colour. It is compared with
// `arcade serve` and a reload that follows the save at once, which no hand is quick enough for.
// For the platformer, with its maps, sheets and music, it ends in the frame that names the new save.
//
// Scrub: the page opens a replay of ten minutes. In each frame, the pointer is dragged to a random
// tick, and waits there until that tick shows. A frame's script time covers the seek, the game's
// drawing and all of the tools' views.
//
// Inspector: the bot plays with the list of entities open. Faults of determinism are looked for.
//
// Memory: the bot plays the ticks of an hour or more, at 50 times the usual rate, with a plot open. The
// file is saved 200 times on the way. The heap is read after a garbage collection.
import type { Page } from '@playwright/test';
import { figure, percentile, printTable, verdict } from '../measure.ts';
import { swarmSource } from './game.ts';
import { withWorkbench, type Workbench } from './workbench.ts';

const SAVES = 15;
const MOST_SAVE_MS = 300;
const TEN_MINUTES = 36_000;
const SEEKS = 100;
const FRAME_MS = 1000 / 60;
const HOUR = 216_000;
const EDITS = 200;

export default async function dev(filter?: string): Promise<void> {
  await withWorkbench(async (workbench) => {
    for (const [name, measure] of Object.entries({ save, scrub, crowd, inspector, memory })) {
      if (filter?.split(',').includes(name) ?? true) await measure(workbench);
    }
  });
}

const colorOf = (count: number): string => `#1010${count.toString(16).padStart(2, '0')}`;

async function letBotPlay(page: Page): Promise<void> {
  await page.getByLabel('Who plays').selectOption({ label: 'The bot plays' });
}

async function save(workbench: Workbench): Promise<void> {
  const rows = [['With', 'Median ms', 'Slowest ms', 'Target', '']];
  for (const command of ['dev', 'serve']) {
    workbench.save(swarmSource({ entities: 100 }));
    const times = await workbench.withPage([command, 'game.ts'], async (page) => {
      if (command === 'dev') await letBotPlay(page);
      const times: number[] = [];
      for (let count = 1; count <= SAVES; count++) {
        // The pause differs, so that the saves do not fall in step with the server's polling.
        await page.waitForTimeout(100 + 7 * count);
        const start = Date.now();
        workbench.save(swarmSource({ entities: 100, color: colorOf(count) }));
        if (command === 'serve') await page.reload({ waitUntil: 'commit' });
        times.push((await page.evaluate(timeOfBlue, count)) - start);
      }
      return times;
    });
    const figures = [percentile(times, 50), Math.max(...times)].map(figure);
    const target = [`< ${MOST_SAVE_MS}`, verdict(Math.max(...times) < MOST_SAVE_MS)];
    rows.push(
      command === 'dev' ? ['dev', ...figures, ...target] : ['serve and a reload', ...figures],
    );
  }
  rows.push(...(await savePlatformer(workbench)));
  printTable('From a save to the changed frame', rows);
}

async function savePlatformer(workbench: Workbench): Promise<string[][]> {
  const edits = [
    ['code', 'fox/hero.ts', /(?<=JUMP_SPEED = )\d+/],
    ['map', 'fox/levels/meadow.tmx', /(?<=type="firefly" x=")\d+/],
  ] as const;
  workbench.run('new', 'fox', '--from', 'platformer');
  return workbench.withPage(['dev', 'fox/game.ts'], async (page) => {
    const rows: string[][] = [];
    let count = 0;
    await page.keyboard.press('p');
    for (const [name, file, number] of edits) {
      const times: number[] = [];
      while (times.length < SAVES / 3) {
        await page.waitForTimeout(200 + 7 * ++count);
        const start = Date.now();
        workbench.edit(file, number, `${10 + count}`);
        times.push((await page.evaluate(timeOfSave, count)) - start);
      }
      const figures = [percentile(times, 50), Math.max(...times)];
      const target = ['< 1000', verdict(Math.max(...times) < 1000)];
      rows.push([`dev, the platformer's ${name}`, ...figures.map(figure), ...target]);
    }
    return rows;
  });
}

async function timeOfSave(count: number): Promise<number> {
  const status = document.querySelector('[role=status]')!;
  while (status.textContent !== `Save ${count} is running`) await window.nextFrame();
  return Date.now();
}

async function timeOfBlue(blue: number): Promise<number> {
  const pixel = (): ImageData | undefined =>
    document.querySelector('canvas')?.getContext('2d')?.getImageData(2, 2, 1, 1);
  while (pixel()?.data[2] !== blue) await window.nextFrame();
  return Date.now();
}

/** It is apart from the others, because its ten minutes take one to load. */
function crowd(workbench: Workbench): Promise<void> {
  return scrub(workbench, [10_000]);
}

/** @param games - Ids, or numbers of entities. */
async function scrub(workbench: Workbench, games = ['tetris', 100, 1000]): Promise<void> {
  const rows = [['Game', 'Median ms', '99th ms', 'Exact in one frame', 'Most frames', '']];
  for (const each of games) {
    const game = typeof each === 'string' ? each : 'game.ts';
    if (typeof each === 'number') workbench.save(swarmSource({ entities: each }));
    workbench.run(
      'simulate',
      game,
      '--seed',
      '1',
      '--ticks',
      `${TEN_MINUTES}`,
      '--out',
      'a.replay',
    );
    const { times, frames } = await workbench.withPage(
      ['dev', game, '--replay', 'a.replay'],
      async (page) => {
        await page.waitForSelector(`[aria-valuenow="${TEN_MINUTES}"]`);
        const { x, y } = (await page.locator('.track').boundingBox())!;
        await page.mouse.move(x + 1, y + 5);
        await page.mouse.down();
        return page.evaluate(dragAbout, SEEKS);
      },
    );
    const slow = percentile(times, 99);
    const exact = frames.filter((count) => count === 1).length;
    rows.push([
      typeof each === 'string' ? game : `${figure(each)} entities`,
      ...[percentile(times, 50), slow].map(figure),
      `${exact} of ${SEEKS}`,
      figure(Math.max(...frames)),
      verdict(slow < FRAME_MS && exact === SEEKS),
    ]);
  }
  printTable('Script time of a frame, while scrubbing through ten minutes', rows);
}

async function dragAbout(seeks: number): Promise<{ times: number[]; frames: number[] }> {
  const track = document.querySelector('.track')!;
  const { left, width } = track.getBoundingClientRect();
  const frames: number[] = [];
  await window.nextFrame();
  window.frameTimes = [];
  for (let seek = 1; seek <= seeks; seek++) {
    // The run fills at least two thirds of the timeline.
    const clientX = left + width * 0.66 * ((seek * 0.618) % 1);
    track.dispatchEvent(new PointerEvent('pointermove', { clientX, bubbles: true }));
    const before = window.frameTimes.length;
    do await window.nextFrame();
    while (window.frameTimes.length === before || track.ariaBusy === 'true');
    frames.push(window.frameTimes.length - before);
  }
  return { times: window.frameTimes, frames };
}

async function inspector(workbench: Workbench): Promise<void> {
  workbench.save(swarmSource({ entities: 10_000 }));
  const times = await workbench.withPage(['dev', 'game.ts'], async (page) => {
    for (const name of ['bats', '0 … 99', '0'])
      await page.getByRole('button', { name, exact: true }).click();
    await letBotPlay(page);
    await page.waitForTimeout(1000);
    await page.evaluate(() => void (window.frameTimes = []));
    await page.waitForTimeout(5000);
    return page.evaluate(() => window.frameTimes);
  });
  printTable('Playing 10,000 entities with the inspector open', [
    ['Frames a second', 'Median ms', '99th ms'],
    [times.length / 5, percentile(times, 50), percentile(times, 99)].map(figure),
  ]);
}

async function memory(workbench: Workbench): Promise<void> {
  const rows = [['Minutes', 'Saves', 'Heap MB']];
  const swarm = { entities: 1000, tickRate: 3000, ballast: 1_000_000 };
  workbench.save(swarmSource(swarm));
  await workbench.withPage(['dev', 'game.ts'], async (page) => {
    const browser = await page.context().newCDPSession(page);
    await page.getByLabel('Plot state.x').click();
    await letBotPlay(page);
    for (let count = 1; count <= EDITS; count++) {
      workbench.save(swarmSource({ ...swarm, color: colorOf(count) }));
      await page.evaluate(timeOfSave, count);
      await page.waitForFunction(
        (tick) => Number(document.querySelector('[data-tick]')!.textContent) >= tick,
        (count * HOUR) / EDITS,
      );
      if (count % 25 !== 0) continue;
      await browser.send('HeapProfiler.collectGarbage');
      const { usedSize, backingStorageSize } = await browser.send('Runtime.getHeapUsage');
      const minutes = Number(await page.locator('[data-tick]').textContent()) / 3600;
      rows.push([minutes, count, (usedSize + backingStorageSize) / 1e6].map(figure));
    }
  });
  printTable('Memory, with 1,000 entities and 1 MB of data in the file', rows);
}
