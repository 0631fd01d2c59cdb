import { MAX_MAGNITUDE, throwInvalid } from '../../world/validate.ts';
import { checkJoint, type BodyJoint, type Joint, type Spring } from '../world/joint.ts';
import { size, type BodySim } from './body-sim.ts';
import { mix } from './checksum.ts';

/** A joint with its two bodies. */
export class JointSim {
  // `read` sets the joint and its ids, and `link` the bodies.
  json!: Joint;
  idOfA = 0;
  idOfB = 0;
  a!: BodySim;
  b!: BodySim;
  /** The next joint in the list of `a`, and in that of `b`, or −1. */
  nextOfA = -1;
  nextOfB = -1;
  collide = false;
  /** Whether a motor runs. */
  isDriven = false;
  #kind = '';

  /**
   * Catches up with the joint, and throws an error if it has a bad value.
   *
   * @returns Whether it names other bodies than before.
   */
  read(json: Joint): boolean {
    const isMouse = json.kind === 'mouse';
    if (isMouse || json.kind !== this.#kind || !isPlainlyValid(json)) {
      checkJoint(`Joint ${json.id}: joint`, json);
      this.#kind = json.kind;
    }
    if (this.json !== json) this.json = json;
    this.collide = isMouse || json.collide;
    this.isDriven = !isMouse && json.motor !== null && json.motor.speed !== 0;
    const a = isMouse ? 0 : json.a;
    if (a === this.idOfA && json.b === this.idOfB) return false;
    this.idOfA = a;
    this.idOfB = json.b;
    return true;
  }

  /** Puts the joint at the head of the lists of both bodies. */
  link(index: number, a: BodySim, b: BodySim): void {
    if (a === b) throwInvalid(`Joint ${this.json.id}: joint.a`, 'another body than joint.b', a.id);
    this.a = a;
    this.b = b;
    this.nextOfA = a.firstJoint;
    this.nextOfB = b.firstJoint;
    a.firstJoint = b.firstJoint = index;
    a.jointCount++;
    b.jointCount++;
  }

  addToChecksum(checksum: number): number {
    const { json, a, b } = this;
    const { spring } = json;
    let sum = mix(mix(mix(checksum, json.id), json.bx), json.by);
    if (spring) sum = mix(mix(sum, spring.period), spring.damping);
    if (json.kind === 'mouse') return mix(mix(mix(sum, json.x), json.y), json.maxForce);
    const { limit, motor } = json;
    if (limit) sum = mix(mix(sum, limit.min), limit.max);
    if (motor) sum = mix(mix(sum, motor.speed), motor.maxForce);
    sum = mix(mix(mix(mix(sum, json.ax), json.ay), json.axisX), json.axisY);
    return mix(mix(mix(sum, json.angle), json.length), json.collide ? a.id : b.id);
  }
}

/** A quick test that every step runs on every joint. Only if it fails is each field looked at. */
function isPlainlyValid(joint: BodyJoint): boolean {
  const { limit, motor, spring, length, axisX, axisY } = joint;
  let sum = size(joint.ax) + size(joint.ay) + size(joint.bx) + size(joint.by) + size(joint.angle);
  sum += size(axisX) + size(axisY) + size(length);
  sum += size(joint.forceX) + size(joint.forceY) + size(joint.torque);
  if (limit !== null) {
    if (!(limit?.min <= limit?.max)) return false;
    sum += (size(limit.min) + size(limit.max)) / 4 + size(limit.force ?? 0);
  }
  if (motor !== null) {
    if (!(motor?.maxForce >= 0)) return false;
    sum += size(motor.speed) + size(motor.maxForce) + size(motor.force ?? 0);
  }
  if (spring !== null) sum += sizeOfSpring(spring);
  const hasAxis = axisX * axisX + axisY * axisY > 0;
  return sum <= MAX_MAGNITUDE && length >= 0 && hasAxis && typeof joint.collide === 'boolean';
}

function sizeOfSpring(spring: Spring | undefined): number {
  if (!spring || !(spring.period > 0 && spring.damping >= 0)) return NaN;
  return size(spring.period) + size(spring.damping) + size(spring.force ?? 0);
}
