// Shapes that wait to be interpolated and placed. With ten thousand of them, a loop is only quick if
// it calls no function, and reads few arrays. So a pose is a row of one typed array:
//
//   x │ y │ angle │ scale │ key │ track │ opacity │ look │ width │ height
//
// `key` is NaN for none, and TEXT_KEY for one in `texts`. The interpolator fills in `track`, which is a
// slot above MOVES_X and MOVES_Y. The last four are for sprites.

export const POSE_SIZE = 10;
export const X = 0;
export const Y = 1;
export const ANGLE = 2;
export const SCALE = 3;
export const KEY = 4;
export const TRACK = 5;
export const OPACITY = 6;
export const LOOK = 7;
export const WIDTH = 8;
export const HEIGHT = 9;

/** No index has more bits. In a loop, masking one with this spares V8 a check for overflow at each use. */
export const INDEX_MASK = 0xffffff;

export const TEXT_KEY = Infinity;

/** The shape moved in its own group, along this axis. */
export const MOVES_X = 1;
export const MOVES_Y = 2;
export const SLOT_SHIFT = 2;

/** The slot of the shapes without a key, and the parent of those that are in no keyed group. */
export const ROOT = 0;

export type Key = string | number;

/** Some shapes of one group, in the order of their drawing. */
export class Poses {
  readonly rows: Float64Array;
  readonly texts: Key[];
  /** Of each: x and y in its own group. They count only if that is not the keyed group itself. */
  readonly owns: Float64Array;
  hasOwns = false;
  hasTrail = false;
  /** The slot of the nearest keyed group, and the size of one of its units in the game's. */
  parent = ROOT;
  zoom = 1;

  constructor(capacity: number) {
    this.rows = new Float64Array(POSE_SIZE * capacity);
    this.owns = new Float64Array(2 * capacity);
    this.texts = Array.from({ length: capacity }, () => '');
  }

  /** Returns the number for the `key` of a row. */
  keyOf(key: Key | undefined, at: number): number {
    if (typeof key === 'number') return key;
    if (key === undefined) return NaN;
    this.texts[at] = key;
    return TEXT_KEY;
  }
}
