// The module behind `placements` and `perft`. src/movegen/simd-generator.ts calls it.
import { kickInAnyOrder } from './kick-in-any-order';
import {
  clearKickedMoves,
  floodFrom,
  KICKED_MOVES,
  kickedCount,
  kickInOrder,
} from './kick-in-order';
import { facingOf, packMove, Piece, pieceOf, PIECES, ROW_MASKS } from './piece';
import { dropFromSky, findFreeUpTo, topAt } from './reach';
import { landed, landedInEither, ROWS_BYTES, rowsWithPoses } from './rows';

const MAX_DEPTH = 16;

/** A list of rows for each depth of a perft. The caller writes its board into the first. */
const STACKS = memory.data(MAX_DEPTH * ROWS_BYTES, 16);
/** A list of moves for each depth. */
const MOVES_BYTES = 2 * 4 * 16 * 72;
const MOVES = memory.data(MAX_DEPTH * MOVES_BYTES, 16);
/** For each depth, the code of a piece and the x and y of its spawn. */
const QUEUE = memory.data(MAX_DEPTH * 12, 16);

/** Up to 64 rows of landed poses, and for each the move of its column 0. */
const LANDED = memory.data(128, 16);
const LEFTMOST = memory.data(128, 16);
const ROW_STEPS = memory.data<u16>([0, 128, 256, 384, 512, 640, 768, 896], 16);
const EIGHTS = memory.data<u16>([8, 8, 8, 8, 8, 8, 8, 8], 16);
/** For each byte, the indexes of its set bits. */
const SET_BITS = memory.data(256 * 8, 16);
for (let byte = 0; byte < 256; byte++) {
  for (let rest = byte, at = 8 * byte; rest !== 0; rest &= rest - 1)
    store<u8>(at++, ctz(rest), SET_BITS);
}

export const piecesAddress = PIECES;
export const stackAddress = STACKS;
export const movesAddress = MOVES;
export const queueAddress = QUEUE;

let cols = 0;
let ceiling = 0;

// @inline
function emptyAbove(stack: usize, height: i32): void {
  v128.store(stack + 2 * height, i16x8.splat(0));
  v128.store(stack + 2 * height, i16x8.splat(0), 16);
}

/** If the piece has space to rotate above the stack, it reaches every pose up there. */
// @inline
function isAboveStack(piece: Piece, start: i32, height: i32): bool {
  const shape = facingOf(piece, (start >> 5) & 3);
  const y = start >> 7;
  return y - shape.rowsBelow >= height && y + shape.rowsAbove < ceiling && cols >= shape.colsNeeded;
}

function floodFromInside(piece: Piece, stack: usize, height: i32, start: i32): u32 {
  for (let y = height; y < ceiling + 16; y += 16) emptyAbove(stack, y);
  const open = findFreeUpTo(piece, stack, cols, ceiling);
  floodFrom(piece, (start >> 5) & 3, 2 * (start >> 7), 1 << (start & 31));
  return open;
}

/** Writes a move for each bit of `poses`, which is a byte. It may write past them. */
// @inline
function listByte(poses: u32, leftmost: v128, to: usize): usize {
  v128.store(to, i16x8.add(leftmost, v128.load8x8_u(8 * poses, SET_BITS)));
  return to + 2 * popcnt(poses);
}

/** Lists the rows of `LANDED` that have a bit in `rows`, from the last to the first. */
function listRows(rows: u64, to: usize): usize {
  const secondByte = v128.load(EIGHTS);
  let end = to;
  for (let rest = rows; rest !== 0;) {
    const row = (<usize>clz(rest)) ^ 63;
    rest ^= (<u64>1) << row;
    const leftmost = v128.load16_splat(2 * row, LEFTMOST);
    end = listByte(load<u8>(2 * row, LANDED), leftmost, end);
    end = listByte(load<u8>(2 * row, LANDED + 1), i16x8.add(leftmost, secondByte), end);
  }
  return end;
}

/**
 * Lists the landings that need no kick: facing by facing, from the top down and from the left. It
 * gathers the rows first, because one long loop is predicted better than many short ones.
 */
function listLanded(piece: Piece, to: usize): usize {
  const top = <isize>topAt;
  const shapes = piece.shapes;
  let end = to;
  let rows: u64 = 0;
  let slot = 7;
  for (let facing = 0; facing < shapes; facing++) {
    for (let at = top; at >= 0; at -= 16) {
      if (slot < 0) {
        end = listRows(rows, end);
        rows = 0;
        slot = 7;
      }
      const poses = landed(<usize>facing * ROWS_BYTES + at);
      const lowest = i16x8.splat(<i16>packMove(facing, 0, (<i32>at) >> 1));
      v128.store(16 * slot, poses, LANDED);
      v128.store(16 * slot, i16x8.add(lowest, v128.load(ROW_STEPS)), LEFTMOST);
      rows |= (<u64>rowsWithPoses(poses)) << (8 * slot--);
    }
  }
  return listRows(rows, end);
}

/** Counts the moves from the pose `start`. */
function countMoves(piece: Piece, stack: usize, height: i32, start: i32): i32 {
  clearKickedMoves();
  const open = isAboveStack(piece, start, height)
    ? dropFromSky(piece, stack, cols, height)
    : floodFromInside(piece, stack, height, start);
  if (open !== 0) kickInAnyOrder(piece, open);
  let count: i64 = 0;
  for (let shape = 0; shape < piece.shapes; shape++) {
    for (let at = <isize>topAt; at >= 0; at -= 16) {
      const rows = landedInEither(piece.shapes, shape, at);
      count += popcnt(i64x2.extract_lane(rows, 0)) + popcnt(i64x2.extract_lane(rows, 1));
    }
  }
  return <i32>count;
}

/** Writes the moves from the pose `start` to `moves`, and returns how many there are. */
function listMoves(piece: Piece, stack: usize, height: i32, start: i32, moves: usize): i32 {
  clearKickedMoves();
  let count = 0;
  let open: u32;
  if (isAboveStack(piece, start, height)) {
    open = dropFromSky(piece, stack, cols, height);
    count = (<i32>(listLanded(piece, moves) - moves)) >> 1;
  } else open = floodFromInside(piece, stack, height, start);
  if (open !== 0) kickInOrder(piece, open);
  for (let index = 0; index < kickedCount; index++)
    store<u16>(moves + 2 * (count + index), load<u16>(2 * index, KICKED_MOVES));
  return count + kickedCount;
}

/** Lists the moves of a piece on the first stack. It must fit at `start`, which is packed as a move. */
export function generate(code: i32, width: i32, top: i32, height: i32, start: i32): i32 {
  cols = width;
  ceiling = top;
  emptyAbove(STACKS, height);
  return listMoves(pieceOf(code), STACKS, height, start, MOVES);
}

/** The rows of a piece at column `x`. */
// @inline
function rowsOf(piece: Piece, facing: i32, x: i32): v128 {
  return i16x8.shl(v128.load(changetype<usize>(facingOf(piece, facing)), ROW_MASKS), x);
}

// @inline
function fits(piece: Piece, stack: usize, height: i32, x: i32, y: i32): bool {
  if (x < 0 || y < 0 || x + facingOf(piece, 0).width > cols || y >= ceiling) return false;
  return y >= height || !v128.any_true(v128.and(v128.load(stack + 2 * y), rowsOf(piece, 0, x)));
}

/** Writes the stack after a move into the next list of rows, and returns its height. */
function place(piece: Piece, stack: usize, height: i32, move: i32): i32 {
  const next = stack + ROWS_BYTES;
  const y = move >> 7;
  const own = rowsOf(piece, (move >> 5) & 3, move & 31);
  const ownHeight = 32 - clz(rowsWithPoses(own));
  const top = max(height, y + ownHeight);
  const full = (1 << cols) - 1;
  for (let at = 0; at < 2 * height; at += 16) v128.store(next + at, v128.load(stack + at));
  emptyAbove(next, height);
  const merged = v128.or(v128.load(stack + 2 * y), own);
  v128.store(next + 2 * y, merged);
  let kept = top;
  // The caller's own board may hold full rows, which the first move clears.
  if (stack === STACKS || v128.any_true(i16x8.eq(merged, i16x8.splat(<i16>full)))) {
    kept = 0;
    for (let row = 0; row < top; row++) {
      const cells = <i32>load<u16>(next + 2 * row);
      if (cells !== full) store<u16>(next + 2 * kept++, cells);
    }
    while (kept > 0 && load<u16>(next + 2 * (kept - 1)) === 0) kept--;
  }
  emptyAbove(next, kept);
  return kept;
}

function countFrom(depth: i32, lastDepth: i32, height: i32, dropsAtSpawn: bool): f64 {
  const stack = STACKS + depth * ROWS_BYTES;
  const piece = pieceOf(load<i32>(12 * depth, QUEUE));
  const x = load<i32>(12 * depth, QUEUE + 4);
  let y = load<i32>(12 * depth, QUEUE + 8);
  if (!fits(piece, stack, height, x, y)) return 0;
  if (dropsAtSpawn && fits(piece, stack, height, x, y - 1)) y--;
  if (depth === lastDepth) return countMoves(piece, stack, height, packMove(0, x, y));
  const moves = MOVES + depth * MOVES_BYTES;
  const count = listMoves(piece, stack, height, packMove(0, x, y), moves);
  let total: f64 = 0;
  for (let index = 0; index < count; index++) {
    const nextHeight = place(piece, stack, height, load<u16>(moves + 2 * index));
    total += countFrom(depth + 1, lastDepth, nextHeight, dropsAtSpawn);
  }
  return total;
}

/** Counts the sequences of placements that the queue has on the first stack. */
export function perft(length: i32, width: i32, top: i32, height: i32, dropsAtSpawn: bool): f64 {
  cols = width;
  ceiling = top;
  emptyAbove(STACKS, height);
  return countFrom(0, length - 1, height, dropsAtSpawn);
}
