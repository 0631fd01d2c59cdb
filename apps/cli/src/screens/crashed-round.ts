import { crashReportOf, createView, encodeCrashReport, messageOf } from '@arcade/shell';
import type { Round } from '@arcade/shell';
import { CrashError } from '../crash.ts';
import { UsageError } from '../errors.ts';
import { saveReplayText } from '../storage/replays.ts';
import { displayPreferences } from './display.ts';
import { replayCommand, type Destinations, type RoundSaver } from './round-saver.ts';
import { Quit, type SceneManager } from './scene-manager.ts';

/**
 * Takes what a round's screen threw, and returns the error to throw on. If the game crashed, a replay
 * that brings the crash back is saved, and the error names it.
 */
export function afterRoundFailed(
  scenes: SceneManager,
  { round, saver }: { round: Round; saver: RoundSaver },
  { looks = {}, file, out }: Destinations & { looks?: object },
  error: unknown,
): unknown {
  if (error instanceof Quit || error instanceof UsageError) return error;
  const view = createView(round, displayPreferences(round.cartridge, looks));
  const report = crashReportOf(round, error, view);
  const crash = { error, tick: report.tick! };
  try {
    saver.finish();
  } catch {
    // The same fault keeps the game from telling its result. The report needs none.
  }
  try {
    // It is saved last, so that `arcade replay` alone opens it.
    const path = saveReplayText(encodeCrashReport(report), `${round.cartridge.id}-crash`);
    if (!out) scenes.printOnExit('replay', undefined);
    return new CrashError(crash, `Its replay is saved: ${replayCommand(path, file)}`);
  } catch (cause) {
    return new CrashError(crash, `Its replay was not saved. ${messageOf(cause)}`);
  }
}
