import { errorLine } from '../contract/text/sanitize.ts';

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
  | 'bad sound'
  | 'never ends'
  | 'throws';

/** The first place where a game broke the contract. */
export interface Fault {
  kind: FaultKind;
  /** The seed of the game. */
  seed: number;
  /** 0 for `init`, 1 for the first step. */
  tick: number;
  /**
   * The place in the state, such as `state.balls[0].x`. It is `state` if no single part is at
   * fault.
   */
  path: string;
  /** One line with all of the above, the cause and how to fix it. */
  message: string;
  /**
   * What the game threw, for the kind `"throws"`. For a call that rules must not make, it is an
   * error whose stack shows the place of the call.
   */
  cause?: unknown;
}

/** Ends a test case at its first fault, because later faults would only be its consequences. */
export class FaultError extends Error {
  readonly kind: FaultKind;
  readonly path: string;

  constructor(kind: FaultKind, path: string, detail: string, options?: ErrorOptions) {
    super(detail, options);
    this.kind = kind;
    this.path = path;
  }
}

export function toFault(thrown: unknown, seed: number, tick: number, level?: string): Fault {
  const isFaultError = thrown instanceof FaultError;
  const { kind, path, message } = isFaultError
    ? thrown
    : new FaultError('throws', 'state', errorLine(thrown) + adviceFor(thrown));
  const inLevel = level === undefined ? '' : ` in the level ${level}`;
  const place = `tick ${tick} of seed ${seed}${inLevel}${path === 'state' ? '' : `, at ${path}`}`;
  const fault = { kind, seed, tick, path, message: `${kind} (${place}): ${message}` };
  if (!isFaultError) return { ...fault, cause: thrown };
  return thrown.cause ? { ...fault, cause: thrown.cause } : fault;
}

/** Each engine has its own words for a write to a frozen object. */
function adviceFor(thrown: unknown): string {
  const frozen = /read.?only|not extensible|(cannot|unable to) delete|non-(configurable|writable)/i;
  return thrown instanceof TypeError && frozen.test(thrown.message)
    ? '. Data that went through constant(), such as a map, cannot change. Put a copy in the state, as in [...cells].'
    : '';
}
