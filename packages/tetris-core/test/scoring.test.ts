import { Key, keysTo, parseBoard, placements, swapPiece } from '@arcade/tetris-core';
import { describe, expect, it } from 'vitest';
import { cellsText, modern, start, times } from './table.ts';

const WELL = 'XXXXXXXXX.';
const SLOT = ['XXXX......', 'XXX...XXXX', 'XXXX.XXXXX'];
const IN_WELL = '9,0 9,1 9,2 9,3';
const IN_SLOT = '4,0 3,1 4,1 5,1';

const FEATS = {
  four: ['I', ['X.........', ...times(4, WELL)], IN_WELL],
  perfectFour: ['I', times(4, WELL), IN_WELL],
  single: ['I', [WELL], IN_WELL],
  double: ['I', [WELL, WELL], IN_WELL],
  nothing: ['I', [], IN_WELL],
  spinDouble: ['T', SLOT, IN_SLOT],
  spinNothing: ['T', ['XXXX......', '.XX...XXXX', '.XXX.XXXXX'], IN_SLOT],
  miniSingle: ['T', ['.XXXXXXXXX'], '0,0 0,1 1,1 0,2'],
  spinTriple: [
    'T',
    ['XX........', 'X.........', 'X.XXXXXXXX', 'X..XXXXXXX', 'X.XXXXXXXX'],
    '1,0 1,1 2,1 1,2',
  ],
  // One front corner is open, but the turn takes the far kick.
  farKick: [
    'T',
    ['XX........', 'X.........', 'X.XXXXXXXX', 'X..XXXXXXX', 'X..XXXXXXX'],
    '1,0 1,1 2,1 1,2',
  ],
};

/** Sets the board and the piece up for a feat, plays it with real keys, and gives the lock. */
function perform({ state, play, game, tap, heard }, feat) {
  const [name, rows, cells] = FEATS[feat];
  state.board = parseBoard(rows, game.rules);
  swapPiece(play, name);
  const found = placements(state.board, state.piece, game.movement);
  const target = found.find((placement) => cellsText(placement.cells) === cells);
  tap(...keysTo(state.board, target, game.movement, state.piece));
  return heard('lock').at(-1);
}

it('scores and attacks through a run of feats at level 2', () => {
  const table = modern({ startLevel: 2, linesPerLevel: 0, halfTurn: false });
  const run = [
    // feat, spin, back-to-back, combo, points, attack
    ['four', 'none', false, 0, 1600, 4],
    ['spinDouble', 'full', true, 1, 3700, 5],
    ['miniSingle', 'mini', true, 2, 800, 2],
    ['spinNothing', 'full', false, -1, 800, 0],
    ['spinTriple', 'full', true, 0, 4800, 7],
    ['single', 'none', false, 1, 300, 0],
    ['double', 'none', false, 2, 800, 2],
    ['nothing', 'none', false, -1, 0, 0],
    ['four', 'none', false, 0, 1600, 4],
    ['nothing', 'none', false, -1, 0, 0],
    ['perfectFour', 'none', true, 0, 8800, 10],
  ];
  const played = run.map(([feat]) => {
    const { spin, backToBack, combo, points, attack } = perform(table, feat);
    return [feat, spin, backToBack, combo, points, attack];
  });
  expect(played).toEqual(run);
  expect(table.state.sent).toBe(34);
});

describe('a T-spin', () => {
  it('is full with one front corner if the turn took the far kick', () => {
    expect(perform(modern({ halfTurn: false }), 'farKick')).toMatchObject({
      spin: 'full',
      points: 1200,
    });
  });

  it('needs a turn as the last move', () => {
    const fallen = modern({ sequence: 'T', board: '.XXXXXXXXX' });
    fallen.tap(Key.cw, ...times(4, Key.left), Key.hardDrop);
    expect(fallen.heard('lock')).toMatchObject([{ spin: 'none', points: 100 }]);
  });

  it('needs three corners', () => {
    const { tap, heard } = modern({ sequence: 'T', board: 'XXXX.XXXXX' });
    tap(Key.cw, ...times(18, Key.softDrop), Key.cw, Key.hardDrop);
    expect(heard('lock')).toMatchObject([{ spin: 'none', rows: [0] }]);
  });
});

describe('one option at a time, on the classic rules', () => {
  const still = { gravity: 'none', rotation: 'srs', turnBack: true };
  it.each([
    [{}, ['spinDouble', 'four', 'perfectFour'], [300, 800, 800]],
    [{ tSpins: true }, ['spinDouble', 'four'], [1200, 800]],
    [{ backToBack: true }, ['four', 'four', 'single', 'four'], [800, 1200, 100, 800]],
    [{ combos: true }, ['single', 'single', 'single'], [100, 150, 200]],
    [{ perfectClears: true }, ['perfectFour', 'perfectFour'], [2800, 2800]],
    [{ tSpins: true, spinScores: [1, 2, 3] }, ['spinNothing', 'spinTriple'], [1, 3]],
  ])('%j scores %j as %j', (options, feats, points) => {
    const table = start({ ...still, linesPerLevel: 0, ...options });
    expect(feats.map((feat) => perform(table, feat).points)).toEqual(points);
  });
});
