import { finite, nonNegative, positive, wholeNumber } from '../../world/validate.ts';
import { createBody, type BodySpec, type RigidBody } from './body.ts';
import { bodyIdOf, CONTACT_SIZE, FLAGS, KEY_A, KEY_B, TOUCHING } from './contact-list.ts';
import { checkFields, checkKeys, fill, indexOfId, type Rules } from './fields.ts';
import type { Joint } from './joint.ts';

/** The settings of a world. Between steps you may change any of them but `revision`. */
export interface RigidWorldOptions {
  /** Added to each dynamic body's vx in every step. Default 0. */
  gravityX?: number;
  /** Added to each dynamic body's vy in every step. Default 0. */
  gravityY?: number;
  /**
   * The size of a usual body, which scales the tolerances. By default it is 0, until the first step
   * with dynamic bodies sets it to their median size.
   */
  unit?: number;
  /**
   * Into how many parts the solver cuts a tick, up to 64. More make stacks and joints stiffer, and
   * take more time. The default, 0, chooses from 4 to 24: more where gravity is strong for the
   * `unit`, and where one body is over 25 times as heavy as another. While such a body lies on a
   * light one, it takes up to 96.
   */
  substeps?: number;
  /** No dynamic body moves faster. Default 10¹². */
  maxSpeed?: number;
  /**
   * Which release's results the world gives, bit for bit. The default is the newest, 1. Pass it in a
   * game that has stored replays, so that a later correction does not change them.
   */
  readonly revision?: number;
}

/** Bodies, joints and settings, as plain JSON. `Data` is the type of each body's `data`. */
export interface RigidWorld<Data = unknown> extends Required<RigidWorldOptions> {
  /** In the order added. Keep that order: sort a copy. */
  bodies: RigidBody<Data>[];
  /** In the order added. */
  joints: Joint[];
  /** The contacts of the last step and their impulses. Only the engine reads and writes it. */
  contacts: number[];
  /** The id of the next body or joint. Only the engine writes it. */
  nextId: number;
}

/** A correction that changes a result raises this, and keeps the old code for older revisions. */
const NEWEST_REVISION = 1;
const MAX_SUBSTEPS = 64;

const RULES: Rules = {
  gravityX: finite,
  gravityY: finite,
  unit: nonNegative,
  substeps: (name, value: number) => (value === 0 ? 0 : wholeNumber(name, value, MAX_SUBSTEPS)),
  maxSpeed: positive,
  revision: (name, value: number) => wholeNumber(name, value, NEWEST_REVISION),
};

/**
 * Creates an empty world. By default it has no gravity.
 *
 * @throws RangeError if an option is not valid. The message names the option.
 */
export function createRigidWorld<Data = unknown>(
  options: RigidWorldOptions = {},
): RigidWorld<Data> {
  checkKeys('world', options, Object.keys(RULES));
  const world: RigidWorld<Data> = {
    bodies: [],
    joints: [],
    contacts: [],
    nextId: 1,
    gravityX: 0,
    gravityY: 0,
    unit: 0,
    substeps: 0,
    maxSpeed: 1e12,
    revision: NEWEST_REVISION,
  };
  return fill('world', world, options, RULES);
}

export function checkOptions(world: RigidWorld): void {
  checkFields('world', world, RULES);
}

/**
 * Adds a body.
 *
 * @throws RangeError if a field is not valid. The message names it, and the world is unchanged.
 */
export function addBody<Data>(
  world: RigidWorld<Data>,
  spec: BodySpec<NoInfer<Data>>,
): RigidBody<Data> {
  const body = createBody(world.nextId, spec);
  world.nextId++;
  world.bodies.push(body);
  return body;
}

/** Returns the body with an id. Keep ids in your state, since it may hold no object twice. */
export function findBody<Data>(world: RigidWorld<Data>, id: number): RigidBody<Data> | undefined {
  return world.bodies[indexOfId(world.bodies, id)];
}

/** Returns the joint with an id. */
export function findJoint(world: RigidWorld, id: number): Joint | undefined {
  return world.joints[indexOfId(world.joints, id)];
}

/**
 * Removes a body and its joints. What it touched wakes, and gets no `end` event.
 * `body` may come from a copy of the world: it is found by its id.
 *
 * @returns Whether the body was in the world.
 */
export function removeBody(world: RigidWorld, body: RigidBody): boolean {
  const id = finite('body.id', body?.id);
  const { joints } = world;
  let kept = 0;
  for (const joint of joints) {
    if (joint.b !== id && (joint.kind === 'mouse' || joint.a !== id)) joints[kept++] = joint;
  }
  joints.length = kept;
  return removeId(world.bodies, id);
}

/**
 * Removes a joint. It may come from a copy of the world: it is found by its id.
 *
 * @returns Whether the joint was in the world.
 */
export function removeJoint(world: RigidWorld, joint: Joint): boolean {
  return removeId(world.joints, finite('joint.id', joint?.id));
}

function removeId(list: { id: number }[], id: number): boolean {
  const at = indexOfId(list, id);
  if (at >= 0) list.splice(at, 1);
  return at >= 0;
}

/** Returns the bodies that touched a body in the last step, through sensors too. */
export function touching<Data>(world: RigidWorld<Data>, body: RigidBody): RigidBody<Data>[] {
  const id = finite('body.id', body?.id);
  const { contacts } = world;
  const ids = new Set<number>();
  for (let at = 0; at < contacts.length; at += CONTACT_SIZE) {
    if (!(contacts[at + FLAGS]! & TOUCHING)) continue;
    const a = bodyIdOf(contacts[at + KEY_A]!);
    const b = bodyIdOf(contacts[at + KEY_B]!);
    if (a === id || b === id) ids.add(a === id ? b : a);
  }
  return [...ids].flatMap((other) => findBody(world, other) ?? []);
}
