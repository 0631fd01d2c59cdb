import type { Bot, Game, Json, Status } from '../game.ts';
import { Finding } from './fault.ts';
import type { Traps } from './traps.ts';
import { difference } from './tree.ts';

/** One game under test. */
export interface Trial {
  game: Game<unknown, unknown>;
  seed: number;
  settings: readonly Json[] | undefined;
  /** Who plays; random inputs without one. */
  bot: Bot<unknown> | undefined;
  /** Presents a tick as a host would. Only a cartridge has this. */
  show: ((state: unknown, tick: number, events: readonly unknown[]) => void) | undefined;
  traps: Traps;
  /** The tick that is being looked at, for the report. */
  tick: number;
}

/** One tick of the first run, which every other run must repeat. */
export interface Frame {
  tick: number;
  inputs: readonly number[];
  /** Copies, never to be changed. */
  before: unknown;
  after: unknown;
  status: Status;
}

/** Runs `read`, and throws unless `state` is still like its copy. */
export function onlyReads<Result>(
  who: string,
  state: unknown,
  copy: unknown,
  read: () => Result,
): Result {
  const result = read();
  const changed = difference(copy, state);
  if (!changed) return result;
  throw new Finding(
    'write outside step',
    changed.path,
    `${who} changed it from ${changed.one} to ${changed.other}. Only step may change the state.`,
  );
}

/** Throws unless a second way to a state gave the same as the first. */
export function mustRepeat(how: string, first: unknown, second: unknown, root = 'state'): void {
  const found = difference(first, second, root);
  if (!found) return;
  throw new Finding(
    'hidden state',
    found.path,
    `it was ${found.one}, but ${found.other} ${how}. Something outside the state, such as a counter, a cache or a shared constant, has a say. Move it into the state.`,
  );
}
