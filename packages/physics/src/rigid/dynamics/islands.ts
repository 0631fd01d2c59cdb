import { withRoom } from '../collision/broad-phase.ts';
import { bodyIdOf, CONTACT_SIZE, FLAGS, KEY_A, KEY_B, SENSOR } from '../world/contact-list.ts';
import type { BodySim } from './body-sim.ts';
import type { WorldSim } from './world-sim.ts';

// An island is a group of dynamic bodies that contacts and joints link. It sleeps and wakes as one.
// Islands are not stored. A step finds them, by union-find, only if a body may sleep or must wake.

let parents = /* @__PURE__ */ new Int32Array(0);
let marks = /* @__PURE__ */ new Int32Array(0);

/** Starts a search for islands, with the links of all joints. */
export function beginIslands({ bodies, joints }: WorldSim): void {
  parents = withRoom(parents, bodies.length);
  marks = withRoom(marks, bodies.length);
  for (let at = 0; at < bodies.length; at++) {
    parents[at] = at;
    marks[at] = 0;
  }
  for (const { a, b } of joints) linkBodies(a, b);
}

export function linkBodies(a: BodySim, b: BodySim): void {
  if (a.isDynamic && b.isDynamic) parents[rootOf(b.index)] = rootOf(a.index);
}

function rootOf(index: number): number {
  const list = parents;
  while (list[index] !== index) index = list[index] = list[list[index]!]!;
  return index;
}

/** Marks the island of a body. Call it after all links are made. */
export function markIsland(body: BodySim): void {
  marks[rootOf(body.index)] = 1;
}

export function isMarked(body: BodySim): boolean {
  return marks[rootOf(body.index)] === 1;
}

/** Wakes each island that has a body awake. `contacts` are those of the last step. */
export function wakeIslands(sim: WorldSim, contacts: readonly number[]): void {
  beginIslands(sim);
  for (let at = 0; at < contacts.length; at += CONTACT_SIZE) {
    if (contacts[at + FLAGS]! & SENSOR) continue;
    const a = sim.findBody(bodyIdOf(contacts[at + KEY_A]!));
    const b = sim.findBody(bodyIdOf(contacts[at + KEY_B]!));
    if (a && b) linkBodies(a, b);
  }
  for (const body of sim.bodies) if (body.isAwake) markIsland(body);
  for (const body of sim.bodies) if (!body.isAwake && isMarked(body)) body.wake();
}

/**
 * What `rest` holds while a body sleeps. It is below 0, and changes with anything that must wake
 * the body. It is in the JSON so that a copy that is made after an edit wakes too.
 */
export function sleepChecksum(sim: WorldSim, body: BodySim): number {
  let checksum = body.getChecksum();
  if (body.isDynamic) {
    checksum ^= sim.settingsChecksum;
    for (let at = body.firstJoint; at >= 0;) {
      const joint = sim.joints[at]!;
      checksum = joint.addToChecksum(checksum);
      at = joint.a === body ? joint.nextOfA : joint.nextOfB;
    }
  }
  return ~(checksum & 0x3fffffff);
}
