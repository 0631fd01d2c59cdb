// Checks a game while somebody plays it. Banned calls are watched in every tick. All else is checked
// for several ticks at once, on a copy that follows the game. Only if that finds something are those
// ticks played again one by one, to name the first.

import type { Cartridge } from '../cartridge/cartridge.ts';
import type { Game } from '../contract/game.ts';
import type { Input } from '../contract/input.ts';
import { clone } from '../contract/state/clone.ts';
import type { Json } from '../contract/state/json.ts';
import { toFault, type Fault } from './fault.ts';
import { assertPlainJson } from './json-tree.ts';
import { createDetector, type PatchingDetector } from './nondeterminism-detector.ts';
import { createPresentationCheck } from './presentation-check.ts';
import { checkStatus } from './reference-run.ts';
import { rerunWithListener } from './reruns.ts';
import { assertSame, type TestCase } from './test-case.ts';

/** The game that {@link monitorGame} follows. */
export interface MonitorConfig {
  /** What the cartridge's `create` gave. */
  game: Game<unknown, unknown>;
  seed: number;
  settings?: readonly Json[];
  /** The state from which play goes on. It is copied. */
  state: unknown;
  /** How many ticks that state has played. The default is 0. */
  tick?: number;
}

/** Finds the faults of `checkGame` in a game that is being played. */
export interface GameMonitor {
  /**
   * Runs `step`, which must play the next tick with these inputs, and lets its errors through. Then
   * it plays the same tick on a copy.
   */
  watch(inputs: readonly Input[], step: () => void): void;
  /**
   * Checks the ticks since the last call, which led to `state`. That takes as long as ten clones
   * or so, so call it less often for a large state. Stop after the first fault.
   */
  check(state: unknown): Fault | undefined;
}

/** All monitors share one, so that it also sees the functions that a file kept as it loaded. */
let sharedDetector: PatchingDetector | undefined;

/**
 * Runs `load`, which loads a game's files. Monitors then also see the calls of a function that those
 * files have kept, as in `const { sin } = Math`.
 */
export async function monitorLoad<Loaded>(load: () => Promise<Loaded>): Promise<Loaded> {
  const restore = (sharedDetector ??= createDetector()).patch();
  try {
    return await load();
  } finally {
    restore();
  }
}

/** Follows a game as it is played, and names the first tick that breaks the contract. */
export function monitorGame(cartridge: Cartridge, config: MonitorConfig): GameMonitor {
  const { game, seed, settings } = config;
  const detector = (sharedDetector ??= createDetector());
  const checkPresentation = createPresentationCheck(cartridge, game, 1);
  /** The tick that a fault would be reported for. */
  let tick = config.tick ?? 0;
  const enterTick = (next: number): void => void (tick = next);
  const testCase = { game, seed, settings, bot: undefined, checkPresentation, detector, enterTick };
  let checked = { tick, state: clone(config.state) };
  let unchecked: (readonly Input[])[] = [];
  const copy = clone(config.state);
  let faultInStep: Fault | undefined;
  const checkInit = createInitCheck(testCase);

  function withPatches<Result>(work: () => Result): Result {
    const restore = detector.patch();
    try {
      return work();
    } finally {
      restore();
    }
  }

  function faultIn(work: () => void): Fault | undefined {
    try {
      withPatches(work);
      return undefined;
    } catch (error) {
      return toFault(error, seed, tick);
    }
  }

  function checkAllAtOnce(state: unknown): void {
    enterTick(checked.tick + unchecked.length);
    assertPlainJson(state, 'state');
    assertSame('when the tick was played again', state, copy);
    checkStatus(testCase, copy, state);
    checkPresentation(copy, tick, []);
    checked = { tick, state: clone(copy) };
  }

  function checkOneByOne(): void {
    let before = checked.state;
    // The host may have drawn this state after it was checked.
    enterTick(checked.tick);
    checkPresentation(clone(before), tick, []);
    for (const inputs of unchecked) {
      enterTick(tick + 1);
      before = checkTick(testCase, tick, before, inputs);
    }
  }

  return {
    watch(inputs, step) {
      const held = clone(inputs);
      let hasPlayed = false;
      function playBoth(): void {
        step();
        hasPlayed = true;
        unchecked.push(held);
        game.step(copy, held);
      }
      try {
        withPatches(() => detector.watch('step', playBoth));
      } catch (error) {
        if (!hasPlayed) throw error;
        faultInStep ??= toFault(error, seed, checked.tick + unchecked.length);
      }
    },
    check(state) {
      const atStart = faultIn(() => checkInit(checked.tick));
      if (atStart) return atStart;
      const suspected = faultInStep ?? faultIn(() => checkAllAtOnce(state));
      const fault = suspected && (faultIn(checkOneByOne) ?? suspected);
      unchecked = [];
      return fault;
    },
  };
}

/** Returns the state after the tick. */
function checkTick(
  testCase: TestCase,
  tick: number,
  before: unknown,
  inputs: readonly Input[],
): unknown {
  const { game, detector } = testCase;
  function play(): unknown {
    const state = clone(before);
    game.step(state, inputs);
    return state;
  }
  const after = detector.watch('step', play, play);
  assertPlainJson(after, 'state');
  const status = checkStatus(testCase, after, clone(after));
  rerunWithListener(testCase)({ tick, inputs, before, after, status });
  return after;
}

/** Play may change an object that `init` hands out again, so this is repeated, ever more rarely. */
function createInitCheck(testCase: TestCase): (tick: number) => void {
  const { game, seed, settings, detector, enterTick } = testCase;
  const init = (): unknown => game.init(seed, settings);
  let first: unknown;
  let dueAt = 0;
  return (tick: number): void => {
    if (tick < dueAt) return;
    dueAt = 2 * tick + 1;
    enterTick(0);
    const state = detector.watch('init', init, init);
    assertPlainJson(state, 'state');
    assertSame('in a second game with the same seed', (first ??= clone(state)), state);
  };
}
