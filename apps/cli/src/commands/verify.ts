import type { Cartridge } from '@arcade/loop/cartridge';
import {
  anyGame,
  createVerifier,
  decodeReplay,
  type Refused,
  ReplayError,
  type VerifyOptions,
  type Verdict,
} from '@arcade/loop/replay';
import { reproduceCrash, type Crash } from '@arcade/shell';
import { readGameArguments, type GameFlags } from './arguments/game-arguments.ts';
import { openCartridge, withBuiltIn } from './arguments/cartridge.ts';
import { readLevel } from './arguments/level.ts';
import { isFolder, isPasted, readReplayText, replaysIn } from '../storage/replays.ts';
import { STANDARD_INPUT } from '../storage/text.ts';
import { describeCrash, describeNoCrash, findCrashReport } from '../crash.ts';
import { exitStatus, UsageError } from '../errors.ts';
import { print, printJson, warn } from '../output.ts';
import { sourceLocationOf } from '../source-location.ts';
import { yieldToEventLoop, createProgress } from '../terminal/progress.ts';
import { readCount, readSeed } from './arguments/numbers.ts';
import { describeOutcome } from './outcome.ts';

interface VerifyFlags extends GameFlags {
  game?: string;
  seed?: string;
  standard?: boolean;
  maxTicks?: string;
  json?: boolean;
}

/** A path that gives no text to verify. */
interface Unreadable {
  valid: false;
  reason: 'unreadable';
  message: string;
}

const TICKS_PER_SLICE = 1024;

export async function verify(given: string[], flags: VerifyFlags): Promise<void> {
  if (given.length === 0 && process.stdin.isTTY) {
    throw new UsageError(
      'There is nothing to verify. Name a replay file, a folder or a link, or pipe one in.',
    );
  }
  const named = flags.game === undefined ? undefined : await openCartridge(flags.game);
  const cartridges = withBuiltIn(named);
  const verifyOptions = await readVerifyOptions(named, flags);
  const sources = (given.length > 0 ? given : [STANDARD_INPUT]).flatMap(expandFolder);
  const progress = createProgress();
  let valid = 0;
  let status = 0;

  async function verifyOne(source: string, index: number): Promise<Verdict | Unreadable> {
    try {
      const text = await readReplayText(source);
      const show = (done: number): void =>
        progress.show((index + done) / sources.length, nameOf(source));
      const verifier = createVerifier(text, cartridges, verifyOptions);
      let verdict: Verdict | undefined;
      do show(verifier.tick / (verifier.ticks || 1));
      while (!(verdict = verifier.advance(TICKS_PER_SLICE)));
      // It was refused unplayed, perhaps for a limit that the caller has set.
      if (!verdict.valid && verifier.ticks === 0) return verdict;
      const report = findCrashReport(text);
      const hasFailed = !verdict.valid && verdict.reason === 'game failed';
      if (!report && !hasFailed) return verdict;
      const crash = reproduceCrash(report ?? { replay: decodeReplay(text) }, cartridges, show);
      if (crash) return crashed(crash, flags.json);
      progress.clear();
      if (report) warn(describeNoCrash(report));
      return verdict;
    } catch (error) {
      if (error instanceof ReplayError)
        return { valid: false, reason: error.reason, message: error.message };
      return unreadable(error);
    }
  }

  for (const [index, { source, fault }] of sources.entries()) {
    const verdict = fault ?? (await verifyOne(source, index));
    progress.clear();
    if (verdict.valid) valid++;
    else
      status = Math.max(
        status,
        verdict.reason === 'unreadable' ? exitStatus.usage : exitStatus.refused,
      );
    process.exitCode = status;
    if (!verdict.valid && verdict.reason === 'unreadable') warn(verdict.message);
    if (flags.json) printJson({ ...asJson(verdict), source: nameOf(source) });
    else if (verdict.valid || verdict.reason !== 'unreadable')
      print(`${nameOf(source)}: ${describe(verdict, cartridges)}`);
    await yieldToEventLoop();
  }
  if (sources.length > 1 && !flags.json) print(`${valid} of ${sources.length} replays are valid.`);
}

async function readVerifyOptions(
  named: Cartridge | undefined,
  flags: VerifyFlags,
): Promise<VerifyOptions> {
  const hasOptions = (flags.options ?? flags.set ?? flags.load ?? flags.fumen) !== undefined;
  if (hasOptions && !named)
    throw new UsageError('Options belong to one game. Name it with --game.');
  if (hasOptions && flags.standard)
    throw new UsageError(
      '--standard requires the default options. Leave out either --standard or the other options.',
    );
  // Whoever names the rules compares results, so only a game that can be ranked passes then.
  const isRanked = hasOptions || flags.standard || flags.level !== undefined;
  const required: VerifyOptions = isRanked ? {} : { ...anyGame, level: 'any' };
  if (flags.level?.toLowerCase() === 'any') required.level = 'any';
  else if (flags.level !== undefined) {
    if (!named) throw new UsageError('A level belongs to one game. Name it with --game.');
    required.level = readLevel(named, flags.level)!.name;
  }
  const seed = readSeed(flags.seed);
  const maxTicks = readCount('--max-ticks', flags.maxTicks, 0, Number.MAX_SAFE_INTEGER);
  if (named) required.id = named.id;
  if (seed !== undefined) required.seed = seed;
  if (maxTicks !== undefined) required.maxTicks = maxTicks;
  if (named && hasOptions)
    required.options = (await readGameArguments(named, { ...flags, level: undefined })).options;
  return required;
}

/** Replaces a folder with the files in it. Any other source stays as it is. */
function expandFolder(source: string): { source: string; fault?: Unreadable }[] {
  try {
    const files = isFolder(source) ? replaysIn(source) : [source];
    if (files.length === 0)
      throw new UsageError(`${source} holds no file. Name a folder with replays in it.`);
    return files.map((file) => ({ source: file }));
  } catch (error) {
    return [{ source, fault: unreadable(error) }];
  }
}

/** The verdict for a game that threw. As JSON, it also has the state that the game threw on. */
function crashed(crash: Crash, withState = false): Refused & { crash: object } {
  const { reason, message } = new ReplayError('game failed', `the game ${describeCrash(crash)}`);
  const { tick, source, error } = crash;
  const state = withState ? crash.state() : undefined;
  return {
    valid: false,
    reason,
    message,
    crash: { tick, source, at: sourceLocationOf(error), state },
  };
}

function unreadable(error: unknown): Unreadable {
  if (!(error instanceof UsageError)) throw error;
  return { valid: false, reason: 'unreadable', message: error.message };
}

function nameOf(source: string): string {
  if (source === STANDARD_INPUT) return 'standard input';
  if (source.trim() === '') return '""';
  return isPasted(source) && source.length > 48 ? `${source.trim().slice(0, 47)}…` : source;
}

function asJson(verdict: Verdict | Unreadable): object {
  if (!verdict.valid) return verdict;
  const { replay, ...found } = verdict;
  return { ...found, id: replay.id, seed: replay.seed };
}

function describe(verdict: Verdict | Unreadable, cartridges: readonly Cartridge[]): string {
  if (!verdict.valid) {
    return verdict.reason === 'unknown game'
      ? `${verdict.message} --game takes a cartridge file.`
      : verdict.message;
  }
  const { replay, standard, level, status, ticks } = verdict;
  const cartridge = cartridges.find(({ id }) => id === replay.id)!;
  const { tickRate } = cartridge.create(replay.options, replay.revision);
  const change = replay.revision < cartridge.revision ? 'old revision' : 'other options';
  const rules = standard ? 'standard' : change;
  return `valid, ${replay.id} (${rules}), ${level ? `level ${level}, ` : ''}seed ${replay.seed}, ${describeOutcome(status, ticks, tickRate)}`;
}
