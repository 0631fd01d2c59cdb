import { decodeReplay, type Replay } from '@arcade/loop/replay';
import { checkGame } from '@arcade/loop/testing';
import { readCrashReport, reproduceCrash } from '@arcade/shell';
import type { Conditions } from '../online/link.ts';
import { LocalMatch } from '../online/local-match.ts';
import type { Launch, Place } from '../protocol.ts';
import { InputLog } from '../timeline/input-log.ts';
import { quietly } from '../timeline/quiet.ts';
import { createVersion, nextVersion, validValues } from '../timeline/version.ts';
import type { Build, Setup, Values } from '../timeline/version.ts';
import { DevSession } from './session.ts';

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4];
/** The most players that a game has. */
const MAX_PLAYERS = 8;

/** Why the newest save cannot run: the bundler's message, or what the code threw as it started. */
export type LoadError = { message: string; place?: Place } | { error: unknown };

/** All that the page shows: the session, an online match beside it, and the author's choices. */
export class Workspace {
  readonly launch: Launch;
  /** It begins with the first save that loads. */
  session: DevSession | undefined;
  /** While there is one, it is shown in place of the session. */
  match: LocalMatch | undefined;
  readonly conditions: Conditions = { delay: 100, loss: 0.02 };
  loadError: LoadError | undefined;
  /** Why the last thing that the author asked for was not done. */
  refusal: Error | undefined;
  /** The inputs of the run before the page was loaded again, as the text of a replay. */
  runBeforeReload: string | undefined;
  /** How many saves were taken after the first. */
  saves = 0;
  isConnected = true;
  looks: Values;
  speed = 1;
  showsOverlay = false;
  isMuted = false;

  constructor(launch: Launch) {
    this.launch = launch;
    this.looks = launch.looks;
  }

  /** Takes a save. If its code throws, the game waits with the old one. */
  load(build: Build): void {
    const { session, match } = this;
    try {
      if (session) session.load(build);
      else this.session = this.#createSession(build);
      if (match)
        this.match = match.continueWith(nextVersion(match.version, build), this.conditions);
    } catch (error) {
      return this.setLoadError(whyStartFails(build, error));
    }
    if (session) this.saves++;
    this.looks = validValues(this.looks, build.cartridge.looks);
    this.refusal = undefined;
    this.setLoadError(undefined);
    const { replay } = this.launch;
    if (!session && replay !== undefined) this.attempt(() => this.open(replay));
  }

  setLoadError(error: LoadError | undefined): void {
    this.loadError = error;
    if (this.session) this.session.isHeld = error !== undefined;
  }

  /** Does what the author asks for. If the game's code refuses it, the page says why. */
  attempt(action: () => void): void {
    this.refusal = undefined;
    try {
      action();
    } catch (error) {
      this.refusal = error instanceof Error ? error : new Error(String(error));
    }
  }

  /** Opens a text or a link that holds a replay or a crash report. It throws if it holds neither. */
  open(text: string): void {
    const report = readCrashReport(text);
    this.openReplay(report?.replay ?? decodeReplay(text));
    if (!report) return;
    const session = this.session!;
    const { cartridge } = session.version.build;
    this.looks = validValues(report.view?.looks ?? this.looks, cartridge.looks);
    // The timeline meets a crash in `step` by itself, but it asks no bot, and seeks without sound.
    const crash = quietly(() => reproduceCrash(report, [cartridge]));
    if (crash && crash.source !== 'step') session.fail(crash.error, report.replay.ticks);
  }

  /** Puts a replay on the timeline, and shows its end. Throws if it is not of this game. */
  openReplay(replay: Replay): void {
    const session = this.session!;
    session.restart(setupOf(replay, session.newest.build), InputLog.of(replay));
    this.match = undefined;
  }

  /** Starts a match with the session's rules. `players` sets the game's option of that name. */
  playOnline(players?: number): void {
    const { build, setup } = this.session!.newest;
    const hasOption = players !== undefined && Object.hasOwn(build.cartridge.options, 'players');
    const options = hasOption ? { ...setup.options, players } : setup.options;
    this.match = new LocalMatch(createVersion(build, { ...setup, options }), this.conditions);
    this.session!.waitForPlayer();
  }

  #createSession(build: Build): DevSession {
    const { cartridge } = build;
    const { seed = randomSeed(), options, settings } = this.launch;
    return new DevSession(build, {
      seed,
      options: validValues(options, cartridge.options),
      settings: forEveryPlayer(validValues(settings, cartridge.settings)),
    });
  }
}

/** A first state that holds itself only overflows the stack. `checkGame` names the part. */
function whyStartFails({ cartridge }: Build, error: unknown): LoadError {
  const [fault] = quietly(() => checkGame(cartridge, { seeds: [1], ticks: 0 }).faults);
  return fault?.kind === 'shared object' ? { message: fault.message } : { error };
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 1_000_000);
}

export function forEveryPlayer(settings: Values): Values[] {
  return Object.keys(settings).length > 0 ? new Array<Values>(MAX_PLAYERS).fill(settings) : [];
}

function setupOf(replay: Replay, { cartridge }: Build): Setup {
  if (replay.id !== cartridge.id)
    throw new Error(`That is a replay of "${replay.id}", and this game is "${cartridge.id}".`);
  return {
    seed: replay.seed,
    options: (replay.options ?? {}) as Values,
    settings: replay.settings as Values[],
    revision: replay.revision < cartridge.revision ? replay.revision : undefined,
  };
}
