import { quote } from '../contract/text/sanitize.ts';
import type { Vector } from './helpers.ts';
import { SpatialHash } from './spatial-hash.ts';

/**
 * Finds items by their distance. It gives what a plain loop over the list would, in the same order,
 * on every engine and in every release. It knows the list and the places as they were when it was
 * created, so you may move, add and remove items while you use it.
 */
export interface SpatialIndex<Item> {
  /** The items at most `radius` from a point, in the list's order. An item finds itself too. */
  within(point: Vector, radius: number): Item[];
  /** Calls `visit` once for each two items that are at most `distance` apart. `one` comes first in the list. */
  forEachPair(distance: number, visit: (one: Item, other: Item) => void): void;
}

/**
 * Indexes things that have an `x` and a `y`, to find their neighbours. Create it in the tick that
 * uses it, and do not keep it in the state. Its time grows with the number of items and of results.
 *
 * @throws RangeError if an `x` or a `y` is not a finite number.
 */
export function createSpatialIndex<Item extends Vector>(list: readonly Item[]): SpatialIndex<Item> {
  const items = list.slice();
  const points = new Float64Array(2 * items.length);
  for (let at = 0; at < items.length; at++) {
    const item = items[at]!;
    if (!isPoint(item)) throwBadPoint(`Item ${at} of a spatial index`, item);
    points[2 * at] = item.x;
    points[2 * at + 1] = item.y;
  }
  const hashes: SpatialHash[] = [];
  const found = new Int32Array(items.length + 1);

  /** The size of the cells follows the radius, so there is nothing to tune. */
  function hashFor(radius: number): SpatialHash {
    if (!(radius >= 0) || typeof radius !== 'number') {
      throw new RangeError(`A distance must be a number from 0 up, not ${quote(radius)}.`);
    }
    const cellSize = radius || 1;
    for (const hash of hashes) if (hash.suits(cellSize)) return hash;
    const hash = new SpatialHash(points, cellSize);
    hashes.push(hash);
    return hash;
  }

  return {
    within(point, radius) {
      if (!isPoint(point)) throwBadPoint('The centre of a search', point);
      const count = hashFor(radius).search(point.x, point.y, radius, -1, found);
      const near: Item[] = [];
      for (let at = 0; at < count; at++) near.push(items[found[at]!]!);
      return near;
    },
    forEachPair(distance, visit) {
      const hash = hashFor(distance);
      // `visit` may search too.
      const later = new Int32Array(found.length);
      for (let one = 0; one < items.length; one++) {
        const count = hash.search(points[2 * one]!, points[2 * one + 1]!, distance, one, later);
        for (let at = 0; at < count; at++) visit(items[one]!, items[later[at]!]!);
      }
    },
  };
}

function isPoint(point: Vector | undefined): boolean {
  return Number.isFinite(point?.x) && Number.isFinite(point?.y);
}

function throwBadPoint(name: string, point: Vector | undefined): never {
  throw new RangeError(
    `${name} needs a finite x and y, not ${quote(point?.x)} and ${quote(point?.y)}.`,
  );
}
