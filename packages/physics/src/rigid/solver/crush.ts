import type { WorldSim } from '../dynamics/world-sim.ts';
import type { StepContext } from './context.ts';
import * as At from './layout.ts';

/**
 * Contacts are springs, so a great force can press a body through a thin wall, as when a kinematic
 * body crushes it. This moves a body that has sunk too far into a static one back along the normal.
 */
export function limitDepths({ bodies }: WorldSim, context: StepContext): void {
  const { constraints: rows, details, links, states, constraintCount, maxPushSpeed } = context;
  for (let index = 0; index < constraintCount; index++) {
    const limit = details[At.DETAIL_SIZE * index + At.MAX_DEPTH]!;
    if (limit === 0) continue;
    const link = At.LINK_SIZE * index;
    const row = At.CONSTRAINT_SIZE * index;
    let excess = 0;
    for (let point = 0; point < links[link + At.POINT_COUNT]!; point++) {
      const at = row + (point === 0 ? At.FIRST : At.SECOND);
      // A body that was put deep inside a wall comes out no faster than usual.
      const least = Math.min(-limit, rows[at + At.START_SEPARATION]! + maxPushSpeed);
      excess = Math.max(excess, least - rows[at + At.SEPARATION]!);
    }
    if (excess === 0) continue;
    const isA = states[links[link + At.STATE_A]! + At.INVERSE_MASS]! > 0;
    const state = links[link + (isA ? At.STATE_A : At.STATE_B)]!;
    if (isA) excess = -excess;
    bodies[state / At.STATE_SIZE]!.isCrushed = true;
    states[state + At.DX]! += excess * rows[row + At.NX]!;
    states[state + At.DY]! += excess * rows[row + At.NY]!;
  }
}
