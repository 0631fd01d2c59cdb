import { button, defineCartridge, defineRules, pointer, stick } from '@arcade/loop/cartridge';
import { integer } from '@arcade/loop/options';
import { anyGame, verifyReplay } from '@arcade/loop/replay';
import {
  bindKeys,
  createRound,
  createViewer,
  legendRows,
  pointInGame,
  rebind,
  saveOf,
  say,
} from '@arcade/shell';
import { describe, expect, it } from 'vitest';
import { raceFor, run } from './race.ts';

const size = { x: -50, width: 100, height: 80 };

function listed(controls) {
  const game = () => defineRules({ controls, init: () => ({}), step() {} });
  const cartridge = defineCartridge({ id: 'demo', controls, game });
  return cartridge.controls(cartridge.create());
}

function legend(bindings, player = 0) {
  const rows = legendRows(bindings).filter((row) => row.player === player);
  return rows.map(
    ({ label, keys }) => `${say(label, 'en')} ${keys.join().replace(/Key|Arrow/g, '')}`,
  );
}

describe('the keys of named controls', () => {
  const twinSticks = listed({
    move: stick(),
    aim: stick(),
    fire: button({ keys: ['KeyJ'] }),
    useItem: button(),
    cursor: pointer({ wheel: 'Zoom' }),
  });

  it('are the arrows, W A S D, those that the game asks for, and Space', () => {
    expect(legend(bindKeys(twinSticks, 1))).toEqual([
      'Move Up,Left,Down,Right',
      'Aim W,A,S,D',
      'Fire J',
      'Use item Space',
      'Cursor primary',
      'Zoom wheel',
    ]);
  });

  it('give each of two people whole sticks', () => {
    const bindings = bindKeys(twinSticks, 2);
    expect(legend(bindings, 0).slice(0, 2)).toEqual(['Move W,A,S,D', 'Aim T,F,G,H']);
    expect(legend(bindings, 1).slice(0, 2)).toEqual(['Move Up,Left,Down,Right', 'Aim I,J,K,L']);
  });

  it.each([1, 2])('are all different for 16 buttons and two sticks of %i people', (people) => {
    const buttons = Object.fromEntries([...'abcdefghijklmnop'].map((name) => [name, button()]));
    const bindings = bindKeys(listed({ move: stick(), aim: stick(), ...buttons }), people);
    const keys = bindings.flatMap((binding) => binding.keys);
    expect(bindings.filter((binding) => binding.keys.length === 0)).toEqual([]);
    expect(new Set(keys).size).toBe(keys.length);
  });

  it("go to the game's own control, or else the first, if two games have chosen one key", () => {
    const controls = listed({ action: button(), turn: button({ role: 'turn' }), bomb: button() });
    const holder = (alone) =>
      bindKeys(controls, 1, { alone }).find(({ keys }) => keys.includes('KeyJ')).control.id;
    const roles = { action: ['KeyJ'], turn: ['KeyJ'] };
    expect([holder(roles), holder({ ...roles, 'demo.bomb': ['KeyJ'] })]).toEqual([
      'action',
      'demo.bomb',
    ]);
  });

  it('can be changed for one game, and a click can get a key', () => {
    let keymaps = {};
    for (const [id, key] of [
      ['demo.fire', 'KeyF'],
      ['demo.cursor.primary', 'KeyC'],
    ]) {
      const bindings = bindKeys(twinSticks, 1, keymaps);
      keymaps = rebind(
        keymaps,
        bindings,
        bindings.find(({ control }) => control.id === id),
        key,
      );
    }
    expect(keymaps).toEqual({ alone: { 'demo.fire': ['KeyF'], 'demo.cursor.primary': ['KeyC'] } });
    expect(legend(bindKeys(twinSticks, 1, keymaps))).toEqual(
      expect.arrayContaining(['Fire F', 'Cursor primary,C']),
    );
  });
});

describe('people at one screen', () => {
  const controls = { cursor: pointer() };
  const clicks = defineCartridge({
    id: 'clicks',
    options: { players: integer(2, { min: 2, max: 4 }) },
    controls,
    game: ({ players }) =>
      defineRules({
        controls,
        players,
        init: () => ({ turn: 0, log: [] }),
        step(state, all) {
          all.forEach(({ cursor: { x, primary } }, player) => {
            if (primary.released) state.log.push(`${player} up`);
            if (!primary.pressed) return;
            state.log.push(`${player} at ${Math.floor(x)}`);
            state.turn = (player + 1) % players;
          });
        },
      }),
    turn: (state) => state.turn,
  });

  it('share one mouse in a game of turns, and a click is never split between two', () => {
    const round = createRound(clicks);
    const [latch] = round.latches;
    round.play();
    for (const across of [-3, 0.5, 7]) {
      pointInGame(latch, size, across, 0);
      latch.press(clicks.controls(round.game)[0].button, 'mouse');
      run(round, 3);
      latch.release('mouse');
    }
    run(round, 1);
    expect(round.state.log).toEqual(['0 at -50', '0 up', '1 at 0', '1 up', '0 at 49', '0 up']);
  });

  it('get more seats from the option "players", until the game starts', () => {
    const round = createRound(clicks);
    round.setPeople(9);
    expect([round.game.players, round.latches.length, round.unrankedReason]).toEqual([
      4,
      4,
      'options',
    ]);
    round.setPeople(1);
    expect([round.game.players, round.unrankedReason]).toEqual([2, undefined]);
    round.setPeople(3);
    round.play();
    round.setPeople(4);
    run(round, 2);
    expect(verifyReplay(round.replay(), [clicks], anyGame).status.scores).toHaveLength(3);
  });

  it('keep their seats in a saved game that had no bot', () => {
    const three = raceFor('race-three', 3);
    const round = createRound(three, { people: 3 });
    round.play();
    run(round, 2);
    const save = { ...saveOf(round, 1), unrankedReason: undefined };
    expect(createViewer(round.replay(), [three]).takeOver(save).latches).toHaveLength(3);
  });

  it('take over from a bot during play, while the first keeps what they hold', () => {
    const round = createRound(raceFor('race-three', 3));
    round.play();
    round.latches[0].press(1, 'key');
    run(round, 2);
    round.setPeople(2);
    run(round, 3);
    expect(round.state.at).toEqual([5, 2, 5]);
  });
});
