// Up to revision 2, the first move after a step indexes the bodies that are not fixed. Later moves
// can then miss a change, and stored replays depend on that. `nearby-bodies.ts` has today's search.

import { AabbIndex } from '../broad-phase/aabb-index.ts';
import { Aabb } from '../broad-phase/aabb.ts';
import type { IndexedBroadPhase } from '../broad-phase/indexed-broad-phase.ts';
import { distanceMoved } from '../world/motion.ts';

/** Up to this many bodies that are not fixed, each move of a character looks at all of them. */
const MAX_UNINDEXED = 16;

/** The key of the list that has every body. No mask is a fraction. */
const UNINDEXED = 0.5;

/** Returns every body that is not fixed, to be searched where it is at that moment. */
export function listMovable(broadPhase: IndexedBroadPhase): AabbIndex {
  broadPhase.syncMovable();
  return findIndex(broadPhase, UNINDEXED);
}

/** Returns the bodies in a mask that are not fixed. */
export function indexMovable(broadPhase: IndexedBroadPhase, mask: number): AabbIndex {
  if (broadPhase.movable.bodies.length <= MAX_UNINDEXED) return listMovable(broadPhase);
  return findIndex(broadPhase, mask);
}

function findIndex(broadPhase: IndexedBroadPhase, mask: number): AabbIndex {
  const indexes = broadPhase.characterIndexes;
  for (let at = 0; indexes && at < indexes.length; at++) {
    if (indexes[at]!.mask === mask) return indexes[at]!.index;
  }
  return addIndex(broadPhase, mask);
}

function addIndex(broadPhase: IndexedBroadPhase, mask: number): AabbIndex {
  const index = new AabbIndex(new Aabb());
  broadPhase.syncMovable();
  if (!broadPhase.characterIndexes) broadPhase.characterDrift = 0;
  index.bodies = broadPhase.movable.bodies.filter(
    ({ layer }) => mask === UNINDEXED || (layer & mask) !== 0,
  );
  index.drift = index.bodies.reduce((most, body) => Math.max(most, distanceMoved(body)), 0);
  if (mask !== UNINDEXED && index.bodies.length > 0) index.build();
  (broadPhase.characterIndexes ??= []).push({ mask, index });
  return index;
}
