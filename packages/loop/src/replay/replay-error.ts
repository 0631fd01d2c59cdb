/** Why a replay is refused. Later releases may add reasons. */
export type Reason =
  | 'cut short'
  | 'damaged'
  | 'too large'
  | 'newer format'
  | 'unknown game'
  | 'unknown revision'
  | 'game changed'
  | 'bad options'
  | 'not as demanded'
  | 'inputs after the end'
  | 'claim does not match'
  | 'unfinished'
  | 'game failed';

/** The error for a replay that cannot be read or played. Its message is one line for the user. */
export class ReplayError extends Error {
  override readonly name = 'ReplayError';
  /** The cause, for a program to check. The message names it too. */
  readonly reason: Reason;

  constructor(reason: Reason, detail: string) {
    super(`Replay refused (${reason}): ${detail}`);
    this.reason = reason;
  }
}

/** The error for a replay that has a correct checksum, but content that no recorder would write. */
export function malformedError(what: string): ReplayError {
  return new ReplayError('damaged', `${what}. Ask for the original.`);
}
