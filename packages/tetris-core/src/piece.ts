import type { Cell } from './board.ts';
import type { Kicks } from './kicks.ts';
import { FACINGS, shapesOf, type Facing, type Pose, type Shape } from './shape.ts';

/** A piece at rest. It is plain JSON and frozen, as calls share it. */
export interface Placement extends Readonly<Pose> {
  /** The squares that it covers. */
  readonly cells: readonly Cell[];
}

/** A turn from one facing to another. Its kicks move the pose, and so include the box's own turn. */
export interface Turn {
  readonly from: Facing;
  readonly to: Facing;
  readonly kicks: readonly Cell[];
}

/** The open space in which a piece is sure to reach every facing and column. */
export interface TurningRoom {
  /** Rows under the pose. */
  readonly below: number;
  /** Rows over it. */
  readonly above: number;
  readonly cols: number;
}

/** A piece with its turns, worked out once for the rules and for the move generator. */
export interface Piece {
  readonly name: string;
  /** The side of its square box. */
  readonly box: number;
  readonly shapes: readonly Shape[];
  /** The quarter turns after which its shape repeats: 1, 2 or 4. */
  readonly period: number;
  /** By `4 * from + to`; `undefined` where the rules have no such turn. */
  readonly turns: readonly (Turn | undefined)[];
  /** For each facing, the kicks that end in it, packed for the move generator. */
  readonly arrivals: readonly Int32Array[];
  /** The most rows by which a turn moves the pose, up or down. */
  readonly leap: number;
  /** For each facing that it may start in. */
  readonly room: readonly TurningRoom[];
  /** The placements made so far, by facing and row, then by column. */
  readonly placed: (Placement[] | undefined)[];
}

const COMPASS = 'NESW';

/** @param kicksOf - The kicks of a turn such as `N>E`, of so many clockwise quarters, if allowed. */
export function createPiece(
  name: string,
  box: readonly string[],
  kicksOf: (turn: string, quarters: number) => Kicks | undefined,
): Piece {
  const shapes = shapesOf(box);

  function turnOf(from: Facing, to: Facing): Turn | undefined {
    const tries = from === to ? [] : kicksOf(`${COMPASS[from]}>${COMPASS[to]}`, (to - from) & 3);
    if (!tries?.length) return undefined;
    const right = shapes[to]!.left - shapes[from]!.left;
    const up = shapes[to]!.bottom - shapes[from]!.bottom;
    return { from, to, kicks: tries.map(([x, y]) => ({ x: (x + right) | 0, y: (y + up) | 0 })) };
  }

  const turns = FACINGS.flatMap((from) => FACINGS.map((to) => turnOf(from, to)));
  const allowed = turns.filter((turn) => turn !== undefined);
  return {
    name,
    box: box.length,
    shapes,
    period: new Set(shapes.map(({ masks }) => masks.join())).size,
    turns,
    arrivals: FACINGS.map((facing) => arrivalsOf(allowed.filter(({ to }) => to === facing))),
    leap: Math.max(0, ...allowed.flatMap(({ kicks }) => kicks.map(({ y }) => Math.abs(y)))),
    room: FACINGS.map((facing) => turningRoom(shapes, allowed, facing)),
    placed: [],
  };
}

//   bit 31 ........................ 16   15 ...................... 8   7 ........... 0
//       from the end's word to the       the index of the turn's       8 + its shift
//       source's (see sweep.ts)          first kick                    to the right
function arrivalsOf(turns: readonly Turn[]): Int32Array {
  const numbers: number[] = [];
  for (const { from, to, kicks } of turns) {
    const first = numbers.length;
    for (const { x, y } of kicks)
      numbers.push(((from - to - 4 * y) << 16) | (first << 8) | (8 + x));
  }
  return Int32Array.from(numbers);
}

/**
 * In the open every turn takes its first kick, which puts each facing at a known height. The room
 * below is enough that no kick from any higher than that could reach into the stack.
 */
function turningRoom(shapes: readonly Shape[], turns: readonly Turn[], start: Facing): TurningRoom {
  const reached = new Map<Facing, Cell>([[start, { x: 0, y: 0 }]]);
  const room = { below: 0, above: 0, cols: 0 };
  let left = 0;
  let right = 0;
  for (const [facing, { x, y }] of reached) {
    left = Math.min(left, x);
    right = Math.max(right, x + shapes[facing]!.width);
    room.below = Math.max(room.below, 0 - y);
    room.above = Math.max(room.above, y);
    for (const { to, kicks } of turns.filter(({ from }) => from === facing)) {
      if (!reached.has(to)) reached.set(to, { x: x + kicks[0]!.x, y: y + kicks[0]!.y });
      for (const kick of kicks) room.below = Math.max(room.below, 0 - (y + 1 + kick.y));
    }
  }
  // A piece that cannot take all four facings has room on no board.
  room.cols = reached.size === 4 ? right - left : 999;
  return room;
}
