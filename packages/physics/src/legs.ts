// A leg is a ball's straight flight from its last contact. The legs of a step lie in one
// Float64Array, a cache line for each ball:
//
//   │ X │ Y │ VX │ VY │ RADIUS │ START │ SPAN │ BUDGET │
//
// The ball is at (X, Y) at time START, and flies for SPAN before it meets a solid or the step ends.
// BUDGET is the bounces that it has left.

export const X = 0;
export const Y = 1;
export const VX = 2;
export const VY = 3;
export const RADIUS = 4;
export const START = 5;
export const SPAN = 6;
export const BUDGET = 7;
export const LEG = 8;
