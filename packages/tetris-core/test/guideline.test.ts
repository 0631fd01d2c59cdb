import { fillCells, Key, preview, shownRows } from '@arcade/tetris-core';
import { describe, expect, it } from 'vitest';
import { readTable, withData } from './reference.ts';
import { cellsText, modern, start, times } from './table.ts';

describe('the queue', () => {
  it('deals each of the seven once a bag, in orders that differ', () => {
    const bags = new Set();
    for (let seed = 0; seed < 50; seed++) {
      const { state, tap } = modern({ previews: 12 }, { seed });
      const dealt = [state.piece.name, ...preview(state)];
      tap(Key.hardDrop);
      dealt.push(preview(state).at(-1));
      for (const bag of [dealt.slice(0, 7), dealt.slice(7)]) {
        bags.add(bag.join(''));
        expect(bag.sort().join('')).toBe('IJLOSTZ');
      }
    }
    expect(bags.size).toBeGreaterThan(90);
  });

  it.each([0, 1, 5])('shows %i pieces', (previews) => {
    expect(preview(modern({ previews }).state)).toHaveLength(previews);
  });

  it.each([
    ['I', '3,19 4,19 5,19 6,19'],
    ['O', '4,19 5,19 4,20 5,20'],
    ['T', '3,19 4,19 5,19 4,20'],
  ])('spawns %s above the board, and lets it fall one row', (sequence, cells) => {
    expect(modern({ sequence }).cells()).toBe(cells);
  });
});

describe('hold', () => {
  it('works once a piece, and the held piece starts over', () => {
    const { tap, state, cells } = modern({ sequence: 'TOI' });
    tap(Key.cw, Key.left, Key.hold, Key.hold);
    expect([state.piece.name, state.held]).toEqual(['O', 'T']);
    tap(Key.hardDrop, Key.hold);
    expect([cells(), state.held]).toEqual(['3,19 4,19 5,19 4,20', 'I']);
  });

  it('into a blocked spawn ends the game', () => {
    const { tap, state, play } = modern({ sequence: 'OI' });
    fillCells(play, [{ x: 6, y: 20 }]);
    tap(Key.hold);
    expect([state.outcome, state.ending]).toEqual(['lost', 'blockOut']);
  });
});

describe('turns', () => {
  withData.each(['srs', 'srs+'])('try the kicks of %s in the published order', (rotation) => {
    const { pieces, srs, srsPlus, halfTurns } = readTable('srs.json');
    const tables = {
      I: rotation === 'srs' ? srs.I : { ...srsPlus.I, ...halfTurns.I },
      other: { ...srs.JLSTZ, ...halfTurns.JLSTZ },
    };
    let tried = 0;
    for (const name of 'IJLSTZ') {
      for (const [turn, kicks] of Object.entries(tables[name] ?? tables.other)) {
        const [from, to] = turn.split('>');
        const at = (facing, [dx, dy]) =>
          pieces[name].cells[facing].map(([x, y]) => [4 + x + dx, 10 + y + dy]);
        for (const kick of kicks) {
          // Everything is filled but the piece and the place that this kick leads to.
          const open = new Set([...at(from, [0, 0]), ...at(to, kick)].map(String));
          const first = kicks.find((one) => at(to, one).every((cell) => open.has(String(cell))));
          const { tap, play, cells } = modern({ rotation, sequence: name });
          tap(...times(9, Key.softDrop), ...times('NESW'.indexOf(from), Key.cw));
          const all = Array.from({ length: 200 }, (_, at) => ({ x: at % 10, y: (at / 10) | 0 }));
          fillCells(
            play,
            all.filter(({ x, y }) => !open.has(`${x},${y}`)),
          );
          tap([0, Key.cw, Key.halfTurn, Key.ccw][('NESW'.indexOf(to) - 'NESW'.indexOf(from)) & 3]);
          expect(cells(), `${name} ${turn} ${kick}`).toBe(cellsText(at(to, first)));
          tried++;
        }
      }
    }
    expect(tried).toBe(rotation === 'srs' ? 360 : 368);
  });

  it("follow a user's kicks before the built-in ones", () => {
    const kicks = { T: { 'N>E': [[2, -1]] }, '*': { 'N>E': [] } };
    const own = modern({ sequence: 'T', kicks });
    own.tap(Key.cw);
    expect(own.cells()).toBe('6,17 6,18 7,18 6,19');
    const other = modern({ sequence: 'L', kicks });
    other.tap(Key.cw);
    expect(other.state.piece.facing).toBe(0);
    other.tap(Key.ccw);
    expect(other.state.piece.facing).toBe(3);
  });
});

describe('gravity', () => {
  withData('follows the table of levels', () => {
    for (const { level, rowsPerTick65536 } of readTable('guideline.json').gravity.table) {
      const { state, wait } = modern({ gravity: 'guideline', startLevel: level, rows: 40 });
      const from = state.piece.y;
      const ticks = Math.ceil((5 * 65536) / rowsPerTick65536);
      wait(ticks);
      const rows = Math.floor((ticks * rowsPerTick65536) / 65536);
      expect([state.gravity.gain, from - state.piece.y]).toEqual([
        rowsPerTick65536,
        Math.min(from, rows),
      ]);
    }
  });

  it('takes the first row in tick 60 at level 1', () => {
    const { state, wait } = modern({ gravity: 'guideline' });
    wait(59);
    expect(state.piece.y).toBe(19);
    wait(1);
    expect(state.piece.y).toBe(18);
  });

  it.each([{ gravity: 'instant' }, { gravity: 'guideline', startLevel: 25 }])(
    'under %j puts a piece on the floor as it spawns',
    (options) => expect(modern(options).state.piece.y).toBe(0),
  );
});

describe('the lock delay', () => {
  function landed(options = {}) {
    const table = modern({ sequence: 'T', ...options });
    table.tap(...times(19, Key.softDrop));
    return table;
  }

  it('locks a piece 30 ticks after it lands, or after its last move', () => {
    const { state, wait, tap } = landed();
    wait(29);
    tap(Key.left);
    wait(29);
    expect(state.pieces).toBe(0);
    wait(1);
    expect(state.pieces).toBe(1);
  });

  it('is not restarted by a blocked move', () => {
    const { state, wait, tap } = landed({ board: 'XXX...XXXX' });
    wait(29);
    tap(Key.left);
    expect(state.pieces).toBe(1);
  });

  it.each([...'TIJLSZO'])('locks %s after the 15th reset when it turns without end', (sequence) => {
    const { state, tap, wait, heard } = modern({ sequence, gravity: 'instant' });
    while (state.pieces === 0 && state.tick < 1000) {
      tap(Key.cw);
      wait(5);
    }
    expect(heard('turn')).toHaveLength(15);
  });

  it('gives the resets back in a lower row', () => {
    const { state, tap } = modern({ sequence: 'O', gravity: 'instant', board: '....XX....' });
    for (let pair = 0; pair < 6; pair++) tap(Key.left, Key.right);
    tap(Key.left, Key.left);
    expect(state.piece.y).toBe(0);
    for (let pair = 0; pair < 7; pair++) tap(Key.left, Key.right);
    expect(state.pieces).toBe(0);
    tap(Key.left);
    expect(state.pieces).toBe(1);
  });

  it('with no resets runs out whatever the piece does', () => {
    const { state, tap } = landed({ lockResets: 0 });
    for (let pair = 0; pair < 14; pair++) tap(Key.left, Key.right);
    expect(state.pieces).toBe(0);
    tap(Key.left, Key.right);
    expect(state.pieces).toBe(1);
  });

  it.each([
    [0, 2, 2],
    [6, 5, 1],
    [6, 6, 2],
  ])(
    'with a guard of %i, a hard drop %i ticks after it leaves %i locked',
    (dropGuard, late, locked) => {
      const { state, wait, tap } = landed({ dropGuard });
      wait(30 + late);
      tap(Key.hardDrop);
      expect(state.pieces).toBe(locked);
    },
  );
});

describe('delays', () => {
  const clearing = {
    sequence: 'IT',
    board: 'X........./XXX....XXX',
    entryDelay: 4,
    clearDelay: 10,
  };

  it('show the cleared row, then the gap, then the next piece', () => {
    const { state, tap, wait, heard } = modern(clearing);
    tap(Key.hardDrop);
    wait(9);
    expect(shownRows(state).slice(-2)).toEqual(['X.........', 'XXXIIIIXXX']);
    wait(1);
    expect(shownRows(state).slice(-2)).toEqual(['..........', 'X.........']);
    wait(3);
    expect(heard('spawn')).toEqual([]);
    wait(1);
    expect(heard('spawn')).toEqual([{ type: 'spawn', name: 'T' }]);
  });

  it.each([
    [{}, Key.ccw, ['T', 3]],
    [{}, Key.hold | Key.cw, ['I', 1]],
    [{ turnAtSpawn: false, holdAtSpawn: false }, Key.hold | Key.cw, ['T', 0]],
  ])('under %j let the keys %i act at the spawn', (options, keys, expected) => {
    for (const ticks of [1, 14]) {
      const { state, tap, hold, wait } = modern({ ...clearing, ...options });
      tap(Key.hardDrop);
      hold(keys, ticks);
      wait(14 - ticks);
      expect([state.piece.name, state.piece.facing]).toEqual(expected);
    }
  });
});

describe('the top of the board', () => {
  const tower = (height) => times(height, '.XXXXXX...').join('/');

  it('loses a piece that locks wholly above it, unless the rule is off', () => {
    for (const lockOut of [true, false]) {
      const { state, tap } = modern({ sequence: 'O', board: tower(20), lockOut });
      tap(Key.left, Key.left, Key.hardDrop);
      expect(state.ending).toBe(lockOut ? 'lockOut' : null);
    }
  });

  it('keeps cells above it, which come down when rows clear at the top and apart', () => {
    const rows = ['XXXXXXXXX.', '.XXXXXXXX.', 'XXXXXXXXX.', ...times(17, '.XXXXXXXXX')];
    const { state, tap, stack } = modern({ sequence: 'I', board: rows.join('/') });
    tap(Key.cw, ...times(5, Key.right), Key.hardDrop);
    expect([state.lines, state.outcome]).toEqual([2, null]);
    expect(stack()).toEqual(['.........I', '.XXXXXXXXI', ...times(17, '.XXXXXXXXX')]);
  });
});

describe('goals', () => {
  it('win at the line goal', () => {
    const { game, state, tap } = start({ cols: 4, sequence: 'I', lineGoal: 3 });
    tap(Key.hardDrop, Key.hardDrop);
    expect(game.isOver(state)).toBe(false);
    tap(Key.hardDrop);
    expect([state.outcome, state.ending]).toEqual(['won', 'lineGoal']);
  });

  it('end at the time limit', () => {
    const { state, wait } = modern({ timeLimit: 2 });
    wait(200);
    expect([state.tick, state.outcome, state.ending]).toEqual([120, 'won', 'timeLimit']);
  });
});
