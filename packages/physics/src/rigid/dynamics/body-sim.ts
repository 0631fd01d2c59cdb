import { MAX_MAGNITUDE } from '../../world/validate.ts';
import type { BroadPhase } from '../collision/broad-phase.ts';
import type { Bounds } from '../collision/chain.ts';
import { coreReach, sumMasses } from '../collision/mass.ts';
import { Sweep } from '../collision/time-of-impact.ts';
import { Transform } from '../collision/transform.ts';
import { checkBody, type BodyType, type RigidBody } from '../world/body.ts';
import { KEYS_PER_BODY } from '../world/contact-list.ts';
import type { AnyShape } from '../world/shape.ts';
import { mix, mixAll } from './checksum.ts';
import { ShapeSim } from './shape-sim.ts';

export type Collider = ShapeSim<BodySim>;

export const swept: Bounds = { minX: 0.5, minY: 0.5, maxX: 0.5, maxY: 0.5 };

/** What the engine works out from a body, and what it notes about it during a step. */
export class BodySim {
  readonly id: number;
  json: RigidBody;
  /** Its place in `world.bodies`. */
  index = 0;
  shapes: Collider[] = [];
  /** The place of its first shape among those of all bodies. */
  firstCollider = 0;
  readonly #broadPhase: BroadPhase;
  readonly pose = new Transform();
  /** From the centre of mass at the start of the step. */
  readonly sweep = new Sweep();

  // Copies of the body's settings, to see an edit.
  type: BodyType | '' = '';
  gravityScale = 1;
  drag = 0;
  spinDrag = 0;
  fixedRotation = false;
  bullet = false;
  canSleep = true;

  isDynamic = false;
  inverseMass = 0;
  inverseInertia = 0;
  /** How far its shapes reach from its centre of mass. */
  reach = 0;
  #settingsChecksum = 0;
  /** Of its settings and its pose, or 0 until it is needed. */
  #ownChecksum = 0;

  // These hold for one step.
  isAwake = false;
  vx = 0;
  vy = 0;
  spin = 0;
  hasForce = false;
  restTicks = 0;
  hasContact = false;
  /** Whether it had to be moved back out of a static body. */
  isCrushed = false;
  /** The first in the list of its joints, as an index into the world's joints, or −1. */
  firstJoint = -1;
  jointCount = 0;
  /** The most that a point of it has moved. */
  travel = 0;

  constructor(json: RigidBody, broadPhase: BroadPhase) {
    this.#broadPhase = broadPhase;
    this.id = json.id;
    this.json = json;
  }

  /**
   * Catches up with the body, and throws an error if it has a bad value.
   *
   * @returns Whether its shapes were made anew.
   */
  read(json: RigidBody): boolean {
    const isNew = !this.#matches(json);
    if (this.json !== json) this.json = json;
    const { x, y, angle, vx, vy, spin, forceX, forceY, torque } = json;
    const { pose } = this;
    const isMoved = x !== pose.x || y !== pose.y || angle !== pose.angle;
    const isStill = vx === 0 && vy === 0 && spin === 0;
    const isLeftAlone = forceX === 0 && forceY === 0 && torque === 0;
    if (!this.isAwake && json.asleep && isStill && isLeftAlone && !isMoved && !isNew) return false;
    const speeds = size(vx) + size(vy) + size(spin);
    const forces = size(forceX) + size(forceY) + size(torque);
    const isValid = speeds + forces + size(x) + size(y) + size(angle) <= MAX_MAGNITUDE;
    if (isNew || !isValid || (speeds > 0 && this.type === 'static')) checkBody(json);
    if (isNew) this.#rebuild(json);
    if (isNew || isMoved) {
      pose.x = x;
      pose.y = y;
      pose.angle = angle;
      pose.updateRotation();
    }
    this.vx = vx;
    this.vy = vy;
    this.spin = spin;
    this.hasForce = forces > 0;
    this.isAwake = !json.asleep || speeds + forces > 0;
    this.restTicks = json.rest > 0 && forces === 0 ? json.rest : 0;
    this.#beginSweep();
    if (isNew || isMoved) this.placeShapes();
    return isNew;
  }

  #matches(json: RigidBody): boolean {
    const { shapes } = this;
    const given = json.shapes as AnyShape[] | undefined;
    const hasSameSettings =
      json.type === this.type &&
      json.gravityScale === this.gravityScale &&
      json.drag === this.drag &&
      json.spinDrag === this.spinDrag &&
      json.fixedRotation === this.fixedRotation &&
      json.bullet === this.bullet &&
      json.canSleep === this.canSleep;
    if (!hasSameSettings || given?.length !== shapes.length) return false;
    for (let at = 0; at < shapes.length; at++) if (!shapes[at]!.matches(given[at])) return false;
    return true;
  }

  #rebuild(json: RigidBody): void {
    const { type, gravityScale, drag, spinDrag, fixedRotation, bullet, canSleep } = json;
    this.type = type;
    this.gravityScale = gravityScale;
    this.drag = drag;
    this.spinDrag = spinDrag;
    this.fixedRotation = fixedRotation;
    this.bullet = bullet;
    this.canSleep = canSleep;
    this.isDynamic = type === 'dynamic';
    const old = this.shapes;
    this.shapes = json.shapes.map((shape, at) =>
      old[at]?.matches(shape as AnyShape) ? old[at] : new ShapeSim<BodySim>(this, at, shape),
    );
    // A body that is not dynamic turns about its position.
    const mass = sumMasses(this.isDynamic ? this.shapes.map((shape) => shape.mass) : []);
    this.inverseMass = this.isDynamic ? 1 / mass.mass : 0;
    this.inverseInertia = this.isDynamic && !fixedRotation ? 1 / mass.inertia : 0;
    this.sweep.localX = mass.x;
    this.sweep.localY = mass.y;
    this.reach = 0;
    const settings = [type.length, gravityScale, drag, spinDrag, fixedRotation, canSleep];
    this.#settingsChecksum = mixAll(1, settings);
    for (const shape of this.shapes) {
      shape.key = this.id * KEYS_PER_BODY + shape.index;
      shape.reach = coreReach(shape.convex, mass);
      this.reach = Math.max(this.reach, shape.reach + shape.convex.radius);
      this.#settingsChecksum = shape.addToChecksum(this.#settingsChecksum);
    }
  }

  /** Call it after a change of `pose` and `sweep`. */
  placeShapes(): void {
    const { shapes, pose } = this;
    for (let at = 0; at < shapes.length; at++) {
      const shape = shapes[at]!;
      shape.convex.place(pose);
      this.#broadPhase.trackShape(this.firstCollider + at, sweptBounds(shape, swept));
    }
    this.#ownChecksum = 0;
  }

  /** Starts the sweep of a step from the pose. */
  #beginSweep(): void {
    const { pose, sweep } = this;
    sweep.x = pose.x + (pose.cos * sweep.localX - pose.sin * sweep.localY);
    sweep.y = pose.y + (pose.sin * sweep.localX + pose.cos * sweep.localY);
    sweep.angle = pose.angle;
    sweep.dx = sweep.dy = sweep.turn = this.travel = 0;
    this.hasContact = this.isCrushed = false;
  }

  /** Whether a contact or a joint acts on it in this step. */
  isConstrained(): boolean {
    return this.hasContact || this.jointCount > 0;
  }

  getChecksum(): number {
    const { pose } = this;
    return (this.#ownChecksum ||=
      mix(mix(mix(this.#settingsChecksum, pose.x), pose.y), pose.angle) >> 2);
  }

  wake(): void {
    this.isAwake = true;
    this.restTicks = 0;
  }
}

/** Sets `bounds` to a box around all the places that a shape has had in this step so far. */
export function sweptBounds({ convex, body, reach }: Collider, bounds: Bounds): Bounds {
  const { dx, dy, turn } = body.sweep;
  const bulge = (Math.abs(turn) < 2 ? Math.abs(turn) : 2) * reach;
  bounds.minX = convex.minX - (Math.abs(dx) + dx) / 2 - bulge;
  bounds.minY = convex.minY - (Math.abs(dy) + dy) / 2 - bulge;
  bounds.maxX = convex.maxX + (Math.abs(dx) - dx) / 2 + bulge;
  bounds.maxY = convex.maxY + (Math.abs(dy) - dy) / 2 + bulge;
  return bounds;
}

/** The absolute value of a number, and NaN for anything else. */
export function size(value: unknown): number {
  return typeof value === 'number' ? Math.abs(value) : NaN;
}
