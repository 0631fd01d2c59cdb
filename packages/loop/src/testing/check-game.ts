import type { Cartridge } from '../cartridge/cartridge.ts';
import type { Level } from '../cartridge/levels.ts';
import type { Bot, Game } from '../contract/game.ts';
import type { Input } from '../contract/input.ts';
import { OptionError } from '../options/parse.ts';
import { estimateBytes } from '../contract/state/estimate-bytes.ts';
import type { Json } from '../contract/state/json.ts';
import { toFault, type Fault } from './fault.ts';
import { withDetector } from './nondeterminism-detector.ts';
import { createPresentationCheck } from './presentation-check.ts';
import { startReferenceRun } from './reference-run.ts';
import { createReruns } from './reruns.ts';
import type { RecordedTick, TestCase } from './test-case.ts';

/** The configuration of {@link checkGame}. */
export interface CheckConfig<State = unknown> {
  /**
   * Each seed is played with random inputs, and by the bot if there is one. The default is 1 and 2.
   */
  seeds?: readonly number[];
  /**
   * The most ticks of each game to check fully. The default is 3,600, or fewer for a large state.
   */
  ticks?: number;
  /** A cartridge's options. Unless they choose a level, each level is checked. */
  options?: unknown;
  /** The settings of each player. */
  settings?: readonly Json[];
  /** The bot that plays. The default is the cartridge's own. */
  bot?: Bot<State, unknown, Input>;
  /** Is called before the work on each tick, so that a caller with a time limit can name it. */
  onTick?(seed: number, tick: number): void;
}

/** What {@link checkGame} found. */
export interface Report {
  /** Whether there is no fault. */
  ok: boolean;
  /**
   * The first fault of each kind. A game stops at its first fault, so fixing one may reveal
   * another.
   */
  faults: Fault[];
  /** How many games were played. */
  games: number;
  /** How many games reached their end. If none did, the behaviour after the end was not checked. */
  ended: number;
  /** How many ticks were fully checked. */
  ticks: number;
}

const DEFAULT_TICKS = { min: 300, max: 3600 };
/** By default, a game is checked until the sizes of its states add up to this. */
const DEFAULT_BUDGET_BYTES = 64_000_000;
/**
 * The reference run's states are kept until they take this much memory. Then the reruns catch up.
 */
const BATCH_BYTES = 24_000_000;
/** A game that has not ended is fast-forwarded for this many times the fully checked ticks. */
const FAST_FORWARD_FACTOR = 10;

/**
 * Checks that a game keeps the contract that replays and online play depend on. For a cartridge, it
 * also checks the bot and the drawing. It needs no test runner. If the game throws, that is
 * reported as a fault.
 *
 * While it runs, it replaces `Math.random`, the clocks and the inexact functions of `Math` with
 * versions that record their calls.
 *
 * @throws OptionError for bad `options` or `settings`.
 */
export function checkGame<State, Event>(
  subject: Game<State, Event> | Cartridge<State, Event>,
  config: CheckConfig<State> = {},
): Report {
  const { seeds = [1, 2], settings, options } = config;
  const given = subject as Game<unknown, unknown> | Cartridge;
  const cartridge = 'create' in given ? given : undefined;
  const report: Report = { ok: true, faults: [], games: 0, ended: 0, ticks: 0 };
  const players = config.bot || cartridge?.bot ? ['random', 'bot'] : ['random'];

  withDetector((detector) => {
    for (const level of levelsToCheck(cartridge, options)) {
      const chosen = level ? { ...(options as object), ...level.options } : options;
      seeds.forEach((seed, round) => {
        for (const player of players) {
          let tick = 0;
          const enterTick = (next: number): void => {
            tick = next;
            config.onTick?.(seed, tick);
          };
          try {
            enterTick(0);
            const game =
              'create' in given ? detector.watch('game', () => given.create(chosen)) : given;
            const pace = round % 2 === 0 ? 'human' : 'full';
            const bot = player === 'bot' ? (config.bot ?? cartridge?.bot?.(game, pace)) : undefined;
            const checkPresentation = cartridge && createPresentationCheck(cartridge, game);
            const testCase = { game, seed, settings, bot, checkPresentation, detector, enterTick };
            play(testCase, config.ticks, report);
          } catch (error) {
            if (error instanceof OptionError && (options ?? settings) !== undefined) throw error;
            const fault = toFault(error, seed, tick, level?.name);
            if (!report.faults.some(({ kind }) => kind === fault.kind)) report.faults.push(fault);
          }
          report.games++;
        }
      });
    }
  });
  return { ...report, ok: report.faults.length === 0 };
}

function levelsToCheck(
  cartridge: Cartridge | undefined,
  options: unknown = {},
): readonly (Level | undefined)[] {
  const list = cartridge?.levels?.list;
  // Options that are no object are left to the cartridge, which names the mistake.
  if (!list || typeof options !== 'object') return [undefined];
  return Object.keys(list[0]!.options).some((key) => key in Object(options)) ? [undefined] : list;
}

function play(testCase: TestCase, maxTicks: number | undefined, report: Report): void {
  const run = startReferenceRun(testCase);
  const reruns = createReruns(testCase, run.start);
  let ticks = 0;
  let bytes = 0;
  let isOver = false;
  const isDone = (): boolean =>
    isOver ||
    ticks >= (maxTicks ?? (bytes < DEFAULT_BUDGET_BYTES ? DEFAULT_TICKS.max : DEFAULT_TICKS.min));

  while (!isDone()) {
    const batch: RecordedTick[] = [];
    for (const batchEnd = bytes + BATCH_BYTES; bytes < batchEnd && !isDone(); ticks++) {
      const recorded = run.play();
      if (recorded) batch.push(recorded);
      isOver = !recorded;
      bytes += estimateBytes(recorded?.after);
    }
    for (const rerun of reruns) {
      for (const recorded of batch) {
        testCase.enterTick(recorded.tick);
        rerun(recorded);
      }
    }
    report.ticks += batch.length;
  }
  if (run.finish(ticks * FAST_FORWARD_FACTOR)) report.ended++;
}
