import { checkGame } from '@arcade/loop/testing';
import {
  addGarbage,
  clearCells,
  clearRows,
  endGame,
  fallingPiece,
  fillCells,
  ghostPiece,
  guideline,
  Key,
  pieceShape,
  preview,
  setGravity,
  swapPiece,
  tetris,
  tetrisDuel,
} from '@arcade/tetris-core';
import { createBot } from '@arcade/tetris-core/bot';
import { describe, expect, it } from 'vitest';
import { cellsText, modern, start, times } from './table.ts';

describe('hooks', () => {
  it('run in order, and keep their data in the state', () => {
    const names = ['start', 'deal', 'beforeSpawn', 'beforeClear', 'afterLock', 'afterTick'];
    const hooks = {
      variant: (seed) => [`seed ${seed}`],
      stats: (state) => ({ calls: state.variant.length }),
      ...Object.fromEntries(
        names.map((name) => [name, ({ state }) => void state.variant.push(name)]),
      ),
    };
    const { game, state, tap } = start({}, { hooks, seed: 7 });
    tap(Key.hardDrop);
    expect(state.variant).toEqual([
      ...['seed 7', 'start', 'deal', 'deal', 'beforeSpawn'],
      ...['beforeClear', 'afterLock', 'deal', 'beforeSpawn', 'afterTick'],
    ]);
    expect(game.status(state).stats).toEqual({ lines: 0, level: 1, calls: 10 });
  });

  it('replace a piece in the preview, or as it spawns', () => {
    const hooks = {
      deal: (_, name) => (name === 'O' ? '1' : undefined),
      beforeSpawn: (_, name) => (name === 'I' ? '+' : undefined),
    };
    const { state } = start({ sequence: 'IOT', previews: 3 }, { hooks });
    expect([state.piece.name, ...preview(state)]).toEqual([...'+1TI']);
  });

  it('can complete a row before the clear, which then scores', () => {
    const beforeClear = (play, { y }) => fillCells(play, [{ x: 0, y }]);
    const { tap, heard } = start(
      { sequence: 'I', board: '.XX....XXX' },
      { hooks: { beforeClear } },
    );
    tap(Key.hardDrop);
    expect(heard('clear')).toMatchObject([{ rows: [0], points: 100 }]);
  });

  it.each(['afterLock', 'afterTick'])('%s can add lines toward the level and the goal', (hook) => {
    const hooks = { [hook]: ({ state }) => void (state.lines += 10) };
    const { tap, state } = start({ lineGoal: 20 }, { hooks });
    tap(Key.hardDrop);
    expect(state.level).toBe(2);
    tap(Key.hardDrop);
    expect(state.outcome).toBe('won');
  });

  it('can end the game, and no piece follows', () => {
    const { tap, heard } = start({}, { hooks: { afterLock: (play) => endGame(play, 'won') } });
    tap(Key.hardDrop);
    expect(heard('spawn')).toEqual([]);
    expect(heard('over')).toEqual([{ type: 'over', outcome: 'won', ending: 'variant' }]);
  });
});

describe('operations', () => {
  it('clear cells and leave the rest hanging', () => {
    const { play, stack, state } = start({ board: 'T........./SS......../ZZ........' });
    const asked = [
      [0, 1],
      [1, 1],
      [5, 0],
      [-1, 0],
      [0, 99],
    ].map(([x, y]) => ({ x, y }));
    expect(cellsText(clearCells(play, asked))).toBe('0,1 1,1');
    expect(stack()).toEqual(['T.........', '..........', 'ZZ........']);
    clearCells(play, [{ x: 0, y: 2 }]);
    expect(state.board.filled).toEqual([3]);
  });

  it('clear rows, and lift a piece on which the stack comes down', () => {
    const rows = ['XXXX......', '..........', '..........', 'XXXXXXXXX.'];
    const { play, stack, tap, cells, state } = modern({ sequence: 'O', board: rows.join('/') });
    tap(...times(18, Key.softDrop), Key.left);
    clearRows(play, [0, 30]);
    expect([stack(), state.lines]).toEqual([rows.slice(0, 3), 0]);
    expect(cells()).toBe('3,3 4,3 3,4 4,4');
  });

  it('swap the piece', () => {
    const { play, cells } = modern({ sequence: 'O' });
    swapPiece(play, 'I');
    expect(cells()).toBe('3,19 4,19 5,19 6,19');
  });

  it('fix gravity, and hand it back', () => {
    const { play, state, wait } = start({ sequence: 'O' });
    setGravity(play, 0.25);
    wait(20);
    expect(state.piece.y).toBe(13);
    setGravity(play, null);
    wait(60);
    expect(state.piece.y).toBe(12);
  });

  it.each([
    [
      (play) => addGarbage(play, 1.5),
      'The rows of garbage must be a whole number from 0 to 1000, not 1.5.',
    ],
    [(play) => addGarbage(play, 1, 10), 'The hole must be a whole number from 0 to 9, not 10.'],
    [
      (play) => setGravity(play, NaN),
      'Gravity must be from 0 to 20 rows a tick, or null, not NaN.',
    ],
    [(play) => swapPiece(play, 'Q'), 'There is no piece "Q".'],
    [
      (play) =>
        fillCells(play, [
          { x: 0, y: 0 },
          { x: 0.5, y: 0 },
        ]),
      'A cell must have whole numbers, not (0.5, 0).',
    ],
    [
      (play) => clearCells(play, [{ x: 0, y: NaN }]),
      'A cell must have whole numbers, not (0, NaN).',
    ],
  ])('refuse a bad argument, and change nothing (%#)', (call, message) => {
    const { play, state } = start();
    const before = structuredClone(state);
    expect(() => call(play)).toThrow(message);
    expect(state).toEqual(before);
  });
});

it('shows a drawing the piece, its ghost and the shapes', () => {
  const { game, state, tap } = modern({ sequence: 'T', board: '...X......', entryDelay: 5 });
  expect(cellsText(ghostPiece(game, state).cells)).toBe('3,1 4,1 5,1 4,2');
  const { width, height, cells } = pieceShape(game, 'L');
  expect([width, height, cellsText(cells)]).toEqual([3, 2, '0,0 1,0 2,0 2,1']);
  tap(Key.hardDrop);
  expect([fallingPiece(game, state), ghostPiece(game, state)]).toEqual([null, null]);
});

it('deals own pieces in place of the seven, and scores five lines by the last entry', () => {
  const pieces = { i: '...../...../#####/...../.....' };
  const { state, tap, heard } = modern({
    pieces,
    cols: 5,
    board: times(5, 'XX.XX').join('/'),
    perfectClears: false,
  });
  expect(preview(state)).toEqual(times(5, 'i'));
  tap(Key.cw, Key.hardDrop);
  expect(heard('clear')).toMatchObject([{ rows: [0, 1, 2, 3, 4], points: 800 }]);
});

it.each([
  ['classic', () => tetris()],
  ['guideline', () => tetris({ ...guideline, entryDelay: 3, clearDelay: 5, dropGuard: 6 })],
  ['duel', () => tetrisDuel({ ...guideline, cols: 5 })],
])('the %s game conforms to the contract', (_, create) => {
  const game = create();
  const bot = createBot(game, { strength: 'normal', style: 'attack' });
  expect(checkGame(game, { seeds: [1], ticks: 500, bot }).faults).toEqual([]);
});
