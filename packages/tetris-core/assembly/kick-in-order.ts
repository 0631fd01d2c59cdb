// Follows kicks one row at a time, and so finds their landings in the order of the JavaScript path.
import { kickedInto } from './kicks';
import { Piece } from './piece';
import { nextVector, offsetOfVector, vectorsKickedFrom } from './reach';
import { FREE, REACHED, ROWS_BYTES, rowsWithPoses } from './rows';

/** For each facing, the poses that kicks lead to in the eight rows at hand. */
const KICKED = memory.data(4 * 16, 16);

/** The landings that `floodFrom` found, in order, as moves. */
export const KICKED_MOVES = memory.data(2 * 4 * 16 * 72, 16);
export let kickedCount = 0;

// @inline
export function clearKickedMoves(): void {
  kickedCount = 0;
}

/** Reaches new poses of one row, and all that they can shift and drop to. It lists new landings. */
export function floodFrom(piece: Piece, facing: i32, from: usize, poses: u32): void {
  const shapes = piece.shapes;
  const shape = facing & (shapes - 1);
  const list = <usize>facing * ROWS_BYTES;
  const shapeList = <usize>shape * ROWS_BYTES;
  const twinList = <usize>(shapes === 2 ? facing ^ 2 : facing) * ROWS_BYTES;
  let count = kickedCount;
  let falling = poses;
  for (let at = from; falling !== 0; at -= 2) {
    const free = <u32>load<u16>(shapeList + at, FREE);
    const freeBelow = <u32>load<u16>(shapeList + at, FREE - 2);
    for (let added = falling; added !== 0; falling |= added)
      added = ((falling << 1) | (falling >> 1)) & (free ^ falling);
    const reached = <u32>load<u16>(list + at, REACHED);
    const known = reached | (<u32>load<u16>(twinList + at, REACHED));
    for (let landings = falling & ~(freeBelow | known); landings !== 0; landings &= landings - 1)
      store<u16>(2 * count++, (at << 6) | (shape << 5) | ctz(landings), KICKED_MOVES);
    store<u16>(list + at, reached | falling, REACHED);
    falling &= freeBelow & ~(<u32>load<u16>(list + at, REACHED - 2));
  }
  kickedCount = count;
}

/** Fills `KICKED` for the facings of one shape, and returns a bit for each row that gains a pose. */
// @inline
function findKicks(piece: Piece, shape: i32, at: usize): i32 {
  const free = v128.load(<usize>shape * ROWS_BYTES + at, FREE);
  let any = i16x8.splat(0);
  for (let facing = shape; facing < 4; facing += piece.shapes) {
    let poses = v128.andnot(free, v128.load(<usize>facing * ROWS_BYTES + at, REACHED));
    if (v128.any_true(poses)) poses = kickedInto(piece, facing, at, poses);
    v128.store(16 * facing, poses, KICKED);
    any = v128.or(any, poses);
  }
  return rowsWithPoses(any);
}

/** Kicks into eight rows of one shape, row by row from the top. Returns whether it gained a pose. */
function kickIntoRows(piece: Piece, shape: i32, at: usize): bool {
  const gains = findKicks(piece, shape, at);
  for (let rows = gains; rows !== 0;) {
    const lane = 31 - clz(rows);
    const row = at + 2 * lane;
    for (let facing = shape; facing < 4; facing += piece.shapes) {
      const kicked = <u32>load<u16>(16 * facing + 2 * lane, KICKED);
      const poses = kicked & ~(<u32>load<u16>(<usize>facing * ROWS_BYTES + row, REACHED));
      if (poses === 0) continue;
      floodFrom(piece, facing, row, poses);
      if (piece.turnsIntoItself) rows = findKicks(piece, shape, at);
    }
    rows &= (1 << lane) - 1;
  }
  return gains !== 0;
}

/** Kicks into each vector of `open` in turn, until none gains. */
export function kickInOrder(piece: Piece, open: u32): void {
  // A piece with one shape rotates in place, which leads nowhere.
  if (piece.shapes === 1) return;
  for (let unsettled = open, ahead = open; unsettled !== 0;) {
    const bit = nextVector(unsettled, ahead);
    ahead = ~1 << bit;
    unsettled &= ~(1 << bit);
    if (kickIntoRows(piece, bit >> 3, offsetOfVector(bit)))
      unsettled |= vectorsKickedFrom(piece, bit >> 3, open);
  }
}
