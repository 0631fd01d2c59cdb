import { clone } from '../contract/state/clone.ts';
import { FaultError } from './fault.ts';
import { cloneLikeJson, findDifference } from './json-tree.ts';
import { createRandomInput } from './random-input.ts';
import { assertSame, type RecordedTick, type TestCase } from './test-case.ts';

/** Plays a tick of the reference run in another way, and throws unless the result is the same. */
export type Rerun = (recorded: RecordedTick) => void;

/** Once in this many ticks, a rollback is this deep and its snapshot is copied as JSON would. */
const DEEP_ROLLBACK_TICKS = 8;

/** The simplest rerun comes first, because its fault would also make the later ones fail. */
export function createReruns(testCase: TestCase, start: unknown): Rerun[] {
  return [
    rerunFromSeed(testCase, start),
    rerunWithRollbacks(testCase, start),
    rerunFromJson(testCase),
    rerunWithListener(testCase),
  ];
}

function rerunFromSeed(testCase: TestCase, start: unknown): Rerun {
  const { game, seed, settings } = testCase;
  const how = 'in a second game with the same seed and inputs';
  let state: unknown;
  return ({ tick, inputs, after, status }) => {
    if (tick === 1) {
      testCase.enterTick(0);
      state = game.init(seed, settings);
      assertSame(how, start, state);
      testCase.enterTick(1);
    }
    game.step(state, inputs);
    assertSame(how, after, state);
    assertSame(how, status, game.status(state), 'status');
  };
}

/** Before every tick, this plays wrong inputs and then rolls back, as a peer does. */
function rerunWithRollbacks({ game, seed }: TestCase, start: unknown): Rerun {
  const misprediction = createRandomInput(seed, 'guesses', game);
  let state = clone(start);
  return ({ tick, inputs, after, status }) => {
    const isDeep = tick % DEEP_ROLLBACK_TICKS === 0;
    const saved = isDeep ? cloneLikeJson(state) : clone(state);
    for (let left = isDeep ? DEEP_ROLLBACK_TICKS : 1; left > 0; left--)
      game.step(state, inputs.map(misprediction));
    state = saved;
    game.step(state, inputs);
    assertSame('after a rollback', after, state);
    assertSame('after a rollback', status, game.status(state), 'status');
  };
}

/** JSON text also copies the constant data. That may be large, so only ticks 1, 2, 4, 8… do it. */
function rerunFromJson({ game }: TestCase): Rerun {
  return ({ tick, inputs, before, after }) => {
    if ((tick & (tick - 1)) !== 0) return;
    const state: unknown = JSON.parse(JSON.stringify(before));
    game.step(state, inputs);
    assertSame('after the state went through JSON', after, state);
  };
}

export function rerunWithListener(testCase: TestCase): Rerun {
  const { game, detector, checkPresentation } = testCase;
  function play({ before, inputs }: RecordedTick, events?: unknown[]): unknown {
    const state = clone(before);
    game.step(state, inputs, events && ((event) => events.push(event)));
    return state;
  }
  return (recorded) => {
    const events: unknown[] = [];
    const state = detector.watch('step', () => play(recorded, events));
    const found = findDifference(recorded.after, state);
    if (found) {
      assertSame('when the tick was played again', recorded.after, play(recorded));
      throw new FaultError(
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
      play(recorded, repeated);
      assertSame('when the tick was played again', first, asJson(repeated), 'events');
    }
    checkPresentation?.(state, recorded.tick, events);
  };
}
