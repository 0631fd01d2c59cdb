import type { JointSim } from '../dynamics/joint-sim.ts';
import type { Spring } from '../world/joint.ts';
import { Softness, type StepContext } from './context.ts';
import { addVelocity, addWarmStart, leverage, MAX_STIFFNESS } from './impulse.ts';
import * as At from './layout.ts';

/**
 * What a constraint measures: the joint's angle, the travel of the second anchor along or across the
 * joint's axis, or the distance between the anchors.
 */
export type Measure = 'angle' | 'along' | 'across' | 'distance';

/** Where an impulse is kept between steps. */
export type ForceField = 'force' | 'forceX' | 'forceY' | 'torque';
export type Forces = Partial<Record<ForceField, number>>;

/** A constraint on one number. Every motor, spring and limit is one, and most joints are a few. */
export class AxisConstraint {
  #measured: Measure = 'angle';
  #owner: Forces = {};
  #field: ForceField = 'force';
  #stateA = 0;
  #stateB = 0;
  // The anchors from the centres of mass, and the axis, in the coordinates of their bodies.
  #localAx = 0;
  #localAy = 0;
  #localBx = 0;
  #localBy = 0;
  #axisX = 0;
  #axisY = 0;
  // The second body less the first, at the start of the step.
  #offsetX = 0;
  #offsetY = 0;
  #startAngle = 0;
  #isAngleLocked = false;

  /** The value to hold, or the speed to reach. */
  target = 0;
  speed = 0;
  /** 1 for a lower limit, −1 for an upper limit, and otherwise 0. */
  #side = 0;
  #isSpring = false;
  readonly #softness = new Softness();
  #minImpulse = 0;
  #maxImpulse = 0;

  // The Jacobian, and what follows from it.
  #nx = 0;
  #ny = 0;
  #armA = 0;
  #armB = 0;
  #mass = 0;
  #error = 0;
  #impulse = 0;

  /** Makes it hold `measured` at 0, rigidly. The other methods then change that. */
  reset(
    { a, b, json }: JointSim,
    measured: Measure,
    owner: Forces,
    field: ForceField,
    context: StepContext,
  ): this {
    const isMouse = json.kind === 'mouse';
    this.#measured = measured;
    this.#owner = owner;
    this.#field = field;
    this.#stateA = At.STATE_SIZE * a.index;
    this.#stateB = At.STATE_SIZE * b.index;
    this.#localAx = isMouse ? json.x : json.ax - a.sweep.localX;
    this.#localAy = isMouse ? json.y : json.ay - a.sweep.localY;
    this.#localBx = json.bx - b.sweep.localX;
    this.#localBy = json.by - b.sweep.localY;
    const axisX = isMouse ? 1 : json.axisX;
    const axisY = isMouse ? 0 : json.axisY;
    const length = Math.sqrt(axisX * axisX + axisY * axisY);
    this.#axisX = (measured === 'across' ? -axisY : axisX) / length;
    this.#axisY = (measured === 'across' ? axisX : axisY) / length;
    this.#offsetX = b.sweep.x - a.sweep.x;
    this.#offsetY = b.sweep.y - a.sweep.y;
    this.#startAngle = b.pose.angle - a.pose.angle - (isMouse ? 0 : json.angle);
    this.#isAngleLocked = json.kind === 'prismatic' || (json.kind === 'weld' && !json.spring);
    this.target = this.speed = this.#side = 0;
    this.#isSpring = false;
    this.#softness.biasRate = context.jointSoftness.biasRate;
    this.#softness.massScale = context.jointSoftness.massScale;
    // A force on an axis of `a` acts on it where `b` has slid to.
    const leverageOfA =
      measured === 'distance'
        ? leverage(a, this.#localAx, this.#localAy)
        : leverage(a, this.#offsetX, this.#offsetY);
    const leverages = leverageOfA + leverage(b, this.#localBx, this.#localBy);
    this.#maxImpulse =
      measured === 'angle' ? Infinity : (MAX_STIFFNESS * context.substeps) / leverages;
    this.#minImpulse = -this.#maxImpulse;
    // The first `measure` sees the Jacobian grow from 0, and so makes the warm start.
    this.#nx = this.#ny = this.#armA = this.#armB = 0;
    this.#impulse = (owner[field] ?? 0) / context.substeps;
    return this;
  }

  makeSpring({ period, damping }: Spring, { substeps }: StepContext): this {
    this.#isSpring = true;
    this.#softness.set(period, damping, 1 / substeps);
    return this;
  }

  makeMotor(speed: number): this {
    this.speed = speed;
    this.#softness.biasRate = 0;
    this.#softness.massScale = 1;
    return this;
  }

  makeLimit(target: number, side: number): void {
    this.target = target;
    this.#side = side;
    if (side > 0) this.#minImpulse = 0;
    else this.#maxImpulse = 0;
    this.#impulse = this.#clamp(this.#impulse);
  }

  limitForce(maxForce: number, { substeps }: StepContext): void {
    this.#maxImpulse = Math.min(this.#maxImpulse, maxForce / substeps);
    this.#minImpulse = -this.#maxImpulse;
    this.#impulse = this.#clamp(this.#impulse);
  }

  #clamp(impulse: number): number {
    return Math.max(this.#minImpulse, Math.min(this.#maxImpulse, impulse));
  }

  /** Follows the bodies to where they are now. The warm start follows the Jacobian as it turns. */
  measure(states: Float64Array): void {
    const impulse = this.#impulse;
    const b = this.#stateB;
    const a = this.#stateA;
    const massA = states[a + At.INVERSE_MASS]!;
    const massB = states[b + At.INVERSE_MASS]!;
    const inertiaA = states[a + At.INVERSE_INERTIA]!;
    const inertiaB = states[b + At.INVERSE_INERTIA]!;
    let value = this.#startAngle + states[b + At.TURN]! - states[a + At.TURN]!;
    let nx = 0;
    let ny = 0;
    let armA = 1;
    let armB = 1;
    if (this.#measured !== 'angle') {
      const cosA = states[a + At.COS]!;
      const sinA = states[a + At.SIN]!;
      const ax = cosA * this.#localAx - sinA * this.#localAy;
      const ay = sinA * this.#localAx + cosA * this.#localAy;
      const bx = states[b + At.COS]! * this.#localBx - states[b + At.SIN]! * this.#localBy;
      const by = states[b + At.SIN]! * this.#localBx + states[b + At.COS]! * this.#localBy;
      const dx = this.#offsetX + (states[b + At.DX]! - states[a + At.DX]!) + (bx - ax);
      const dy = this.#offsetY + (states[b + At.DY]! - states[a + At.DY]!) + (by - ay);
      const distance = this.#measured === 'distance' ? Math.sqrt(dx * dx + dy * dy) : 0;
      nx = distance > 0 ? dx / distance : cosA * this.#axisX - sinA * this.#axisY;
      ny = distance > 0 ? dy / distance : sinA * this.#axisX + cosA * this.#axisY;
      armA = (ax + dx) * ny - (ay + dy) * nx;
      armB = bx * ny - by * nx;
      // With the angle held too, the force may act at any height. At this one it does not disturb
      // the angle, so solving the two one after the other is as good as solving them together.
      const inertia = this.#isAngleLocked ? inertiaA + inertiaB : 0;
      const shift = inertia > 0 ? (inertiaA * armA + inertiaB * armB) / inertia : 0;
      armA -= shift;
      armB -= shift;
      value = dx * nx + dy * ny - shift * value;
    }
    const x = (nx - this.#nx) * impulse;
    const y = (ny - this.#ny) * impulse;
    addWarmStart(states, a, -x, -y, (this.#armA - armA) * impulse);
    addWarmStart(states, b, x, y, (armB - this.#armB) * impulse);
    this.#nx = nx;
    this.#ny = ny;
    this.#armA = armA;
    this.#armB = armB;
    this.#error = value - this.target;
    const inverse =
      (massA + massB) * (nx * nx + ny * ny) + inertiaA * armA * armA + inertiaB * armB * armB;
    this.#mass = inverse > 0 ? 1 / inverse : 0;
  }

  solve(context: StepContext, usesBias: boolean): void {
    const { states, substeps } = context;
    const nx = this.#nx;
    const ny = this.#ny;
    const error = this.#error;
    const b = this.#stateB;
    const armA = this.#armA;
    const a = this.#stateA;
    const armB = this.#armB;
    let speed =
      nx * (states[b + At.VX]! - states[a + At.VX]!) +
      ny * (states[b + At.VY]! - states[a + At.VY]!) +
      (armB * states[b + At.SPIN]! - armA * states[a + At.SPIN]! - this.speed);
    let massScale = 1;
    if (error * this.#side > 0) {
      // The limit is not reached yet, and may be in this substep.
      speed += error * substeps;
    } else if (usesBias || this.#isSpring) {
      const size = Math.abs(error) * (this.#measured === 'angle' ? context.unit : 1);
      const isStiff = this.#isSpring || size <= context.stiffJointError;
      speed += error * this.#softness.biasRate * (isStiff ? 1 : context.correctedShare(size));
      massScale = this.#softness.massScale;
    }
    const impulse = this.#clamp(massScale * (this.#impulse - this.#mass * speed));
    const change = impulse - this.#impulse;
    this.#impulse = impulse;
    addVelocity(states, a, -nx * change, -ny * change, -armA * change);
    addVelocity(states, b, nx * change, ny * change, armB * change);
  }

  store({ substeps }: StepContext): void {
    // The upper limit comes after the lower one, and shares its field.
    const lower = this.#side < 0 ? this.#owner.force! : 0;
    this.#owner[this.#field] = lower + this.#impulse * substeps;
  }
}
