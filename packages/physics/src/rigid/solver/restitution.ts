import type { WorldSim } from '../dynamics/world-sim.ts';
import type { StepContext } from './context.ts';
import { addVelocity } from './impulse.ts';
import * as At from './layout.ts';

/** The two points of a flat bounce disturb each other, so they are solved several times. */
const ROUNDS = 8;

/** For each point that bounces: its contact, its place in `constraints`, and the speed to part at. */
const bounces: number[] = [];

/** The substeps have stopped what hit. This gives the bouncy points their speed back. */
export function applyRestitution({ bodies }: WorldSim, context: StepContext): void {
  const { constraints: rows, details, links, constraintCount, hitSpeed } = context;
  let length = 0;
  for (let index = 0; index < constraintCount; index++) {
    const restitution = details[At.DETAIL_SIZE * index + At.RESTITUTION]!;
    if (restitution === 0) continue;
    const link = At.LINK_SIZE * index;
    const row = At.CONSTRAINT_SIZE * index;
    for (let point = 0; point < links[link + At.POINT_COUNT]!; point++) {
      const at = row + (point === 0 ? At.FIRST : At.SECOND);
      const approach = details[At.DETAIL_SIZE * index + At.APPROACH + point]!;
      if (approach <= hitSpeed || rows[at + At.TOTAL_IMPULSE] === 0) continue;
      // A body that was lifted out of an overlap pays for that height, or it would gain energy.
      const a = bodies[links[link + At.STATE_A]! / At.STATE_SIZE]!;
      const b = bodies[links[link + At.STATE_B]! / At.STATE_SIZE]!;
      const weight = (b.isDynamic ? b.gravityScale : 0) - (a.isDynamic ? a.gravityScale : 0);
      const gravity = context.gravityX * rows[row + At.NX]! + context.gravityY * rows[row + At.NY]!;
      const parted = rows[at + At.SEPARATION]! - rows[at + At.START_SEPARATION]!;
      const square = Math.max(0, approach * approach + 2 * weight * gravity * parted);
      bounces[length++] = index;
      bounces[length++] = at;
      bounces[length++] = restitution * Math.sqrt(square);
    }
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (let at = 0; at < length; at += 3) bounce(context, at);
  }
}

function bounce({ constraints: rows, links, states }: StepContext, entry: number): void {
  const index = bounces[entry]! | 0;
  const at = bounces[entry + 1]! | 0;
  const a = links[At.LINK_SIZE * index + At.STATE_A]!;
  const b = links[At.LINK_SIZE * index + At.STATE_B]!;
  const nx = rows[At.CONSTRAINT_SIZE * index + At.NX]!;
  const ny = rows[At.CONSTRAINT_SIZE * index + At.NY]!;
  const armA = rows[at + At.ARM_A]!;
  const armB = rows[at + At.ARM_B]!;
  const speed =
    nx * (states[b + At.VX]! - states[a + At.VX]!) +
    ny * (states[b + At.VY]! - states[a + At.VY]!) +
    (armB * states[b + At.SPIN]! - armA * states[a + At.SPIN]!);
  const needed = rows[at + At.MASS]! * (bounces[entry + 2]! - speed);
  const impulse = Math.max(needed, -rows[at + At.TOTAL_IMPULSE]!);
  rows[at + At.TOTAL_IMPULSE]! += impulse;
  // The bodies part, so there is no load to start the next step with.
  rows[at + At.IMPULSE] = 0;
  addVelocity(states, a, -nx * impulse, -ny * impulse, -armA * impulse);
  addVelocity(states, b, nx * impulse, ny * impulse, armB * impulse);
}
