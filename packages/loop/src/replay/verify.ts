import type { Cartridge } from '../cartridge/cartridge.ts';
import type { Game, Status } from '../contract/game.ts';
import { now } from '../contract/frame-loop/clock.ts';
import { findDifferentOption } from '../options/compare.ts';
import { hash } from '../contract/state/hash.ts';
import { errorLine } from '../contract/text/sanitize.ts';
import { openReplay, type OpenedReplay } from './codec.ts';
import { createCursor, playUntil, type ReplayCursor } from './cursor.ts';
import { catchBadOptions, createGame, findCartridge, type GameSource } from './find-game.ts';
import { changedError, hasOtherAssets } from './find-game.ts';
import type { Header, Replay } from './replay.ts';
import { ReplayError, type Reason } from './replay-error.ts';
import {
  acceptsLevel,
  checkRequiredHeader,
  checkRequiredRules,
  checkVerifyOptions,
  unmetError,
  type VerifyOptions,
} from './verify-options.ts';

const DEFAULT_MAX_MILLISECONDS = 10_000;
/** Reading the clock costs as much as a quick tick, so up to this many ticks share one reading. */
const MAX_TICKS_PER_READING = 32;
/** An edit of a map can cause each of these. */
const CAUSED_BY_EDITS: readonly Reason[] = [
  'bad options',
  'inputs after the end',
  'claim does not match',
  'game failed',
];

/** A replay that matches the {@link VerifyOptions}, and whose inputs give the result that it claims. */
export interface Verified {
  valid: true;
  /**
   * Whether it has the newest revision, and the default options or those of a level that the verify
   * option `level` accepts. Settings do not count.
   */
  standard: boolean;
  /** The name of the level that was played, in a game with levels. */
  level?: string;
  ticks: number;
  /** The real result. */
  status: Status;
  /** The hash of the last state, to compare engines of one release. Do not store it. */
  hash: string;
  replay: Replay;
}

/** A replay that is refused. */
export interface Refused {
  valid: false;
  reason: Reason;
  /** One line that can be shown to the user. */
  message: string;
}

/** The result of a verification. */
export type Verdict = Verified | Refused;

/** Verifies a replay a few ticks at a time. To cancel it, stop calling it. */
export interface Verifier {
  /** How many ticks have been played. */
  readonly tick: number;
  /** How many ticks the replay has. It is 0 if the replay was refused before its first tick. */
  readonly ticks: number;
  /** Plays at most `maxSteps` more ticks, and returns the verdict once there is one. */
  advance(maxSteps: number): Verdict | undefined;
}

/**
 * Plays a replay's inputs, and returns the real result or the reason why the replay is refused. By
 * default only a game that can be ranked is valid: it is over, and has the default options and the
 * newest revision. Give {@link anyGame} to accept the others too.
 *
 * It takes any text that `decodeReplay` takes, or a replay object. No replay makes it throw, not even
 * one that makes the game throw.
 *
 * @throws TypeError if `cartridges` is not a list of cartridges, or a verify option is unknown or
 * `undefined`.
 */
export function verifyReplay(
  replay: string | Replay,
  cartridges: readonly GameSource[],
  ...given: [verifyOptions?: VerifyOptions]
): Verdict {
  return createVerifier(replay, cartridges, ...given).advance(Infinity)!;
}

/**
 * Like {@link verifyReplay}, but a few ticks at a time, so that a server or a page stays
 * responsive.
 */
export function createVerifier(
  replay: string | Replay,
  cartridges: readonly GameSource[],
  ...given: [verifyOptions?: VerifyOptions]
): Verifier {
  if (!cartridges?.every?.((cartridge) => typeof cartridge?.create === 'function')) {
    throw new TypeError('Give the replay first, and then a list of cartridges.');
  }
  // A default parameter would let `challenges[wrongDay]` accept every seed.
  const verifyOptions = given.length === 0 ? {} : given[0]!;
  checkVerifyOptions(verifyOptions);
  const { maxMilliseconds = DEFAULT_MAX_MILLISECONDS } = verifyOptions;
  let verification: Verification | undefined;
  let verdict: Verdict | undefined;
  /** The header, if the game's assets have changed since the replay was recorded. */
  let outdated: Header | undefined;
  try {
    const opened = openReplay(replay);
    checkRequiredHeader(opened.header, verifyOptions);
    const cartridge = findCartridge(opened.header, cartridges);
    if (hasOtherAssets(opened.header, cartridge)) outdated = opened.header;
    verification = startVerification(opened, cartridge, verifyOptions);
  } catch (error) {
    verdict = toRefused(error, 0, outdated);
  }
  // `tick` is no getter: V8 would then keep each replay's inputs until its next full collection.
  const verifier = {
    tick: 0,
    ticks: verification?.replay.ticks ?? 0,
    advance(maxSteps: number): Verdict | undefined {
      if (verdict || !verification) return verdict;
      try {
        verdict =
          maxMilliseconds === Infinity
            ? continueVerification(verification, maxSteps)
            : continueWithin(verification, maxSteps, maxMilliseconds);
      } catch (error) {
        verdict = toRefused(error, verification.cursor.tick + 1, outdated);
      }
      verifier.tick = verification.cursor.tick;
      return verdict;
    },
  };
  return verifier;
}

interface Verification {
  game: Game<unknown, unknown>;
  replay: Replay;
  standard: boolean;
  level: string | undefined;
  allowUnfinished: boolean;
  cursor: ReplayCursor<unknown>;
  /** The time spent on its ticks so far. It is measured only if it has a limit. */
  milliseconds: number;
}

/** Runs every check that does not need to play the game, the cheapest first. */
function startVerification(
  { header, players, readInputs }: OpenedReplay,
  cartridge: GameSource,
  verifyOptions: VerifyOptions,
): Verification {
  checkRequiredRules(header, players, cartridge, verifyOptions);
  const game = createGame(header, players, cartridge);
  const defaults = game.defaults ?? cartridge.create(undefined, header.revision).options;
  const { levels } = cartridge as Cartridge;
  const level = levels?.of(game.options)?.name;
  const standard =
    header.revision === cartridge.revision &&
    (findDifferentOption(game.options, defaults) === undefined ||
      (acceptsLevel(cartridge, verifyOptions.level) && levels?.isStandard(game.options) === true));
  const replay = { ...header, inputs: readInputs() };
  const cursor = catchBadOptions(() => createCursor(game, replay));
  const allowUnfinished = verifyOptions.allowUnfinished === true;
  return { game, replay, standard, level, allowUnfinished, cursor, milliseconds: 0 };
}

/** Reads the clock after every slow tick, and less often while the ticks are quick. */
function continueWithin(
  verification: Verification,
  maxSteps: number,
  maxMilliseconds: number,
): Verified | undefined {
  const start = now() - verification.milliseconds;
  let left = maxSteps;
  let steps = 1;
  do {
    const verdict = continueVerification(verification, Math.min(steps, left));
    if (verdict) return verdict;
    const spent = now() - start;
    if (!(spent <= maxMilliseconds)) {
      throw unmetError(`it takes more than ${maxMilliseconds} ms to verify.`);
    }
    const wasQuick = spent - verification.milliseconds < 1;
    verification.milliseconds = spent;
    left -= steps;
    steps = wasQuick ? Math.min(2 * steps, MAX_TICKS_PER_READING) : 1;
  } while (left > 0);
  return undefined;
}

function continueVerification(
  { game, replay, standard, level, allowUnfinished, cursor }: Verification,
  maxSteps: number,
): Verified | undefined {
  const { ticks } = replay;
  playUntil(game, replay.inputs, cursor, Math.min(ticks, cursor.tick + maxSteps));
  if (cursor.tick < ticks) {
    if (!game.isOver(cursor.state)) return undefined;
    throw new ReplayError(
      'inputs after the end',
      `the game is over after ${cursor.tick} ticks, but its inputs go on to ${ticks}.`,
    );
  }
  // An edit that the run never met, such as one of art or of another level, leaves it valid.
  const { assets } = game;
  if (
    assets &&
    hasOtherAssets(replay, game) &&
    assets.digestOf(cursor.state) !== replay.assets![1]
  ) {
    throw changedError(replay);
  }
  const status = game.status(cursor.state);
  for (const field of ['scores', 'outcomes'] as const) {
    const [claimed, found] = [JSON.stringify(replay[field]), JSON.stringify(status[field])];
    if (claimed === found) continue;
    throw new ReplayError(
      'claim does not match',
      `it claims the ${field} ${claimed}, but its inputs give ${found}.`,
    );
  }
  if (!status.over && !allowUnfinished) {
    throw new ReplayError(
      'unfinished',
      `the game is not over after its ${ticks} ticks. Play it to its end.`,
    );
  }
  return {
    valid: true,
    standard,
    ...(level && { level }),
    ticks,
    status,
    hash: hash(cursor.state),
    replay,
  };
}

function toRefused(thrown: unknown, tick: number, outdated: Header | undefined): Refused {
  const error =
    thrown instanceof ReplayError
      ? thrown
      : new ReplayError('game failed', `the game threw in tick ${tick}: ${errorLine(thrown)}`);
  const { reason, message } =
    outdated && CAUSED_BY_EDITS.includes(error.reason) ? changedError(outdated) : error;
  return { valid: false, reason, message };
}
