import { isTree, keysOf, type Path, type Tree } from './path.ts';

export function isEqual(one: unknown, other: unknown): boolean {
  if (one === other || Object.is(one, other)) return true;
  if (!isTree(one) || !isTree(other) || Array.isArray(one) !== Array.isArray(other)) return false;
  if (Array.isArray(one)) {
    return one.length === other.length && one.every((item, at) => isEqual(item, other[at]));
  }
  for (const key in one) if (!isEqual(one[key], other[key])) return false;
  for (const key in other) if (!(key in one)) return false;
  return true;
}

/** A value in the earlier run, and the one at the same place in the later run. */
export type Pair = readonly [earlier: unknown, later: unknown];

export interface Difference {
  path: Path;
  values: Pair;
}

/**
 * The first place where two runs differ, beyond how they differed at their `start`. So a new
 * `gravity` in the state is not a difference, but the first `y` that it changes is. Fields that only
 * one run has are left out too.
 */
export function findNewDifference(now: Pair, start: Pair): Difference | undefined {
  return differenceBelow(now[0], now[1], start[0], start[1]);
}

function differenceBelow(
  earlier: unknown,
  later: unknown,
  earlierStart: unknown,
  laterStart: unknown,
): Difference | undefined {
  if (earlier === later || Object.is(earlier, later)) return undefined;
  if (earlier === earlierStart && later === laterStart) return undefined;
  if (!isTree(earlier) || !isTree(later)) return { path: [], values: [earlier, later] };
  const [first, second] = [asTree(earlierStart), asTree(laterStart)];
  for (const key of keysOf(earlier)) {
    if (!(key in later)) continue;
    const found = differenceBelow(earlier[key], later[key], first[key], second[key]);
    if (found) return { ...found, path: [key, ...found.path] };
  }
  const hasLengths = Array.isArray(earlier) && Array.isArray(later);
  const found =
    hasLengths && differenceBelow(earlier.length, later.length, first.length, second.length);
  return found ? { ...found, path: ['length'] } : undefined;
}

const NOTHING: Tree = {};

function asTree(value: unknown): Tree {
  return isTree(value) ? value : NOTHING;
}
