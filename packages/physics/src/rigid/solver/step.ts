import { mix } from '../dynamics/checksum.ts';
import { sleepChecksum, wakeIslands } from '../dynamics/islands.ts';
import { updatePairs } from '../dynamics/pairs.ts';
import { readWorld, type WorldSim } from '../dynamics/world-sim.ts';
import { CONTACT_SIZE, UNCHANGED } from '../world/contact-list.ts';
import { findBody, type RigidWorld } from '../world/world.ts';
import { storeImpulses, warmStartContacts } from './contact-constraint.ts';
import { relaxContacts, solveContacts } from './contact-solver.ts';
import { StepContext } from './context.ts';
import { isAnyFast, solveContinuous } from './continuous.ts';
import { limitDepths } from './crush.ts';
import { listEvents, type ContactEvent } from './events.ts';
import { integratePositions, integrateVelocities, loadStates, moveBodies } from './integrate.ts';
import { JointSolver } from './joint-solver.ts';
import { NarrowPhase } from './narrow-phase.ts';
import { applyRestitution } from './restitution.ts';
import { findRestlessIslands, storeBodies } from './sleep.ts';

const context = /* @__PURE__ */ new StepContext();
const narrowPhase = /* @__PURE__ */ new NarrowPhase(context);
const jointSolver = /* @__PURE__ */ new JointSolver(context);

/**
 * Advances a world by one tick. It then calls `onContact` for each event, and that may change the
 * world in any way. The later events of a body that it removes are left out.
 *
 * @throws RangeError if a field was set to a bad value. The message names it, and the world is
 * unchanged.
 */
export function stepRigidWorld<Data>(
  world: RigidWorld<Data>,
  onContact?: (event: ContactEvent<Data>) => void,
): void {
  const sim = readWorld(world);
  sim.readOptions(world);
  sim.readJoints(world);
  const unit = world.unit || usualSize(sim);
  sim.unit = unit || 1;
  sim.settingsChecksum = mix(mix(mix(1, world.gravityX), world.gravityY), sim.unit);
  const hasSleepers = wakeEdited(sim);
  updatePairs(sim);
  context.readSettings(world, sim);
  const contacts = ownContacts(world, sim);
  findContacts(sim, contacts, hasSleepers);
  if (!world.substeps) context.suitLoads(sim);
  solve(sim);
  const mostTravel = moveBodies(context);
  const passes = isAnyFast(sim, context, mostTravel) ? solveContinuous(sim, context) : null;

  // Nothing above has written to the world, and nothing below can fail.
  if (world.unit === 0) world.unit = unit;
  jointSolver.store();
  storeBodies(sim, findRestlessIslands(sim, context));
  const events = onContact && listEvents(sim, context, contacts, passes ?? []);
  storeContacts(contacts);
  world.contacts = sim.contacts = contacts;
  if (!events) return;
  for (const event of events as ContactEvent<Data>[]) {
    if (findBody(world, event.a.id) && findBody(world, event.b.id)) onContact(event);
  }
}

/** The median size of the dynamic bodies, or 0 if there are none. */
function usualSize({ bodies }: WorldSim): number {
  const sizes = bodies.flatMap(({ isDynamic, shapes }) =>
    isDynamic ? shapes.reduce((most, shape) => Math.max(most, 2 * shape.innerRadius), 0) : [],
  );
  return sizes.sort((a, b) => a - b)[sizes.length >> 1] ?? 0;
}

/** Wakes the bodies that were edited, and says whether a dynamic body still sleeps. */
function wakeEdited(sim: WorldSim): boolean {
  let hasSleepers = false;
  const { bodies } = sim;
  for (let at = 0; at < bodies.length; at++) {
    const body = bodies[at]!;
    if (body.isAwake) continue;
    if (body.json.rest !== sleepChecksum(sim, body)) body.wake();
    else if (body.isDynamic) hasSleepers = true;
  }
  return hasSleepers;
}

function findContacts(sim: WorldSim, contacts: readonly number[], hasSleepers: boolean): void {
  if (hasSleepers && wakeJoined(sim)) wakeIslands(sim, contacts);
  while (narrowPhase.findContacts(sim, contacts, hasSleepers)) wakeIslands(sim, contacts);
}

/** Wakes the bodies that are joined to one that is awake, and says whether there were any. */
function wakeJoined({ joints }: WorldSim): boolean {
  let hasWoken = false;
  for (const { a, b } of joints) {
    const sleeper = a.isAwake ? b : a;
    if (a.isAwake === b.isAwake || !sleeper.isDynamic) continue;
    sleeper.wake();
    hasWoken = true;
  }
  return hasWoken;
}

function solve(sim: WorldSim): void {
  loadStates(sim, context);
  warmStartContacts(context);
  const hasJoints = jointSolver.load(sim.joints);
  for (let left = context.substeps; left > 0; left--) {
    integrateVelocities(context);
    if (hasJoints) jointSolver.solve(true);
    solveContacts(context);
    jointSolver.solveWeldsAgain();
    integratePositions(context, hasJoints);
    if (hasJoints) {
      jointSolver.measure();
      jointSolver.solve(false);
    }
    relaxContacts(context);
  }
  applyRestitution(sim, context);
  limitDepths(sim, context);
  storeImpulses(context);
}

/** A list that was copied or parsed may hold each number in a box, which slows all code that sees it. */
function ownContacts({ contacts }: RigidWorld, sim: WorldSim): number[] {
  if (contacts === sim.contacts) return contacts;
  // A fraction makes the engine store the list as plain doubles.
  const own = [0.5];
  own.pop();
  for (let at = 0; at < contacts.length; at++) own.push(contacts[at]!);
  return own;
}

function storeContacts(contacts: number[]): void {
  const { records, recordsLength } = context;
  for (let start = 0; start < recordsLength; start += CONTACT_SIZE) {
    if (records[start] === UNCHANGED) continue;
    for (let at = start; at < start + CONTACT_SIZE; at++) contacts[at] = records[at]! + 0;
  }
  if (contacts.length !== recordsLength) contacts.length = recordsLength;
}
