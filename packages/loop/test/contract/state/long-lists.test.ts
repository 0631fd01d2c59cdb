// `clone` and `hash` take another path for shapes that they have often seen in long lists.
import { clone, constant, hash } from '@arcade/loop';
import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';

const entity = (at) => ({
  id: at,
  at: { x: at / 3, y: -at },
  tag: at % 2 ? 'odd' : null,
  parts: [{ width: at, height: 1 }],
});
const entities = (length) => Array.from({ length }, (_, at) => entity(at));
const branches = (value) =>
  typeof value === 'object' && value ? [value, ...Object.values(value).flatMap(branches)] : [];
const json = fc.jsonValue({ maxDepth: 2 }).map((value) => JSON.parse(JSON.stringify(value)));

/** The same tree with the keys of each object reversed, which makes it a shape that is not known. */
function reversed(value) {
  if (typeof value !== 'object' || !value) return value;
  if (Array.isArray(value)) return value.map(reversed);
  const entries = Object.entries(value).map(([key, field]) => [key, reversed(field)]);
  return Object.fromEntries(entries.reverse());
}

const EDITS = [
  (list, at, value) => (list[at] = value),
  (list, at, value) => (list[at] = { ...entity(at), extra: value }),
  (list, at, value) => (list[at] = { id: at, at: value }),
  (list, at, value) => (list[at] = { ...entity(at), at: value }),
  (list, at, value) => (list[at] = { ...entity(at), id: value }),
  (list, at, value) => (list[at] = { tag: value, id: at, at: null }),
  (list, at, value) => (list[at] = { ...entity(at), parts: value }),
  (list, at, value) => (list[at] = { ...entity(at), parts: [value, { width: 0, height: 1 }] }),
  (list, at) => (list[at] = { ...entity(at), tag: entities(40) }),
];
const editedList = fc
  .tuple(
    fc.constantFrom(32, 70, 300),
    fc.array(fc.tuple(fc.constantFrom(...EDITS), fc.nat(), json)),
  )
  .map(([length, edits]) => {
    const list = entities(length);
    for (const [edit, at, value] of edits) edit(list, at % length, structuredClone(value));
    return list;
  });

beforeAll(() => void clone(entities(4000)));

describe('a long list of like objects', () => {
  it('is cloned whole, with odd items anywhere in it', () => {
    fc.assert(
      fc.property(editedList, (list) => {
        const copy = clone(list);
        expect(JSON.stringify(copy)).toBe(JSON.stringify(list));
        const originals = new Set(branches(list));
        expect(branches(copy).some((branch) => originals.has(branch))).toBe(false);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  it.each([2047, 2048, 2049, 4097])('keeps the order of %i items of several kinds', (length) => {
    const kinds = [entity, entity, (at) => ({ at }), entity, (at) => at, () => ({})];
    const list = Array.from({ length }, (_, at) => kinds[at % 6](at));
    expect(JSON.stringify(clone(list)) === JSON.stringify(list)).toBe(true);
    const before = hash(list);
    // Constant items are taken one at a time.
    expect(hash(structuredClone(list).map((item) => constant(item)))).toBe(before);
    list[length - 1] = null;
    expect(hash(list)).not.toBe(before);
  });

  it('shares no empty object with its clone', () => {
    const list = Array.from({ length: 4000 }, () => ({}));
    expect(clone(list).some((copy, at) => copy === list[at])).toBe(false);
  });

  it('keeps the sign of zero in a clone', () => {
    const list = entities(40);
    list[5].at = -0;
    const copy = clone(list);
    expect([copy[0].at.y, copy[5].at]).toEqual([-0, -0]);
  });

  it('is cloned into plain objects', () => {
    expect(clone(entities(40))).toStrictEqual(entities(40));
  });

  it('has the hash that it has one object at a time', () => {
    fc.assert(
      fc.property(editedList, (list) => void expect(hash(list)).toBe(hash(reversed(list)))),
      { seed: 1, numRuns: 30 },
    );
  });

  it('has another hash after any change, but not for the sign of zero', () => {
    const edits = [
      () => {},
      (list) => (list[33].at.x += 2e-15),
      (list) => (list[33].at.y *= -1),
      (list) => (list[0].id = -Number.MIN_VALUE),
      (list) => (list[0].id = Number.MIN_VALUE),
      (list) => (list[33].tag = 'ode'),
      (list) => ([list[1], list[2]] = [list[2], list[1]]),
      (list) => ([list[1].id, list[2].id] = [2, 1]),
      (list) => ([list[1].at.x, list[1].at.y] = [list[1].at.y, list[1].at.x]),
    ];
    const hashAfter = (edit) => {
      const list = entities(40);
      edit(list);
      return hash(list);
    };
    expect(new Set(edits.map(hashAfter)).size).toBe(edits.length);
    expect(hashAfter((list) => (list[0].id = -0))).toBe(hash(entities(40)));
  });

  it.each([NaN, -Infinity, undefined])('is refused by hash with a field of %s', (id) => {
    const before = hash(entities(40));
    expect(() => hash([...entities(40), { ...entity(0), id }])).toThrow(/plain JSON/);
    expect(hash(entities(40))).toBe(before);
  });

  it('shares the items and fields that are constant', () => {
    const list = entities(40);
    const before = hash(list);
    constant(list[7]);
    constant(list[9].at);
    const copy = clone(list);
    expect([copy[7] === list[7], copy[9].at === list[9].at, copy[9] === list[9]]).toEqual([
      true,
      true,
      false,
    ]);
    expect(hash(list)).toBe(before);
  });

  it('keeps a key named __proto__ as data', () => {
    const text = `[${Array(4000).fill('{"__proto__":null,"a":1,"b":2,"c":3}').join()}]`;
    expect(JSON.stringify(clone(JSON.parse(text))) === text).toBe(true);
  });
});

it.each([1, { deep: 1 }, () => 1])(
  'ignores a field that a script adds to all objects (%#)',
  (added) => {
    const state = { list: Array.from({ length: 5000 }, (_, x) => ({ x, at: { y: x } })) };
    const before = [hash(state), JSON.stringify(state)];
    let after;
    Object.assign(Object.prototype, { added });
    try {
      after = [hash(state), JSON.stringify(clone(state))];
    } finally {
      delete Object.prototype.added;
    }
    expect(after).toEqual(before);
  },
);
