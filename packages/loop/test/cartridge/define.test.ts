import { byTime, defineCartridge, formatTime } from '@arcade/loop/cartridge';
import { integer } from '@arcade/loop/options';
import { expect, it } from 'vitest';

const definition = {
  id: 'dash-far',
  revision: 2,
  options: { goal: integer(10, { min: 1, max: 99 }) },
  settings: { das: integer(10, { min: 0, max: 60 }) },
  game: ({ goal }, revision) => ({
    init: (_seed, settings) => ({ goal, revision, settings }),
    step() {},
    isOver: () => false,
    status: () => ({ scores: [7], stats: { lives: 2, apples: 1 } }),
  }),
  size: { width: 1, height: 1 },
  controls: [],
  draw() {},
};
const dash = defineCartridge(definition);

it('names the game, and fills in options and settings', () => {
  const game = dash.create({ goal: 5 });
  expect(game).toMatchObject({ id: 'dash-far', revision: 2, players: 1, tickRate: 60 });
  expect(game.init(0)).toEqual({ goal: 5, revision: 2, settings: [{ das: 10 }] });
  expect(() => game.init(0, [{ das: -1 }])).toThrow('The setting "das" for dash-far must be');
});

it('keeps old revisions runnable, and refuses others', () => {
  expect(dash.create({}, 1).init(0).revision).toBe(1);
  expect(() => dash.create({}, 3)).toThrow('dash-far has no revision 3. Its newest is 2.');
});

it('makes a title, a family and a HUD', () => {
  expect(dash).toMatchObject({ title: 'Dash Far', family: 'dash', players: 1 });
  expect(dash.hud({}, { game: dash.create() })).toEqual([
    { label: { en: 'Score', es: 'Puntos' }, value: 7 },
    { label: { en: 'Lives', es: 'Vidas' }, value: 2 },
    { label: 'Apples', value: 1 },
  ]);
});

it('shows the clock of a game that is ranked by time, and its score once it has one', () => {
  const timed = defineCartridge({ ...definition, ranking: byTime });
  const valuesWith = (score) => {
    const game = { tickRate: 30, status: () => ({ scores: [score], stats: { lives: 2 } }) };
    return timed.hud({}, { game, tick: 45 }).map(({ label, value }) => `${label.en} ${value}`);
  };
  expect(valuesWith(0)).toEqual(['Time 0:01.50', 'Lives 2']);
  expect(valuesWith(7)).toEqual(['Time 0:01.50', 'Score 7', 'Lives 2']);
});

it('names what a definition lacks', () => {
  expect(() => defineCartridge({ ...definition, id: 'My Game' })).toThrow('not "My Game"');
  expect(() => defineCartridge({ id: 'bare', game() {}, draw() {} })).toThrow('has no "size"');
  expect(() => defineCartridge({ id: 'bare', game() {} })).toThrow('has no "controls"');
});

it('ranks by time only a game that was won', () => {
  expect(['won', 'lost'].map((end) => byTime.value({ outcomes: [end] }, 90))).toEqual([90, null]);
  expect([0, 59, 4035].map((ticks) => formatTime(ticks))).toEqual([
    '0:00.00',
    '0:00.98',
    '1:07.25',
  ]);
});
