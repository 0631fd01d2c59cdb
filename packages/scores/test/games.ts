import type { Cartridge } from '@arcade/loop/cartridge';
import { byTeamScore, byTime, defineCartridge, defineLevels } from '@arcade/loop/cartridge';
import { integer } from '@arcade/loop/options';
import { createRecorder, encodeReplay } from '@arcade/loop/replay';

const TICKS = 100;
export const [HANG, HOG, EXIT] = [2, 4, 8];

/** A point for each of 100 ticks in which button 1 is held. The other buttons do harm. */
function tally(id: string, more = {}, players = 1) {
  return defineCartridge({
    id,
    options: { bonus: integer(0, { min: 0, max: 9 }) },
    controls: [{ button: 1, role: 'action' }],
    game: ({ bonus }) => ({
      players,
      init: () => ({ tick: 0, points: bonus }),
      step(state, [input]) {
        while (input === HANG);
        for (const heap = []; input === HOG;) heap.push(new Array(100_000).fill(heap.length));
        if (input === EXIT) process.exit(1);
        state.tick++;
        state.points += input & 1;
      },
      isOver: ({ tick }) => tick >= TICKS,
      status: ({ tick, points }) => ({
        over: tick >= TICKS,
        scores: Array(players).fill(points),
        outcomes: Array(players).fill(null),
        stats: {},
      }),
    }),
    ...more,
  });
}

/** It ends with the first press, and button 1 wins. */
const race = defineCartridge({
  id: 'race',
  ranking: byTime,
  controls: [{ button: 1, role: 'action' }],
  game: () => ({
    init: () => ({ input: 0 }),
    step: (state, [input]) => void (state.input = input),
    isOver: ({ input }) => input !== 0,
    status: ({ input }) => ({
      over: input !== 0,
      scores: [0],
      outcomes: [input === 1 ? 'won' : 'lost'],
      stats: {},
    }),
  }),
});

/** Each test takes a tally of its own, and so an empty board. */
export const tallies = Array.from({ length: 30 }, (_, at) => tally(`tally-${at}`));
export const games = {
  race,
  duel: tally('duel', {}, 2),
  team: tally('team', { ranking: byTeamScore }, 2),
  world: tally('world', { levels: defineLevels(['meadow', 'Höhle 2']) }),
  presets: tally('presets', {
    levels: defineLevels([
      { name: 'easy', options: { bonus: 5 } },
      { name: 'usual', options: {} },
    ]),
  }),
  revised: tally('revised', { revision: 2 }),
};

/** A later release of `world`. */
export const renamedWorld = tally('world', { levels: defineLevels(['field']) });

/** Plays until the game is over, or for `ticks`. */
export function play(
  cartridge: Cartridge,
  inputAt: (tick: number, state) => number,
  { seed = 1, ticks = Infinity, options = {}, revision = undefined } = {},
) {
  const game = cartridge.create(options, revision);
  const state = game.init(seed);
  const recorder = createRecorder(game, seed);
  for (let tick = 0; tick < ticks && !game.isOver(state); tick++) {
    const inputs = Array(game.players).fill(inputAt(tick, state));
    game.step(state, inputs);
    recorder.record(inputs);
  }
  return recorder.replay(state);
}

let nextSeed = 1000;

/** The text of a game of tally with that score, by default with a seed of its own. */
export function scoring(cartridge: Cartridge, points: number, config = {}) {
  return encodeReplay(
    play(cartridge, (tick) => Number(tick < points), { seed: nextSeed++, ...config }),
  );
}

/** The text of a game of tally whose first tick does that harm. */
export function harmful(cartridge: Cartridge, input: number) {
  return encodeReplay({ ...play(cartridge, () => 0), inputs: [[input, TICKS]] });
}
