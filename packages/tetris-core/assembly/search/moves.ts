// The moves of a node, in the order of src/movegen/column-generator.ts: first the hard drops, and then
// the tucks, each by facing, column and row. The hard drops need only the heights. For tucks and
// spins, it turns the columns into rows and asks ../reach.ts.
import { kickInAnyOrder } from '../kick-in-any-order';
import { kickedInto } from '../kicks';
import { CELL_BYTES, CELLS, facingOf, packMove, Piece } from '../piece';
import { dropFromSky, topAt } from '../reach';
import { landed, landedInEither, ROWS_BYTES, rowsWithPoses, STRAIGHT, UNDER_FLOOR } from '../rows';
import { columnIndexes, GAP_HEIGHTS, HEIGHTS, highestByte, measure, planeOf } from './columns';
import { settings } from './settings';

export const MOVES = memory.data(2 * 4 * 16 * 12, 16);
/** How many of the moves are hard drops. */
export let hardDrops = 0;

const SURFACE = memory.data(32, 16);
const ROWS = memory.data(ROWS_BYTES, 16) + UNDER_FLOOR;
store<u16>(ROWS - 2, 0xffff);

let stack: usize = 0;
let hasGaps = false;
/** The height of the stack once `ROWS` has it, and −1 before. */
let height = -1;

/** Sets the stack for the next calls of `generate`. */
export function setStack(columns: usize): void {
  measure(columns);
  v128.store(SURFACE, v128.load(HEIGHTS));
  hasGaps = v128.any_true(v128.load(GAP_HEIGHTS));
  stack = columns;
  height = -1;
}

/** Writes the row of each byte's top bit, and moves the next bit up. */
// @inline
function takeRow(plane: v128, to: usize): v128 {
  store<u16>(to, i8x16.bitmask(plane));
  return i8x16.add(plane, plane);
}

// @inline
function takeRows(plane: v128, to: usize): void {
  const half = takeRow(takeRow(takeRow(takeRow(plane, to + 14), to + 12), to + 10), to + 8);
  takeRow(takeRow(takeRow(takeRow(half, to + 6), to + 4), to + 2), to);
}

function writeRows(): void {
  height = highestByte(v128.load(SURFACE));
  takeRows(planeOf(stack, 0), ROWS);
  takeRows(planeOf(stack, 1), ROWS + 16);
  if (height > 16) takeRows(planeOf(stack, 2), ROWS + 32);
  else v128.store(ROWS + 32, i16x8.splat(0));
}

/** For each column, the row where a piece would land if only this cell of it counted. */
// @inline
function restOfCell(cell: usize): v128 {
  return i8x16.sub_sat_u(v128.load(load<u8>(cell), SURFACE), v128.load8_splat(cell, 1));
}

function listHardDrops(piece: Piece): i32 {
  const firstEight = i16x8.extend_low_i8x16_u(columnIndexes());
  const lastEight = i16x8.extend_high_i8x16_u(columnIndexes());
  let count = 0;
  let facing = 0;
  do {
    const cells = changetype<usize>(facingOf(piece, facing)) + CELLS;
    const rows = i8x16.max_u(
      i8x16.max_u(restOfCell(cells), restOfCell(cells + CELL_BYTES)),
      i8x16.max_u(restOfCell(cells + 2 * CELL_BYTES), restOfCell(cells + 3 * CELL_BYTES)),
    );
    const first = packMove(facing, 0, 0);
    const facings = i16x8.splat(<i16>first);
    const left = v128.or(i16x8.shl(i16x8.extend_low_i8x16_u(rows), 7), firstEight);
    const right = v128.or(i16x8.shl(i16x8.extend_high_i8x16_u(rows), 7), lastEight);
    v128.store(2 * count, v128.or(left, facings), MOVES);
    v128.store(2 * count, v128.or(right, facings), MOVES + 16);
    count += settings().cols + 1 - facingOf(piece, facing).width;
  } while (++facing < piece.shapes);
  return count;
}

const POSES = memory.data(16, 16);

/** Adds eight rows of one facing's tucks. Vectors come from the bottom up, so only `x` needs sorting. */
function insertTucks(poses: v128, lowest: i32, from: i32): i32 {
  v128.store(POSES, poses);
  let count = from;
  for (let rows = rowsWithPoses(poses); rows !== 0; rows &= rows - 1) {
    const lane = ctz(rows);
    for (let rest = <i32>load<u16>(2 * lane, POSES); rest !== 0; rest &= rest - 1) {
      const move = lowest + packMove(0, ctz(rest), lane);
      let at = count++;
      for (; at > hardDrops && ((<i32>load<u16>(2 * at, MOVES - 2)) & 127) > (move & 127); at--)
        store<u16>(2 * at, load<u16>(2 * at, MOVES - 2), MOVES);
      store<u16>(2 * at, move, MOVES);
    }
  }
  return count;
}

function addTucks(piece: Piece): i32 {
  let count = hardDrops;
  let shape = 0;
  do {
    let at: usize = 0;
    do {
      const straight = v128.load(<usize>shape * ROWS_BYTES + at, STRAIGHT);
      const tucks = v128.andnot(landedInEither(piece.shapes, shape, at), straight);
      if (v128.any_true(tucks))
        count = insertTucks(tucks, packMove(shape, 0, (<i32>at) >> 1), count);
      at += 16;
    } while (at <= topAt);
  } while (++shape < piece.shapes);
  return count;
}

const FULL_SPINS = memory.data(16, 16);

/** A bit for each of eight listed moves that is this one. */
// @inline
function placesOf(move: i32, at: usize): i32 {
  return i16x8.bitmask(i16x8.eq(v128.load(at), i16x8.splat(<i16>move)));
}

function markMoves(spins: v128, full: v128, lowest: i32): void {
  v128.store(POSES, spins);
  v128.store(FULL_SPINS, full);
  for (let rows = rowsWithPoses(spins); rows !== 0; rows &= rows - 1) {
    const lane = ctz(rows);
    for (let rest = <i32>load<u16>(2 * lane, POSES); rest !== 0; rest &= rest - 1) {
      const move = lowest + packMove(0, ctz(rest), lane);
      const spin = 1 + (((<i32>load<u16>(2 * lane, FULL_SPINS)) >> ctz(rest)) & 1);
      let at = MOVES;
      while (placesOf(move, at) === 0) at += 16;
      store<u16>(at + 2 * ctz(placesOf(move, at)), move | (spin << 14));
    }
  }
}

/** Applies the three-corner rule to the landings of one facing of a T that a rotation can end. */
// @inline
function markSpins(piece: Piece, facing: i32, at: usize, inside: v128): void {
  const shape = facingOf(piece, facing);
  const lower = v128.andnot(inside, v128.load(ROWS + at - 2 * shape.bottom));
  const upper = v128.andnot(inside, v128.load(ROWS + at - 2 * shape.bottom, 4));
  // These are the poses whose corner is empty, so that the walls need no bits.
  const lowerWest = i16x8.shl(lower, shape.left);
  const upperWest = i16x8.shl(upper, shape.left);
  const lowerEast = i16x8.shr_u(lower, 2 - shape.left);
  const upperEast = i16x8.shr_u(upper, 2 - shape.left);
  const west = v128.or(lowerWest, upperWest);
  const east = v128.or(lowerEast, upperEast);
  const onOneSide = v128.or(v128.and(lowerWest, upperWest), v128.and(lowerEast, upperEast));
  const twoEmpty = v128.or(v128.and(west, east), onOneSide);
  const cornered = v128.andnot(landed(at + facing * ROWS_BYTES), twoEmpty);
  if (!v128.any_true(cornered)) return;
  const across = facing === 0 ? v128.or(upperWest, upperEast) : v128.or(lowerWest, lowerEast);
  const emptyInFront = facing === 1 ? east : facing === 3 ? west : across;
  const spins = kickedInto(piece, facing, at, cornered);
  markMoves(spins, v128.not(emptyInFront), packMove(facing, 0, (<i32>at) >> 1));
}

/** Writes the moves of a piece to `MOVES`, and returns how many there are. */
export function generate(piece: Piece, hasSpins: bool): i32 {
  const cols = settings().cols;
  hardDrops = listHardDrops(piece);
  if (!settings().tucks || !(hasGaps || hasSpins)) return hardDrops;
  if (height < 0) writeRows();
  const open = dropFromSky(piece, ROWS, cols, height);
  if (open !== 0) kickInAnyOrder(piece, open);
  const count = addTucks(piece);
  const inside = (1 << cols) - 1;
  for (let at: usize = 0; hasSpins && at <= topAt; at += 16) {
    markSpins(piece, 0, at, i16x8.splat(<i16>inside));
    markSpins(piece, 1, at, i16x8.splat(<i16>inside));
    markSpins(piece, 2, at, i16x8.splat(<i16>inside));
    markSpins(piece, 3, at, i16x8.splat(<i16>inside));
  }
  return count;
}
