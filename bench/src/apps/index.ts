// The two apps as built, on this machine. Give ids, such as tetris,pong, to measure only their frames,
// or `garbage` for that alone.
//
// Frames: Chromium opens arcade.html at 1280 × 720, and the game's bot plays with effects and sound
// on. A frame's script time is its animation-frame callback in Chromium's trace: the bot, the rules,
// the recorder, painting and the HUD. Rasterising comes after, and is not script. The target is
// judged by the clock; the thread's CPU time shows how much of that was a busy machine.
//
// Keys: in a game where nothing moves by itself, a real key is pressed, and the canvas is compared
// after the first frame that follows the event. The same is done with a key that does nothing, which
// must change no frame.
//
// Start: `arcade list` and an empty Node program take turns, and their medians are compared.
import type { Browser } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { figure, percentile, printTable, verdict } from '../measure.ts';
import { garbageOf } from './garbage.ts';
import { frameTimes, keysShown, withApp } from './page.ts';

/** npm runs a benchmark in bench/, and a developer may in the root. */
const REPO = process.cwd().replace(/[/\\]bench$/, '');

/** A game, its seconds to measure, and the milliseconds that 99% of them must stay under. */
const FRAMES = [
  ['tetris', 15, 2],
  ['pong', 15, 2],
  ['breakout', 15, 2],
  ['breakout-swarm', 35, 8],
] as const;

const KEYS = [
  ['tetris', { dropInterval: 60_000 }, ['ArrowLeft', 'ArrowRight']],
  ['pong', { serveTicks: 600 }, ['ArrowUp', 'ArrowDown']],
  ['breakout', { serveTicks: 600 }, ['ArrowLeft', 'ArrowRight']],
] as const;
const PRESSES = 20;

const STARTS = 21;
const MOST_EXTRA = 150;

export default async function apps(filter?: string): Promise<void> {
  await withApp(resolve(REPO, 'apps/web/dist/arcade.html'), async (open, browser) => {
    const frames = [['Game', 'Frames a second', 'Median ms', '99th ms', '99th, CPU', 'Target', '']];
    for (const [id, seconds, most] of FRAMES) {
      if (filter && !filter.split(',').includes(id)) continue;
      const { clock, cpu } = await frameTimes(await open(id), seconds);
      const slow = percentile(clock, 99);
      const figures = [clock.length / seconds, percentile(clock, 50), slow, percentile(cpu, 99)];
      frames.push([id, ...figures.map(figure), `< ${most}`, verdict(slow < most)]);
    }
    if (frames.length > 1) printTable('Script time of a frame in Chromium', frames);
    if (!filter || filter === 'garbage') await printGarbage(browser);
    if (filter) return;

    const keys = [['Game', 'Shown in the next frame', 'With an idle key', '']];
    for (const [id, options, pair] of KEYS) {
      const shown = await keysShown(await open(id, options), pair, PRESSES);
      const idle = await keysShown(await open(id, options), ['KeyQ'], PRESSES / 4);
      const isMet = shown === PRESSES && idle === 0;
      keys.push([id, `${shown} of ${PRESSES}`, `${idle} of ${PRESSES / 4}`, verdict(isMet)]);
    }
    printTable('A key on the screen', keys);
  });
  if (!filter) timeStart();
}

async function printGarbage(browser: Browser): Promise<void> {
  const rows = await Promise.all(
    ['tetris', 'pong', 'breakout'].map(async (id) => {
      const { engine, game, bot } = await garbageOf(browser, REPO, id);
      return [id, ...[engine, game, bot].map(figure), verdict(engine === 0)];
    }),
  );
  printTable('Bytes of garbage in a frame', [['Game', 'Engine', 'Game', 'Bot', ''], ...rows]);
}

function timeStart(): void {
  const programs = [
    ['--eval', ''],
    [resolve(REPO, 'apps/cli/dist/arcade.js'), 'list'],
  ];
  const runs = Array.from({ length: STARTS }, () => programs.map(timeNode));
  const [bare = NaN, list = NaN] = programs.map((_, at) =>
    percentile(
      runs.map((times) => times[at]!),
      50,
    ),
  );
  printTable('Starting the terminal app', [
    ['Node ms', 'arcade list ms', 'More', 'Target', ''],
    [
      ...[bare, list, list - bare].map(figure),
      `< ${MOST_EXTRA}`,
      verdict(list - bare < MOST_EXTRA),
    ],
  ]);
}

function timeNode(words: string[]): number {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, words);
  if (status !== 0) throw new Error(`node ${words.join(' ')} failed: ${stderr}`);
  return performance.now() - start;
}
