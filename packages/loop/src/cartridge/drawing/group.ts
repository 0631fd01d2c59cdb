// Between two ticks, a keyed group is shown a little behind where the rules have it. So a group has
// two places. A shape with no key is drawn at `shown`, and glides with its group. A keyed shape is
// drawn at `exact`, because it is interpolated by itself.

import type { GroupTransform, Painter } from './painter.ts';
import { compose, IDENTITY, toMatrix, type Matrix } from './transform.ts';

type Key = string | number | undefined;

/** A group, combined with all the groups around it. */
export interface Group {
  /** Where the rules have it. */
  exact: Matrix;
  /** Where it is in this frame. */
  shown: Matrix;
  /** Whether this group or one around it has a key. */
  isKeyed: boolean;
  opacity: number;
}

export const NO_GROUP: Group = { exact: IDENTITY, shown: IDENTITY, isKeyed: false, opacity: 1 };

export function nestGroup(outer: Group, transform: GroupTransform, host: Painter): Group {
  const { x = 0, y = 0, angle = 0, scale = 1, key, opacity = 1 } = transform;
  const own = { x, y, angle, scale };
  const exact = toMatrix(compose(outer.exact, own));
  let shown;
  if (key === undefined || !host.interpolate) {
    shown = compose(host.snap ? matrixFor(outer, host, key, x, y) : outer.shown, own);
  } else if (outer.isKeyed) {
    // The outer group glides already, so only this group's own move is left to interpolate.
    shown = compose(outer.shown, host.interpolate(key, own));
  } else shown = host.interpolate(key, exact);
  return {
    exact,
    shown: toMatrix(shown.angle === 0 ? { ...shown, ...host.snap?.(shown) } : shown),
    isKeyed: outer.isKeyed || key !== undefined,
    opacity: outer.opacity * opacity,
  };
}

/** The matrix that places a shape which is at (x, y) in a group. */
export function matrixFor(group: Group, host: Painter, key: Key, x: number, y: number): Matrix {
  const { exact } = group;
  if (key === undefined || group === NO_GROUP) return group.shown;
  return host.snap && exact.angle === 0 ? { ...exact, ...host.snap(exact, { key, x, y }) } : exact;
}
