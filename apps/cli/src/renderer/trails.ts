import type { Painter } from '@arcade/loop/cartridge';
import { ownKey, type Key } from './keys.ts';

const FRAMES = 7;
const OPACITY = 0.16;

type Path = [x: number, y: number][];

/**
 * A ball of one pixel is easier to follow with a tail. Call the result once a frame: it gives a
 * painter on which circles that ask for a trail get one.
 */
export function createTrails(): (painter: Painter) => Painter {
  let paths = new Map<Key, Path>();
  return (painter) => {
    const earlier = paths;
    paths = new Map();
    return {
      ...painter,
      circle(x, y, radius, style) {
        if (style.trail && style.key !== undefined) {
          const key = ownKey(style.key, paths);
          const path = earlier.get(key) ?? [];
          path.forEach(([pastX, pastY], age) => {
            painter.circle(pastX, pastY, radius, {
              ...style,
              opacity: OPACITY * (1 - age / FRAMES),
            });
          });
          paths.set(key, [[x, y], ...path.slice(0, FRAMES - 1)]);
        }
        painter.circle(x, y, radius, style);
      },
    };
  };
}
