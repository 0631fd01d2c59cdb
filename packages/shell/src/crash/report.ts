import type { Input, Json } from '@arcade/loop';
import type { View } from '@arcade/loop/cartridge';
import { encodeReplay, resumeRecorder, type Replay } from '@arcade/loop/replay';
import { messageOf } from '../i18n/message-of.ts';
import type { Round } from '../play/round.ts';
import { encodeStored, type StoredFormat } from '../records/stored-json.ts';

export const CRASH_FORMAT: StoredFormat = {
  name: 'arcade-crash',
  version: 1,
  noun: { en: 'crash details', es: 'datos del fallo' },
};

const MAX_MESSAGE_LENGTH = 400;

/** All that is needed to make a game throw again. */
export interface CrashReport {
  /** The tick that failed, or that could not be shown. The first is 1, and 0 is the start screen. */
  tick?: number | undefined;
  /** What the player was told. */
  message?: string | undefined;
  /** What `draw` and `feedback` knew beside the state. Of the looks it has those that were changed. */
  view?: CrashView | undefined;
  /** If a bot threw: the seats of the bots, and the tick at which they began to play. */
  bots?: { seats: number[]; since: number } | undefined;
  /** The inputs up to the crash, with those of a `step` that threw. */
  replay: Replay;
}

/** The part of a `View` that a {@link CrashReport} keeps. */
export interface CrashView extends Pick<View, 'hints' | 'player' | 'bots' | 'names'> {
  language: 'en' | 'es';
  looks: Record<string, Json>;
}

/**
 * Describes a round whose update or drawing has just thrown.
 *
 * @param view - The view with which the round was drawn.
 */
export function crashReportOf(round: Round, error: unknown, view: View): CrashReport {
  const { played, failedIn, inputs, botsSince } = round.recording();
  const before = { ...played, ...claimOf(round) };
  // If the inputs cannot be recorded, a bot gave a bad one.
  const withLastStep = failedIn === 'step' ? withTick(round, before, inputs) : undefined;
  const botSeats = [...(round.bots ?? Array(round.game.players).keys())];
  const { hints, player, bots, names } = view;
  const looks = Object.entries(view.looks as Record<string, Json>).filter(
    ([name, value]) => value !== round.cartridge.looks[name]?.default,
  );
  const language = view.say({ en: 'en', es: 'es' }) as CrashView['language'];
  return {
    tick: round.tick + (failedIn ? 1 : 0),
    // A text with a second replay in it would not open.
    message: messageOf(error).slice(0, MAX_MESSAGE_LENGTH).replaceAll('rply', 'rply…'),
    view: { language, looks: Object.fromEntries(looks), hints, player, bots, names },
    bots: failedIn && !withLastStep ? { seats: botSeats, since: botsSince } : undefined,
    replay: withLastStep ?? before,
  };
}

/** Writes a report as one line of JSON. It holds a replay, so whatever opens a replay opens it too. */
export function encodeCrashReport({ replay, ...details }: CrashReport): string {
  return encodeStored(CRASH_FORMAT, { ...details, replay: encodeReplay(replay) });
}

/** The result before the crash, unless the fault keeps the game from telling it. */
function claimOf(round: Round): Pick<Replay, 'scores' | 'outcomes'> {
  try {
    const { scores, outcomes } = round.replay();
    return { scores: scores.map((score) => (Number.isFinite(score) ? score : 0)), outcomes };
  } catch {
    return { scores: [], outcomes: [] };
  }
}

function withTick({ game }: Round, replay: Replay, inputs: readonly Input[]): Replay | undefined {
  const recorder = resumeRecorder(game, replay);
  try {
    recorder.record(inputs);
  } catch {
    return undefined;
  }
  return { ...replay, ...recorder.played() };
}
