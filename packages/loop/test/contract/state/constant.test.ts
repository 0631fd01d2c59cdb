import { clone, constant, hash } from '@arcade/loop';
import { button, defineCartridge, defineRules } from '@arcade/loop/cartridge';
import { checkGame } from '@arcade/loop/testing';
import { describe, expect, it } from 'vitest';

const newMap = () => ({ name: 'cave', layers: [{ cells: [0, 1, 1.5] }, { cells: [] }] });

function faultsOf(init, step) {
  const controls = { go: button() };
  const game = () => defineRules({ controls, init, step, outcome: () => null });
  const size = { width: 9, height: 9 };
  const cartridge = defineCartridge({ id: 'cave', size, controls, game, draw() {} });
  return checkGame(cartridge, { seeds: [1], ticks: 20 }).faults;
}

describe('constant', () => {
  it('is shared by clones, whole or in part', () => {
    const map = constant(newMap());
    const state = { map, cells: map.layers[0].cells, list: [{ a: 1 }, map.layers[1]] };
    const copy = clone(state);
    expect(copy).toEqual(state);
    expect(copy.map).toBe(map);
    expect(copy.cells).toBe(state.cells);
    expect(copy.list[1]).toBe(map.layers[1]);
    expect(copy.list[0]).not.toBe(state.list[0]);
  });

  it('hashes as a plain copy does, the second time too', () => {
    const state = { map: constant(newMap()), x: 1 };
    const plain = hash({ map: newMap(), x: 1 });
    expect([hash(state), hash(state)]).toEqual([plain, plain]);
  });

  it('refuses a write at any depth', () => {
    const { map } = clone({ map: constant(newMap()) });
    expect(() => (map.layers[0].cells[0] = 9)).toThrow(TypeError);
    expect(() => map.layers.pop()).toThrow(TypeError);
    expect(map).toEqual(newMap());
  });

  it('is not implied by Object.freeze, which leaves the inside open', () => {
    const state = { map: Object.freeze(newMap()) };
    const copy = clone(state);
    state.map.layers[0].cells[0] = 9;
    expect(copy.map).toEqual(newMap());
  });

  it.each([
    [NaN, 'NaN'],
    [undefined, 'undefined'],
    [new Uint8Array(2), 'an instance of Uint8Array'],
    [new Map(), 'an instance of Map'],
  ])('refuses %s', (value, name) => {
    expect(() => constant({ deep: [value] })).toThrow(`plain JSON, but this one holds ${name}.`);
  });
});

describe('checkGame with constant data', () => {
  const map = constant(newMap());

  it('allows it in two places', () => {
    const init = () => ({ one: map, other: map, x: 0 });
    expect(faultsOf(init, (state) => (state.x += state.one.layers.length))).toEqual([]);
  });

  it('explains a write', () => {
    const [fault] = faultsOf(
      () => ({ map }),
      (state) => state.map.layers[0].cells[0]++,
    );
    expect(fault.message).toMatch(/constant\(\).*Put a copy in the state/);
  });

  it('finds rules that compare it by identity, which JSON loses', () => {
    const [fault] = faultsOf(
      () => ({ map, x: 0 }),
      (state) => (state.x += state.map === map ? 1 : 2),
    );
    expect(fault.message).toMatch(/state\.x.*through JSON/);
  });
});
