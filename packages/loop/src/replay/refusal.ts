/** Why a replay is refused. Later releases may add reasons. */
export type Reason =
  | 'cut short'
  | 'damaged'
  | 'too large'
  | 'newer format'
  | 'unknown game'
  | 'unknown revision'
  | 'bad options'
  | 'not as demanded'
  | 'inputs after the end'
  | 'claim does not match'
  | 'game failed';

/** A replay that cannot be read or played. The message is one line, fit for a user. */
export class ReplayError extends Error {
  override readonly name = 'ReplayError';
  /** The cause, for a program. The message names it too. */
  readonly reason: Reason;

  constructor(reason: Reason, detail: string) {
    super(`Replay refused (${reason}): ${detail}`);
    this.reason = reason;
  }
}

/** A replay whose checksum is right, but which no recorder would write. */
export function malformed(what: string): ReplayError {
  return new ReplayError('damaged', `${what}. Ask for the original.`);
}
