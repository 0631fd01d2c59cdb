import { MAX_MAGNITUDE, throwInvalid } from '../../world/validate.ts';
import { BroadPhase } from '../collision/broad-phase.ts';
import { createBody, type RigidBody } from '../world/body.ts';
import { indexOfId } from '../world/fields.ts';
import { checkOptions, type RigidWorld } from '../world/world.ts';
import { BodySim, size, type Collider } from './body-sim.ts';
import { JointSim } from './joint-sim.ts';

/**
 * What the engine keeps beside a world. It is compared with the world, field by field, before each
 * use. So no result depends on it, and a copy of a world can take over the cache of the original.
 */
export class WorldSim {
  bodies: BodySim[] = [];
  readonly joints: JointSim[] = [];
  /** The shapes of all bodies, in order. */
  colliders: Collider[] = [];
  readonly broadPhase = new BroadPhase();
  /** Stands for the world in a joint that has only one body. */
  readonly ground = createGround(this.broadPhase);
  /** Whether `colliders` and the broad phase are out of date. */
  hasNewShapes = true;
  /** The least inner radius of the shapes of dynamic bodies. */
  leastRadius = 0;
  /** The mass of the heaviest dynamic body over that of the lightest. */
  massRatio = 1;
  /** The list that the last step left in `world.contacts`. */
  contacts: number[] | null = null;
  /** Whether each joint knows its bodies, and each body its joints. */
  #isLinked = false;
  #substeps = -1;
  #revision = 0;

  // These hold for one step.
  unit = 1;
  /** Of the settings whose change wakes every body. */
  settingsChecksum = 0;

  readOptions(world: RigidWorld): void {
    const { unit, maxSpeed, substeps, revision } = world;
    const sum = size(world.gravityX) + size(world.gravityY) + size(unit) + size(maxSpeed);
    const isKnown = substeps === this.#substeps && revision === this.#revision;
    if (isKnown && sum <= MAX_MAGNITUDE && unit >= 0 && maxSpeed > 0) return;
    checkOptions(world);
    this.#substeps = substeps;
    this.#revision = revision;
  }

  readBodies({ bodies: list }: RigidWorld): void {
    if (list.length !== this.bodies.length) this.#matchBodies(list);
    for (let at = 0; at < list.length; at++) {
      const json = list[at]!;
      if (this.bodies[at]!.id !== json.id) this.#matchBodies(list);
      if (this.bodies[at]!.read(json)) this.hasNewShapes = true;
    }
  }

  /** Follows the bodies that were added and removed. */
  #matchBodies(list: readonly RigidBody[]): void {
    const old = this.bodies;
    let from = 0;
    const bodies = list.map((json, at) => {
      if (!(json?.id > (at > 0 ? list[at - 1]!.id : 0))) {
        const wanted = 'over the one before it. Add bodies with addBody, and keep their order';
        throw new RangeError(`world.bodies[${at}].id must be ${wanted}.`);
      }
      while (from < old.length && old[from]!.id < json.id) from++;
      return old[from]?.id === json.id ? old[from]! : new BodySim(json, this.broadPhase);
    });
    bodies.forEach((body, at) => (body.index = at));
    this.bodies = bodies;
    this.ground.index = bodies.length;
    this.#isLinked = false;
    this.hasNewShapes = true;
  }

  readJoints({ joints: list }: RigidWorld): void {
    const { joints } = this;
    if (joints.length !== list.length) this.#isLinked = false;
    if (joints.length > list.length) joints.length = list.length;
    for (let at = 0; at < list.length; at++) {
      if (at === joints.length) joints.push(new JointSim());
      if (joints[at]!.read(list[at]!)) this.#isLinked = false;
    }
    if (!this.#isLinked) this.#linkJoints();
  }

  #linkJoints(): void {
    const { bodies, joints, ground } = this;
    for (const body of [...bodies, ground]) {
      body.firstJoint = -1;
      body.jointCount = 0;
    }
    joints.forEach((joint, at) => {
      const a = joint.idOfA === 0 ? ground : this.#bodyOfJoint(joint, 'a', joint.idOfA);
      joint.link(at, a, this.#bodyOfJoint(joint, 'b', joint.idOfB));
    });
    this.#isLinked = true;
  }

  #bodyOfJoint({ json }: JointSim, end: string, id: number): BodySim {
    const wanted = 'the id of a body that is in the world';
    return this.findBody(id) ?? throwInvalid(`Joint ${json.id}: joint.${end}`, wanted, id);
  }

  findBody(id: number): BodySim | undefined {
    const at = indexOfId(this.bodies, id);
    return at < 0 ? undefined : this.bodies[at];
  }
}

function createGround(broadPhase: BroadPhase): BodySim {
  const json = createBody(0, { type: 'static', shapes: [{ kind: 'circle', radius: 1 }] });
  const ground = new BodySim(json, broadPhase);
  ground.read(json);
  ground.isAwake = false;
  return ground;
}

/** `null` marks a world that was seen once, and has no cache of its own yet. */
const caches = /* @__PURE__ */ new WeakMap<RigidWorld, WorldSim | null>();
let shared: WorldSim | undefined;
let last: { world: RigidWorld; sim: WorldSim } | undefined;

/**
 * Returns a cache that is up to date with the bodies of a world. A rollback steps a copy a few times
 * and never returns to it, so all new worlds share one cache. A world that comes back gets its own.
 */
export function readWorld(world: RigidWorld): WorldSim {
  if (last?.world !== world) {
    if (!Array.isArray(world?.bodies)) throwInvalid('world', 'from createRigidWorld', world);
    let sim = caches.get(world);
    if (sim === undefined) caches.set(world, null);
    else if (sim === null) caches.set(world, (sim = new WorldSim()));
    last = { world, sim: sim ?? (shared ??= new WorldSim()) };
  }
  last.sim.readBodies(world);
  return last.sim;
}
