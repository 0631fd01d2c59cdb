import { withRoom } from '../collision/broad-phase.ts';
import type { Manifold } from '../collision/manifold.ts';
import type { Collider } from '../dynamics/body-sim.ts';
import * as Contact from '../world/contact-list.ts';
import type { StepContext } from './context.ts';
import { addWarmStart } from './impulse.ts';
import * as At from './layout.ts';

/** Works out all that stays the same for a contact during a step. */
export function addConstraint(
  context: StepContext,
  shapeA: Collider,
  shapeB: Collider,
  manifold: Manifold,
  record: number,
): void {
  const index = context.constraintCount++;
  if (At.LINK_SIZE * context.constraintCount > context.links.length) grow(context);
  const { constraints: rows, details, links } = context;
  const a = shapeA.body;
  const b = shapeB.body;
  const { count } = manifold;
  const { nx, ny } = manifold.axis;
  const link = (At.LINK_SIZE * index) & At.IN_RANGE;
  links[link + At.STATE_A] = At.STATE_SIZE * a.index;
  links[link + At.STATE_B] = At.STATE_SIZE * b.index;
  links[link + At.POINT_COUNT] = count;
  links[link + At.RECORD] = record;
  a.hasContact = b.hasContact = true;

  const row = (At.CONSTRAINT_SIZE * index) & At.IN_RANGE;
  const softness = a.isDynamic && b.isDynamic ? context.contactSoftness : context.wallSoftness;
  rows[row + At.NX] = nx;
  rows[row + At.NY] = ny;
  rows[row + At.BIAS_RATE] = softness.biasRate / context.substeps;
  rows[row + At.MASS_SCALE] = softness.massScale;
  rows[row + At.FRICTION] = Math.sqrt(shapeA.fields.friction * shapeB.fields.friction);

  const inverseMass = a.inverseMass + b.inverseMass;
  const inertiaA = a.inverseInertia;
  const inertiaB = b.inverseInertia;
  const { x: ax, y: ay } = a.sweep;
  const { x: bx, y: by } = b.sweep;
  for (let point = 0; point < count; point++) {
    const at = row + (point === 0 ? At.FIRST : At.SECOND);
    const x = point === 0 ? manifold.x1 : manifold.x2;
    const y = point === 0 ? manifold.y1 : manifold.y2;
    const separation = point === 0 ? manifold.separation1 : manifold.separation2;
    const armA = (x - ax) * ny - (y - ay) * nx;
    const armB = (x - bx) * ny - (y - by) * nx;
    rows[at + At.ARM_A] = armA;
    rows[at + At.ARM_B] = armB;
    rows[at + At.MASS] = 1 / (inverseMass + inertiaA * armA * armA + inertiaB * armB * armB);
    rows[at + At.START_SEPARATION] = rows[at + At.SEPARATION] = separation;
    rows[at + At.TOTAL_IMPULSE] = 0;
  }

  if (count > 1) {
    const coupling =
      inverseMass +
      inertiaA * rows[row + (At.FIRST + At.ARM_A)]! * rows[row + (At.SECOND + At.ARM_A)]! +
      inertiaB * rows[row + (At.FIRST + At.ARM_B)]! * rows[row + (At.SECOND + At.ARM_B)]!;
    const mass = rows[row + (At.SECOND + At.MASS)]!;
    // This is near 0 if the two points act as one, as on a body that cannot turn.
    const freedom = 1 - coupling * coupling * rows[row + (At.FIRST + At.MASS)]! * mass;
    rows[row + At.COUPLING] = coupling;
    rows[row + At.BLOCK_MASS] = mass / (freedom > 0.001 ? freedom : 0.001);
  }

  const x = count > 1 ? (manifold.x1 + manifold.x2) / 2 : manifold.x1;
  const y = count > 1 ? (manifold.y1 + manifold.y2) / 2 : manifold.y1;
  const armA = (x - ax) * nx + (y - ay) * ny;
  const armB = (x - bx) * nx + (y - by) * ny;
  rows[row + At.TANGENT_ARM_A] = armA;
  rows[row + At.TANGENT_ARM_B] = armB;
  rows[row + At.TANGENT_MASS] = 1 / (inverseMass + inertiaA * armA * armA + inertiaB * armB * armB);

  const detail = At.DETAIL_SIZE * index;
  const bounceA = shapeA.fields.restitution;
  const bounceB = shapeB.fields.restitution;
  details[detail + At.POINT_X] = x;
  details[detail + At.POINT_Y] = y;
  details[detail + At.RESTITUTION] = bounceA > bounceB ? bounceA : bounceB;
  const wall = a.isDynamic ? b : a;
  const { innerRadius } = a.isDynamic ? shapeA : shapeB;
  details[detail + At.MAX_DEPTH] = wall.type === 'static' ? innerRadius / 2 : 0;
  if (!wall.isDynamic) return;
  const down = nx * context.gravityX + ny * context.gravityY;
  const ratio = down > 0 ? b.inverseMass / a.inverseMass : a.inverseMass / b.inverseMass;
  if (ratio > context.loadRatio && 2 * Math.abs(down) > context.gravity) context.loadRatio = ratio;
}

function grow(context: StepContext): void {
  context.links = withRoom(context.links, At.LINK_SIZE * context.constraintCount);
  const room = context.links.length / At.LINK_SIZE;
  context.constraints = withRoom(context.constraints, At.CONSTRAINT_SIZE * room);
  context.details = withRoom(context.details, At.DETAIL_SIZE * room);
}

/** Notes how fast each point closes, and adds the last step's impulses to the warm start. */
export function warmStartContacts(context: StepContext): void {
  const { constraints: rows, details, links, states, records, constraintCount } = context;
  const substep = 1 / context.substeps;
  for (let index = 0; index < constraintCount; index++) {
    const link = (At.LINK_SIZE * index) & At.IN_RANGE;
    const row = (At.CONSTRAINT_SIZE * index) & At.IN_RANGE;
    const a = links[link + At.STATE_A]! & At.IN_RANGE;
    const b = links[link + At.STATE_B]! & At.IN_RANGE;
    const record = links[link + At.RECORD]!;
    const nx = rows[row + At.NX]!;
    const ny = rows[row + At.NY]!;
    const closing =
      nx * (states[a + At.VX]! - states[b + At.VX]!) +
      ny * (states[a + At.VY]! - states[b + At.VY]!);
    const spinA = states[a + At.SPIN]!;
    const spinB = states[b + At.SPIN]!;
    const tangent = records[record + Contact.FRICTION_IMPULSE]! * substep;
    rows[row + At.TANGENT_IMPULSE] = tangent;
    let normal = 0;
    let turnA = rows[row + At.TANGENT_ARM_A]! * tangent;
    let turnB = rows[row + At.TANGENT_ARM_B]! * tangent;
    for (let point = 0; point < links[link + At.POINT_COUNT]!; point++) {
      const at = row + At.FIRST + point * (At.SECOND - At.FIRST);
      const armA = rows[at + At.ARM_A]!;
      const armB = rows[at + At.ARM_B]!;
      const impulse = records[record + Contact.FIRST_IMPULSE + point]! * substep;
      rows[at + At.IMPULSE] = impulse;
      details[At.DETAIL_SIZE * index + At.APPROACH + point] = closing + armA * spinA - armB * spinB;
      normal += impulse;
      turnA += armA * impulse;
      turnB += armB * impulse;
    }
    const x = nx * normal - ny * tangent;
    const y = ny * normal + nx * tangent;
    addWarmStart(states, a, -x, -y, -turnA);
    addWarmStart(states, b, x, y, turnB);
  }
}

/** Keeps the impulses of the last substep for the next step. */
export function storeImpulses(context: StepContext): void {
  const { constraints: rows, links, records, constraintCount, substeps } = context;
  for (let index = 0; index < constraintCount; index++) {
    const row = (At.CONSTRAINT_SIZE * index) & At.IN_RANGE;
    const record = links[At.LINK_SIZE * index + At.RECORD]!;
    let total = rows[row + At.FIRST + At.TOTAL_IMPULSE]!;
    records[record + Contact.FIRST_IMPULSE] = rows[row + At.FIRST + At.IMPULSE]! * substeps;
    records[record + Contact.FRICTION_IMPULSE] = rows[row + At.TANGENT_IMPULSE]! * substeps;
    if (links[At.LINK_SIZE * index + At.POINT_COUNT]! > 1) {
      total += rows[row + At.SECOND + At.TOTAL_IMPULSE]!;
      records[record + Contact.SECOND_IMPULSE] = rows[row + At.SECOND + At.IMPULSE]! * substeps;
    }
    if (total > 0) records[record + Contact.FLAGS]! |= Contact.TOUCHING;
  }
}
