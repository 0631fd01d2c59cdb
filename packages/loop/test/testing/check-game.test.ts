import type { Bot, Emit, Game } from '@arcade/loop';
import { defineCartridge, defineLevels } from '@arcade/loop/cartridge';
import { OptionError } from '@arcade/loop/options';
import { checkGame } from '@arcade/loop/testing';
import { describe, expect, it } from 'vitest';
import { tug, tugDuel, type Tug } from '../tug.ts';

type FaultyState = Tug & { extra?: unknown };
const correct = tug.create({ length: 200 }) as Game<FaultyState, unknown>;

/** The tug with a fault injected after each step. */
function withFault(
  inject: (state: FaultyState, inputs: readonly number[], emit?: Emit<unknown>) => unknown,
) {
  const step: typeof correct.step = (state, inputs, emit) => {
    if (correct.isOver(state)) return;
    correct.step(state, inputs, emit);
    inject(state, inputs, emit);
  };
  return { ...correct, step };
}

function atTick50(inject: Parameters<typeof withFault>[0]) {
  return withFault((state, inputs, emit) => state.tick === 50 && inject(state, inputs, emit));
}

function faultOf(...given: Parameters<typeof checkGame<FaultyState, unknown>>) {
  const { ok, faults } = checkGame(...given);
  expect([ok, faults.length]).toEqual([false, 1]);
  return faults[0]!;
}

const buttonMasher: Bot<Tug, { presses: number }> = {
  init: () => ({ presses: 0 }),
  input: (_, memory) => memory.presses++ % 2,
};

describe('checkGame', () => {
  it('passes a correct game or cartridge, and counts what it played', () => {
    expect(checkGame(correct)).toEqual({ ok: true, faults: [], games: 2, ended: 2, ticks: 400 });
    const config = { seeds: [5], ticks: 30, bot: buttonMasher };
    expect(checkGame(tugDuel, config)).toMatchObject({ ok: true, games: 2, ended: 0, ticks: 60 });
    expect(checkGame(tugDuel, { ...config, options: { length: 300 } })).toMatchObject({
      ok: true,
      ended: 2,
    });
  });

  it('checks each level, unless the options choose one', () => {
    const cartridge = defineCartridge({
      id: 'tug-levels',
      controls: [],
      levels: defineLevels(['meadow', 'cave']),
      game: ({ level }) => (level === 'cave' ? atTick50(() => Math.random()) : correct),
    });
    expect(faultOf(cartridge).message).toContain('tick 50 of seed 1 in the level cave');
    expect(checkGame(cartridge, { options: { level: 'meadow' } })).toMatchObject({
      ok: true,
      games: 2,
    });
  });

  it('names Math.random, also where it rarely matters', () => {
    const fault = faultOf(atTick50((state) => Math.random() < 0.001 && state.scores[0]!++));
    expect(fault).toMatchObject({
      kind: 'Math.random',
      seed: 1,
      tick: 50,
      path: 'state.scores[0]',
    });
    expect(fault.message).toMatch(
      /^Math\.random \(tick 50 of seed 1, at state\.scores\[0\]\): .*createRandom/,
    );
  });

  it('names Math.random in init, in an event and in a bot', () => {
    const init = (seed: number) => ({ ...correct.init(seed), extra: Math.random() });
    expect(faultOf({ ...correct, init })).toMatchObject({
      kind: 'Math.random',
      tick: 0,
      path: 'state.extra',
    });
    expect(faultOf(atTick50((_, __, emit) => emit?.(Math.random())))).toMatchObject({
      kind: 'Math.random',
      tick: 50,
    });
    const bot = { ...buttonMasher, input: () => Math.round(Math.random()) };
    expect(faultOf(correct, { bot }).message).toContain('the bot calls Math.random');
  });

  it.each([
    ['clock', () => Date.now()],
    ['clock', () => new Date().getTime()],
    ['clock', () => performance.now()],
    ['inexact math', () => Math.sin(1)],
    ['inexact math', () => Math.hypot(1, 2)],
  ])('names the %s (%#)', (kind, value) => {
    expect(faultOf(atTick50((state) => (state.extra = value())))).toMatchObject({ kind, tick: 50 });
  });

  it('puts the watched functions back, also when it throws', () => {
    const watched = () => [Math.random, Math.pow, Date, Date.now, performance.now];
    const before = watched();
    expect(() => checkGame(tug, { options: { length: 0 } })).toThrow(OptionError);
    expect(() => checkGame(tug, { settings: [{ strength: 0 }] })).toThrow(OptionError);
    watched().forEach((now, at) => expect(now).toBe(before[at]));
  });

  it('names a counter kept outside the state', () => {
    let counter = 0;
    const fault = faultOf(atTick50((state) => (state.extra = { id: counter++ })));
    expect(fault).toMatchObject({ kind: 'hidden state', tick: 50, path: 'state.extra.id' });
    expect(fault.message).toContain('outside the state');
  });

  it('names a counter outside the state that init resets', () => {
    let counter = 0;
    const game = withFault((state) => ++counter % 70 === 0 && state.scores[0]!++);
    const init = (seed: number) => ((counter = 0), correct.init(seed));
    expect(faultOf({ ...game, init })).toMatchObject({
      kind: 'hidden state',
      path: 'state.scores[0]',
    });
  });

  it('names a score kept outside the state', () => {
    let score = 0;
    const game = withFault(() => score++);
    const init = (seed: number) => ((score = 0), correct.init(seed));
    const status = (state: Tug) => ({ ...correct.status(state), scores: [score] });
    expect(faultOf({ ...game, init, status })).toMatchObject({
      kind: 'hidden state',
      tick: 1,
      path: 'status.scores[0]',
    });
  });

  it('names a value outside the state that only a deep rollback reveals', () => {
    let lastBell = 0;
    const game = withFault((state) => {
      if (state.tick % 50 === 0) lastBell = state.tick;
      if (state.tick % 50 === 48) state.extra = lastBell;
    });
    const init = (seed: number) => ((lastBell = 0), correct.init(seed));
    expect(faultOf({ ...game, init })).toMatchObject({ kind: 'hidden state', path: 'state.extra' });
  });

  it('names a cache that a clone does not carry, a constant that games share, and a counter in events', () => {
    const ages = new WeakMap<object, number>();
    const cached = withFault((state) =>
      ages.set(state, (state.extra = (ages.get(state) ?? 0) + 1)),
    );
    expect(faultOf(cached)).toMatchObject({ kind: 'hidden state', tick: 2, path: 'state.extra' });

    const scores = [0];
    const init = (seed: number) => ({ ...correct.init(seed), scores });
    expect(faultOf({ ...correct, init })).toMatchObject({
      kind: 'hidden state',
      tick: 0,
      path: 'state.scores[0]',
    });

    let sent = 0;
    const numbered = atTick50((_, __, emit) => emit?.({ number: sent++ }));
    expect(faultOf(numbered)).toMatchObject({
      kind: 'hidden state',
      tick: 50,
      path: 'events[0].number',
    });
  });

  it('names a rule that tells −0 from 0', () => {
    const game = withFault((state) => {
      state.trace += Object.is(state.extra, -0) ? 1 : 0;
      state.extra = -0;
    });
    expect(faultOf(game)).toMatchObject({ kind: 'hidden state', path: 'state.trace' });
  });

  it.each([
    ['Map', new Map()],
    ['Set', new Set()],
    ['Uint8Array', new Uint8Array(2)],
    [
      'Ball',
      new (class Ball {
        x = 0;
      })(),
    ],
    ['undefined', undefined],
    ['NaN', NaN],
    ['Infinity', Infinity],
    ['a function', () => {}],
    ['a bigint', 1n],
  ])('names %s in the state', (name, value) => {
    const fault = faultOf(atTick50((state) => (state.extra = { 'odd key': [0, value] })));
    expect(fault).toMatchObject({
      kind: 'not plain JSON',
      tick: 50,
      path: 'state.extra["odd key"][1]',
    });
    expect(fault.message).toContain(name);
  });

  it('names an object that is stored twice in the state, with both places', () => {
    const fault = faultOf(atTick50((state) => (state.extra = { last: state.held })));
    expect(fault).toMatchObject({ kind: 'shared object', tick: 50, path: 'state.extra.last' });
    expect(fault.message).toContain('state.held');
  });

  it('names a cycle, and the inputs kept without a copy', () => {
    expect(faultOf(atTick50((state) => (state.extra = state))).kind).toBe('shared object');
    expect(faultOf(atTick50((state, inputs) => (state.extra = inputs))).message).toContain(
      'the inputs',
    );
  });

  it('names a change made inside emit?.(…)', () => {
    const fault = faultOf(atTick50((state, _, emit) => emit?.({ score: state.scores[0]!++ })));
    expect(fault).toMatchObject({
      kind: 'emit changes the game',
      tick: 50,
      path: 'state.scores[0]',
    });
  });

  it('names a move or an event after the end, even of a game that is longer than the full check', () => {
    const after = (inject: Parameters<typeof withFault>[0]): typeof correct => ({
      ...correct,
      step: (state, inputs, emit) =>
        void (correct.isOver(state)
          ? inject(state, inputs, emit)
          : correct.step(state, inputs, emit)),
    });
    const kind = 'moves after the end';
    expect(
      faultOf(
        after((state) => state.trace++),
        { ticks: 30 },
      ),
    ).toMatchObject({ kind, tick: 201, path: 'state.trace' });
    expect(faultOf(after((_, __, emit) => emit?.('bell')))).toMatchObject({ kind, tick: 201 });
  });

  it('reports what random inputs break, with the error', () => {
    const cause = new Error('left and right at once');
    const game = withFault((_, [input]) => {
      if ((input! & 3) === 3) throw cause;
    });
    expect(faultOf(game)).toMatchObject({
      kind: 'throws',
      cause,
      message: expect.stringContaining(cause.message),
    });
  });

  it.each([
    ['over', { over: true }],
    ['scores', { scores: [1, 2] }],
    ['scores', { scores: [NaN] }],
    ['outcomes', { outcomes: ['win'] }],
    ['stats', { stats: undefined }],
  ])('names a status with bad %s', (field, change) => {
    const status = (state: Tug) => ({ ...correct.status(state), ...change }) as never;
    expect(faultOf({ ...correct, status })).toMatchObject({
      kind: 'bad status',
      path: `status.${field}`,
    });
  });

  it('names a status, a bot or a drawing that writes to the state', () => {
    const write = (state: Tug) => state.trace++;
    const fault = { kind: 'write outside step', path: 'state.trace' };
    const options = { length: 200 };
    expect(
      faultOf({ ...correct, status: (state) => (write(state), correct.status(state)) }),
    ).toMatchObject(fault);
    expect(
      faultOf(correct, { bot: { ...buttonMasher, input: (state) => write(state) & 1 } }),
    ).toMatchObject(fault);
    expect(faultOf({ ...tug, draw: (_, state) => write(state) }, { options })).toMatchObject(fault);
    expect(
      faultOf({ ...tug, feedback: (_, __, state) => write(state) }, { options }),
    ).toMatchObject(fault);
  });

  it('names a bot with a plan outside its memory, a bad input and a shape at NaN', () => {
    let plan = 0;
    expect(faultOf(correct, { bot: { ...buttonMasher, input: () => plan++ } })).toMatchObject({
      kind: 'hidden state',
      path: 'input',
    });
    expect(faultOf(correct, { bot: { ...buttonMasher, input: () => -1 } }).kind).toBe('bad input');
    expect(faultOf(withFault((_, inputs) => (inputs as number[]).fill(0))).kind).toBe('bad input');
    const draw: typeof tug.draw = (painter) => painter.circle(NaN, 0, 1, { color: '#ffffff' });
    expect(faultOf({ ...tug, draw }, { ticks: 5 }).message).toContain('circle(NaN, 0, 1)');
  });

  it('checks a large state in parts, with no tick left out', () => {
    const init = (seed: number) => ({ ...correct.init(seed), ballast: 'x'.repeat(1_000_000) });
    expect(checkGame({ ...correct, init }, { seeds: [1] })).toMatchObject({ ok: true, ticks: 200 });
    const late = atTick50((state, _, emit) => emit?.(state.trace++));
    expect(faultOf({ ...late, init })).toMatchObject({ kind: 'emit changes the game', tick: 50 });
  });
});
