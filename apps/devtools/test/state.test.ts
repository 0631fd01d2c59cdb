import { constant } from '@arcade/loop';
import { describe, expect, it } from 'vitest';
import { carryOver } from '../src/state/carry-over.ts';
import { findNewDifference } from '../src/state/compare.ts';
import { formatPath, withPatches } from '../src/state/path.ts';
import { hasChanged, treeRows } from '../src/state/tree-rows.ts';
import { Snapshots } from '../src/timeline/snapshots.ts';

describe('carrying an edit of init over', () => {
  const merged = (was, now, played) => withPatches(played, carryOver(was, now, played).patches);

  it('paints a new tile, and leaves a broken one broken', () => {
    const grid = (...cells) => ({ cells });
    expect(merged(grid(1, 0, 1), grid(1, 2, 1), grid(0, 0, 1))).toEqual(grid(0, 2, 1));
  });

  it('finds a body by its id, after others were removed', () => {
    const body = (id, width, x = 0) => ({ id, width, x });
    const [was, now] = [
      [body(1, 8), body(2, 8)],
      [body(1, 9), body(2, 12)],
    ];
    expect(merged(was, now, [body(2, 8, 50)])).toEqual([body(2, 12, 50)]);
  });

  it('carries nothing if a list that play has changed starts with another length', () => {
    const found = carryOver(
      { count: 1, bats: [1] },
      { count: 2, bats: [1, 1] },
      { count: 1, bats: [5] },
    );
    expect(found).toMatchObject({ patches: [], kept: [['bats']] });
  });

  it('still carries the map then, and leaves its grid the same id', () => {
    const world = (boxes, id, cells) => ({
      boxes,
      grids: [{ id, cols: 2, cells }],
      nextId: id + 1,
    });
    const played = world([{ x: 5 }], 2, [0, 0]);
    expect(
      merged(world([{ x: 0 }], 2, [1, 0]), world([{ x: 0 }, { x: 9 }], 2, [1, 1]), played),
    ).toEqual(world([{ x: 5 }], 2, [0, 1]));
    expect(
      merged(world([{ x: 0 }], 2, [0, 0]), world([{ x: 0 }, { x: 9 }], 3, [1, 1]), played),
    ).toEqual(world([{ x: 5 }], 2, [1, 1]));
  });

  it('reports a new type', () => {
    const { retyped } = carryOver({ at: 0 }, { at: { x: 0 } }, { at: 4 });
    expect(retyped).toEqual([{ path: ['at'], value: { x: 0 } }]);
  });
});

it('patches constant data in a copy', () => {
  const state = { map: constant({ cells: [1, 2] }) };
  expect(withPatches(state, [{ path: ['map', 'cells', 1], value: 9 }])).toEqual({
    map: { cells: [1, 9] },
  });
  expect(state.map.cells).toEqual([1, 2]);
});

it('does not count how two runs differed at their start', () => {
  const start = [
    { gravity: 1, y: 0, bats: [] },
    { gravity: 2, y: 0, bats: [], fuel: 3 },
  ];
  expect(findNewDifference(structuredClone(start), start)).toBeUndefined();
  expect(
    findNewDifference(
      [
        { ...start[0], y: 1 },
        { ...start[1], y: 2 },
      ],
      start,
    ).path,
  ).toEqual(['y']);
  expect(findNewDifference([start[0], { ...start[1], bats: [0] }], start).path).toEqual([
    'bats',
    'length',
  ]);
});

it('writes paths as code', () => {
  expect(formatPath(['a', 0, 'b c'])).toBe('state.a[0]["b c"]');
});

it('shows 10,000 entities in ranges, and marks the way to the one that changed', () => {
  const before = { bats: Array.from({ length: 10_000 }, (_, x) => ({ x, y: 0 })) };
  const state = withPatches(before, [{ path: ['bats', 4321, 'y'], value: 1 }]);
  const rows = treeRows(state, before, hasChanged);
  expect(rows.length).toBe(1 + 100 + 100 + 2);
  expect(rows.filter(hasChanged).map(({ label }) => label)).toEqual([
    'bats',
    '4300 … 4399',
    '4321',
    'y',
  ]);
});

it('keeps snapshots within their memory, and spread over the run', () => {
  const snapshots = new Snapshots(100_000);
  const text = 'x'.repeat(500);
  for (let tick = 0; tick <= 30_000; tick += 10) snapshots.add(tick, { text });
  expect(snapshots.bytes).toBeLessThanOrEqual(100_000);
  // About 90 fit, so even gaps would be 330 ticks long.
  for (let tick = 0; tick <= 30_000; tick += 97)
    expect(tick - snapshots.latestAt(tick).tick).toBeLessThan(700);
});
