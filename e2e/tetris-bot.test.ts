import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { createRandom, randomInt } from '@arcade/loop';
import { guideline, parseBoard, perft, place, placements, tetris } from '@arcade/tetris-core';
import { bcts, createBot, dellacherie, evaluate } from '@arcade/tetris-core/bot';
import { describe, expect, it } from 'vitest';
import { repo } from './machine.ts';

function playGames(count, options, botOptions = {}) {
  const game = tetris(options);
  const bot = createBot(game, botOptions);
  return Array.from({ length: count }, (_, seed) => {
    const [state, memory] = [game.init(seed), bot.init(seed)];
    while (!game.isOver(state)) game.step(state, [bot.input(state, memory, 0)]);
    return state;
  });
}

function medianLines(states) {
  return states.map(({ lines }) => lines).sort((one, other) => one - other)[states.length >> 1];
}

describe('through real inputs, the bot', () => {
  it.each([
    [100, 'survive'],
    [20, 'attack'],
  ])('finishes all of %i marathons in the style %s', (count, style) => {
    const games = playGames(count, { ...guideline, lineGoal: 150 }, { style });
    expect(games.filter(({ ending }) => ending === 'lineGoal')).toHaveLength(count);
  });

  it('clears a median of at least 1,000 lines under the classic rules', () => {
    expect(medianLines(playGames(21, { lineGoal: 1000 }))).toBeGreaterThanOrEqual(1000);
  });

  it('lasts longer the stronger it is', () => {
    const [easy, normal, hard] = ['easy', 'normal', 'hard'].map((strength) =>
      medianLines(playGames(21, { rows: 11, lineGoal: 1000 }, { strength })),
    );
    expect(easy).toBeLessThan(normal);
    expect(normal).toBeLessThan(hard);
  });
});

// The model of the literature: 10 × 10, independent draws, no preview, and straight drops. A drop
// that sticks out of the board is skipped, and the game ends when all do.
describe('on a board of 10 by 10', () => {
  /** For each piece, each facing and column: its cells on the floor, and in each row that fits. */
  const drops = [...'IOTSZJL'].map((name) =>
    placements(parseBoard([]), name).map(({ cells }) =>
      Array.from({ length: 10 }, (_, up) => ({
        name,
        cells: cells.map(({ x, y }) => ({ x, y: y + up })),
      })).filter((lifted) => lifted.cells.every(({ y }) => y < 10)),
    ),
  );

  function linesOfGame(weights, random) {
    const board = parseBoard([], { rows: 10, hiddenRows: 0 });
    const heights = new Array(10);
    for (let lines = 0; ;) {
      for (let x = 0; x < 10; x++)
        heights[x] = 1 + board.filled.findLastIndex((row) => (row >> x) & 1);
      let [best, bestValue] = [undefined, -Infinity];
      for (const byRow of drops[randomInt(random, 7)]) {
        let row = 0;
        for (const { x, y } of byRow[0].cells) row = Math.max(row, heights[x] - y);
        const value = row < byRow.length ? evaluate(board, byRow[row], weights) : -Infinity;
        if (value > bestValue) [best, bestValue] = [byRow[row], value];
      }
      if (!best) return lines;
      lines += place(board, best);
    }
  }

  // A game's deviation is about its mean, so the mean of 200 is uncertain by 7%.
  it.each([
    ['Dellacherie', 2400, dellacherie],
    ['BCTS', 4288, bcts],
  ])('%s clears about its published mean of %i lines', (_, published, weights) => {
    const random = createRandom(1);
    let lines = 0;
    for (let game = 0; game < 200; game++) lines += linesOfGame(weights, random);
    expect(Math.abs(lines / 200 / published - 1)).toBeLessThan(0.15);
  });
});

// The counts are those of Kixenon/cobra-movegen at commit 40bea9e.
it.each([
  ['IOLJSZ', 67_002_200],
  ['IIIIII', 33_325_345],
])('the move generator gives the perft count of %s', (queue, count) => {
  expect(perft(parseBoard([]), queue)).toBe(count);
});

describe('fumen', () => {
  const cwd = join(repo, 'e2e');

  it('works from a plain Node import of the built package', () => {
    const program = `
      import { boardText } from '@arcade/tetris-core';
      import { boardsFromFumen } from '@arcade/tetris-core/fumen';
      console.log(boardText(boardsFromFumen('v115@RhA8HeB8FeC8JeAgH')[0]).slice(-2).join('/'));`;
    const printed = execFileSync(process.execPath, ['--input-type=module', '-e', program], { cwd });
    expect(String(printed).trim()).toBe('X........X/X......XXX');
  });
});
