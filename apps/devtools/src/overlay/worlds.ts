import type { World } from '@arcade/physics';
import type { RigidWorld } from '@arcade/physics/rigid';
import { isTree, type Tree } from '../state/path.ts';

/** A world lies near the top of a state. Long lists hold entities or tiles, and are not searched. */
const MAX_DEPTH = 5;
const MAX_LIST = 16;

export interface Worlds {
  swept: World[];
  rigid: RigidWorld[];
}

/** The physics worlds in a state. They are known by their fields. */
export function findWorlds(state: unknown): Worlds {
  const worlds: Worlds = { swept: [], rigid: [] };
  function search(part: unknown, depth: number): void {
    if (!isTree(part) || depth > MAX_DEPTH) return;
    if (hasLists(part, 'balls', 'boxes', 'segments', 'grids') && 'bounceBudget' in part)
      worlds.swept.push(part as unknown as World);
    else if (hasLists(part, 'bodies', 'joints', 'contacts') && 'substeps' in part)
      worlds.rigid.push(part as unknown as RigidWorld);
    else if (!Array.isArray(part) || part.length <= MAX_LIST)
      for (const inner of Object.values(part)) search(inner, depth + 1);
  }
  search(state, 0);
  return worlds;
}

export function hasWorlds({ swept, rigid }: Worlds): boolean {
  return swept.length + rigid.length > 0;
}

function hasLists(tree: Tree, ...names: string[]): boolean {
  return names.every((name) => Array.isArray(tree[name]));
}
