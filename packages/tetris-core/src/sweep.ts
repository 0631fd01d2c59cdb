// The move generator. One word stands for all poses of a facing in one row: bit x is the pose whose
// leftmost cell is in column x. For a T that faces north, with bit 0 drawn at the left:
//
//   row   stack        free         reached      at rest
//    2    ..........   11111111..   11111111..   .....111..     free:    the shape fits
//    1    .......XXX   11111.....   11111.....   111.......     at rest: reached, and not
//    0    XXX.....X.   ...11.....   ...11.....   ...11.....              free in the row below
//
// A fall is an AND with the row below, and a shift is a flood along the row. Turns come last, and
// backwards: the gaps, words with free poses that are still not reached, are few, and each asks
// whether some kick leads into it.
//
// The word of a pose is 4 * (FLOOR + y) + facing, so a kick's source is a fixed step from its end.
// Facings of one shape, twins, share the first one's `free`, but kick apart and so not `reached`.
import { countBits, flood, lowestBit, signBit } from './bits.ts';
import { ceilingOf, type Board } from './board.ts';
import type { Piece, Placement } from './piece.ts';
import { placementsInRow } from './resting.ts';
import type { Facing, Pose, Shape } from './shape.ts';

/** Every place where a piece comes to rest from `start`, which must fit, once for a set of cells. */
export const sweep = /* @__PURE__ */ createSweep();

// The scratch arrays are a closure's constants, which engines compile in, because a bundler would
// turn a module's into variables. That is a fifth of the time. Nothing in them outlives a call.
function createSweep(): (board: Board, kind: Piece, start: Pose) => Placement[] {
  /** Rows under the floor, never free, so that no kick reads outside the arrays. */
  const FLOOR = 24;
  const WORDS = 512;
  const stack = new Int32Array(WORDS / 4);
  const free = new Int32Array(WORDS);
  const reached = new Int32Array(WORDS);
  const gaps = new Int32Array(WORDS);
  /** Pairs of a word and poses at rest in it. At worst, each pair has a single pose. */
  const rests = new Int32Array(2 * 24 * WORDS);
  /** The lengths of those lists, the words between which poses are reached, and the sky's first. */
  const marks = { gaps: 0, rests: 0, lowest: 0, highest: 0, sky: 0 };

  function sweep(board: Board, kind: Piece, start: Pose): Placement[] {
    const { filled, cols } = board;
    const room = kind.room[start.facing]!;
    const ceiling = ceilingOf(board);
    // With room to turn above the stack, every pose up there is reached, and one row stands for all.
    const isOpen =
      start.y - room.below >= filled.length &&
      cols >= room.cols &&
      start.y + room.above + 2 * kind.leap < ceiling;
    const top = isOpen ? filled.length : ceiling;
    for (let y = 0; y < filled.length; y++) stack[y] = filled[y]!;
    for (let y = filled.length; y < top + kind.box; y++) stack[y] = 0;

    marks.gaps = marks.rests = 0;
    marks.sky = 4 * (FLOOR + top);
    marks.lowest = marks.highest = isOpen ? marks.sky : 4 * (FLOOR + start.y);
    for (let facing = 0; facing < kind.period; facing++) {
      const shape = kind.shapes[facing]!;
      const betweenWalls = ((2 << cols) >> shape.width || 1) - 1;
      findFree(shape, facing, betweenWalls, top);
      rain(marks.sky + facing, isOpen ? betweenWalls : 0);
    }
    if (marks.gaps > 0) {
      if (kind.period < 4) copyToTwins(kind.period);
      if (!isOpen) pour(kind.period, 4 * (FLOOR + start.y) + start.facing, 1 << start.x);
      kickIntoGaps(kind);
    }
    return collect(kind);
  }

  function findFree({ offsets }: Shape, facing: number, betweenWalls: number, top: number): void {
    // The first four cells are kept at hand, which is all of them for a tetromino.
    const x0 = offsets[0]!, x1 = offsets[2]!, x2 = offsets[4]!, x3 = offsets[6]!; // prettier-ignore
    const y0 = offsets[1]!, y1 = offsets[3]!, y2 = offsets[5]!, y3 = offsets[7]!; // prettier-ignore
    for (let y = 0, word = 4 * FLOOR + facing; y < top; y++, word += 4) {
      const blocked =
        (stack[y + y0]! >> x0) |
        (stack[y + y1]! >> x1) |
        (stack[y + y2]! >> x2) |
        (stack[y + y3]! >> x3);
      free[word] = betweenWalls & ~blocked;
    }
    for (let at = 8; at < offsets.length; at += 2) {
      for (let y = 0, word = 4 * FLOOR + facing; y < top; y++, word += 4) {
        free[word]! &= ~(stack[y + offsets[at + 1]!]! >> offsets[at]!);
      }
    }
  }

  /** Lets poses fall and shift from the sky. Each list takes every word, and keeps those that count. */
  function rain(sky: number, poses: number): void {
    let { gaps: listed, rests: rested } = marks;
    let word = sky;
    free[word] = reached[word] = poses;
    for (let falling = poses; falling !== 0;) {
      const room = free[word - 4]!;
      rests[rested] = word;
      rests[rested + 1] = falling & ~room;
      rested += 2 * signBit(0 - (falling & ~room));
      word -= 4;
      reached[word] = falling = flood(falling & room, room);
      gaps[listed] = word;
      listed += signBit(falling - room);
    }
    if (word + 4 < marks.lowest) marks.lowest = word + 4;
    for (word -= 4; word >= 4 * FLOOR; word -= 4) {
      reached[word] = 0;
      gaps[listed] = word;
      listed += signBit(0 - free[word]!);
    }
    marks.gaps = listed;
    marks.rests = rested;
  }

  function copyToTwins(period: number): void {
    for (let row = 4 * FLOOR; row <= marks.sky; row += 4) {
      reached[row + 1] = reached[row + period - 1]!;
      reached[row + 2] = reached[row]!;
      reached[row + 3] = reached[row + 1]!;
    }
  }

  /** Goes round the gaps until a whole round has gained nothing. */
  function kickIntoGaps({ period, leap, arrivals }: Piece): void {
    const count = marks.gaps;
    const range = 4 * leap + 3;
    for (let at = 0, quiet = 0; quiet < count; quiet++, at = at + 1 === count ? 0 : at + 1) {
      const gap = gaps[at]!;
      if (gap < marks.lowest - range || gap > marks.highest + range) continue;
      for (let word = gap; word <= (gap | 3); word += period) {
        const wanted = free[gap]! & ~reached[word]!;
        const gained = wanted === 0 ? 0 : kickedInto(word, gap, wanted, arrivals[word & 3]!);
        if (gained === 0) continue;
        pour(period, word, gained);
        quiet = -1;
      }
    }
  }

  /** The poses of `wanted` at which a kick ends, whose turn had no earlier kick that fits. */
  function kickedInto(word: number, gap: number, wanted: number, arrivals: Int32Array): number {
    let gained = 0;
    for (let at = 0; at < arrivals.length; at++) {
      // A shift counts only the five lowest bits, so the packed kick serves as it is.
      const kick = arrivals[at]!;
      let poses = ((wanted << 8) >>> kick) & reached[underSky(word + (kick >> 16))]!;
      if (poses === 0) continue;
      for (let earlier = (kick >> 8) & 255; earlier < at; earlier++) {
        const other = arrivals[earlier]!;
        poses &= ~((free[underSky(gap + (kick >> 16) - (other >> 16))]! << 8) >>> other);
      }
      gained |= (poses << kick) >>> 8;
    }
    return gained;
  }

  function underSky(word: number): number {
    return word < marks.sky ? word : marks.sky | (word & 3);
  }

  /** Reaches new poses in one word, and all that they can shift and fall to. */
  function pour(period: number, from: number, poses: number): void {
    let first = from & ~(4 - period);
    for (let word = from, falling = poses; falling !== 0; word -= 4, first -= 4) {
      falling = flood(falling, free[first]!);
      let resting = falling & ~free[first - 4]!;
      for (let twin = 0; twin < 4; twin += period) resting &= ~reached[first + twin]!;
      if (resting !== 0) {
        rests[marks.rests++] = first;
        rests[marks.rests++] = resting;
      }
      reached[word]! |= falling;
      falling &= free[first - 4]! & ~reached[word - 4]!;
    }
    marks.lowest = Math.min(marks.lowest, first + 4);
    marks.highest = Math.max(marks.highest, from);
  }

  function collect(kind: Piece): Placement[] {
    const end = marks.rests;
    let count = 0;
    for (let at = 1; at < end; at += 2) count += countBits(rests[at]!);
    const found = new Array<Placement>(count);
    for (let at = 0, next = 0; at < end; at += 2) {
      const word = rests[at]!;
      const row = placementsInRow(kind, (word & 3) as Facing, (word >> 2) - FLOOR);
      for (let poses = rests[at + 1]!; poses !== 0; poses &= poses - 1) {
        found[next++] = row[lowestBit(poses)]!;
      }
    }
    return found;
  }

  return sweep;
}
