import { createSpatialIndex } from '@arcade/loop/math';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';

const isNear = (one, other, radius) => {
  const [dx, dy] = [other.x - one.x, other.y - one.y];
  return dx * dx + dy * dy <= radius * radius;
};
// Whole numbers lie exactly on the edges of cells and circles.
const coordinate = fc.oneof(
  { weight: 6, arbitrary: fc.integer({ min: -40, max: 40 }) },
  { weight: 3, arbitrary: fc.integer({ min: -4000, max: 4000 }).map((value) => value / 10) },
  { weight: 1, arbitrary: fc.constantFrom(2 ** 31, -(2 ** 32), 2 ** 53, 1e18, -1e150) },
);
const point = fc.record({ x: coordinate, y: coordinate });
const points = fc.array(point, { maxLength: 90, size: 'max' });
const radius = fc.constantFrom(0, 0.1, 1, 5, 7.5, 13, 60, 1000, 2 ** 33, Infinity);
const seeded = { seed: 1, numRuns: 150 };

describe('a spatial index', () => {
  it('finds what a filter finds, whatever was searched before', () => {
    fc.assert(
      fc.property(points, fc.array(fc.tuple(point, radius)), (places, searches) => {
        const items = places.map((place, id) => ({ ...place, id }));
        const index = createSpatialIndex(items);
        for (const [centre, reach] of searches) {
          const expected = items.filter((item) => isNear(centre, item, reach));
          expect(index.within(centre, reach)).toEqual(expected);
        }
      }),
      seeded,
    );
  });

  it('visits the pairs of two plain loops, in their order', () => {
    fc.assert(
      fc.property(points, radius, (places, distance) => {
        const items = places.map((place, id) => ({ ...place, id }));
        const expected = items.flatMap((one) =>
          items
            .filter((other) => other.id > one.id && isNear(one, other, distance))
            .map((other) => `${one.id}-${other.id}`),
        );
        const visited = [];
        const index = createSpatialIndex(items);
        index.forEachPair(distance, (one, other) => {
          visited.push(`${one.id}-${other.id}`);
          if (other.id % 16 === 0) index.within(other, 3);
        });
        expect(visited.join()).toBe(expected.join());
      }),
      seeded,
    );
  });

  it('keeps the list and the places that it was given', () => {
    const list = [
      { x: 0, y: 0 },
      { x: 3, y: 4 },
    ];
    const [first, second] = list;
    const index = createSpatialIndex(list);
    second.x = 99;
    list.length = 0;
    expect(index.within(first, 5)).toEqual([first, second]);
  });

  it('names a bad item, centre or distance', () => {
    const origin = { x: 0, y: 0 };
    expect(() => createSpatialIndex([origin, { x: NaN, y: 2 }])).toThrow(/Item 1 .* NaN and 2/);
    expect(() => createSpatialIndex([null])).toThrow(/Item 0/);
    const index = createSpatialIndex([origin]);
    expect(() => index.within(3, 4)).toThrow(/centre of a search/);
    expect(() => index.within(origin)).toThrow(/from 0 up, not undefined/);
    expect(() => index.forEachPair(-1, () => {})).toThrow(/not -1/);
  });
});
