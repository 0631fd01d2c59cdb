import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeReplay } from '@arcade/loop/replay';
import { createRound, createViewer } from '@arcade/shell';
import { beforeEach, expect, it, vi } from 'vitest';
import { findCartridge } from '../src/find-cartridge.ts';
import { createRoundSaver } from '../src/screens/round-saver.ts';
import { takeOver } from '../src/screens/saves.ts';
import { readSaves, storeRound } from '../src/storage/saves.ts';
import { emptyFolder } from './folder.ts';

const tetris = findCartridge('tetris')!;
const savedTicks = () => readSaves(tetris).saves.map(({ replay }) => decodeReplay(replay).ticks);

beforeEach(() => void vi.stubEnv('ARCADE_HOME', emptyFolder()));

/** Plays on, with a move to the left in every other tick. */
function played(ticks: number, round = createRound(tetris, { seed: 1 })) {
  round.play();
  for (let tick = 0; tick < ticks; tick++) {
    if (tick % 2 === 0) round.latches[0].tap(1);
    round.update();
  }
  return round;
}

/** Plays on from the likeliest save's replay, at its end or at a tick. */
function fromReplay(tick = Infinity) {
  const viewer = createViewer(decodeReplay(readSaves(tetris).saves[0].replay), [tetris]);
  viewer.stepBy(tick);
  while (viewer.seekingTo !== undefined) viewer.update();
  return takeOver(viewer);
}

it('keeps one save of a round, until the round ends', () => {
  const round = played(10);
  storeRound(round);
  storeRound(played(20, round));
  expect(savedTicks()).toEqual([30]);
  while (round.screen !== 'over') played(1000, round);
  expect([storeRound(round), savedTicks()]).toEqual([false, []]);
});

it('counts a game that goes on from the end of its own replay, and no other', () => {
  storeRound(played(50));
  expect([fromReplay().unrankedReason, fromReplay(49).unrankedReason]).toEqual([
    undefined,
    'replay',
  ]);
});

it('does not forget that hints were shown, even with no play after that', () => {
  storeRound(played(50));
  const round = fromReplay();
  round.showHints(true);
  storeRound(round);
  expect([fromReplay().unrankedReason, savedTicks()]).toEqual(['hints', [50]]);
});

it('keeps both lines if two programs go on from one save', () => {
  storeRound(played(50));
  const [one, other] = [fromReplay(), fromReplay()];
  storeRound(played(10, one));
  storeRound(played(20, other));
  expect(savedTicks()).toEqual([70, 60]);
});

it('never drops real play for slight play, nor for a restart', () => {
  storeRound(played(700));
  storeRound(played(800), { restarted: true });
  for (let times = 0; times < 9; times++) storeRound(played(5));
  expect(savedTicks()).toEqual([700, 5, 5, 5, 5, 5, 800]);
});

it('leaves a damaged save as it is, and names it', () => {
  const folder = join(process.env.ARCADE_HOME!, 'saves', 'tetris');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'old.json'), '{"format": "arcade-sa');
  storeRound(played(5));
  expect(readFileSync(join(folder, 'old.json'), 'utf8')).toBe('{"format": "arcade-sa');
  expect([savedTicks(), readSaves(tetris).problems]).toEqual([
    [5],
    [expect.stringMatching(/old\.json.*damaged/)],
  ]);
});

it('keeps the last save of a round whose result cannot be written', () => {
  const round = played(50);
  const printOnExit = vi.fn();
  const saver = createRoundSaver({ printOnExit } as never, round, {});
  saver.autosave();
  writeFileSync(join(process.env.ARCADE_HOME!, 'scores'), '');
  while (round.screen !== 'over') played(1000, round);
  saver.finish();
  expect(printOnExit).toHaveBeenCalledWith('result', expect.stringContaining('not saved'));
  expect(savedTicks()).toEqual([50]);
});
