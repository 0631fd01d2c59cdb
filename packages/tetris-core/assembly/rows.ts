// The lists of rows that the move generator works on.
//
// A row is a 16-bit lane, and bit x is the pose whose leftmost cell is in column x. A vector is
// eight rows of one facing, with the lowest row in lane 0. This is a T that faces north:
//
//   lane   stack        free         straight     reached
//    2     ..........   11111111..   11111111..   11111111..    free:      the shape fits
//    1     .......XXX   11111.....   11111.....   11111.....    straight:  a drop from the sky passes
//    0     XXX.......   ...11111..   ...11.....   ...11111..    reached:   with shifts and kicks too
//
// Rows lie in memory one after another, so a load that starts a few rows higher moves all eight rows.
// Throughout, `at` is the byte offset of a row, which is 2 × y.

/** The bytes of one list. It has eight rows under the floor, so that no kick reads outside it. */
export const ROWS_BYTES = 256;
export const UNDER_FLOOR = 16;

/** Each has a list for each facing. Facings with one shape share the `FREE` list of the first. */
export const FREE = memory.data(4 * ROWS_BYTES, 16) + UNDER_FLOOR;
export const STRAIGHT = memory.data(4 * ROWS_BYTES, 16) + UNDER_FLOOR;
export const REACHED = memory.data(4 * ROWS_BYTES, 16) + UNDER_FLOOR;

/** The poses in eight rows of a shape's list that are reached, and cannot drop. */
// @inline
export function landed(list: usize): v128 {
  return v128.andnot(v128.load(list, REACHED), v128.load(list, FREE - 2));
}

/** The same for a shape that two facings may have, once kicks have made their poses differ. */
// @inline
export function landedInEither(shapes: i32, shape: i32, at: usize): v128 {
  const list = <usize>shape * ROWS_BYTES + at;
  const twin = shapes === 2 ? list + 2 * ROWS_BYTES : list;
  const reached = v128.or(v128.load(list, REACHED), v128.load(twin, REACHED));
  return v128.andnot(reached, v128.load(list, FREE - 2));
}

/** A bit for each of eight rows that is not empty. */
// @inline
export function rowsWithPoses(rows: v128): i32 {
  return i16x8.bitmask(i16x8.eq(rows, i16x8.splat(0))) ^ 255;
}
