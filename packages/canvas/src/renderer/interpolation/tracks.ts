// Each keyed shape has a slot, which is its row in two tables:
//
//   tracks   x │ y │ angle │ scale │ key │ the slot drawn next │ the slot of its group │ stamp
//   extras   the change of x │ y │ angle │ scale in one tick │ x │ y in its own group, if that has no key
//
// The stamp is the last frame in which the shape was drawn, above three flags. A frame that shows the
// newest tick, as each does at 60 Hz, needs no changes, and so reads only one row for a shape.
//
// This file imports nothing, since only then does esbuild put its numbers into the loops that use them.

export const ROW = 8;
export const NEXT = 5;
export const PARENT = 6;
export const STAMP = 7;
export const OWN_X = 4;
export const OWN_Y = 5;

/** A flag beside MOVES_X and MOVES_Y: the changes are known, and they are no jump. */
export const GLIDES = 4;
/** What a frame adds to the stamp. */
export const FRAME = 8;
/** The parent of a slot that is not in use. */
export const FREE = -1;
