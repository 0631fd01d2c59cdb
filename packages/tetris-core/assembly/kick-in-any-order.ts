// Follows kicks eight rows at a time. It only fills `REACHED`, so it serves callers that count the
// landings or sort them. That is quicker than finding them in order.
import { kickedInto } from './kicks';
import { Piece } from './piece';
import { afterStep, nextVector, offsetOfVector, vectorsKickedFrom } from './reach';
import { FREE, REACHED, ROWS_BYTES } from './rows';

/** Reaches `poses` in eight rows of a facing, and all that they can shift and drop to. */
function floodRows(facing: i32, shape: i32, at: usize, poses: v128): void {
  let reached = REACHED + <usize>facing * ROWS_BYTES + at;
  let free = FREE + <usize>shape * ROWS_BYTES + at;
  let rows = v128.or(poses, v128.load(reached));
  while (true) {
    const above = v128.load(reached, 16);
    const fitting = v128.load(free);
    let before: v128;
    do {
      before = afterStep(afterStep(rows, above, fitting), above, fitting);
      rows = afterStep(before, above, fitting);
    } while (v128.any_true(v128.xor(rows, before)));
    v128.store(reached, rows);
    const falling = load<u16>(reached) & load<u16>(free - 2) & ~load<u16>(reached - 2);
    if (falling === 0) return;
    reached -= 16;
    free -= 16;
    rows = v128.load(reached);
  }
}

/** Kicks into each vector of `open` in turn, until none gains. */
export function kickInAnyOrder(piece: Piece, open: u32): void {
  // A piece with one shape rotates in place, which leads nowhere.
  if (piece.shapes === 1) return;
  for (let unsettled = open, ahead = open; unsettled !== 0;) {
    const bit = nextVector(unsettled, ahead);
    ahead = ~1 << bit;
    unsettled &= ~(1 << bit);
    const shape = bit >> 3;
    const at = offsetOfVector(bit);
    const free = v128.load(<usize>shape * ROWS_BYTES + at, FREE);
    for (let facing = shape; facing < 4; facing += piece.shapes) {
      const wanted = v128.andnot(free, v128.load(<usize>facing * ROWS_BYTES + at, REACHED));
      const poses = kickedInto(piece, facing, at, wanted);
      if (!v128.any_true(poses)) continue;
      floodRows(facing, shape, at, poses);
      unsettled |= vectorsKickedFrom(piece, shape, open);
    }
  }
}
