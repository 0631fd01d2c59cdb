import type { BodySim } from '../dynamics/body-sim.ts';
import * as At from './layout.ts';

/**
 * A force on an arm turns its body like a spring, and a substep is stable only for a spring of limited
 * stiffness. Past that, the body would swing further in each substep, without end. So a joint gives
 * way instead: its impulse stays under this, times the substeps, over the leverage of its anchors.
 */
export const MAX_STIFFNESS = 4;

/** The most spin that a unit of impulse can give a body, at an arm from its centre of mass. */
export function leverage(body: BodySim, x: number, y: number): number {
  return Math.sqrt(x * x + y * y) * body.inverseInertia;
}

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
