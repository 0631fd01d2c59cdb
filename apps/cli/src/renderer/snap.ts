import type { Painter } from '@arcade/loop/cartridge';
import { ownKey, type Key } from './keys.ts';
import type { Viewport } from './viewport.ts';

/** One axis of a keyed thing in the last frame: its place in its group, and that group's origin. */
interface Axis {
  place: number;
  origin: number;
  isMoving: boolean;
}

/** Gives the `snap` of the painter for one frame. */
export type Snapper = (viewport: Viewport) => NonNullable<Painter['snap']>;

/** An origin that lies just between two pixels must always round the same way. */
const TIE_BREAK = 1e-6;

/**
 * A camera moves by whole pixels, so that what stands still keeps its place among the tiles. What
 * moves is placed by the exact camera, so that a hero whom it follows keeps their place on the screen.
 */
export function createSnapper(): Snapper {
  let axes = new Map<Key, [x: Axis, y: Axis]>();
  return ({ scaleX, scaleY }) => {
    const earlier = axes;
    axes = new Map();
    return (origin, keyed) => {
      const x = Math.round(origin.x * scaleX + TIE_BREAK) / scaleX;
      const y = Math.round(origin.y * scaleY + TIE_BREAK) / scaleY;
      if (!keyed) return { x, y };
      const key = ownKey(keyed.key, axes);
      const [lastX, lastY] = earlier.get(key) ?? [];
      const [across, down] = [follow(lastX, keyed.x, origin.x), follow(lastY, keyed.y, origin.y)];
      axes.set(key, [across, down]);
      return { x: across.isMoving ? origin.x : x, y: down.isMoving ? origin.y : y };
    };
  };
}

/** While neither the thing nor its group moves, as in a pause, it stays as it was drawn. */
function follow(last: Axis | undefined, place: number, origin: number): Axis {
  const isMoving = !!last && (place !== last.place || (origin === last.origin && last.isMoving));
  return { place, origin, isMoving };
}
