// A world of @arcade/physics indexes its fixed bodies once, outside the state. If one is then moved
// or replaced, the world goes on with the old body, and a copy of the world with the new one. The two
// may play alike for a long time, so this looks for the cause. It knows a world by its fields.

import { FaultError } from './fault.ts';
import { isMutableTree, pathSegment, type Tree } from './json-tree.ts';

const GEOMETRY = ['x', 'y', 'width', 'height', 'x1', 'y1', 'x2', 'y2', 'radius', 'fixed'];

/** The fixed bodies of one list by their ids, each with a copy of its fields. */
type FixedBodies = Map<unknown, { body: Tree; fields: Tree }>;

/** Returns a function to call after each tick. It throws if a fixed body has gone stale. */
export function watchFixedBodies(): (state: unknown) => void {
  // A world that gets a new list indexes it again, so a new list has no history.
  const history = new WeakMap<unknown[], FixedBodies>();

  function checkList(list: Tree[], path: string): void {
    const before = history.get(list);
    const now: FixedBodies = new Map();
    list.forEach((body, index) => {
      const old = before?.get(body?.id);
      if (old) assertUnchanged(old.body, old.fields, body, path + pathSegment(index));
      if (body?.fixed === true) now.set(body.id, old ?? { body, fields: { ...body } });
    });
    history.set(list, now);
  }

  function visit(value: Tree, path: string): void {
    const { boxes, segments } = value;
    if (Array.isArray(boxes) && Array.isArray(segments) && 'bounceBudget' in value) {
      checkList(boxes as Tree[], `${path}.boxes`);
      checkList(segments as Tree[], `${path}.segments`);
      return;
    }
    for (const [key, inner] of Object.entries(value)) {
      if (isMutableTree(inner))
        visit(inner, path + pathSegment(Array.isArray(value) ? Number(key) : key));
    }
  }

  return (state) => {
    if (isMutableTree(state)) visit(state, 'state');
  };
}

function assertUnchanged(old: Tree, oldFields: Tree, body: Tree, path: string): void {
  const changed = GEOMETRY.find((field) => body[field] !== oldFields[field]);
  if (body === old && !changed) return;
  const detail =
    body === old
      ? `its ${changed} was changed, and the physics world still uses the old value. Leave out "fixed: true" for a body that moves or changes size.`
      : 'it was replaced by another object, and the physics world still uses the old one. Set the field on the body itself, or call removeBody and add a new body.';
  throw new FaultError('hidden state', path, `this fixed body is stale: ${detail}`);
}
