import { cartridges } from '@arcade/games';
import { createRandom, randomInt } from '@arcade/loop';
import { defineCartridge } from '@arcade/loop/cartridge';
import { Key } from '@arcade/tetris-core';
import { describe, expect, it } from 'vitest';
import { isCopy } from '../src/verify/copies.ts';
import { inputHash, resultHash } from '../src/verify/hashes.ts';
import { play } from './games.ts';

const cartridgeOf = (id) => cartridges.find((each) => each.id === id);
const tetris = cartridgeOf('tetris');
const { left: LEFT, right: RIGHT, hardDrop: DROP } = Key;

/** What a server would say of the second game. */
const isRefused = (earlier, later, cartridge) =>
  (resultHash(earlier) === resultHash(later) || inputHash(earlier) === inputHash(later)) &&
  isCopy(later, earlier, [cartridge]);

const resultOf = ({ ticks, scores }) => [ticks, scores];

/** The input of each tick. */
const inputsOf = ({ inputs: [runs] }) =>
  runs.flatMap((input, at) => (at % 2 ? [] : Array(runs[at + 1]).fill(input)));

/** The bot plays for a while, and then lets the game end. */
function botGame(cartridge, ticks, botSeed = 1) {
  const bot = cartridge.bot(cartridge.create(), 'human');
  const memory = bot.init(botSeed);
  return play(cartridge, (tick, state) => (tick < ticks ? bot.input(state, memory, 0) : 0));
}

describe('a copy is found', () => {
  it('that was played before an edit of a map', () => {
    const assets = { digest: 2, digestOf: (state) => JSON.stringify(state).length };
    const edited = { ...tetris, assets, create: () => ({ ...tetris.create(), assets }) };
    const drops = (tick) => (tick % 30 === 29 ? DROP : 0);
    const copy = play(tetris, (tick) => drops(tick) | (tick === 3 ? 512 : 0));
    expect(isRefused(play(tetris, drops), { ...copy, assets: [1, 0] }, edited)).toBe(true);
  });

  it.each(['tetris', 'tetris-marathon', 'breakout', 'pong', 'snake', 'asteroids', 'pinball'])(
    'of %s, with a button that does nothing pressed at random',
    (id) => {
      const cartridge = cartridgeOf(id);
      const original = botGame(cartridge, 3000);
      const inputs = inputsOf(original);
      const copies = [2, 3, 500].map((rarity) => {
        const random = createRandom(rarity);
        return play(cartridge, (tick) => inputs[tick] | (randomInt(random, rarity) ? 0 : 512));
      });
      for (const copy of copies) {
        expect(resultOf(copy)).toEqual(resultOf(original));
        for (const other of [original, ...copies]) {
          expect([isRefused(other, copy, cartridge), isRefused(copy, other, cartridge)]).toEqual([
            true,
            true,
          ]);
        }
      }
    },
  );

  it.each([
    ['with no presses', () => 0],
    ['of a few drops', (tick) => (tick % 30 === 29 ? DROP : 0)],
  ])('of a game %s, among 99 with a left and a right that cancel', (_, inputAt) => {
    const original = play(tetris, inputAt);
    const copies = Array.from({ length: 99 }, (_, at) => {
      const left = 30 * (at % 5) + 1 + Math.floor(at / 5);
      const extra = { [left]: LEFT, [left + 2 + (at % 3)]: RIGHT };
      return play(tetris, (tick) => inputAt(tick) | (extra[tick] ?? 0));
    });
    for (const copy of copies) expect(resultOf(copy)).toEqual(resultOf(original));
    expect(copies.filter((copy) => !isRefused(original, copy, tetris))).toEqual([]);
    expect(copies.filter((copy) => !isRefused(copies[50], copy, tetris))).toEqual([]);
  });

  it('in which every piece steps aside for half of its fall', () => {
    const drops = (tick) => (tick % 30 === 29 ? DROP : 0);
    const aside = (tick) => ({ 2: LEFT, 17: RIGHT })[tick % 30] ?? 0;
    const [original, copy] = [drops, (tick) => drops(tick) | aside(tick)].map((each) =>
      play(tetris, each),
    );
    expect(resultOf(copy)).toEqual(resultOf(original));
    expect(isRefused(original, copy, tetris)).toBe(true);
  });

  it('with a pause put in, or with a better ending', () => {
    const original = botGame(tetris, 6000);
    const inputs = inputsOf(original);
    const paused = play(tetris, (tick) => inputs[tick - 1] ?? 0);
    const improved = play(tetris, (tick) => (tick < 6000 ? inputs[tick] : tick % 2 ? DROP : 0));
    expect(improved.scores[0]).toBeGreaterThan(original.scores[0]);
    expect([paused, improved].map((copy) => isRefused(original, copy, tetris))).toEqual([
      true,
      true,
    ]);
  });
});

describe('two honest games of one seed both count', () => {
  it('if they drop in the same ticks, but stack in different places', () => {
    const [middle, left, right] = [0, LEFT, RIGHT].map((side) =>
      play(tetris, (tick) => ({ 3: side, 5: side, 7: side, 9: side, 29: DROP })[tick % 30] ?? 0),
    );
    expect([isCopy(left, middle, [tetris]), isCopy(right, left, [tetris])]).toEqual([false, false]);
  });

  // Its score is the distance, and nearly all crash into the first pipe that is too narrow.
  const flappy = defineCartridge({
    id: 'flappy',
    controls: [{ button: 1, role: 'action' }],
    game: () => ({
      init: () => ({ tick: 0, y: 0, vy: 0, held: 0, over: false }),
      step(state, [input]) {
        state.vy = input & ~state.held ? -4 : state.vy + 0.25;
        state.y += state.vy;
        state.held = input;
        const isAtPipe = ++state.tick % 90 > 70;
        state.over = Math.abs(state.y) > (isAtPipe ? 45 : 150) || state.tick >= 900;
      },
      isOver: ({ over }) => over,
      status: ({ tick, over }) => ({ over, scores: [tick], outcomes: [null], stats: {} }),
    }),
  });

  it('among 60 people who all reach the same result in a game of one button', () => {
    const people = Array.from({ length: 60 }, (_, person) => {
      const random = createRandom(person);
      return play(flappy, (_, { y, vy }) => Number(vy > 0 && y > 10 + randomInt(random, 25)));
    });
    expect(new Set(people.map(resultHash)).size).toBe(1);
    const refused = people.filter((game, at) =>
      people.slice(0, Math.min(at, 16)).some((earlier) => isRefused(earlier, game, flappy)),
    );
    expect(refused.length).toBe(0);
  });
});
