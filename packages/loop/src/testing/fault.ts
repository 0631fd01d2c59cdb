/** The ways in which a game can break the contract. Later releases may add more. */
export type FaultKind =
  | 'Math.random'
  | 'clock'
  | 'inexact math'
  | 'hidden state'
  | 'not plain JSON'
  | 'shared object'
  | 'emit changes the game'
  | 'moves after the end'
  | 'write outside step'
  | 'bad status'
  | 'bad input'
  | 'bad drawing'
  | 'throws';

/** The first place where a game broke the contract. */
export interface Fault {
  kind: FaultKind;
  /** The seed of the game. */
  seed: number;
  /** 0 for `init`, 1 for the first step. */
  tick: number;
  /** Where in the state, such as `state.balls[0].x`. Just `state` where no part is at fault. */
  path: string;
  /** One line with all of the above, the cause and the way out. */
  message: string;
  /** What the game threw, for the kind `"throws"`. */
  cause?: unknown;
}

/** Ends a trial at its first fault: what follows one would only be its echo. */
export class Finding extends Error {
  readonly kind: FaultKind;
  readonly path: string;

  constructor(kind: FaultKind, path: string, detail: string) {
    super(detail);
    this.kind = kind;
    this.path = path;
  }
}
