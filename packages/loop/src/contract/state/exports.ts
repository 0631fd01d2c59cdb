// With code splitting, esbuild loads at once each file that the index imports and any chunk uses.
// Replays, which a page loads later or never, use `clone` and `hash`. So the index imports this
// file, which only a caller of its own functions uses.

import { clone as cloneTree } from './clone.ts';
import { hash as hashTree } from './hash.ts';

/** Returns a deep copy of a state, or of any other JSON tree. It shares what is `constant`. */
export function clone<State>(state: State): State {
  return cloneTree(state);
}

/**
 * Returns a hash of a state, as 16 hex digits. The order of keys and the sign of zero do not affect
 * it. Use it to compare engines or peers that run the same release. It is not cryptographic, and it
 * may change in a later release, so do not store it.
 *
 * @throws TypeError if the state holds `undefined`, NaN, Infinity or a function.
 */
export function hash(state: unknown): string {
  return hashTree(state);
}
