// Finds the poses that a piece can reach with no kick, as src/movegen/bit-parallel.ts does, but eight
// rows at a time. kick-in-order.ts and kick-in-any-order.ts go on from there.
import { betweenWalls, findFree } from './free';
import { Piece } from './piece';
import { FREE, REACHED, ROWS_BYTES, STRAIGHT } from './rows';

/** The offset of the highest vector that can hold a landing. The one above it is the sky. */
export let topAt: usize = 0;

/** A set of vectors has a byte for each shape, from the top down. This is one's bit, if it has poses. */
// @inline
function vectorBit(poses: v128, shape: i32, at: usize): u32 {
  return select<u32>(128 << (8 * shape), 0, v128.any_true(poses)) >> ((<u32>at) >> 4);
}

/** The bit of the next vector in a set. It takes one of `ahead` first, and so goes round in turn. */
// @inline
export function nextVector(vectors: u32, ahead: u32): i32 {
  return <i32>ctz(select(ahead & vectors, vectors, (ahead & vectors) !== 0));
}

// @inline
export function offsetOfVector(bit: i32): usize {
  return 16 * (~bit & 7);
}

/** The vectors of `open` that a kick can lead to from this shape. */
// @inline
export function vectorsKickedFrom(piece: Piece, shape: i32, open: u32): u32 {
  return piece.turnsIntoItself ? open : open & ~(255 << (8 * shape));
}

/** Moves eight rows down by one. The lowest row of `above` comes in at the top. */
// @inline
function oneRowDown(rows: v128, above: v128): v128 {
  return v128.shuffle<u16>(rows, above, 1, 2, 3, 4, 5, 6, 7, 8);
}

/** Lets each set bit fill its column down to lane 0. */
// @inline
function shadow(rows: v128): v128 {
  const none = i16x8.splat(0);
  let filled = v128.or(rows, oneRowDown(rows, none));
  filled = v128.or(filled, v128.shuffle<u16>(filled, none, 2, 3, 4, 5, 6, 7, 8, 9));
  return v128.or(filled, v128.shuffle<u16>(filled, none, 4, 5, 6, 7, 8, 9, 10, 11));
}

/** Adds the free poses that are one shift or one drop away from `poses`. */
// @inline
export function afterStep(poses: v128, above: v128, free: v128): v128 {
  const shifted = v128.or(i16x8.shl(poses, 1), i16x8.shr_u(poses, 1));
  return v128.and(free, v128.or(shifted, v128.or(poses, oneRowDown(poses, above))));
}

/** Starts a facing in the sky, where all its poses are free and reached. */
// @inline
function fillSky(facing: i32, sky: v128): void {
  v128.store(topAt + facing * ROWS_BYTES, sky, FREE + 16);
  v128.store(topAt + facing * ROWS_BYTES, sky, REACHED + 16);
}

/** The poses of eight rows that a straight drop passes. `above` has those of the rows above. */
// @inline
function dropStraight(free: v128, above: v128): v128 {
  const entering = v128.shuffle<u16>(above, above, 0, 0, 0, 0, 0, 0, 0, 0);
  return v128.andnot(entering, shadow(v128.andnot(entering, free)));
}

/**
 * Drops and shifts the facing `first` and the next. Two at a time share the cost of the loops. They
 * are also written to the lists of `twin` and the next. Returns their open vectors.
 */
// @inline
function dropTwoFacings(first: i32, twin: i32, evenSky: v128, oddSky: v128): u32 {
  const list = first * ROWS_BYTES;
  let open: u32 = 0;
  let evenAbove = evenSky;
  let oddAbove = oddSky;
  let evenStraight = evenSky;
  let oddStraight = oddSky;
  let at = <isize>topAt;
  do {
    const evenFree = v128.load(at + list, FREE);
    const oddFree = v128.load(at + list + ROWS_BYTES, FREE);
    let even = (evenStraight = dropStraight(evenFree, evenStraight));
    let odd = (oddStraight = dropStraight(oddFree, oddStraight));
    v128.store(at + list, even, STRAIGHT);
    v128.store(at + list + ROWS_BYTES, odd, STRAIGHT);
    let gained: v128;
    do {
      const evenBefore = afterStep(afterStep(even, evenAbove, evenFree), evenAbove, evenFree);
      const oddBefore = afterStep(afterStep(odd, oddAbove, oddFree), oddAbove, oddFree);
      even = afterStep(evenBefore, evenAbove, evenFree);
      odd = afterStep(oddBefore, oddAbove, oddFree);
      gained = v128.or(v128.xor(even, evenBefore), v128.xor(odd, oddBefore));
    } while (v128.any_true(gained));
    v128.store(at + list, (evenAbove = even), REACHED);
    v128.store(at + list + ROWS_BYTES, (oddAbove = odd), REACHED);
    v128.store(at + twin * ROWS_BYTES, even, REACHED);
    v128.store(at + twin * ROWS_BYTES + ROWS_BYTES, odd, REACHED);
    open |= vectorBit(v128.xor(evenFree, even), first, at);
    open |= vectorBit(v128.xor(oddFree, odd), first + 1, at);
    at -= 16;
  } while (at >= 0);
  return open;
}

/**
 * Drops and shifts every pose from the sky into a stack of `height` rows. The 16 rows after them must
 * be empty. Returns the open vectors, which have free poses that are not reached.
 */
export function dropFromSky(piece: Piece, stack: usize, cols: i32, height: i32): u32 {
  topAt = (<usize>(height >> 3)) << 4;
  findFree(piece, stack, cols, topAt);
  const evenSky = betweenWalls(piece, 0, cols);
  const oddSky = betweenWalls(piece, 1, cols);
  fillSky(0, evenSky);
  fillSky(1, oddSky);
  fillSky(2, evenSky);
  fillSky(3, oddSky);
  const open = dropTwoFacings(0, 2, evenSky, oddSky);
  return piece.shapes === 4 ? open | dropTwoFacings(2, 2, evenSky, oddSky) : open;
}

/** For a start inside the stack: finds the free poses up to the ceiling, and returns their vectors. */
export function findFreeUpTo(piece: Piece, stack: usize, cols: i32, ceiling: i32): u32 {
  topAt = (<usize>(ceiling >> 3)) << 4;
  findFree(piece, stack, cols, topAt);
  let open: u32 = 0;
  for (let facing = 0; facing < 4; facing++) {
    const list = <usize>facing * ROWS_BYTES;
    v128.store(list + 2 * ceiling, i16x8.splat(0), FREE);
    v128.store(list + 2 * ceiling, i16x8.splat(0), FREE + 16);
    for (let at: usize = 0; at <= topAt + 16; at += 16) {
      v128.store(list + at, i16x8.splat(0), REACHED);
      if (facing < piece.shapes) open |= vectorBit(v128.load(list + at, FREE), facing, at);
    }
  }
  return open;
}
