import { Key, pieceShape, type Cell, type TetrisRules } from '@arcade/tetris-core';
import { describe, expect, it } from 'vitest';
import template from '../../templates/tetris.ts';
import { seatBots } from '../play.ts';
import { sit } from './sitting.ts';

type Sitting = ReturnType<typeof sit>;

const { left, right, cw, hardDrop } = Key;
const rows = (row: string, count: number) => Array<string>(count).fill(row).join('\n');

function letBotsPlay(at: Sitting, ticks: number, pace: 'full' | 'human' = 'full') {
  const bots = seatBots(at.cartridge, at.game, 1, pace);
  for (let tick = 0; tick < ticks && !at.game.isOver(at.state); tick++) {
    at.game.step(at.state, bots(at.state));
  }
}

describe('tetris-sprint', () => {
  it('ranks by the tick of the last line', () => {
    const at = sit('tetris-sprint', { lineGoal: 1, board: 'XXX....XXX', sequence: 'I' });
    at.wait(88);
    at.tap(hardDrop);
    expect([at.rank(), at.cartridge.ranking.best]).toEqual([90, 'lowest']);
    expect(at.hud()).toEqual(['Time 0:01.50', 'Lines 1/1', 'Pieces/s 0.67']);
  });

  it('does not rank a top-out, nor a game that only outlasts a time limit', () => {
    const buried = sit('tetris-sprint', { sequence: 'O' });
    buried.tap(...Array<number>(11).fill(hardDrop));
    const idle = sit('tetris-sprint', { timeLimit: 1 });
    idle.wait(60);
    expect([buried, idle].map((at) => [at.status().over, at.rank()])).toEqual([
      [true, null],
      [true, null],
    ]);
  });
});

describe('tetris-ultra', () => {
  it('counts the last ten seconds aloud, and ends at two minutes', () => {
    const at = sit('tetris-ultra', { gravity: 'none' });
    at.wait(6599);
    expect(at.sounds).toEqual([]);
    at.wait(600);
    expect(at.sounds).toEqual(Array(10).fill('alarm'));
    expect([at.status().over, at.hud()[1]]).toEqual([false, 'Time 0:00.01']);
    at.wait(1);
    expect(at.status().outcomes).toEqual(['won']);
  });
});

describe('tetris-dig', () => {
  /** Drops a single block, which spawns in column 4. */
  function dropAt(at: Sitting, column: number) {
    at.tap(...Array<number>(Math.abs(column - 4)).fill(column < 4 ? left : right), hardDrop);
  }
  const plug = (at: Sitting) => dropAt(at, at.stack()[0]!.indexOf('.'));

  it('starts with nine of its 18 rows, no hole above another', () => {
    const at = sit('tetris-dig');
    const holes = at.stack().map((row) => row.indexOf('.'));
    expect(at.stack().map((row) => row.replace('.', ''))).toEqual(Array(9).fill('XXXXXXXXX'));
    expect(holes.filter((hole, y) => hole === holes[y + 1])).toEqual([]);
    expect(at.status().stats.rowsLeft).toBe(18);
  });

  it('holds the floor still through clears, until the garbage runs out, and wins at the last row', () => {
    const at = sit('tetris-dig', { digRows: 3, digDepth: 2, sequence: '1' });
    const seen = [0, 1, 2].map(() => {
      plug(at);
      return [at.stack().length, at.status().stats.rowsLeft, at.rank()];
    });
    expect(seen).toEqual([
      [1, 2, null],
      [1, 1, null],
      [0, 0, at.own().tick],
    ]);
    expect(at.status().outcomes).toEqual(['won']);
  });

  it('refills after a piece that clears nothing', () => {
    const at = sit('tetris-dig', { digDepth: 2, sequence: '1' });
    plug(at);
    dropAt(at, at.stack()[0]!.indexOf('X'));
    expect(at.stack().map((row) => row.includes('X'))).toEqual([false, true, true]);
    expect(at.status().stats.rowsLeft).toBe(17);
  });

  it('leaves four rows free on a low board', () => {
    expect(sit('tetris-dig', { rows: 8 }).stack()).toHaveLength(4);
  });
});

describe('tetris-invisible', () => {
  const quiet = { gravity: 'none', showTicks: 90 };
  const unaided = { looks: { ghost: 0 } };

  it.each([
    [1, 90],
    [2, 45],
  ])('at level %i fades a piece out over the last 45 of %i ticks', (startLevel, ticks) => {
    const at = sit('tetris-invisible', { ...quiet, startLevel, sequence: 'O' }, unaided);
    at.tap(hardDrop);
    const seen = [ticks - 45, 30, 15].map((wait) => (at.wait(wait), at.blockAt(4, 0)?.opacity));
    expect(seen).toEqual([1, 1 / 3, undefined]);
    expect(at.stack()).toEqual(['....OO....', '....OO....']);
  });

  it('moves a light down with its cell, and lights the stack for a clear', () => {
    const board = 'X.........\nXXXX..XXXX';
    const at = sit(
      'tetris-invisible',
      { ...quiet, glimpseTicks: 9, board, sequence: 'O' },
      unaided,
    );
    at.wait(100);
    expect(at.blockAt(0, 1)).toBeUndefined();
    at.tap(hardDrop);
    expect([at.blockAt(4, 0)?.opacity, at.blockAt(0, 0)?.opacity]).toEqual([1, 0.2]);
    at.wait(9);
    expect([at.blockAt(4, 0)?.opacity, at.blockAt(0, 0)?.opacity]).toEqual([1, undefined]);
  });

  it('shows the stack when the game is over', () => {
    const at = sit('tetris-invisible', { showTicks: 0, timeLimit: 1, sequence: 'O' }, unaided);
    at.tap(hardDrop);
    expect(at.blockAt(4, 0)).toBeUndefined();
    at.wait(58);
    expect(at.blockAt(4, 0)?.opacity).toBe(1);
  });
});

describe('tetris-pentomino', () => {
  /** The same text for every turn of a shape. */
  function outline(cells: readonly Cell[]) {
    const texts = [0, 1, 2, 3].map(() => {
      cells = cells.map(({ x, y }) => ({ x: y, y: -x }));
      const [x0, y0] = [Math.min(...cells.map(({ x }) => x)), Math.min(...cells.map(({ y }) => y))];
      return String(cells.map(({ x, y }) => `${x - x0}${y - y0}`).sort());
    });
    return texts.sort()[0];
  }

  it('deals every way to join five cells, once in a bag', () => {
    let grown: Cell[][] = [[{ x: 0, y: 0 }]];
    for (let size = 1; size < 5; size++) {
      grown = grown.flatMap((cells) =>
        cells
          .flatMap(({ x, y }) =>
            [-1, 1].flatMap((by) => [
              { x: x + by, y },
              { x, y: y + by },
            ]),
          )
          .filter((added) => !cells.some(({ x, y }) => x === added.x && y === added.y))
          .map((added) => [...cells, added]),
      );
    }
    const at = sit('tetris-pentomino');
    const { piece, queue, bag } = at.own();
    const shapes = [piece.name, ...queue, ...bag].map((name) =>
      outline(pieceShape(at.game as unknown as TetrisRules, name).cells),
    );
    expect(shapes).toHaveLength(18);
    expect(new Set(shapes)).toEqual(new Set(grown.map(outline)));
  });

  it('pays 1,500 for five lines', () => {
    const board = rows('XXXXX.XXXXXX', 6);
    const at = sit('tetris-pentomino', { board, sequence: 'I', hardDropScore: 0 });
    at.tap(cw, hardDrop);
    expect([at.own().score, at.labels]).toEqual([1500, ['PENTRIS']]);
  });
});

describe('tetris-powerups', () => {
  it('blasts a disc, and caves its columns in', () => {
    const board = '..XXXXX...\nX..XXX....\nXXX...XXXX';
    const at = sit('tetris-powerups', { board, sequence: 'BO', blastRadius: 1 });
    at.tap(hardDrop);
    expect(at.stack()).toEqual(['..X...X...', 'X.........']);
    // 16 rows dropped at 2; then at level 3, three cells at 20 and a line at 100.
    expect(at.own().score).toBe(32 + 180 + 300);
  });

  it('blasts in a corner, and spares the corners of its square', () => {
    const at = sit('tetris-powerups', { board: rows('.XXX......', 3), sequence: 'BO' });
    at.tap(left, left, left, left, hardDrop);
    expect(at.stack()).toEqual(['...X......', '...X......', '..XX......']);
  });

  it.each([
    ['flat', [], 1, ['X.........', 'X.........']],
    ['upright', [cw], 2, ['X.........']],
  ])('clears the rows of a laser that lies %s', (_, keys, lines, stack) => {
    const at = sit('tetris-powerups', { board: rows('X.........', 3), sequence: 'RO' });
    at.tap(...keys, hardDrop);
    expect([at.own().lines, at.stack()]).toEqual([lines, stack]);
  });

  it('slows the fall to a row a second, for a time', () => {
    const at = sit('tetris-powerups', { startLevel: 10, slowSeconds: 2, sequence: 'CI' });
    at.tap(hardDrop);
    at.wait(119);
    expect(at.own().piece.y).toBe(18);
    // Level 10 is 0.26 rows a tick, and 0.98 of a row was already due.
    at.wait(20);
    expect(at.own().piece.y).toBe(12);
  });
});

describe('two boards', () => {
  const well = { board: rows('XXXXX.XXXX', 5), sequence: 'I' };

  it('sends four rows for a tetris, and shows them waiting beside the other board', () => {
    const at = sit('tetris-duel', well);
    at.tap(cw, hardDrop);
    const gauge = at.frame().find(({ color }) => color === '#ff5252');
    expect(gauge?.at.slice(1)).toEqual([480, 15, 120]);
    expect(gauge?.at[0]).toBeGreaterThan(300);
    expect([at.hud()[1], at.labels, at.rank()]).toEqual(['Sent 4 – 0', ['TETRIS', '+4'], null]);
  });

  it('has bots that do not mirror each other', () => {
    const at = sit('tetris-duel');
    letBotsPlay(at, 600);
    expect(at.own(0).score).not.toBe(at.own(1).score);
  });

  it('keeps each computer to a pace that a person can match, and its keys silent', () => {
    const paces = ['easy', 'normal', 'hard'].map((strength) => {
      const at = sit('tetris-versus', { strength, gravity: 'none' });
      at.wait(1800);
      expect(at.sounds.filter((sound) => sound !== 'alarm')).toEqual([]);
      return at.own(1).pieces / 30;
    });
    expect(paces).toEqual(paces.toSorted((a, b) => a - b));
    expect(paces[0]).toBeGreaterThan(0.3);
    expect(paces[2]).toBeLessThan(1.6);
  });

  it('ranks a win over the computer by its time, and a loss not at all', () => {
    const won = sit('tetris-versus', { strength: 'easy' });
    letBotsPlay(won, 7200, 'human');
    expect([won.status().outcomes, won.rank()]).toEqual([['won'], won.own().tick]);
    const lost = sit('tetris-versus', { sequence: 'O' });
    lost.tap(...Array<number>(11).fill(hardDrop));
    expect([lost.status().outcomes, lost.rank()]).toEqual([['lost'], null]);
  });
});

it.each(['marathon', 'sprint', 'dig', 'invisible', 'pentomino', 'powerups'])(
  'the bot wins tetris-%s',
  (name) => {
    const at = sit(`tetris-${name}`);
    letBotsPlay(at, 10_000);
    expect(at.status().outcomes).toEqual(['won']);
  },
);

it('the template raises the floor at the tenth piece', () => {
  const game = template.create();
  const state = game.init(1);
  const floors = Array.from({ length: 10 }, (_, piece) => {
    // To the left wall, to the right wall, or straight down.
    const keys = [...Array<number>(4).fill([left, right, 0][piece % 3]!), hardDrop];
    for (const input of keys.flatMap((key) => [key, 0])) game.step(state, [input]);
    return state.board.names.filter((row) => row.includes('X')).length;
  });
  expect(floors).toEqual([0, 0, 0, 0, 0, 0, 0, 0, 0, 1]);
});
