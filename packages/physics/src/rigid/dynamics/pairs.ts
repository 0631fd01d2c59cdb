import { swept, sweptBounds, type Collider } from './body-sim.ts';
import { SPECULATIVE_MARGIN } from './tolerances.ts';
import type { WorldSim } from './world-sim.ts';

/** The boxes of the broad phase are this many units too large, so that they last for some steps. */
const FAT_MARGIN = 0.05;

/**
 * Makes the broad phase list every pair of shapes that are near, or have been in this step. It lists
 * more, and which ones depends on the cache's past. So a result may only follow from an exact test.
 */
export function updatePairs(sim: WorldSim): void {
  const { bodies, broadPhase, unit } = sim;
  // Each of two shapes needs half of the margin. The rest is room for rounding.
  const leastMargin = 0.6 * SPECULATIVE_MARGIN * unit;
  if (sim.hasNewShapes) listColliders(sim);
  else if (broadPhase.areBoxesValid && broadPhase.leastMargin === leastMargin) return;
  const { colliders } = sim;
  const { boxes } = broadPhase;
  let awake = 0;
  for (const body of bodies) if (body.isAwake) awake++;
  // Where few bodies move, a search costs far more than the pairs that wider boxes add.
  const share = bodies.length / awake;
  const wide = Math.min(share * Math.max(1, share / 4), 30) * FAT_MARGIN * unit;
  for (let at = 0; at < colliders.length; at++) {
    const collider = colliders[at]!;
    const { minX, minY, maxX, maxY } = sweptBounds(collider, swept);
    const margin = collider.body.isAwake ? wide : FAT_MARGIN * unit;
    boxes[4 * at] = minX - margin;
    boxes[4 * at + 1] = minY - margin;
    boxes[4 * at + 2] = maxX + margin;
    boxes[4 * at + 3] = maxY + margin;
  }
  // If the search throws, the next step must not trust its list.
  broadPhase.areBoxesValid = false;
  broadPhase.findPairs(unit);
  sim.hasNewShapes = false;
  broadPhase.areBoxesValid = true;
  broadPhase.leastMargin = leastMargin;
}

function listColliders(sim: WorldSim): void {
  const colliders: Collider[] = (sim.colliders = []);
  for (const body of sim.bodies) {
    body.firstCollider = colliders.length;
    for (const shape of body.shapes) colliders.push(shape);
  }
  sim.broadPhase.setCount(colliders.length);
  sim.leastRadius = Infinity;
  let [least, most] = [Infinity, 0];
  const { filters } = sim.broadPhase;
  colliders.forEach(({ body, fields, innerRadius }, at) => {
    filters[4 * at] = fields.layer;
    filters[4 * at + 1] = fields.mask;
    filters[4 * at + 2] = body.index;
    filters[4 * at + 3] = Number(body.isDynamic || fields.sensor);
    if (!body.isDynamic) return;
    sim.leastRadius = Math.min(sim.leastRadius, innerRadius);
    least = Math.min(least, body.inverseMass);
    most = Math.max(most, body.inverseMass);
  });
  sim.massRatio = most / least;
}

/** Whether two shapes can have a contact, given that their layers meet. */
export function canCollide({ joints }: WorldSim, one: Collider, two: Collider): boolean {
  const a = one.body.jointCount <= two.body.jointCount ? one.body : two.body;
  const b = a === one.body ? two.body : one.body;
  if (!a.isDynamic && !b.isDynamic) {
    // One of them is a sensor.
    if ((a.type === 'static' && b.type === 'static') || (one.chain && two.chain)) return false;
  }
  for (let at = a.firstJoint; at >= 0;) {
    const joint = joints[at]!;
    if (!joint.collide && (joint.a === b || joint.b === b)) return false;
    at = joint.a === a ? joint.nextOfA : joint.nextOfB;
  }
  return true;
}
