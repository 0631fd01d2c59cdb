import type { Area } from '@arcade/loop/cartridge';
import { addGrid, cellBounds, removeBody, type Grid } from '@arcade/physics';
import type { BreakoutState } from './state.ts';

// The bricks are the cells of one grid, and each cell is one number:
//
//   0                   no brick
//   16 × hits + colour  a brick that breaks after that many hits
//   −1 − colour         a brick that never breaks

const VALUE_PER_HIT = 16;
// prettier-ignore
const COLORS: readonly BrickColor[] = [
  'red', 'orange', 'yellow', 'green', 'cyan', 'blue', 'purple', 'white', 'gray',
];

/** The colour of a brick. Each is the name of a look in `breakoutLooks`. */
export type BrickColor =
  'red' | 'orange' | 'yellow' | 'green' | 'cyan' | 'blue' | 'purple' | 'white' | 'gray';

/** One brick. */
export interface Brick {
  readonly color: BrickColor;
  /** How many more hits break it. The number is at least 1. */
  readonly hits: number | 'unbreakable';
}

/** Rows of bricks from the top, with `null` for a gap. The longest row spans the playfield. */
export type Layout = readonly (readonly (Brick | null)[])[];

/** Returns the grid that holds the bricks. The number of a cell is `row * cols + col`. */
export function gridOf(state: BreakoutState): Grid {
  return state.world.grids[0]!;
}

/** Returns the brick in a cell, or `null` for a gap or a cell outside the grid. */
export function brickAt(state: BreakoutState, cell: number): Brick | null {
  const value = gridOf(state).cells[cell];
  if (!value) return null;
  if (value < 0) return { color: COLORS[-1 - value]!, hits: 'unbreakable' };
  return { color: COLORS[value % VALUE_PER_HIT]!, hits: Math.floor(value / VALUE_PER_HIT) };
}

/**
 * Puts a brick in a cell, or empties the cell if `brick` is `null`. This scores no points.
 *
 * @throws RangeError for a cell outside the grid, or a brick with a bad colour or count of hits.
 */
export function setBrick(state: BreakoutState, cell: number, brick: Brick | null): void {
  const { cells } = gridOf(state);
  if (cells[cell] === undefined) {
    throw new RangeError(`A brick's cell must be from 0 to ${cells.length - 1}, not ${cell}.`);
  }
  cells[cell] = encodeBrick(brick);
}

/** Replaces all the bricks. */
export function layBricks(state: BreakoutState, layout: Layout): void {
  const old = gridOf(state);
  const rows = Math.max(1, layout.length);
  const cols = Math.max(1, ...layout.map((row) => row.length));
  const cells = Array.from({ length: rows * cols }, (_, cell) =>
    encodeBrick(layout[Math.floor(cell / cols)]?.[cell % cols] ?? null),
  );
  // The grid is centred on the origin, so `left` gives its width without a rounding error.
  const cellWidth = (-2 * old.left) / cols;
  removeBody(state.world, old);
  addGrid(state.world, { ...old, cols, rows, cellWidth, cells });
}

/** Counts the bricks that are left to break. */
export function countBricks(state: BreakoutState): number {
  let count = 0;
  for (const value of gridOf(state).cells) if (value > 0) count++;
  return count;
}

/** Returns a cell's rectangle. Its `x` and `y` are the top left corner. */
export function brickArea(state: BreakoutState, cell: number): Area {
  const { x, y, width, height } = cellBounds(gridOf(state), cell);
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** Returns a cell whose brick is still to break, or −1. It looks at `guess` first. */
export function findBrick(state: BreakoutState, guess: number): number {
  const { cells } = gridOf(state);
  return guess >= 0 && guess < cells.length && cells[guess]! > 0
    ? guess
    : cells.findIndex((value) => value > 0);
}

function encodeBrick(brick: Brick | null): number {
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
  return hits * VALUE_PER_HIT + index;
}
