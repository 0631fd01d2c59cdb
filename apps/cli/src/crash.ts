import { messageOf, readCrashReport, type Crash, type CrashReport } from '@arcade/shell';
import { isUserFacing, UsageError } from './errors.ts';
import { sourceLocationOf } from './source-location.ts';

/** What is known of a crash when it happens. Only playing it again tells its `source`. */
export type SeenCrash = Pick<Crash, 'error' | 'tick'> & Partial<Pick<Crash, 'source'>>;

/** The tick, the author's file and line, and the cause, as the end of a sentence about a game. */
export function describeCrash({ error, tick, source }: SeenCrash): string {
  const place = sourceLocationOf(error);
  const cause = messageOf(error).slice(0, 400).replace(/\.$/, '');
  return `threw in tick ${tick}${source ? `, in ${source}` : ''}${place ? `, at ${place}` : ''}: ${cause}.`;
}

/** Ends a command because the game threw. */
export class CrashError extends UsageError {
  constructor(crash: SeenCrash, ...advice: string[]) {
    super(`The game ${describeCrash(crash)}`, { cause: crash.error, advice });
  }
}

/** The crash report in a text, if it has one. */
export function findCrashReport(text: string): CrashReport | undefined {
  try {
    return readCrashReport(text);
  } catch (cause) {
    throw isUserFacing(cause) ? cause : new UsageError(messageOf(cause), { cause });
  }
}

export function describeNoCrash({ tick, message }: CrashReport): string {
  return `The report tells of a crash in tick ${tick} (${JSON.stringify(message)}), which does not happen here. It is fixed, or only a browser has it.`;
}
