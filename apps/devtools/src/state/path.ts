import { clone } from '@arcade/loop';

/** The keys that lead from the top of a state to a part of it. */
export type Path = readonly (string | number)[];

export type Tree = Record<string | number, unknown>;

/** A new value for one part of a state. */
export interface Patch {
  path: Path;
  value: unknown;
}

export function isTree(value: unknown): value is Tree {
  return typeof value === 'object' && value !== null;
}

export function keysOf(tree: Tree): Iterable<string | number> {
  return Array.isArray(tree) ? tree.keys() : Object.keys(tree);
}

/** Such as `state.balls[0].x`, as the faults of `arcade check` write it. */
export function formatPath(path: Path): string {
  return path.reduce<string>((text, key) => {
    const isName = typeof key === 'string' && /^[a-z_$][\w$]*$/i.test(key);
    return isName ? `${text}.${key}` : `${text}[${JSON.stringify(key)}]`;
  }, 'state');
}

export function valueAt(state: unknown, path: Path): unknown {
  return path.reduce((part, key) => (isTree(part) ? part[key] : undefined), state);
}

/** Returns a changed copy. The physics keeps caches beside a state, so a copy is also the safe way. */
export function withPatches(state: unknown, patches: readonly Patch[]): unknown {
  const top: Tree = { state: clone(state) };
  for (const { path, value } of patches) {
    const keys = ['state', ...path];
    const last = keys.pop()!;
    const parent = keys.reduce<unknown>(openPart, top);
    if (isTree(parent)) parent[last] = clone(value);
  }
  return top.state;
}

/** Constant data is frozen and shared, so it is replaced by a copy that can be written. */
function openPart(tree: unknown, key: string | number): unknown {
  if (!isTree(tree)) return undefined;
  const part = tree[key];
  if (!isTree(part) || !Object.isFrozen(part)) return part;
  return (tree[key] = Array.isArray(part) ? [...part] : { ...part });
}
