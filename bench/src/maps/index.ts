// Does the size of a map cost anything but its own data? One game scrolls over maps of 100 × 100 and
// 1,000 × 1,000 tiles. Each has two layers in Tiled's default CSV: caves of one of four random
// tiles, and random flipped decorations. The build is the whole `arcade build` command, from the
// start of its process. A frame is the time of the page's animation callback, in Chromium.

import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { readMap } from '@arcade/assets';
import { clone, createRandom, hash, randomInt } from '@arcade/loop';
import { gridOf } from '@arcade/loop/assets';
import { addBox, addGrid, createWorld } from '@arcade/physics';
import { chromium, type Browser } from '@playwright/test';
import { chromiumLaunch } from '../apps/chromium.ts';
import { figure, percentile, printTable, race, type Contender } from '../measure.ts';

const SIDES = [100, 1000];
const ROUNDS = 3;
const CLI = resolve('../apps/cli/dist/arcade.js');
const PICTURE = resolve('../apps/web/public/icon-192.png');

const GAME = `import { drawLevel } from '@arcade/loop/assets';
import { button, defineCartridge, defineRules } from '@arcade/loop/cartridge';
import map from './map.tmx';
const controls = { go: button() };
export default defineCartridge({
  id: 'scroll', controls, size: { width: 640, height: 360 },
  game: () => defineRules({ controls, init: () => ({ x: 0 }), step(state) { state.x = (state.x + 1) % 900; } }),
  draw: (painter, { x }) => painter.group({ x: -x, y: -x, key: 'camera' }, () => drawLevel(painter, map.levels[0])),
});`;

export default async function maps(): Promise<void> {
  const folders = SIDES.map(writeGame);
  const browser = await chromium.launch(chromiumLaunch);
  try {
    const builds = await medians(folders, timeBuild);
    const frames = await medians(folders, (folder) => timeFrame(browser, folder));
    const snapshots = race(await Promise.all(folders.map(snapshotter)));
    const row = (side: number, at: number): string[] => [
      `${figure(side)} × ${figure(side)}`,
      `${figure(builds[at]! / 1000)} s`,
      `${figure(gzipSync(readFileSync(join(folders[at]!, 'scroll.html'))).length / 1000)} kB`,
      `${figure(frames[at]!)} ms`,
      `${figure(1e6 / snapshots[at]!)} µs`,
    ];
    printTable('Maps', [['Tiles', 'Build', 'Page', 'Frame', 'Clone and hash'], ...SIDES.map(row)]);
  } finally {
    await browser.close();
    for (const folder of folders) rmSync(folder, { recursive: true });
  }
}

function writeGame(side: number): string {
  const random = createRandom(1);
  const layer = (name: string, tileAt: (x: number, y: number) => number): string => {
    const cells = Array.from({ length: side * side }, (_, at) =>
      tileAt(at % side, Math.floor(at / side)),
    );
    return `<layer name="${name}" width="${side}" height="${side}"><data encoding="csv">${cells.join()}</data></layer>`;
  };
  const isRock = (x: number, y: number): boolean => Math.sin(x / 7) + Math.sin(y / 5 + x / 31) > 0;
  const decoration = (): number => 60 + randomInt(random, 8) + randomInt(random, 2) * 0x8000_0000;
  const map = `<map width="${side}" height="${side}" tilewidth="16" tileheight="16">
    <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>
    ${layer('Ground', (x, y) => (isRock(x, y) ? 75 + randomInt(random, 4) : 0))}
    ${layer('Plants', () => (randomInt(random, 50) === 0 ? decoration() : 0))}</map>`;
  const folder = mkdtempSync(join(tmpdir(), 'arcade-maps-'));
  writeFileSync(join(folder, 'map.tmx'), map);
  writeFileSync(join(folder, 'game.ts'), GAME);
  copyFileSync(PICTURE, join(folder, 'tiles.png'));
  return folder;
}

/** The folders take turns. */
async function medians(
  folders: readonly string[],
  measure: (folder: string) => number | Promise<number>,
): Promise<number[]> {
  const samples = folders.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [at, folder] of folders.entries()) samples[at]!.push(await measure(folder));
  }
  return samples.map((each) => percentile(each, 50));
}

function timeBuild(cwd: string): number {
  const start = performance.now();
  execFileSync(process.execPath, [CLI, 'build', 'game.ts'], { cwd, stdio: 'pipe' });
  return performance.now() - start;
}

async function timeFrame(browser: Browser, folder: string): Promise<number> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.addInitScript(`window.times = [];
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => request((now) => {
      const start = performance.now();
      callback(now);
      times.push(performance.now() - start);
    });`);
  await page.goto(pathToFileURL(join(folder, 'scroll.html')).href);
  await page.getByRole('button', { name: /start/i }).first().click();
  await page.waitForFunction('times.length > 180');
  const times = await page.evaluate<number[]>('times.slice(-120)');
  await page.close();
  return times.reduce((sum, time) => sum + time) / times.length;
}

/** What a rollback does with a world that holds the map's grid. */
async function snapshotter(folder: string): Promise<Contender> {
  const { levels } = await readMap(join(folder, 'map.tmx'));
  const world = createWorld();
  addGrid(world, gridOf(levels[0], 'Ground'));
  addBox(world, { x: 8, y: 8, width: 12, height: 16 });
  return { name: folder, run: () => (hash(clone(world)), 1) };
}
