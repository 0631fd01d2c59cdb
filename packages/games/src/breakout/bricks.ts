import type { Area } from '@arcade/loop/cartridge';
import { addGrid, cellBounds, removeBody, type Grid } from '@arcade/physics';
import type { BreakoutState } from './field.ts';

// The bricks are the cells of one grid, and each cell is one number:
//
//   0                   no brick
//   16 × hits + colour  a brick that breaks after so many hits
//   −1 − colour         a brick that never breaks

const HIT = 16;
// prettier-ignore
const COLORS: readonly BrickColor[] = [
  'red', 'orange', 'yellow', 'green', 'cyan', 'blue', 'purple', 'white', 'gray',
];

/** The name of a look. */
export type BrickColor =
  'red' | 'orange' | 'yellow' | 'green' | 'cyan' | 'blue' | 'purple' | 'white' | 'gray';

/** One brick. */
export interface Brick {
  readonly color: BrickColor;
  /** How many more hits it takes, from 1. */
  readonly hits: number | 'unbreakable';
}

/** Rows of bricks from the top, with `null` for a gap. The longest row spans the field. */
export type Layout = readonly (readonly (Brick | null)[])[];

/** The grid that holds the bricks, for its `cols`, `rows` and place. A cell is `row * cols + col`. */
export function gridOf(state: BreakoutState): Grid {
  return state.world.grids[0]!;
}

/** The brick in a cell; `null` in a gap or outside the grid. */
export function brickAt(state: BreakoutState, cell: number): Brick | null {
  const tile = gridOf(state).cells[cell];
  if (!tile) return null;
  if (tile < 0) return { color: COLORS[-1 - tile]!, hits: 'unbreakable' };
  return { color: COLORS[tile % HIT]!, hits: Math.floor(tile / HIT) };
}

/**
 * Puts a brick in a cell, or with `null` takes it out. It scores nothing.
 *
 * @throws RangeError for a cell outside the grid, or a brick with a bad colour or count of hits.
 */
export function setBrick(state: BreakoutState, cell: number, brick: Brick | null): void {
  const { cells } = gridOf(state);
  if (cells[cell] === undefined) {
    throw new RangeError(`A brick's cell must be from 0 to ${cells.length - 1}, not ${cell}.`);
  }
  cells[cell] = tileOf(brick);
}

/** Replaces all the bricks. */
export function layBricks(state: BreakoutState, layout: Layout): void {
  const old = gridOf(state);
  const rows = Math.max(1, layout.length);
  const cols = Math.max(1, ...layout.map((row) => row.length));
  const cells = Array.from({ length: rows * cols }, (_, cell) =>
    tileOf(layout[Math.floor(cell / cols)]?.[cell % cols] ?? null),
  );
  // The grid is centred on the origin, so `left` gives its width without a rounding error.
  const cellWidth = (-2 * old.left) / cols;
  removeBody(state.world, old);
  addGrid(state.world, { ...old, cols, rows, cellWidth, cells });
}

/** How many bricks are left to break. */
export function countBricks(state: BreakoutState): number {
  let count = 0;
  for (const tile of gridOf(state).cells) if (tile > 0) count++;
  return count;
}

/** Where a cell is, from its top left corner. */
export function brickArea(state: BreakoutState, cell: number): Area {
  const { x, y, width, height } = cellBounds(gridOf(state), cell);
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function isCleared(state: BreakoutState): boolean {
  const { cells } = gridOf(state);
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell]! > 0) return false;
  return true;
}

function tileOf(brick: Brick | null): number {
  if (!brick) return 0;
  const { color, hits } = brick;
  const index = COLORS.indexOf(color);
  if (index < 0) {
    throw new RangeError(`A brick's color must be one of ${COLORS.join(', ')}, not "${color}".`);
  }
  if (hits === 'unbreakable') return -1 - index;
  if (!Number.isInteger(hits) || hits < 1) {
    throw new RangeError(`A brick's hits must be a whole number from 1, not ${hits}.`);
  }
  return hits * HIT + index;
}
