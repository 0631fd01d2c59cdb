import { createRecorder, encodeReplay, verifyReplay } from '@arcade/loop/replay';
import { checkGame } from '@arcade/loop/testing';
import { describe, expect, it } from 'vitest';
import { findRoute } from './find-route.ts';
import { loadPlatformer } from './platformer.ts';

const cartridge = await loadPlatformer();
const levels = cartridge.levels.entries;

describe('the level', () => {
  it.each(levels)('$name can be won with no fall, and its replay is verified', (level) => {
    const game = cartridge.create({ level: level.name });
    const state = game.init(0);
    const recorder = createRecorder(game, 0);
    function play(input) {
      game.step(state, [input]);
      recorder.record([input]);
    }
    for (const target of [...level.lanterns, level.beacon]) {
      const isLit = ({ lit, cheering }) => lit.includes(target.id) || cheering !== null;
      const route = findRoute(
        game,
        state,
        target,
        (each) => isLit(each) && each.hero.ticksInAir === 0,
      );
      expect(route, `the way to x = ${target.x}`).toBeDefined();
      route.forEach(play);
    }
    while (!game.isOver(state)) play(game.input({}));
    expect(verifyReplay(encodeReplay(recorder.replay(state)), [cartridge])).toMatchObject({
      valid: true,
      status: { outcomes: ['won'] },
    });
  });

  it('with rafts and beetles keeps the contract, so that replays and ghosts work', () => {
    const config = { options: { level: 'dawn_lake' }, ticks: 600, seeds: [1] };
    expect(checkGame(cartridge, config).faults).toEqual([]);
  });
});

describe('the fox', () => {
  const game = cartridge.create({ level: 'meadow' });
  const [RIGHT, JUMP] = [{ move: { x: 1, y: 0 } }, { jump: true }];

  /** The hero after each of some ticks with these controls held. */
  function hold(state, controls, ticks) {
    return Array.from({ length: ticks }, () => {
      game.step(state, [game.input(controls)]);
      return { ...state.hero };
    });
  }

  function tilesJumped(heldTicks) {
    const state = game.init(0);
    const floor = state.hero.y;
    const flight = [...hold(state, JUMP, heldTicks), ...hold(state, {}, 40)];
    return (floor - Math.min(...flight.map(({ y }) => y))) / 16;
  }

  it('jumps over three tiles but not four with Jump held, and about one with a tap', () => {
    expect(tilesJumped(30)).toBeGreaterThan(3.2);
    expect(tilesJumped(30)).toBeLessThan(4);
    expect(tilesJumped(1)).toBeGreaterThan(1);
    expect(tilesJumped(1)).toBeLessThan(1.6);
  });

  it.each([
    [4, true],
    [9, false],
  ])('a jump %i ticks after an edge works: %s', (late, works) => {
    const state = game.init(0);
    // This is the bank before the first water.
    Object.assign(state.hero, { x: 30 * 16, y: 11 * 16 });
    while (hold(state, RIGHT, 1)[0].ticksInAir < late);
    expect(hold(state, JUMP, 1)[0].vy < 0).toBe(works);
  });

  it.each([
    [4, true],
    [12, false],
  ])('a jump %i ticks before the landing works: %s', (early, works) => {
    const falling = () => {
      const state = game.init(0);
      Object.assign(state.hero, { y: state.hero.y - 80, ticksInAir: 30 });
      return state;
    };
    const landing = hold(falling(), {}, 60).findIndex(({ ticksInAir }) => ticksInAir === 0);
    const state = falling();
    hold(state, {}, landing - early);
    expect(hold(state, JUMP, 20).some(({ vy }) => vy < 0)).toBe(works);
  });

  it('comes back from the water at the last lantern, and keeps its fireflies', () => {
    const state = game.init(0);
    hold(state, RIGHT, 80);
    const lantern = game.level.lanterns[0];
    Object.assign(state.hero, { x: lantern.x, y: lantern.y });
    hold(state, {}, 1);
    Object.assign(state.hero, { x: 32 * 16, y: 13 * 16 });
    expect(hold(state, {}, 60).at(-1)).toMatchObject({ x: lantern.x, y: lantern.y });
    expect(game.status(state).scores).toEqual([2]);
  });
});
