// Warm starting applies the impulses of the last substep again. On one body, those impulses and
// gravity add up to the change of its velocity in that substep. So this file repeats that change for
// each body, which takes far less time than a pass over all constraints. `WARM_X` and its fellows hold
// the negated velocity at the start of the substep, and the velocity plus them is the change.

import { withRoom } from '../collision/broad-phase.ts';
import type { BodySim } from '../dynamics/body-sim.ts';
import type { WorldSim } from '../dynamics/world-sim.ts';
import type { StepContext } from './context.ts';
import * as At from './layout.ts';

/** In radians a tick. */
const MAX_SPIN = Math.PI;

/** Lists the bodies that are awake, and fills the rows of those that the solver may touch. */
export function loadStates({ bodies, ground }: WorldSim, context: StepContext): void {
  context.states = withRoom(context.states, At.STATE_SIZE * (bodies.length + 1));
  context.awakeStates = withRoom(context.awakeStates, bodies.length);
  const { awake, awakeStates } = context;
  let count = 0;
  for (let at = 0; at < bodies.length; at++) {
    const body = bodies[at]!;
    if (body.isAwake || !body.isDynamic) loadState(body, context);
    if (!body.isAwake) continue;
    awake[count] = body;
    awakeStates[count++] = At.STATE_SIZE * at;
  }
  context.awakeCount = count;
  loadState(ground, context);
}

function loadState(body: BodySim, context: StepContext): void {
  const { states } = context;
  const at = (At.STATE_SIZE * body.index) & At.IN_RANGE;
  let accelerationX = 0;
  let accelerationY = 0;
  let spinAcceleration = 0;
  if (body.isDynamic) {
    body.vx *= 1 - body.drag;
    body.vy *= 1 - body.drag;
    body.spin *= body.fixedRotation ? 0 : 1 - body.spinDrag;
    limitSpeed(body, context);
    accelerationX = context.gravityX * body.gravityScale;
    accelerationY = context.gravityY * body.gravityScale;
    if (body.hasForce) {
      accelerationX += body.json.forceX * body.inverseMass;
      accelerationY += body.json.forceY * body.inverseMass;
      spinAcceleration = body.json.torque * body.inverseInertia;
    }
  }
  const substep = 1 / context.substeps;
  states[at + At.VX] = body.vx;
  states[at + At.VY] = body.vy;
  states[at + At.SPIN] = body.spin;
  states[at + At.INVERSE_MASS] = body.inverseMass;
  states[at + At.INVERSE_INERTIA] = body.inverseInertia;
  states[at + At.DX] = states[at + At.DY] = states[at + At.TURN] = 0;
  states[at + At.WARM_X] = accelerationX * substep - body.vx;
  states[at + At.WARM_Y] = accelerationY * substep - body.vy;
  states[at + At.WARM_SPIN] = spinAcceleration * substep - body.spin;
  states[at + At.COS] = body.pose.cos;
  states[at + At.SIN] = body.pose.sin;
}

function limitSpeed(body: BodySim, { maxSpeed }: StepContext): void {
  const square = body.vx * body.vx + body.vy * body.vy;
  if (square > maxSpeed * maxSpeed) {
    body.vx *= maxSpeed / Math.sqrt(square);
    body.vy *= maxSpeed / Math.sqrt(square);
  }
  if (Math.abs(body.spin) > MAX_SPIN) body.spin = Math.sign(body.spin) * MAX_SPIN;
}

/** Applies gravity, forces and the warm start. */
export function integrateVelocities({ states, awakeStates, awakeCount }: StepContext): void {
  for (let index = 0; index < awakeCount; index++) {
    const at = awakeStates[index]! & At.IN_RANGE;
    const vx = states[at + At.VX]!;
    const vy = states[at + At.VY]!;
    const spin = states[at + At.SPIN]!;
    states[at + At.VX] = vx + (vx + states[at + At.WARM_X]!);
    states[at + At.VY] = vy + (vy + states[at + At.WARM_Y]!);
    states[at + At.SPIN] = spin + (spin + states[at + At.WARM_SPIN]!);
    states[at + At.WARM_X] = -vx;
    states[at + At.WARM_Y] = -vy;
    states[at + At.WARM_SPIN] = -spin;
  }
}

export function integratePositions(context: StepContext, needsRotations: boolean): void {
  const { states, awakeStates, awakeCount } = context;
  const substep = 1 / context.substeps;
  for (let index = 0; index < awakeCount; index++) {
    const at = awakeStates[index]! & At.IN_RANGE;
    const turn = states[at + At.SPIN]! * substep;
    states[at + At.DX]! += states[at + At.VX]! * substep;
    states[at + At.DY]! += states[at + At.VY]! * substep;
    states[at + At.TURN]! += turn;
    if (!needsRotations) continue;
    // With any value for the tangent of half the turn, these formulas give an exact rotation.
    const tangent = turn * (1 / 2 + turn * turn * (1 / 24 + turn * turn * (1 / 240)));
    const scale = 2 / (1 + tangent * tangent);
    const cos = states[at + At.COS]!;
    const sin = states[at + At.SIN]!;
    states[at + At.COS] = cos * (scale - 1) - sin * scale * tangent;
    states[at + At.SIN] = sin * (scale - 1) + cos * scale * tangent;
  }
}

/**
 * Moves each body to the end of its sweep.
 *
 * @returns The most that a point of any body has moved.
 */
export function moveBodies(context: StepContext): number {
  const { states, awake, awakeCount } = context;
  let mostTravel = 0;
  for (let index = 0; index < awakeCount; index++) {
    const body = awake[index]!;
    const { sweep } = body;
    const at = (At.STATE_SIZE * body.index) & At.IN_RANGE;
    // In free flight, taking out the error of the substeps leaves an exact parabola.
    const excess = body.isConstrained() ? 0 : 0.5 / context.substeps;
    const dx = (sweep.dx = states[at + At.DX]! - excess * (states[at + At.VX]! - body.vx));
    const dy = (sweep.dy = states[at + At.DY]! - excess * (states[at + At.VY]! - body.vy));
    body.vx = states[at + At.VX]!;
    body.vy = states[at + At.VY]!;
    body.spin = states[at + At.SPIN]!;
    if (body.isDynamic) limitSpeed(body, context);
    sweep.turn = states[at + At.TURN]!;
    body.travel = Math.sqrt(dx * dx + dy * dy) + Math.abs(sweep.turn) * body.reach;
    if (body.travel === 0) continue;
    if (body.travel > mostTravel) mostTravel = body.travel;
    sweep.poseAt(1, body.pose);
    body.placeShapes();
  }
  return mostTravel;
}
