import { clone } from '@arcade/loop';
import {
  createMovement,
  guideline,
  Key,
  keysTo,
  parseBoard,
  place,
  placements,
} from '@arcade/tetris-core';
import { inputsTo } from '@arcade/tetris-core/bot';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { plainSearch } from './plain-search.ts';
import { readCases, withData } from './reference.ts';
import { cellsText, modern, stackText, start, times } from './table.ts';

const RUNS = Number(process.env.ARCADE_PROPERTY_RUNS ?? 1);
const TURNS = ['N>E', 'E>S', 'S>W', 'W>N', 'N>W', 'W>S', 'S>E', 'E>N', 'N>S', 'S>N', 'E>W', 'W>E'];

/** Stacks from nearly empty to nearly solid, with overhangs and caves. */
function stacks(cols, most) {
  const rows = (percent) =>
    fc.array(
      fc
        .array(fc.noBias(fc.nat(99)), { minLength: cols, maxLength: cols })
        .map((draws) => draws.map((draw) => (draw < percent ? 'X' : '.')).join('')),
      { maxLength: most, size: 'max' },
    );
  return fc.constantFrom(10, 25, 40, 60).chain(rows);
}

const boxes = fc.oneof(
  fc.constantFrom('..../####/..../....', '##/##', '.#./###/...', '.##/##./...', '##./##./...', '#'),
  fc.integer({ min: 2, max: 6 }).chain((side) =>
    fc.array(fc.nat(side * side - 1), { minLength: 1, maxLength: 9 }).map((cells) => {
      const marks = Array.from({ length: side * side }, (_, at) =>
        cells.includes(at) ? '#' : '.',
      );
      return marks
        .join('')
        .match(new RegExp(`.{${side}}`, 'g'))
        .join('/');
    }),
  ),
);

const shift = fc.integer({ min: -3, max: 3 });
const kickLists = fc.array(fc.tuple(shift, shift), { maxLength: 5 });
const kickTables = fc
  .constantFrom([], [[0, 0]])
  .chain((first) =>
    fc.record(
      Object.fromEntries(TURNS.map((turn) => [turn, kickLists.map((rest) => [...first, ...rest])])),
    ),
  );

function perft(board, [name, ...rest]) {
  const found = placements(board, name);
  if (rest.length === 0) return found.length;
  let count = 0;
  for (const placement of found) {
    const next = clone(board);
    place(next, placement);
    count += perft(next, rest);
  }
  return count;
}

describe('placements', () => {
  // From cobra-movegen. The benchmark goes on to depth 6.
  it.each([
    ['IOLJS', [17, 153, 5266, 188_374, 3_497_187]],
    ['IIIII', [17, 289, 5069, 92_025, 1_725_571]],
    ['TTTTT', [34, 1182, 42_348, 1_559_914, 58_926_428]],
  ])('count the sequences of %s', (queue, counts) => {
    const found = counts.map((_, depth) => perft(parseBoard([]), [...queue.slice(0, depth + 1)]));
    expect(found).toEqual(counts);
  });

  withData('match the counts of 300 reference boards', () => {
    const cases = readCases('movegen.jsonl');
    expect(cases).toHaveLength(300);
    for (const { rows, counts } of cases) {
      const found = Object.keys(counts).map((name) => [
        name,
        placements(parseBoard(rows), name).length,
      ]);
      expect(Object.fromEntries(found), rows.join('/')).toEqual(counts);
    }
  });

  it('equal a plain search for any board, piece and kicks', () => {
    const cases = fc
      .record({ cols: fc.integer({ min: 4, max: 24 }), visible: fc.integer({ min: 4, max: 22 }) })
      .chain(({ cols, visible }) =>
        fc.record({
          cols: fc.constant(cols),
          visible: fc.constant(visible),
          rows: stacks(cols, Math.min(12, visible + 2)),
          box: boxes,
          kicks: kickTables,
        }),
      );
    let total = 0;
    const property = fc.property(cases, ({ cols, visible, rows, box, kicks }) => {
      const board = parseBoard(rows, { cols, rows: visible, hiddenRows: 2 });
      const movement = createMovement({ pieces: { A: box }, kicks: { A: kicks }, halfTurn: true });
      const lines = box.split('/').reverse();
      const from = [
        0,
        Math.floor((cols - lines.length) / 2),
        visible - 1 - lines.findIndex((row) => row.includes('#')),
      ];
      const expected = plainSearch({ rows, cols, box, kicks, from, ceiling: visible + 6 });
      expect(
        placements(board, 'A', movement)
          .map(({ cells }) => cellsText(cells))
          .sort(),
      ).toEqual(expected);
      total += expected.length;
    });
    fc.assert(property, { seed: 5, numRuns: 200 * RUNS });
    expect(total).toBeGreaterThan(5000);
  });

  it('start from a pose, and are none from a blocked one', () => {
    const board = parseBoard(['XXXXXXXXXX', 'X...XXXXXX', 'X...XXXXXX']);
    expect(placements(board, { name: 'O', facing: 0, x: 1, y: 0 }).map(({ x }) => x)).toEqual([
      1, 2,
    ]);
    expect(placements(board, { name: 'O', facing: 0, x: 0, y: 0 })).toEqual([]);
  });

  it("spawn in the top visible row, unless given the game's own way", () => {
    const board = parseBoard(times(20, '....X.....'));
    expect(placements(board, 'O')).toEqual([]);
    expect(placements(board, 'O', modern().game.movement)).toHaveLength(9);
  });

  it('name an unknown piece, and a pose that is none', () => {
    expect(() => placements(parseBoard([]), 'W')).toThrow('There is no piece "W". Use one of:');
    for (const fault of [{ facing: 4 }, { x: 0.5 }, { y: NaN }]) {
      const pose = { name: 'T', facing: 0, x: 0, y: 0, ...fault };
      expect(() => placements(parseBoard([]), pose)).toThrow('A pose needs a facing from 0 to 3');
    }
  });
});

describe('place', () => {
  it('locks a piece that came through JSON, and clears rows', () => {
    const board = JSON.parse(JSON.stringify(parseBoard(['XXXX..XXX.', 'XXXX..XXXX'])));
    const placement = placements(board, 'O').find(({ y }) => y === 0);
    expect(place(board, JSON.parse(JSON.stringify(placement)))).toBe(1);
    expect(stackText(board)).toEqual(['XXXXOOXXX.']);
  });

  it('refuses a taken square, and leaves the board alone', () => {
    const board = parseBoard(['.X........']);
    const placement = placements(parseBoard([]), 'O').find(({ x }) => x === 0);
    expect(() => place(board, placement)).toThrow(
      'The O does not fit this board: (1, 0) is not free.',
    );
    expect(stackText(board)).toEqual(['.X........']);
  });
});

describe('keys', () => {
  const games = fc.integer({ min: 4, max: 12 }).chain((cols) =>
    fc.record({
      cols: fc.constant(cols),
      board: stacks(cols, 7).map((rows) => rows.join('/')),
      rows: fc.constant(12),
      sequence: fc.constantFrom(...'IOTSZJL+UY#1'),
      rotation: fc.constantFrom('classic', 'srs', 'srs+'),
      halfTurn: fc.boolean(),
    }),
  );
  const settings = fc.record({
    das: fc.integer({ min: 1, max: 12 }),
    arr: fc.nat(3),
    softDropFactor: fc.constantFrom(1, 20, 1200),
  });

  it('are the fewest taps', () => {
    const board = parseBoard([]);
    const upright = placements(board, 'I').find(({ facing, x }) => facing === 1 && x === 3);
    expect(keysTo(board, upright)).toEqual([Key.ccw, Key.left, Key.hardDrop]);
    expect(keysTo(board, { ...upright, y: 5 })).toBe(null);
  });

  it('land every placement in the real game', () => {
    const property = fc.property(games, settings, (options, settings) => {
      const { game, state, tap, heard } = modern(
        { ...options, lockDelay: 600, lockResets: 100 },
        { settings },
      );
      const fresh = clone(state);
      for (const placement of placements(state.board, options.sequence, game.movement)) {
        Object.assign(state, clone(fresh));
        tap(...keysTo(state.board, placement, game.movement));
        expect([state.pieces, heard('lock').at(-1).cells.length]).toEqual([
          1,
          placement.cells.length,
        ]);
        expect(cellsText(heard('lock').at(-1).cells)).toBe(cellsText(placement.cells));
      }
    });
    fc.assert(property, { seed: 5, numRuns: 40 * RUNS });
  });

  it('planned against gravity land there too, at any speed', () => {
    const speeds = fc.record({ startLevel: fc.constantFrom(1, 11, 15, 20), ticks: fc.nat(5) });
    let landed = 0;
    const property = fc.property(
      games,
      settings,
      speeds,
      fc.constantFrom({}, guideline),
      (options, settings, { startLevel, ticks }, preset) => {
        const { game, state, hold, heard } = start(
          { ...preset, ...options, startLevel },
          { settings },
        );
        hold(Key.left, ticks);
        const fresh = clone(state);
        for (const placement of placements(state.board, state.piece, game.movement)) {
          Object.assign(state, clone(fresh));
          const locks = heard('lock').length;
          const inputs = inputsTo(game, state, placement);
          if (inputs === null) continue;
          for (const input of inputs) hold(input);
          expect(cellsText(heard('lock')[locks].cells)).toBe(cellsText(placement.cells));
          landed++;
        }
      },
    );
    fc.assert(property, { seed: 5, numRuns: 40 * RUNS });
    expect(landed).toBeGreaterThan(400);
  });
});
