import { button, defineCartridge, defineRules, isControlHeld, stick } from '@arcade/loop/cartridge';
import { monitorGame, monitorLoad } from '@arcade/loop/testing';
import { describe, expect, it } from 'vitest';

const controls = { move: stick(), jump: button() };

function counter({ at25 = (_) => {}, init = () => ({}), draw = (_) => {} }) {
  return defineCartridge({
    id: 'counter',
    size: { width: 9, height: 9 },
    controls,
    game: () =>
      defineRules({
        controls,
        init: () => ({ n: 0, m: 0, ...init() }),
        step: (state) => void (++state.n === 25 && at25(state)),
      }),
    draw: (_, state) => draw(state),
  });
}

/** Plays 60 ticks, with a check after every `interval` of them. */
function firstFault(cartridge, interval) {
  const game = cartridge.create();
  const state = game.init(3);
  const monitor = monitorGame(cartridge, { game, seed: 3, state });
  for (let tick = 1; tick <= 60; tick++) {
    monitor.watch([0], () => game.step(state, [0]));
    const fault = tick % interval === 0 && monitor.check(state);
    if (fault) return fault;
  }
}

describe.each([1, 20])('a monitor that checks once in %i ticks', (interval) => {
  let outside = 0;

  it('passes a correct game, and leaves the globals as they were', () => {
    const { random } = Math;
    expect(firstFault(counter({}), interval)).toBeUndefined();
    expect(Math.random).toBe(random);
  });

  it.each([
    ['Math.random', 'state.m', (state) => (state.m = Math.random())],
    ['Math.random', 'state', () => Math.random()],
    ['clock', 'state.m', (state) => (state.m = Date.now())],
    ['inexact math', 'state.m', (state) => (state.m = Math.sin(1))],
    ['hidden state', 'state.m', (state) => (state.m = ++outside)],
    ['not plain JSON', 'state.m', (state) => (state.m = NaN)],
    ['shared object', 'state.b', (state) => (state.b = state.a = [])],
  ])('names the tick of the fault "%s" at %s', (kind, path, at25) => {
    expect(firstFault(counter({ at25 }), interval)).toMatchObject({
      kind,
      path,
      tick: 25,
      seed: 3,
    });
  });

  it('blames init, and a draw that writes', () => {
    const random = counter({ init: () => ({ m: Math.random() }) });
    expect(firstFault(random, interval)).toMatchObject({ kind: 'Math.random', tick: 0 });
    const writing = counter({ draw: (state) => state.n >= 25 && state.m++ });
    expect(firstFault(writing, interval)).toMatchObject({ kind: 'write outside step', tick: 25 });
  });

  it('sees a function that the file kept as it loaded', async () => {
    const { cos } = await monitorLoad(async () => ({ cos: Math.cos }));
    const fault = firstFault(counter({ at25: (state) => (state.m = cos(1)) }), interval);
    expect(fault?.message).toContain('Import cos from @arcade/loop/math');
  });
});

it('tells which controls an input holds', () => {
  const cartridge = counter({});
  const game = cartridge.create();
  const held = (input) =>
    cartridge.controls(game).flatMap((each) => (isControlHeld(each, input) ? each.id : []));
  expect(held(0)).toEqual([]);
  expect(held(game.input({ move: { x: -0.2, y: 1 }, jump: true }))).toEqual([
    'left',
    'down',
    'action',
  ]);
});
