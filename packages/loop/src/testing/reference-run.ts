import type { Bot, Status } from '../contract/game.ts';
import { isInput, type Input } from '../contract/input.ts';
import { clone } from '../contract/state/clone.ts';
import { quote } from '../contract/text/sanitize.ts';
import { FaultError } from './fault.ts';
import { assertPlainJson, findDifference } from './json-tree.ts';
import { createRandomInput } from './random-input.ts';
import { watchFixedBodies } from './stale-bodies.ts';
import { assertReadOnly, assertSame, type RecordedTick, type TestCase } from './test-case.ts';

const TICKS_AFTER_THE_END = 120;
/** While fast-forwarding to the end, the state is checked once in this many ticks. */
const FAST_FORWARD_CHECK_INTERVAL = 64;

/** Plays the game with no listener and no rollback, and checks the state after every tick. */
export interface ReferenceRun {
  /** A copy of the state before the first tick. */
  readonly start: unknown;
  /** Plays the next tick. Returns `undefined` if the game is over. */
  play(): RecordedTick | undefined;
  /**
   * Fast-forwards with at most `ticks` random inputs, and returns whether the game ended. If it
   * did, this also checks that the state no longer changes.
   */
  finish(ticks: number): boolean;
}

export function startReferenceRun(testCase: TestCase): ReferenceRun {
  const { game, seed, settings, detector } = testCase;
  const init = (): unknown => game.init(seed, settings);
  const state = detector.watch('init', init, init);
  const seats = Array.from({ length: game.players }, (_, player) => player);
  const randomInputs = seats.map((player) => createRandomInput(seed, `player ${player}`, game));
  const bots =
    testCase.bot && seats.map((player) => createCheckedBot(testCase, testCase.bot!, player));
  let tick = 0;
  let copy = checkAndCopy(testCase, state);
  const checkFixedBodies = watchFixedBodies();
  checkFixedBodies(state);

  function step(inputs: Input[], repeatOnCopy?: () => unknown): void {
    const passed = clone(inputs);
    testCase.enterTick(++tick);
    detector.watch('step', () => game.step(state, passed), repeatOnCopy);
    if (repeatOnCopy || tick % FAST_FORWARD_CHECK_INTERVAL === 0) {
      assertPlainJson(state, 'state', passed);
      checkFixedBodies(state);
    }
    const changed = findDifference(inputs, passed, 'inputs');
    if (changed) throw new FaultError('bad input', changed.path, 'step changed it. Copy it first.');
  }

  return {
    start: copy,
    play() {
      if (game.isOver(state)) return undefined;
      const before = copy;
      testCase.enterTick(tick + 1);
      const inputs = seats.map(
        (player) => bots?.[player]!(state, before) ?? randomInputs[player]!(),
      );
      step(inputs, () => {
        const other = clone(before);
        game.step(other, [...inputs]);
        return other;
      });
      copy = clone(state);
      return { tick, inputs, before, after: copy, status: checkStatus(testCase, state, copy) };
    },
    finish(ticks) {
      const random = (): Input[] => randomInputs.map((next) => next());
      for (let left = ticks; left > 0 && !game.isOver(state); left--) step(random());
      const last = checkAndCopy(testCase, state);
      if (!game.isOver(state)) return false;
      for (let left = TICKS_AFTER_THE_END; left > 0; left--) {
        testCase.enterTick(++tick);
        game.step(state, random(), () => movedAfterTheEnd('state', 'step sent an event'));
        const moved = findDifference(last, state);
        if (moved) movedAfterTheEnd(moved.path, `it went from ${moved.one} to ${moved.other}`);
      }
      return true;
    },
  };
}

function movedAfterTheEnd(path: string, what: string): never {
  throw new FaultError(
    'moves after the end',
    path,
    `${what} when the game was over. Start step with "if (isOver(state)) return".`,
  );
}

/** Checks a state and its status, and returns a copy. */
function checkAndCopy(testCase: TestCase, state: unknown): unknown {
  assertPlainJson(state, 'state');
  const copy = clone(state);
  checkStatus(testCase, state, copy);
  return copy;
}

export function checkStatus({ game, detector }: TestCase, state: unknown, copy: unknown): Status {
  const caller = 'status or isOver';
  const [status, over] = assertReadOnly(caller, state, copy, () =>
    detector.watch(caller, () => [game.status(state), game.isOver(state)] as const),
  );
  const { scores, outcomes, stats } = (status ?? {}) as Partial<Status>;
  const eachPlayer = (list: unknown, isValid: (item: unknown) => boolean): boolean =>
    Array.isArray(list) && list.length === game.players && [...list].every(isValid);
  const isOutcome = (item: unknown): boolean =>
    [null, 'won', 'lost', 'drawn'].includes(item as null);
  const assertField = (field: string, isValid: boolean, expected: string): void => {
    if (!isValid) throw new FaultError('bad status', `status.${field}`, `it must be ${expected}.`);
  };
  assertField(
    'over',
    typeof over === 'boolean' && status?.over === over,
    'true or false, as isOver says',
  );
  assertField('scores', eachPlayer(scores, Number.isFinite), 'a finite number for each player');
  assertField(
    'outcomes',
    eachPlayer(outcomes, isOutcome),
    '"won", "lost", "drawn" or null for each player',
  );
  assertField(
    'stats',
    !!stats && Object.values(stats).every(Number.isFinite),
    'an object of finite numbers',
  );
  return clone(status);
}

/**
 * Wraps a bot so that it chooses each input twice, the second time from copies, and compares them.
 */
function createCheckedBot(
  { game, seed, detector }: TestCase,
  bot: Bot<unknown, unknown, Input>,
  player: number,
): (state: unknown, copy: unknown) => Input {
  const memory = detector.watch(
    'the bot',
    () => bot.init((seed + player) >>> 0),
    undefined,
    'memory',
  );
  assertPlainJson(memory, 'memory');
  return (state, copy) => {
    const memoryCopy = clone(memory);
    const input = assertReadOnly('the bot', state, copy, () =>
      detector.watch('the bot', () => bot.input(state, memory, player), undefined, 'memory'),
    );
    if (!isInput(input, game.inputSize)) {
      throw new FaultError(
        'bad input',
        'input',
        `the bot gave ${quote(input)}. Give ${game.inputSize ? 'the controls that it holds, or {}' : 'a whole number of 30 bits'}.`,
      );
    }
    assertPlainJson(memory, 'memory');
    const how = 'when the bot chose again from a copy';
    assertSame(how, input, bot.input(copy, memoryCopy, player), 'input');
    assertSame(how, memory, memoryCopy, 'memory');
    return input;
  };
}
