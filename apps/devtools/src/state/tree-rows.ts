import { isEqual } from './compare.ts';
import { formatPath, isTree, type Path, type Tree } from './path.ts';

/** A longer list is shown in ranges, so that no click opens more rows than this. */
const MAX_CHILDREN = 100;

/** One line of the inspector: a part of the state, or a range of the items of a long list. */
export interface Row {
  id: string;
  label: string;
  depth: number;
  path: Path;
  value: unknown;
  /** The same part, one tick earlier. */
  before: unknown;
  /** The keys of `value` that a range stands for. */
  range?: Keys;
  canOpen: boolean;
  isOpen: boolean;
}

/** The keys from `from` up to `to`. Without `names`, they are the indices of a list. */
interface Keys {
  names: readonly string[] | undefined;
  from: number;
  to: number;
}

/** The rows that show. The time grows with their number, and not with the size of a closed list. */
export function treeRows(state: unknown, before: unknown, isOpen: (row: Row) => boolean): Row[] {
  const rows: Row[] = [];

  function add(row: Row): void {
    rows.push(row);
    row.isOpen = row.canOpen && isOpen(row);
    if (row.isOpen) addChildren(row);
  }

  function addChildren(parent: Row): void {
    const tree = parent.value as Tree;
    const { names, from, to } = parent.range ?? allKeys(tree);
    const depth = parent.depth + 1;
    let size = 1;
    while ((to - from) / size > MAX_CHILDREN) size *= MAX_CHILDREN;
    for (let at = from; at < to; at += size) {
      if (size > 1) {
        const range = { names, from: at, to: Math.min(to, at + size) };
        const label = `${at} … ${range.to - 1}`;
        add({ ...parent, id: `${formatPath(parent.path)} ${label}`, label, depth, range });
      } else {
        const key = names?.[at] ?? at;
        const earlier = isTree(parent.before) ? parent.before[key] : undefined;
        add(rowOf([...parent.path, key], depth, tree[key], earlier));
      }
    }
  }

  const root = rowOf([], -1, state, before);
  if (root.canOpen) addChildren(root);
  else rows.push({ ...root, depth: 0 });
  return rows;
}

function rowOf(path: Path, depth: number, value: unknown, before: unknown): Row {
  const label = String(path.at(-1) ?? 'state');
  const canOpen = isTree(value) && value.length !== 0;
  return { id: formatPath(path), label, depth, path, value, before, canOpen, isOpen: false };
}

function allKeys(tree: Tree): Keys {
  const names = Array.isArray(tree) ? undefined : Object.keys(tree);
  return { names, from: 0, to: names?.length ?? (tree.length as number) };
}

/** Whether the last tick changed a row, or anything below it. Ask only for rows on the screen. */
export function hasChanged({ value, before, range }: Row): boolean {
  if (!range || !isTree(before)) return !isEqual(value, before);
  for (let at = range.from; at < range.to; at++) {
    const key = range.names?.[at] ?? at;
    if (!isEqual((value as Tree)[key], before[key])) return true;
  }
  return false;
}
