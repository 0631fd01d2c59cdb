import { describe, expect, it } from 'vitest';
import { button, defineCartridge, defineLevels, defineRules } from '../../src/cartridge/index.ts';
import { flag, integer } from '../../src/options/index.ts';
import { anyGame, createRecorder, replayIdentity, verifyReplay } from '../../src/replay/index.ts';

const controls = { run: button() };
const track = (length) =>
  defineRules({
    controls,
    init: () => ({ x: 0 }),
    step: (state) => void state.x++,
    outcome: ({ x }) => (x >= length ? 'won' : null),
  });
const [MEADOW, CAVE, PEAK] = [
  { name: 'meadow', length: 3 },
  { name: 'ice_cave', length: 5 },
  { name: 'peak', title: { en: 'Summit', es: 'Cima' }, length: 8 },
];
const withLevels = (entries) =>
  defineCartridge({
    id: 'run',
    controls,
    options: { wind: flag(false) },
    levels: defineLevels(entries),
    game: ({ level }) => track(level.length),
  });
const run = withLevels([MEADOW, CAVE, PEAK]);
const withPresets = (presets) =>
  defineCartridge({
    id: 'dash',
    controls,
    options: { length: integer(4, { min: 1, max: 9 }), wind: flag(false) },
    levels: defineLevels(presets),
    game: ({ length }) => track(length),
  });
const dash = withPresets([
  { name: 'short', options: { length: 2 } },
  { name: 'usual', options: {} },
]);

function replayOf(cartridge, options) {
  const game = cartridge.create(options);
  const state = game.init(1);
  const recorder = createRecorder(game, 1);
  while (!game.isOver(state)) {
    game.step(state, [0]);
    recorder.record([0]);
  }
  return recorder.replay(state);
}

describe('levels', () => {
  it('hands the chosen entry to the rules and to the drawing, and the first by default', () => {
    expect(replayOf(run, { level: ' ICE_cave' }).ticks).toBe(5);
    expect(run.create({ level: 'peak' }).level).toBe(PEAK);
    expect(run.create().level).toBe(MEADOW);
    expect(run.levels.list.map(({ title, open }) => [title, open])).toEqual([
      ['Meadow', true],
      ['Ice cave', false],
      [PEAK.title, false],
    ]);
  });

  it('keeps the replays of the first level when the levels are reordered', () => {
    const replay = replayOf(run);
    const reordered = withLevels([PEAK, MEADOW]);
    expect(verifyReplay(replay, [reordered])).toMatchObject({ standard: true, level: 'meadow' });
    expect(replayIdentity(replay, [reordered])).toBe(replayIdentity(replay, [run]));
  });

  it('plays a replay from before the levels on the first of them', () => {
    const replay = { ...replayOf(run), options: {} };
    expect(verifyReplay(replay, [run])).toMatchObject({ standard: true, level: 'meadow' });
  });

  it('names a level that was removed', () => {
    expect(verifyReplay(replayOf(run, { level: 'peak' }), [withLevels([MEADOW])])).toMatchObject({
      reason: 'bad options',
      message: expect.stringContaining('names no level: "peak"'),
    });
  });

  it('verifies any level or a required one, but no other options', () => {
    const replay = replayOf(run, { level: 'peak' });
    expect(verifyReplay(replay, [run], { level: 'peak' }).valid).toBe(true);
    expect(verifyReplay(replay, [run], { level: 'meadow' }).message).toContain('must be "meadow"');
    expect(verifyReplay(replay, [run], { options: { level: 'meadow' } }).valid).toBe(false);
    const windy = replayOf(run, { level: 'peak', wind: true });
    expect(verifyReplay(windy, [run]).reason).toBe('not as demanded');
    expect(verifyReplay(windy, [run], anyGame)).toMatchObject({ standard: false, level: 'peak' });
  });

  it('accepts a preset only from a caller who asks for levels', () => {
    const replay = replayOf(dash, dash.levels.find('short').options);
    expect(replay.options).toEqual({ length: 2 });
    expect(verifyReplay(replay, [dash]).reason).toBe('not as demanded');
    expect(verifyReplay(replay, [dash], anyGame).standard).toBe(false);
    const any = { level: 'any' };
    expect(verifyReplay(replay, [dash], any)).toMatchObject({ standard: true, level: 'short' });
    expect(verifyReplay(replayOf(dash), [dash])).toMatchObject({ standard: true, level: 'usual' });
    expect(verifyReplay(replayOf(dash, { length: 3 }), [dash], any).valid).toBe(false);
    expect(verifyReplay(replayOf(dash, { length: 2, wind: true }), [dash], any).valid).toBe(false);
  });

  it('finds a level by its name, its title or its number', () => {
    for (const typed of ['PEAK', 'summit', 'Cima', '3']) {
      expect(run.levels.find(typed).name).toBe('peak');
    }
    expect(() => run.levels.find('peek')).toThrow('run has no level "peek". Did you mean "peak"?');
  });

  it.each([
    [() => defineLevels([]), '1 to 999 levels'],
    [() => defineLevels(['a', { title: 'B' }]), 'Level 2 needs a "name"'],
    [() => defineLevels(['Any']), 'other than "any"'],
    [() => defineLevels(['cave', 'Cave']), 'Two levels are named "Cave"'],
    [() => defineLevels(['a', { name: 'b', options: {} }]), 'for all levels or for none'],
    [() => withPresets([{ name: 'a', options: { lenght: 1 } }]), 'Did you mean "length"?'],
    [() => withPresets(['a', 'b'].map((name) => ({ name, options: {} }))), 'of an earlier one'],
    [() => defineCartridge({ id: 'x', controls, game: track, levels: ['a'] }), 'defineLevels'],
  ])('refuses a list that cannot work (%#)', (define, message) => {
    expect(define).toThrow(message);
  });
});
