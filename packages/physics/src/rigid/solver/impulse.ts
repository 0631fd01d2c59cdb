import * as At from './layout.ts';

/** Gives an impulse to the body whose row starts at `at`. */
export function addVelocity(
  states: Float64Array,
  at: number,
  x: number,
  y: number,
  torque: number,
): void {
  states[at + At.VX]! += states[at + At.INVERSE_MASS]! * x;
  states[at + At.VY]! += states[at + At.INVERSE_MASS]! * y;
  states[at + At.SPIN]! += states[at + At.INVERSE_INERTIA]! * torque;
}

/** Adds an impulse to a body's warm start. */
export function addWarmStart(
  states: Float64Array,
  at: number,
  x: number,
  y: number,
  torque: number,
): void {
  states[at + At.WARM_X]! += states[at + At.INVERSE_MASS]! * x;
  states[at + At.WARM_Y]! += states[at + At.INVERSE_MASS]! * y;
  states[at + At.WARM_SPIN]! += states[at + At.INVERSE_INERTIA]! * torque;
}
