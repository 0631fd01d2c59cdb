import { withRoom } from '../collision/broad-phase.ts';
import type { JointSim } from '../dynamics/joint-sim.ts';
import type { BodyJoint } from '../world/joint.ts';
import type { StepContext } from './context.ts';
import { addWarmStart, leverage, MAX_STIFFNESS } from './impulse.ts';
import * as At from './layout.ts';

/**
 * Keeps two anchors on one point, as a revolute joint does. Ropes, nets and rag dolls have these by
 * the thousand, so they are solved on flat lists, and both directions at once.
 */
export class PinConstraints {
  count = 0;
  #pins = new Float64Array(0);
  /** Where the rows of the two bodies start. */
  #ends = new Int32Array(0);
  readonly #joints: BodyJoint[] = [];

  add({ a, b }: JointSim, json: BodyJoint, context: StepContext): void {
    const index = this.count++;
    if (At.PIN_SIZE * this.count > this.#pins.length || 2 * this.count > this.#ends.length) {
      this.#pins = withRoom(this.#pins, At.PIN_SIZE * this.count);
      this.#ends = withRoom(this.#ends, 2 * this.count);
    }
    const pins = this.#pins;
    const ends = this.#ends;
    const { states, substeps } = context;
    const at = (At.PIN_SIZE * index) & At.IN_RANGE;
    const stateA = (ends[2 * index] = At.STATE_SIZE * a.index);
    const stateB = (ends[2 * index + 1] = At.STATE_SIZE * b.index);
    if (this.#joints[index] !== json) this.#joints[index] = json;
    const ax = (pins[at + At.LOCAL_AX] = json.ax - a.sweep.localX);
    const ay = (pins[at + At.LOCAL_AY] = json.ay - a.sweep.localY);
    const bx = (pins[at + At.LOCAL_BX] = json.bx - b.sweep.localX);
    const by = (pins[at + At.LOCAL_BY] = json.by - b.sweep.localY);
    pins[at + At.MAX_IMPULSE] =
      (MAX_STIFFNESS * substeps) / (leverage(a, ax, ay) + leverage(b, bx, by));
    pins[at + At.OFFSET_X] = b.sweep.x - a.sweep.x;
    pins[at + At.OFFSET_Y] = b.sweep.y - a.sweep.y;
    // The first `measure` sees the arms grow from 0, and so adds the torques to the warm start.
    pins[at + At.ARM_AX] = pins[at + At.ARM_AY] = pins[at + At.ARM_BX] = pins[at + At.ARM_BY] = 0;
    const x = (pins[at + At.IMPULSE_X] = json.forceX / substeps);
    const y = (pins[at + At.IMPULSE_Y] = json.forceY / substeps);
    addWarmStart(states, stateA, -x, -y, 0);
    addWarmStart(states, stateB, x, y, 0);
  }

  /** Follows the bodies to where they are now. The warm start follows the arms as they turn. */
  measure(context: StepContext): void {
    const { states, stiffJointError } = context;
    const { count } = this;
    const pins = this.#pins;
    const ends = this.#ends;
    for (let index = 0; index < count; index++) {
      const at = (At.PIN_SIZE * index) & At.IN_RANGE;
      const a = ends[2 * index]! & At.IN_RANGE;
      const b = ends[2 * index + 1]! & At.IN_RANGE;
      const cosA = states[a + At.COS]!;
      const sinA = states[a + At.SIN]!;
      const cosB = states[b + At.COS]!;
      const sinB = states[b + At.SIN]!;
      const localAx = pins[at + At.LOCAL_AX]!;
      const localAy = pins[at + At.LOCAL_AY]!;
      const localBx = pins[at + At.LOCAL_BX]!;
      const localBy = pins[at + At.LOCAL_BY]!;
      const ax = cosA * localAx - sinA * localAy;
      const ay = sinA * localAx + cosA * localAy;
      const bx = cosB * localBx - sinB * localBy;
      const by = sinB * localBx + cosB * localBy;
      const inertiaA = states[a + At.INVERSE_INERTIA]!;
      const inertiaB = states[b + At.INVERSE_INERTIA]!;
      const x = pins[at + At.IMPULSE_X]!;
      const y = pins[at + At.IMPULSE_Y]!;
      const moreA = (ax - pins[at + At.ARM_AX]!) * y - (ay - pins[at + At.ARM_AY]!) * x;
      const moreB = (bx - pins[at + At.ARM_BX]!) * y - (by - pins[at + At.ARM_BY]!) * x;
      states[a + At.WARM_SPIN]! -= inertiaA * moreA;
      states[b + At.WARM_SPIN]! += inertiaB * moreB;
      pins[at + At.ARM_AX] = ax;
      pins[at + At.ARM_AY] = ay;
      pins[at + At.ARM_BX] = bx;
      pins[at + At.ARM_BY] = by;
      const movedX = states[b + At.DX]! - states[a + At.DX]!;
      const movedY = states[b + At.DY]! - states[a + At.DY]!;
      const errorX = pins[at + At.OFFSET_X]! + movedX + (bx - ax);
      const errorY = pins[at + At.OFFSET_Y]! + movedY + (by - ay);
      const square = errorX * errorX + errorY * errorY;
      const isStiff = square <= stiffJointError * stiffJointError;
      const share = isStiff ? 1 : context.correctedShare(Math.sqrt(square));
      pins[at + At.ERROR_X] = share * errorX;
      pins[at + At.ERROR_Y] = share * errorY;
      const inverseMass = states[a + At.INVERSE_MASS]! + states[b + At.INVERSE_MASS]!;
      const xx = inverseMass + inertiaA * ay * ay + inertiaB * by * by;
      const yy = inverseMass + inertiaA * ax * ax + inertiaB * bx * bx;
      const xy = inertiaA * ax * ay + inertiaB * bx * by;
      const determinant = xx * yy - xy * xy;
      const scale = determinant > 0 ? 1 / determinant : 0;
      pins[at + At.MASS_XX] = yy * scale;
      pins[at + At.MASS_XY] = xy * scale;
      pins[at + At.MASS_YY] = xx * scale;
    }
  }

  solve({ states, jointSoftness }: StepContext, usesBias: boolean): void {
    const { count } = this;
    const pins = this.#pins;
    const ends = this.#ends;
    const biasRate = usesBias ? jointSoftness.biasRate : 0;
    const massScale = usesBias ? jointSoftness.massScale : 1;
    const half = (count + 1) >> 1;
    for (let turn = 0; turn < count; turn++) {
      // Neighbours in the list share a body, and would wait for each other. So its halves take turns.
      const index = (turn >> 1) + (turn & 1) * half;
      const at = (At.PIN_SIZE * index) & At.IN_RANGE;
      const a = ends[2 * index]! & At.IN_RANGE;
      const b = ends[2 * index + 1]! & At.IN_RANGE;
      const ax = pins[at + At.ARM_AX]!;
      const ay = pins[at + At.ARM_AY]!;
      const bx = pins[at + At.ARM_BX]!;
      const by = pins[at + At.ARM_BY]!;
      const vxA = states[a + At.VX]!;
      const vyA = states[a + At.VY]!;
      const vxB = states[b + At.VX]!;
      const vyB = states[b + At.VY]!;
      const spinA = states[a + At.SPIN]!;
      const spinB = states[b + At.SPIN]!;
      const speedX = vxB - spinB * by + biasRate * pins[at + At.ERROR_X]! - (vxA - spinA * ay);
      const speedY = vyB + spinB * bx + biasRate * pins[at + At.ERROR_Y]! - (vyA + spinA * ax);
      const oldX = pins[at + At.IMPULSE_X]!;
      const oldY = pins[at + At.IMPULSE_Y]!;
      const xy = pins[at + At.MASS_XY]!;
      let impulseX = massScale * (oldX - (pins[at + At.MASS_XX]! * speedX + xy * speedY));
      let impulseY = massScale * (oldY - (pins[at + At.MASS_YY]! * speedY + xy * speedX));
      const square = impulseX * impulseX + impulseY * impulseY;
      const most = pins[at + At.MAX_IMPULSE]!;
      if (square > most * most) {
        impulseX *= most / Math.sqrt(square);
        impulseY *= most / Math.sqrt(square);
      }
      pins[at + At.IMPULSE_X] = impulseX;
      pins[at + At.IMPULSE_Y] = impulseY;
      const x = impulseX - oldX;
      const y = impulseY - oldY;
      const massA = states[a + At.INVERSE_MASS]!;
      const massB = states[b + At.INVERSE_MASS]!;
      states[a + At.VX] = vxA - massA * x;
      states[a + At.VY] = vyA - massA * y;
      states[a + At.SPIN] = spinA - states[a + At.INVERSE_INERTIA]! * (ax * y - ay * x);
      states[b + At.VX] = vxB + massB * x;
      states[b + At.VY] = vyB + massB * y;
      states[b + At.SPIN] = spinB + states[b + At.INVERSE_INERTIA]! * (bx * y - by * x);
    }
  }

  store({ substeps }: StepContext): void {
    const { count } = this;
    const pins = this.#pins;
    const joints = this.#joints;
    for (let index = 0; index < count; index++) {
      const json: { forceX: number; forceY: number } = joints[index]!;
      json.forceX = pins[At.PIN_SIZE * index + At.IMPULSE_X]! * substeps + 0;
      json.forceY = pins[At.PIN_SIZE * index + At.IMPULSE_Y]! * substeps + 0;
    }
  }
}
