// The move generator. One word stands for all poses of a facing in one row: bit x is the pose whose
// leftmost cell is in column x. For a T that faces north (bit 0 drawn at the left):
//
//   row   stack        free         reached      at rest
//    2    ..........   11111111..   11111111..   .....111..
//    1    .......XXX   11111.....   11111.....   111.......     free:    the shape fits
//    0    XXX.....X.   ...111....   ...111....   ...111....     at rest: reached, not free below
//
// A fall is an AND with the row below, and a shift is a flood along the row. Turns come last, and
// backwards: only the free poses that are still not reached, which are few, ask whether some kick
// leads to them.
import { ceilingOf, type Board } from './board.ts';
import type { Piece, Placement } from './piece.ts';
import { placementsInRow } from './resting.ts';
import type { Facing, Pose, Shape } from './shape.ts';

/** Words for each facing: the tallest board, and a margin at both ends for the longest kicks. */
const SPAN = 128;
/** The word of row 0. Those under it stay 0. */
const FLOOR = 24;

const stack = /* @__PURE__ */ new Int32Array(SPAN);
const free = /* @__PURE__ */ new Int32Array(4 * SPAN);
const reached = /* @__PURE__ */ new Int32Array(4 * SPAN);

/** Every place where a piece comes to rest from `start`, which must fit, once for a set of cells. */
export function sweep(board: Board, kind: Piece, start: Pose): Placement[] {
  const { filled, cols } = board;
  const room = kind.room[start.facing]!;
  const ceiling = ceilingOf(board);
  // With room to turn above the stack, all poses up there are reached and need no search.
  const open =
    start.y - room.below >= filled.length &&
    cols >= room.cols &&
    start.y + room.above + 2 * kind.leap < ceiling;
  const top = open ? filled.length : ceiling;

  for (let y = 0; y < filled.length; y++) stack[y] = filled[y]!;
  for (let y = filled.length; y < top + 6; y++) stack[y] = 0;
  for (let facing = 0; facing < 4; facing++) {
    const shape = kind.shapes[facing]!;
    const base = facing * SPAN + FLOOR;
    const sky = open ? (2 << (cols - shape.width)) - 1 : 0;
    findFree(shape, base, cols, top);
    for (let y = 0; y < top; y++) reached[base + y] = 0;
    for (let y = top; y <= top + 2 * kind.leap; y++) free[base + y] = reached[base + y] = sky;
    if (open) pour(base + top - 1, sky);
  }
  if (!open) pour(start.facing * SPAN + FLOOR + start.y, 1 << start.x);
  while (kickIn(kind, top));
  return collect(kind, top);
}

function findFree(shape: Shape, base: number, cols: number, top: number): void {
  const between = cols < shape.width ? 0 : (2 << (cols - shape.width)) - 1;
  for (let y = 0; y < top; y++) {
    let blocked = 0;
    for (const cell of shape.cells) blocked |= stack[y + cell.y]! >> cell.x;
    free[base + y] = between & ~blocked;
  }
}

function pour(from: number, poses: number): void {
  for (let at = from, falling = poses; ; at--) {
    const room = free[at]!;
    falling &= room & ~reached[at]!;
    if (falling === 0) return;
    for (let last = 0; last !== falling;) {
      last = falling;
      falling |= ((falling << 1) | (falling >> 1)) & room;
    }
    reached[at]! |= falling;
  }
}

function moved(poses: number, right: number): number {
  return right >= 0 ? poses << right : poses >> -right;
}

function kickIn(kind: Piece, top: number): boolean {
  let gained = false;
  for (let facing = 0; facing < 4; facing++) {
    const base = facing * SPAN + FLOOR;
    for (let y = top - 1; y >= 0; y--) {
      const wanted = free[base + y]! & ~reached[base + y]!;
      if (wanted === 0) continue;
      for (const { from, kicks } of kind.arrivals[facing]!) {
        for (let at = 0; at < kicks.length; at++) {
          const kick = kicks[at]!;
          const row = y - kick.y;
          let sources = moved(wanted, -kick.x) & reached[from * SPAN + FLOOR + row]!;
          for (let earlier = 0; earlier < at && sources !== 0; earlier++) {
            sources &= ~moved(free[base + row + kicks[earlier]!.y]!, -kicks[earlier]!.x);
          }
          if (sources === 0) continue;
          pour(base + y, moved(sources, kick.x));
          gained = true;
        }
      }
    }
  }
  return gained;
}

function collect(kind: Piece, top: number): Placement[] {
  const found: Placement[] = [];
  for (let facing = 0; facing < 4; facing++) {
    if (kind.twins[facing] !== facing) continue;
    const base = facing * SPAN + FLOOR;
    for (let y = top; y >= 0; y--) {
      let poses = 0;
      for (let twin: number = facing; twin < 4; twin++) {
        if (kind.twins[twin] === facing) poses |= reached[twin * SPAN + FLOOR + y]!;
      }
      poses &= ~free[base + y - 1]!;
      if (poses === 0) continue;
      const row = placementsInRow(kind, facing as Facing, y);
      for (; poses !== 0; poses &= poses - 1) found.push(row[31 - Math.clz32(poses & -poses)]!);
    }
  }
  return found;
}
