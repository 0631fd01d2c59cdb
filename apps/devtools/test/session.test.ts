import { constant } from '@arcade/loop';
import { encodeReplay, verifyReplay, anyGame } from '@arcade/loop/replay';
import { encodeCrashReport } from '@arcade/shell';
import { describe, expect, it, vi } from 'vitest';
import { commandFor } from '../src/session/commands.ts';
import { heldControls } from '../src/session/lanes.ts';
import { DevSession } from '../src/session/session.ts';
import { Workspace } from '../src/session/workspace.ts';
import { toReplay, whyNoReplay } from '../src/timeline/to-replay.ts';
import { play, played, settle, setup, stateAt, walker } from './walker.ts';

const launch = { name: 'walker.ts', options: {}, settings: {}, looks: {} };
const crashAt = (tick) => (state) => {
  if (state.ticks === tick) throw new Error('Bang');
};

describe('a save', () => {
  it('goes on from the same state, and leaves the past as it was played', () => {
    const session = played(300);
    session.load(walker({ speed: 10 }));
    expect(play(session, 5)).toMatchObject({ ticks: 305, x: 350 });
    expect([150, 300, 301].map((tick) => stateAt(session, tick).x)).toEqual([150, 300, 310]);
  });

  it('carries over what init now makes differently, unless play has changed it', () => {
    const start = (gravity, x, tiles) =>
      walker({ init: () => ({ gravity, x, tiles: constant(tiles) }) });
    const session = played(10, start(1, 0, [0, 0]));
    session.load(start(2, 500, [0, 7]));
    expect(settle(session)).toMatchObject({ gravity: 2, x: 10, tiles: [0, 7] });
    expect(session.kept).toEqual([['x']]);
    expect(stateAt(session, 9)).toMatchObject({ gravity: 1, tiles: [0, 0] });
    expect(stateAt(session, 10)).toMatchObject({ gravity: 2, tiles: [0, 7] });
  });

  it.each([
    ['stays in the first level when another is put before it', {}, 'xabc', 'a', 10],
    ['stays in a level that is moved', { level: 'b' }, 'acb', 'b', 10],
    ['stays in a level that is renamed', { level: 'b' }, 'axc', 'x', 10],
    ['starts a new run if its level is removed', { level: 'b' }, 'ac', 'a', 0],
    ['starts a new run if its level was the last', { level: 'c' }, 'ab', 'a', 0],
  ])('%s', (_, options, levels, level, ticks) => {
    const session = new DevSession(walker({ levels: 'abc' }), { ...setup, options });
    play(session, 10);
    session.load(walker({ levels }));
    expect([session.version.game.level, settle(session).ticks]).toEqual([level, ticks]);
  });

  it('can replay the inputs, and names the tick at which the runs part', () => {
    const session = played(200);
    session.replaysOnChange = true;
    session.load(walker({ step: (state) => state.ticks > 130 && state.x++ }));
    expect(settle(session)).toMatchObject({ ticks: 200, x: 270 });
    expect(session.run.comparison.parting).toEqual({ tick: 131, path: ['x'], values: [131, 132] });
  });

  it('replays from the mark, if there is one', () => {
    const session = played(100);
    session.stretch.markStart(60);
    session.load(walker({ speed: 2 }));
    session.replay(session.markedStart);
    expect(settle(session).x).toBe(60 + 2 * 40);
    expect(session.run.comparison.parting.tick).toBe(61);
  });

  it('says so if the runs do not part', () => {
    const session = played(50);
    session.load(walker());
    session.replay(0);
    settle(session);
    expect(session.run.comparison).toMatchObject({ isDone: true, tick: 50, parting: undefined });
  });

  it('keeps the inputs that a shorter replay does not reach', () => {
    const session = played(100);
    session.replaysOnChange = true;
    session.load(walker({ isLost: ({ x }) => x >= 30 }));
    expect(settle(session).ticks).toBe(30);
    expect(session.run.comparison.parting).toEqual({ tick: 31 });
    session.load(walker());
    expect(stateAt(session, 100).x).toBe(100);
  });

  it('changes nothing if its init throws, and the game waits', () => {
    const workspace = new Workspace(launch);
    workspace.load(walker());
    const { session } = workspace;
    play(session, 20);
    workspace.load(walker({ init: () => null.x }));
    expect(workspace.loadError.error).toBeInstanceOf(TypeError);
    expect(play(session, 5).ticks).toBe(20);
    workspace.load(walker({ speed: 2 }));
    expect(play(session, 5).x).toBe(30);
  });

  it('drops a slider’s value when it changes that default', () => {
    const session = played(1);
    session.configure({ options: { bonus: 4 } });
    session.load(walker());
    expect(play(session, 1).x).toBe(1 + 5);
    session.load(walker({ usualBonus: 1 }));
    expect(play(session, 1).x).toBe(6 + 2);
  });
});

describe('a state that no longer fits', () => {
  const withFuel = walker({ init: () => ({ fuel: 100 }), step: (state) => state.fuel-- });

  it('waits, and can be replayed', () => {
    const session = played(40);
    session.load(withFuel);
    expect(session.misfit.misfit.reason).toBe('The running game has no state.fuel.');
    expect(play(session, 5).ticks).toBe(40);
    session.replay(0);
    expect(settle(session)).toMatchObject({ x: 40, fuel: 60 });
    expect(session.misfit).toBeUndefined();
  });

  it('can go on with the values of init', () => {
    const session = played(40);
    session.load(withFuel);
    session.goOnAnyway();
    expect(play(session, 5)).toMatchObject({ x: 45, fuel: 95 });
  });

  it('is also found in what was spawned during play, and is told from a plain bug', () => {
    const spawning = (bat, move) =>
      walker({
        init: () => ({ bats: [] }),
        step: (state) => (state.ticks === 5 ? state.bats.push(bat()) : state.bats.forEach(move)),
      });
    const session = played(
      20,
      spawning(
        () => ({ y: 0 }),
        (bat) => bat.y++,
      ),
    );
    session.load(
      spawning(
        () => ({ y: 0, vy: 2 }),
        (bat) => (bat.y += bat.vy),
      ),
    );
    expect(session.misfit.misfit.reason).toContain('state.bats[0].y');
    session.load(
      spawning(
        () => ({ y: 0 }),
        (bat) => bat.oops.y++,
      ),
    );
    expect(session.misfit).toBeUndefined();
    play(session, 1);
    expect(session.crash.tick).toBe(21);
  });
});

describe('the timeline', () => {
  it('steps both ways, with the state before, the inputs and the events of each tick', () => {
    const session = new DevSession(walker(), setup);
    play(session, 3, { held: false });
    play(session, 3);
    const { playhead, timeline } = session.run;
    session.stepBy(-2);
    settle(session);
    expect(playhead).toMatchObject({ tick: 4, previous: { x: 0 }, events: [{ type: 'start' }] });
    expect([3, 4].map((tick) => heldControls(timeline.history, tick))).toEqual([[], ['Go']]);
    session.stepBy(1);
    expect(settle(session).x).toBe(2);
    stateAt(session, 6);
    session.stepBy(1);
    expect([settle(session).ticks, session.mode]).toEqual([7, 'paused']);
  });

  it.each([0, 200])('counts each step that comes in the same frame as a seek to tick %i', (end) => {
    const session = played(end);
    stateAt(session, 0);
    session.seek(end);
    session.stepBy(1);
    session.stepBy(1);
    expect(settle(session).ticks).toBe(end + 2);
  });

  it('plays the recording up to the present, and then waits for a button', () => {
    const session = played(30);
    stateAt(session, 20);
    expect(play(session, 50, { held: false })).toMatchObject({ ticks: 30, x: 30 });
    session.players.latches[0].tap(1);
    session.update();
    expect([settle(session).x, session.mode]).toEqual([31, 'playing']);
  });

  it('plays on from the past under the newest rules', () => {
    const session = played(100);
    session.load(walker({ speed: 3 }));
    stateAt(session, 40);
    session.takeOver();
    expect(play(session, 10).x).toBe(70);
    expect(session.run.inputs.length).toBe(50);
  });

  it('loops a stretch, and plays it again after each save', () => {
    const session = played(100);
    session.stretch.markStart(20);
    session.stretch.markEnd(23);
    session.setLooping(true);
    const next = () => play(session, 1, { held: false }).x;
    expect(Array.from({ length: 6 }, next)).toEqual([21, 22, 23, 20, 21, 22]);
    session.load(walker({ speed: 5 }));
    expect(Array.from({ length: 5 }, next)).toEqual([25, 30, 35, 20, 25]);
  });

  it('plots a number over the whole past, and keeps the earlier run beside a replay', () => {
    const session = played(300);
    session.run.togglePlot(['x']);
    play(session, 2);
    const [plot] = session.run.plots;
    const ticks = [0, 119, 120, 300, 302];
    expect(ticks.map((tick) => plot.values.get(tick))).toEqual(ticks);
    session.load(walker({ speed: 2 }));
    session.replay(0);
    settle(session);
    expect([plot.values.get(250), plot.earlier.get(250)]).toEqual([500, 250]);
  });

  it('forgets the oldest rules past its limit, but none of the inputs', () => {
    const session = played(10, walker({ bytes: 10_000_000 }));
    for (let save = 0; save < 9; save++) {
      session.load(walker({ bytes: 10_000_000 }));
      play(session, 10);
    }
    expect(stateAt(session, 0).ticks).toBe(60);
    session.replay(0);
    expect(stateAt(session, 5).x).toBe(5);
    expect(stateAt(session, 100).x).toBe(100);
  });

  it('lets console.log print only for ticks that are watched', () => {
    const log = vi.spyOn(console, 'log').mockImplementation(() => {});
    const session = played(30, walker({ step: ({ ticks }) => console.log(ticks) }));
    stateAt(session, 20);
    const { length } = log.mock.calls;
    log.mockRestore();
    expect(length).toBe(30);
  });
});

describe('a replay of the run', () => {
  const verdictOf = (session, build) =>
    verifyReplay(encodeReplay(toReplay(session.run.timeline)), [build.cartridge], anyGame);

  it('is valid', () => {
    const build = walker();
    expect(verdictOf(played(25, build), build)).toMatchObject({ valid: true, ticks: 25 });
  });

  it('is refused after an edit of the state or the rules, until the run is replayed', () => {
    const session = played(25);
    session.edit({ path: ['x'], value: 1000 });
    expect(play(session, 5).x).toBe(1005);
    expect(() => toReplay(session.run.timeline)).toThrow('no replay');
    expect(whyNoReplay(session.run.timeline)).toBe('The state was edited at tick 25.');
    session.replay(0);
    const build = walker({ speed: 2 });
    settle(session);
    session.load(build);
    expect(() => toReplay(session.run.timeline)).toThrow('no replay');
    session.replay(0);
    settle(session);
    expect(verdictOf(session, build).status.scores).toEqual([60]);
  });

  it('is refused after an edit of the very first state, also after a save', () => {
    const session = new DevSession(walker(), setup);
    session.edit({ path: ['x'], value: 7 });
    session.load(walker({ speed: 2 }));
    expect(play(session, 1).x).toBe(9);
    expect(() => toReplay(session.run.timeline)).toThrow('no replay');
  });
});

describe('a crash', () => {
  it('stops before its tick, comes back from its replay, and ends with the repair', () => {
    const build = walker({ step: crashAt(150) });
    const session = played(200, build);
    expect(session.crash).toMatchObject({ tick: 150, error: { message: 'Bang' } });
    expect(settle(session)).toMatchObject({ ticks: 149, x: 149 });

    const other = new Workspace({
      ...launch,
      replay: encodeReplay(toReplay(session.run.timeline)),
    });
    other.load(build);
    expect(settle(other.session).x).toBe(149);
    expect(other.session.crash.tick).toBe(150);

    session.load(walker());
    expect(play(session, 3).x).toBe(152);
    expect(session.crash).toBeUndefined();
  });
});

it('opens the report of a crash in a bot at its tick', () => {
  const build = walker();
  const replay = toReplay(played(30, build).run.timeline);
  const broken = {
    ...build.cartridge,
    bot: () => ({ init() {}, input: (state) => crashAt(30)(state) ?? 0 }),
  };
  const report = encodeCrashReport({ replay, bots: { seats: [0], since: 0 } });
  const workspace = new Workspace({ ...launch, replay: report });
  workspace.load({ ...build, cartridge: broken });
  expect(settle(workspace.session).ticks).toBe(30);
  expect(workspace.session.crash.error.message).toBe('Bang');
});

it('names a fault of determinism at its tick, plays on, and forgets it after the repair', () => {
  const session = played(
    80,
    walker({ step: (state) => state.ticks === 70 && (state.x = Math.random()) }),
  );
  expect(session.run.timeline.fault).toMatchObject({
    kind: 'Math.random',
    tick: 70,
    path: 'state.x',
  });
  expect(session.run.tick).toBe(80);
  session.load(walker());
  play(session, 5);
  expect(session.run.timeline.fault).toBeUndefined();
});

it('names a state that holds itself, and can be repaired', () => {
  const workspace = new Workspace(launch);
  const circle = {};
  circle.self = circle;
  workspace.load(walker({ init: () => ({ circle }) }));
  expect(workspace.loadError.message).toContain('state.circle.self');

  const session = played(9, walker({ step: (state) => state.ticks === 5 && (state.me = state) }));
  expect(session.run.timeline.fault).toMatchObject({ kind: 'shared object', tick: 5 });
  session.load(walker());
  session.replay(0);
  expect(stateAt(session, 5).x).toBe(5);
});

it('leaves the game its own keys, unless Alt is held', () => {
  const press = (code, altKey = false) =>
    commandFor({ code, altKey, shiftKey: false }, new Set(['KeyL']));
  expect([press('KeyP'), press('KeyL'), press('KeyL', true)]).toEqual([
    'playOrPause',
    undefined,
    'loop',
  ]);
});
