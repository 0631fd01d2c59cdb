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
  /** Stands for the world in a joint that has only one body. */
  readonly ground = createGround();
  readonly broadPhase = new BroadPhase();
  /** Whether `colliders` and the broad phase are out of date. */
  hasNewShapes = true;
  /** The `unit` for which the broad phase was last run. */
  pairsUnit = 0;
  /** The least inner radius of the shapes of dynamic bodies. */
  thinnest = 0;
  /** The mass of the heaviest dynamic body over that of the lightest. */
  massRatio = 1;
  /** The list that the last step left in `world.contacts`. */
  contacts: number[] | null = null;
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
      return old[from]?.id === json.id ? old[from]! : new BodySim(json);
    });
    bodies.forEach((body, at) => (body.index = at));
    this.bodies = bodies;
    this.ground.index = bodies.length;
    this.hasNewShapes = true;
  }

  readJoints({ joints: list }: RigidWorld): void {
    const { joints, ground } = this;
    if (joints.length > list.length) joints.length = list.length;
    ground.firstJoint = -1;
    ground.jointCount = 0;
    for (let at = 0; at < list.length; at++) {
      const json = list[at]!;
      if (at === joints.length) joints.push(new JointSim(json, ground));
      const joint = joints[at]!;
      joint.read(json);
      const a = json.kind === 'mouse' ? 0 : json.a;
      if (!this.#holds(joint.a, a)) joint.a = a === 0 ? ground : this.#bodyOfJoint(joint, 'a', a);
      if (!this.#holds(joint.b, json.b)) joint.b = this.#bodyOfJoint(joint, 'b', json.b);
      joint.link(at);
    }
  }

  #holds(body: BodySim, id: number): boolean {
    return body.id === id && (id === 0 || this.bodies[body.index] === body);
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

function createGround(): BodySim {
  const json = createBody(0, { type: 'static', shapes: [{ kind: 'circle', radius: 1 }] });
  const ground = new BodySim(json);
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
