import { clone } from '../clone.ts';
import { Finding } from './fault.ts';
import { createMonkey } from './monkey.ts';
import { difference } from './tree.ts';
import { mustRepeat, type Frame, type Trial } from './trial.ts';

/** Another way to play the first run, which must give the same state in every frame. */
export type Rerun = (frame: Frame) => void;

/** Every so many ticks a rollback is this deep, and its snapshot goes through JSON text. */
const DEEP_ROLLBACK = 8;

/** In the order in which their findings explain each other. */
export function createReruns(trial: Trial, start: unknown): Rerun[] {
  return [sameSeed(trial, start), rollingBack(trial, start), listening(trial)];
}

function sameSeed(trial: Trial, start: unknown): Rerun {
  const { game, seed, settings } = trial;
  const how = 'in a second game with the same seed and inputs';
  let state: unknown;
  return ({ tick, inputs, after, status }) => {
    if (tick === 1) {
      trial.tick = 0;
      state = game.init(seed, settings);
      mustRepeat(how, start, state);
      trial.tick = 1;
    }
    game.step(state, inputs);
    mustRepeat(how, after, state);
    mustRepeat(how, status, game.status(state), 'status');
  };
}

/** Before every tick, plays on with wrong inputs and then goes back, as a peer does. */
function rollingBack({ game, seed }: Trial, start: unknown): Rerun {
  const guess = createMonkey(seed, 'guesses');
  let state = clone(start);
  return ({ tick, inputs, after, status }) => {
    const isDeep = tick % DEEP_ROLLBACK === 0;
    const saved: unknown = isDeep ? JSON.parse(JSON.stringify(state)) : clone(state);
    for (let left = isDeep ? DEEP_ROLLBACK : 1; left > 0; left--)
      game.step(state, inputs.map(guess));
    state = saved;
    game.step(state, inputs);
    mustRepeat('after a rollback', after, state);
    mustRepeat('after a rollback', status, game.status(state), 'status');
  };
}

function listening(trial: Trial): Rerun {
  const { game, traps, show } = trial;
  function play({ before, inputs }: Frame, events?: unknown[]): unknown {
    const state = clone(before);
    game.step(state, inputs, events && ((event) => events.push(event)));
    return state;
  }
  return (frame) => {
    const events: unknown[] = [];
    const state = traps.watch('step', () => play(frame, events));
    const found = difference(frame.after, state);
    if (found) {
      mustRepeat('when the tick was played again', frame.after, play(frame));
      throw new Finding(
        'emit changes the game',
        found.path,
        `it is ${found.one} with no listener, but ${found.other} with one. Nothing inside emit?.(…) runs when nobody listens, so make the change before it.`,
      );
    }
    if (events.length > 0) {
      // A peer tells a repeated event from a new one by its JSON.
      const repeated: unknown[] = [];
      const asJson = (list: unknown[]): unknown => JSON.parse(JSON.stringify(list));
      const first = asJson(events);
      play(frame, repeated);
      mustRepeat('when the tick was played again', first, asJson(repeated), 'events');
    }
    show?.(state, frame.tick, events);
  };
}
