// Sequential impulses with substeps, as in Erin Catto's "Solver2D" (2024). Each substep first solves
// the contacts as stiff springs, which pushes overlaps apart. After the bodies have moved, it relaxes
// them: it solves them as rigid, which takes the speed of that push out again.
//
// Two points are solved together, so that a box that lands flat does not tip. It first assumes that
// both push. If one would have to pull, it gets no impulse, and the other is solved alone.
//
// Most of a step is spent here. So both passes are written out, and most maximums are taken with
// `Math.abs`, because a processor cannot guess the outcomes of such branches.

import type { StepContext } from './context.ts';
import * as At from './layout.ts';

const atLeastZero = (value: number): number => (value + Math.abs(value)) * 0.5;

export function solveContacts(context: StepContext): void {
  const { constraints: rows, links, states, constraintCount, substeps, maxPushSpeed } = context;
  const half = (constraintCount + 1) >> 1;
  for (let turn = 0; turn < constraintCount; turn++) {
    // Neighbours in the list share a body, and would wait for each other. So its halves take turns.
    const index = (turn >> 1) + (turn & 1) * half;
    const link = (At.LINK_SIZE * index) & At.IN_RANGE;
    const row = (At.CONSTRAINT_SIZE * index) & At.IN_RANGE;
    const a = links[link + At.STATE_A]! & At.IN_RANGE;
    const b = links[link + At.STATE_B]! & At.IN_RANGE;
    const nx = rows[row + At.NX]!;
    const ny = rows[row + At.NY]!;
    const biasRate = rows[row + At.BIAS_RATE]! * substeps;
    const massScale = rows[row + At.MASS_SCALE]!;
    const massA = states[a + At.INVERSE_MASS]!;
    const massB = states[b + At.INVERSE_MASS]!;
    const inertiaA = states[a + At.INVERSE_INERTIA]!;
    const inertiaB = states[b + At.INVERSE_INERTIA]!;
    const vxA = states[a + At.VX]!;
    const vyA = states[a + At.VY]!;
    const vxB = states[b + At.VX]!;
    const vyB = states[b + At.VY]!;
    let spinA = states[a + At.SPIN]!;
    let spinB = states[b + At.SPIN]!;
    const parting = nx * (vxB - vxA) + ny * (vyB - vyA);

    const armA1 = rows[row + (At.FIRST + At.ARM_A)]!;
    const armB1 = rows[row + (At.FIRST + At.ARM_B)]!;
    const mass1 = rows[row + (At.FIRST + At.MASS)]!;
    const old1 = rows[row + (At.FIRST + At.IMPULSE)]!;
    const separation1 = rows[row + (At.FIRST + At.SEPARATION)]!;
    const gap1 = atLeastZero(separation1);
    // A gap may close in this substep. An overlap is pushed apart, but no faster than the limit.
    const push1 = atLeastZero(biasRate * (separation1 - gap1) + maxPushSpeed) - maxPushSpeed;
    const speed1 = parting + (gap1 * substeps + push1) + (armB1 * spinB - armA1 * spinA);
    let impulse1 = old1 - mass1 * speed1;
    let normal = 0;
    if (links[link + At.POINT_COUNT]! > 1) {
      const armA2 = rows[row + (At.SECOND + At.ARM_A)]!;
      const armB2 = rows[row + (At.SECOND + At.ARM_B)]!;
      const old2 = rows[row + (At.SECOND + At.IMPULSE)]!;
      const separation2 = rows[row + (At.SECOND + At.SEPARATION)]!;
      const gap2 = atLeastZero(separation2);
      const push2 = atLeastZero(biasRate * (separation2 - gap2) + maxPushSpeed) - maxPushSpeed;
      const speed2 = parting + (gap2 * substeps + push2) + (armB2 * spinB - armA2 * spinA);
      const coupling = rows[row + At.COUPLING]!;
      const share = coupling * mass1;
      let impulse2 = old2 - rows[row + At.BLOCK_MASS]! * (speed2 - share * speed1);
      if (impulse2 < 0) impulse2 = 0;
      impulse1 -= share * (impulse2 - old2);
      if (impulse1 < 0) {
        impulse1 = 0;
        const mass2 = rows[row + (At.SECOND + At.MASS)]!;
        impulse2 = atLeastZero(old2 - mass2 * (speed2 - coupling * old1));
      }
      impulse2 *= massScale;
      rows[row + (At.SECOND + At.IMPULSE)] = impulse2;
      normal = impulse2 - old2;
      spinA -= inertiaA * armA2 * normal;
      spinB += inertiaB * armB2 * normal;
    } else {
      impulse1 = atLeastZero(impulse1);
    }
    impulse1 *= massScale;
    rows[row + (At.FIRST + At.IMPULSE)] = impulse1;
    const change = impulse1 - old1;
    normal += change;
    spinA -= inertiaA * armA1 * change;
    spinB += inertiaB * armB1 * change;

    states[a + At.VX] = vxA - massA * nx * normal;
    states[a + At.VY] = vyA - massA * ny * normal;
    states[a + At.SPIN] = spinA;
    states[b + At.VX] = vxB + massB * nx * normal;
    states[b + At.VY] = vyB + massB * ny * normal;
    states[b + At.SPIN] = spinB;
  }
}

/** Also measures each separation anew, and applies friction. */
export function relaxContacts(context: StepContext): void {
  const { constraints: rows, links, states, constraintCount, substeps } = context;
  const half = (constraintCount + 1) >> 1;
  for (let turn = 0; turn < constraintCount; turn++) {
    const index = (turn >> 1) + (turn & 1) * half;
    const link = (At.LINK_SIZE * index) & At.IN_RANGE;
    const row = (At.CONSTRAINT_SIZE * index) & At.IN_RANGE;
    const a = links[link + At.STATE_A]! & At.IN_RANGE;
    const b = links[link + At.STATE_B]! & At.IN_RANGE;
    const nx = rows[row + At.NX]!;
    const ny = rows[row + At.NY]!;
    const massA = states[a + At.INVERSE_MASS]!;
    const massB = states[b + At.INVERSE_MASS]!;
    const inertiaA = states[a + At.INVERSE_INERTIA]!;
    const inertiaB = states[b + At.INVERSE_INERTIA]!;
    const turnA = states[a + At.TURN]!;
    const turnB = states[b + At.TURN]!;
    const moved =
      nx * (states[b + At.DX]! - states[a + At.DX]!) +
      ny * (states[b + At.DY]! - states[a + At.DY]!);
    const vxA = states[a + At.VX]!;
    const vyA = states[a + At.VY]!;
    const vxB = states[b + At.VX]!;
    const vyB = states[b + At.VY]!;
    let spinA = states[a + At.SPIN]!;
    let spinB = states[b + At.SPIN]!;
    const parting = nx * (vxB - vxA) + ny * (vyB - vyA);
    const sliding = nx * (vyB - vyA) - ny * (vxB - vxA);

    const armA1 = rows[row + (At.FIRST + At.ARM_A)]!;
    const armB1 = rows[row + (At.FIRST + At.ARM_B)]!;
    const mass1 = rows[row + (At.FIRST + At.MASS)]!;
    const old1 = rows[row + (At.FIRST + At.IMPULSE)]!;
    const start1 = rows[row + (At.FIRST + At.START_SEPARATION)]!;
    const separation1 = start1 + moved + (armB1 * turnB - armA1 * turnA);
    rows[row + (At.FIRST + At.SEPARATION)] = separation1;
    const speed1 = parting + atLeastZero(separation1) * substeps + (armB1 * spinB - armA1 * spinA);
    let impulse1 = old1 - mass1 * speed1;
    let load = 0;
    let normal = 0;
    if (links[link + At.POINT_COUNT]! > 1) {
      const armA2 = rows[row + (At.SECOND + At.ARM_A)]!;
      const armB2 = rows[row + (At.SECOND + At.ARM_B)]!;
      const old2 = rows[row + (At.SECOND + At.IMPULSE)]!;
      const start2 = rows[row + (At.SECOND + At.START_SEPARATION)]!;
      const separation2 = start2 + moved + (armB2 * turnB - armA2 * turnA);
      rows[row + (At.SECOND + At.SEPARATION)] = separation2;
      const speed2 =
        parting + atLeastZero(separation2) * substeps + (armB2 * spinB - armA2 * spinA);
      const coupling = rows[row + At.COUPLING]!;
      const share = coupling * mass1;
      let impulse2 = old2 - rows[row + At.BLOCK_MASS]! * (speed2 - share * speed1);
      if (impulse2 < 0) impulse2 = 0;
      impulse1 -= share * (impulse2 - old2);
      if (impulse1 < 0) {
        impulse1 = 0;
        const mass2 = rows[row + (At.SECOND + At.MASS)]!;
        impulse2 = atLeastZero(old2 - mass2 * (speed2 - coupling * old1));
      }
      load = impulse2;
      rows[row + (At.SECOND + At.IMPULSE)] = load;
      rows[row + (At.SECOND + At.TOTAL_IMPULSE)]! += load;
      normal = load - old2;
      spinA -= inertiaA * armA2 * normal;
      spinB += inertiaB * armB2 * normal;
    } else {
      impulse1 = atLeastZero(impulse1);
    }
    rows[row + (At.FIRST + At.IMPULSE)] = impulse1;
    rows[row + (At.FIRST + At.TOTAL_IMPULSE)]! += impulse1;
    const change = impulse1 - old1;
    load += impulse1;
    normal += change;
    spinA -= inertiaA * armA1 * change;
    spinB += inertiaB * armB1 * change;

    const armA = rows[row + At.TANGENT_ARM_A]!;
    const armB = rows[row + At.TANGENT_ARM_B]!;
    const old = rows[row + At.TANGENT_IMPULSE]!;
    const grip = rows[row + At.FRICTION]! * load;
    const needed = old - rows[row + At.TANGENT_MASS]! * (sliding + armB * spinB - armA * spinA);
    // This is `needed`, held within ±grip.
    const impulse = needed - (atLeastZero(needed - grip) - atLeastZero(-needed - grip));
    rows[row + At.TANGENT_IMPULSE] = impulse;
    const tangent = impulse - old;
    const x = nx * normal - ny * tangent;
    const y = ny * normal + nx * tangent;
    states[a + At.VX] = vxA - massA * x;
    states[a + At.VY] = vyA - massA * y;
    states[a + At.SPIN] = spinA - inertiaA * armA * tangent;
    states[b + At.VX] = vxB + massB * x;
    states[b + At.VY] = vyB + massB * y;
    states[b + At.SPIN] = spinB + inertiaB * armB * tangent;
  }
}
