// An edit can change what `init` puts into the state: the gravity of a world, or the tiles of a map.
// A running game would never see that. So three states are compared, as in a merge of text: the old
// start, the new start and the running one. What the edit changed and play did not is carried over.

import { isEqual } from './compare.ts';
import { isTree, keysOf, type Patch, type Path, type Tree } from './path.ts';

export interface CarryOver {
  /** The new values of parts that play has left as they started. */
  patches: Patch[];
  /** Parts that start differently now, and keep the value that play has given them. */
  kept: Path[];
  /** Fields that only the new start has. */
  added: Patch[];
  /** Parts that are now of another type, such as an object in place of a number. */
  retyped: Patch[];
}

export function carryOver(oldStart: unknown, newStart: unknown, state: unknown): CarryOver {
  const { resized, ...found } = mergeStates(oldStart, newStart, state);
  if (resized.length === 0) return found;
  // Other parts may count or name the items of such a list, so half a merge could break the state.
  return { ...found, patches: mapPatches([], oldStart, newStart, state), kept: resized };
}

/** The patches of grids and of constant data alone. These stand by themselves. */
function mapPatches(path: Path, was: unknown, now: unknown, played: unknown): Patch[] {
  if (!isTree(was) || !isTree(now) || !isTree(played) || isEqual(was, now)) return [];
  if (Object.isFrozen(now)) return isEqual(was, played) ? [{ path, value: now }] : [];
  if ('cells' in now && 'cols' in now) {
    const id = 'id' in played ? { id: played.id } : {};
    const { patches, resized } = mergeStates({ ...was, ...id }, { ...now, ...id }, played);
    return resized.length > 0
      ? []
      : patches.map((each) => ({ ...each, path: [...path, ...each.path] }));
  }
  if (Array.isArray(now) && now.length !== was.length) return [];
  return [...keysOf(now)].flatMap((key) =>
    mapPatches([...path, key], was[key], now[key], played[key]),
  );
}

/** `resized` has the lists that play has changed, and that now start with other items. */
function mergeStates(
  oldStart: unknown,
  newStart: unknown,
  state: unknown,
): CarryOver & { resized: Path[] } {
  const found: CarryOver = { patches: [], kept: [], added: [], retyped: [] };
  const resized: Path[] = [];

  function merge(path: Path, was: unknown, now: unknown, played: unknown): void {
    if (isEqual(was, now) || isEqual(now, played)) return;
    const isOtherType = was !== null && now !== null && typeOf(was) !== typeOf(now);
    if (isOtherType && typeOf(played) !== typeOf(now)) found.retyped.push({ path, value: now });
    else if (isEqual(was, played)) found.patches.push({ path, value: now });
    else if (!isTree(was) || !isTree(now) || !isTree(played)) found.kept.push(path);
    else if (Array.isArray(now) && Array.isArray(was) && Array.isArray(played))
      mergeLists(path, was, now, played);
    else mergeFields(path, was, now, played);
  }

  function mergeFields(path: Path, was: Tree, now: Tree, played: Tree): void {
    for (const [key, value] of Object.entries(now)) {
      if (key in was && key in played) merge([...path, key], was[key], value, played[key]);
      else if (!(key in was) && !(key in played)) found.added.push({ path: [...path, key], value });
    }
  }

  function mergeLists(path: Path, was: unknown[], now: unknown[], played: unknown[]): void {
    if (was.length !== now.length || was.some((item, at) => idOf(item) !== idOf(now[at]))) {
      resized.push(path);
      return;
    }
    const places = new Map(played.map((item, at) => [idOf(item), at]));
    const hasIds = !places.has(undefined) && places.size === played.length;
    if (!hasIds && played.length !== was.length) {
      found.kept.push(path);
      return;
    }
    was.forEach((item, at) => {
      const place = hasIds ? places.get(idOf(item)) : at;
      if (place !== undefined) merge([...path, place], item, now[at], played[place]);
    });
  }

  merge([], oldStart, newStart, state);
  return { ...found, resized };
}

function typeOf(value: unknown): string {
  return Array.isArray(value) ? 'list' : typeof value;
}

function idOf(item: unknown): unknown {
  return isTree(item) && !isTree(item.id) ? item.id : undefined;
}
