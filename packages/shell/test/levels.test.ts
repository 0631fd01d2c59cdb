import { defineLevels } from '@arcade/loop/cartridge';
import { describe, expect, it } from 'vitest';
import { checkProgress, commandForKey, createRound, decodeProgress } from '../src/index.ts';
import { checkResult, decodeScores, encodeProgress, encodeScores } from '../src/index.ts';
import { exportedProgress, levelCommands, levelStates, levelToPlay } from '../src/index.ts';
import { describeRules, progressOf, resultOf, withProgress, withResult } from '../src/index.ts';
import { race, raceFor, run } from './race.ts';

const LENGTHS = { a: 3, b: 4, c: 5, x: 6 };
const world = (names: string, lengths = LENGTHS) =>
  raceFor('world', 1, {
    ranking: race.ranking,
    hints: true,
    levels: defineLevels([...names]),
    game: ({ level }) => race.create({ goal: lengths[level] }),
  });
const abc = world('abc');

/** Waits for some ticks, and then runs to the goal. */
function finish(cartridge, options, wait = 0, config = {}) {
  const round = createRound(cartridge, { options, seed: 1, ...config });
  round.play();
  run(round, wait);
  round.latches[0].press(1, 'key');
  run(round, 100);
  return round;
}
const win = (progress, level, wait = 0, cartridge = abc) =>
  withProgress(progress, progressOf(finish(cartridge, { level }, wait)), cartridge);
/** A capital is won, a small letter is open, and a dot is locked. */
const menu = (cartridge, progress) =>
  levelStates(cartridge, progress)
    .map(({ name, open, won }) => (won ? name.toUpperCase() : open ? name : '.'))
    .join('');
const drain = (work) => {
  for (let step; ;) if ((step = work.next()).done) return step.value;
};

it('names a level in a lobby by its title', () => {
  const title = { en: 'Ice cave', es: 'Cueva de hielo' };
  const levels = defineLevels(['meadow', { name: 'cave_2', title }]);
  const cartridge = raceFor('world', 1, { levels, game: () => race.create() });
  expect(describeRules(cartridge, cartridge.create({ level: 'cave_2' }))).toEqual([
    { label: { en: 'Level', es: 'Nivel' }, value: title },
  ]);
});

it('finds a level however its accent was typed', () => {
  const { levels } = raceFor('world', 1, { levels: defineLevels(['a', 'cai\u0301da']) });
  expect(levels.find('Ca\u00edda')).toBe(levels.list[1]);
});

describe('progress', () => {
  it('opens one level after another, and begins with the first that is not won', () => {
    expect([menu(abc, []), levelToPlay(abc, []).name]).toEqual(['a..', 'a']);
    const progress = win([], 'a');
    expect([menu(abc, progress), levelToPlay(abc, progress).name]).toEqual(['Ab.', 'b']);
  });

  it.each([
    ['axbc', 'Axb.'],
    ['xabc', 'xAb.'],
    ['bc', 'b.'],
    ['cba', 'cbA'],
    ['ca', 'cA'],
  ])('takes nothing from a player when the levels become %s', (names, shown) => {
    expect(menu(world(names), win([], 'a'))).toBe(shown);
  });

  it('keeps the result of a removed level for its return', () => {
    const progress = win(win([], 'a'), 'b', 0, world('bc'));
    expect(levelStates(abc, progress).map(({ best }) => best?.value)).toEqual([3, 4, undefined]);
  });

  it('keeps the best result of each level', () => {
    const progress = [5, 2, 9].reduce((all, wait) => win(all, 'b', wait), []);
    expect(levelStates(abc, progress)[1].best).toMatchObject({ level: 'b', value: 6 });
  });

  it('gives up a best result of a level that has become longer', () => {
    const longer = world('abc', { ...LENGTHS, a: 8 });
    expect(levelStates(longer, win(win([], 'a'), 'a', 0, longer))[0].best.value).toBe(8);
  });

  it('counts a win with other rules but not its time, and no win of a bot', () => {
    expect(progressOf(finish(abc, { level: 'c', goal: 2 }))).toEqual([
      { id: 'world', level: 'c', won: true, best: undefined },
    ]);
    expect(progressOf(finish(abc, { level: 'c' }, 0, { bots: true }))).toEqual([]);
  });

  it("keeps a level's result out of the game's ten best, also in an import", () => {
    const result = resultOf(finish(abc, { level: 'b' }));
    expect(withResult([], result, abc)).toEqual([]);
    expect(drain(checkResult(result, abc))).toBe(true);
    expect(drain(checkResult({ ...result, level: undefined }, abc))).toBe(false);
  });

  it("shows the game's old records under the preset that changes nothing", () => {
    const presets = [
      { name: 'short', options: { goal: 2 } },
      { name: 'usual', open: true, options: {} },
    ];
    const cartridge = raceFor('race', 1, { ranking: race.ranking, levels: defineLevels(presets) });
    const records = [resultOf(finish(race, {}))];
    const bests = levelStates(cartridge, [], records).map(({ best }) => best?.value);
    expect([bests, levelToPlay(cartridge, [])]).toEqual([[undefined, 10], undefined]);
    expect(finish(cartridge, { goal: 2 }).unrankedReason).toBeUndefined();
    expect(finish(cartridge, { goal: 3 }).unrankedReason).toBe('options');
  });

  it('goes with an export, whose false results an import drops', () => {
    const progress = win(win([], 'a'), 'b');
    const text = `\ufeff${encodeScores([], undefined, encodeProgress(progress))}`;
    expect([decodeScores(text), exportedProgress(text)]).toEqual([[], progress]);
    expect(exportedProgress(encodeScores([]))).toEqual([]);
    const [a, b] = progress;
    const check = (entry) => drain(checkProgress(entry, abc));
    expect(check(a)).toBe(a);
    expect(check({ ...a, best: { ...a.best, value: 1 } })).toEqual({ ...a, best: undefined });
    expect(check({ ...a, best: b.best }).best).toBeUndefined();
    expect(check({ ...a, level: 'gone' })).toBeUndefined();
  });

  it('is refused from a newer release', () => {
    const newer = encodeProgress([]).replace('"version":1', '"version":2');
    expect(() => decodeProgress(newer)).toThrow('newer Arcade');
  });
});

it('offers the next level after a win, but not after the last', () => {
  const played = [];
  const host = { showLevels() {}, playLevel: ({ name }) => played.push(name) };
  for (const level of 'abc') {
    commandForKey(levelCommands(finish(abc, { level }), host), 'Enter')?.run();
  }
  expect(played).toEqual(['b', 'c']);
});
