import { axis, clone, hash, readAxis } from '@arcade/loop';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';

const seeded = { seed: 1, numRuns: 300 };
const tree = fc.jsonValue().map((value) => JSON.parse(JSON.stringify(value)));
const branches = (value) =>
  typeof value === 'object' && value ? [value, ...Object.values(value).flatMap(branches)] : [];

describe('clone', () => {
  it('copies any JSON tree and shares nothing with it', () => {
    fc.assert(
      fc.property(tree, (value) => {
        const copy = clone(value);
        expect(JSON.stringify(copy)).toBe(JSON.stringify(value));
        const originals = new Set(branches(value));
        expect(branches(copy).filter((branch) => originals.has(branch))).toEqual([]);
      }),
      seeded,
    );
  });

  it('keeps a key named __proto__ as data', () => {
    const text = '{"__proto__":{"a":1}}';
    expect(JSON.stringify(clone(JSON.parse(text)))).toBe(text);
  });
});

describe('hash', () => {
  it('ignores the order of keys and the sign of zero', () => {
    expect(hash({ a: -0, b: { c: 1, d: 2 } })).toBe(hash({ b: { d: 2, c: 1 }, a: 0 }));
  });

  it('tells apart values that look alike', () => {
    const values = [0, 1, '1', [1], [[1]], [1, []], [[], 1], {}, [], '', null, false, true];
    values.push(0.1 + 0.2, 0.3, 2 ** 32, 2 ** 31, -(2 ** 31), ['ab', ''], ['a', 'b'], { a: 'b' });
    expect(new Set(values.map(hash)).size).toBe(values.length);
  });

  it('gives 100,000 near states as many hashes', () => {
    const near = Array.from({ length: 100_000 }, (_, at) => hash([at % 317, at / 317 - 0.5]));
    expect(new Set(near).size).toBe(100_000);
  });

  it.each([NaN, Infinity, undefined, () => 1])('refuses %s', (value) => {
    expect(() => hash({ deep: [value] })).toThrow(/plain JSON/);
  });
});

describe('axis', () => {
  it('keeps the ends and the middle exact, and clamps', () => {
    const read = [-3, 0, 0.5, 1, 9].map((fraction) => readAxis(axis(fraction)));
    expect(read).toEqual([0, 0, 0.5, 1, 1]);
  });

  it('uses bits 10 to 29, and 0 for no pointer', () => {
    expect([axis(0), axis(1, 1)]).toEqual([1 << 10, 0x3ffffc00]);
    expect([axis(undefined), axis(NaN)]).toEqual([0, 0]);
    expect([readAxis(1023), readAxis(axis(1), 1)]).toEqual([undefined, undefined]);
    expect(readAxis(axis(0.25, 0.75) | 5, 1)).toBeCloseTo(0.75, 2);
  });
});
