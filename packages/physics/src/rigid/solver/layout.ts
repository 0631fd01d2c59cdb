// The solver works on flat lists of doubles. This file says what stands where in their rows. It has
// no imports, so that a bundler writes the numbers into the code.

/** The start of a row is masked with this. An engine then knows that adding to it cannot overflow. */
export const IN_RANGE = 0x3fffffff;

// A row of `states`, for each body. Velocities are those of its centre of mass.
export const VX = 0;
export const VY = 1;
export const SPIN = 2;
export const INVERSE_MASS = 3;
export const INVERSE_INERTIA = 4;
/** How far it has moved and turned in this step. */
export const DX = 5;
export const DY = 6;
export const TURN = 7;
/** The velocity plus this is the warm start of the next substep. See integrate.ts. */
export const WARM_X = 8;
export const WARM_Y = 9;
export const WARM_SPIN = 10;
/** Its rotation. It is kept up to date only in a world with joints. */
export const COS = 11;
export const SIN = 12;
export const STATE_SIZE = 13;

// A row of `constraints`, for each contact.
export const NX = 0;
export const NY = 1;
/** For each substep, so that it holds for any number of them. */
export const BIAS_RATE = 2;
export const MASS_SCALE = 3;
export const FRICTION = 4;
/** Both points lie on the tangent, so one friction constraint serves them. */
export const TANGENT_ARM_A = 5;
export const TANGENT_ARM_B = 6;
export const TANGENT_MASS = 7;
export const TANGENT_IMPULSE = 8;
/** Where its two points start. */
export const FIRST = 9;
export const SECOND = 16;
/** The speed that a unit of impulse at one point gives the other. */
export const COUPLING = 23;
/** The mass of the second point while the first is held still. */
export const BLOCK_MASS = 24;
export const CONSTRAINT_SIZE = 25;

// A point of a contact. An arm is the cross product of the way from the centre with the normal.
export const ARM_A = 0;
export const ARM_B = 1;
export const MASS = 2;
export const START_SEPARATION = 3;
export const SEPARATION = 4;
export const IMPULSE = 5;
export const TOTAL_IMPULSE = 6;

// A row of `details`, for each contact: what the substeps do not need.
export const POINT_X = 0;
export const POINT_Y = 1;
export const RESTITUTION = 2;
/** How fast each of the two points closed at the start of the step. */
export const APPROACH = 3;
/** How far a body may sink into a static one. It is 0 in other contacts. */
export const MAX_DEPTH = 5;
export const DETAIL_SIZE = 6;

// A row of `links`, for each contact: where the rows of its bodies and its record start.
export const STATE_A = 0;
export const STATE_B = 1;
export const POINT_COUNT = 2;
export const RECORD = 3;
export const LINK_SIZE = 4;

// A row of `pins`, for each revolute joint.
/** The anchors from the centres of mass, in the coordinates of each body. */
export const LOCAL_AX = 0;
export const LOCAL_AY = 1;
export const LOCAL_BX = 2;
export const LOCAL_BY = 3;
/** From centre to centre at the start of the step. */
export const OFFSET_X = 4;
export const OFFSET_Y = 5;
/** The anchors from the centres of mass, in the world. */
export const ARM_AX = 6;
export const ARM_AY = 7;
export const ARM_BX = 8;
export const ARM_BY = 9;
export const ERROR_X = 10;
export const ERROR_Y = 11;
/** The effective mass, a symmetric matrix. */
export const MASS_XX = 12;
export const MASS_XY = 13;
export const MASS_YY = 14;
export const IMPULSE_X = 15;
export const IMPULSE_Y = 16;
export const MAX_IMPULSE = 17;
export const PIN_SIZE = 18;
