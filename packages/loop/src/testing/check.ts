import type { Cartridge } from '../cartridge/cartridge.ts';
import type { Bot, Game, Json } from '../game.ts';
import { oneLine } from '../one-line.ts';
import { OptionError } from '../options/parse.ts';
import { weigh } from '../weigh.ts';
import { Finding, type Fault } from './fault.ts';
import { startFirstRun } from './first-run.ts';
import { createReruns } from './reruns.ts';
import { createStage } from './stage.ts';
import { withTraps } from './traps.ts';
import type { Frame, Trial } from './trial.ts';

/** What {@link checkGame} plays. */
export interface CheckConfig<State = unknown> {
  /** Each is played with random inputs, and by the bot if there is one. 1 and 2 unless given. */
  seeds?: readonly number[];
  /** The most ticks of each game to check closely. 3,600 unless given, or fewer for a large state. */
  ticks?: number;
  /** A cartridge's options. */
  options?: unknown;
  /** One for each player. */
  settings?: readonly Json[];
  /** The cartridge's own unless given. */
  bot?: Bot<State>;
}

/** What {@link checkGame} found. */
export interface Report {
  /** Whether there is no fault. */
  ok: boolean;
  /** The first fault of each kind. A game stops at its first, so mending one may show another. */
  faults: Fault[];
  /** How many games were played. */
  games: number;
  /** How many of them reached their end. With 0, what happens after the end went unchecked. */
  ended: number;
  /** How many ticks were checked closely. */
  ticks: number;
}

const TICKS = { fewest: 300, most: 3600 };
/** By default a game is checked until its states weigh this many bytes together. */
const EFFORT = 64_000_000;
/** The first run's states are kept until they weigh this much, and then the reruns catch up. */
const FILM_BYTES = 24_000_000;
/** A game that has not ended is hurried on for this many times the checked ticks. */
const HURRY = 10;

/**
 * Checks that a game, or a cartridge with its bot and its drawing, keeps the contract that replays
 * and online play rest on. It needs no test runner, and reports a game that throws as a fault.
 *
 * While it runs, `Math.random`, the clocks and the inexact functions of `Math` are watched.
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

  withTraps((traps) => {
    seeds.forEach((seed, round) => {
      for (const player of players) {
        let trial: Trial | undefined;
        try {
          const game = 'create' in given ? traps.watch('game', () => given.create(options)) : given;
          const pace = round % 2 === 0 ? 'human' : 'full';
          const bot = player === 'bot' ? (config.bot ?? cartridge?.bot?.(game, pace)) : undefined;
          const show = cartridge && createStage(cartridge, game);
          trial = { game, seed, settings, bot, show, traps, tick: 0 };
          play(trial, config.ticks, report);
        } catch (error) {
          if (error instanceof OptionError && (options ?? settings) !== undefined) throw error;
          const fault = toFault(error, seed, trial?.tick ?? 0);
          if (!report.faults.some(({ kind }) => kind === fault.kind)) report.faults.push(fault);
        }
        report.games++;
      }
    });
  });
  return { ...report, ok: report.faults.length === 0 };
}

function play(trial: Trial, wanted: number | undefined, report: Report): void {
  const run = startFirstRun(trial);
  const reruns = createReruns(trial, run.start);
  let ticks = 0;
  let spent = 0;
  let isOver = false;
  const isDone = (): boolean =>
    isOver || ticks >= (wanted ?? (spent < EFFORT ? TICKS.most : TICKS.fewest));

  while (!isDone()) {
    const film: Frame[] = [];
    for (const full = spent + FILM_BYTES; spent < full && !isDone(); ticks++) {
      const frame = run.play();
      if (frame) film.push(frame);
      isOver = !frame;
      spent += weigh(frame?.after);
    }
    for (const rerun of reruns) {
      for (const frame of film) {
        trial.tick = frame.tick;
        rerun(frame);
      }
    }
    report.ticks += film.length;
  }
  if (run.finish(ticks * HURRY)) report.ended++;
}

function toFault(thrown: unknown, seed: number, tick: number): Fault {
  const isFinding = thrown instanceof Finding;
  const { kind, path, message } = isFinding
    ? thrown
    : new Finding('throws', 'state', oneLine(thrown));
  const place = `tick ${tick} of seed ${seed}${path === 'state' ? '' : `, at ${path}`}`;
  const fault = { kind, seed, tick, path, message: `${kind} (${place}): ${message}` };
  return isFinding ? fault : { ...fault, cause: thrown };
}
