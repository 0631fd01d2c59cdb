import { estimateBytes } from '../../contract/state/estimate-bytes.ts';
import { hash32 } from '../protocol/handshake.ts';

/** A peer waits rather than keep more hashes than this, which only a very slow link would need. */
const MAX_KEPT = 1024;
/** A larger state is hashed less often: 5,000 entities about once in ten ticks. */
const HASHED_BYTES_PER_TICK = 100_000;
const MAX_SKIPPED_TICKS = 59;
/** The size of the state is measured again after this many hashes. */
const HASHES_PER_MEASURE = 16;

export interface HashBatch {
  /** How many hashes the sender has from the other side. */
  received: number;
  /** The tick of the first of the sender's own `values`. */
  first: number;
  values: number[];
}

/** Compares the state of two peers, tick by tick. Two cannot vote, as the players of a hub do. */
export interface HashExchange {
  readonly isFull: boolean;
  /** Adds the hash of the next confirmed state, or 0 for a tick that is skipped. The last never is. */
  add(state: unknown, isLast: boolean): void;
  /** The hashes that the other side still lacks. */
  outgoing(): HashBatch;
  receive(batch: HashBatch): void;
  /** The first tick in which the two differ, if there is one so far. */
  firstDifference(): number | undefined;
}

export function createHashExchange(): HashExchange {
  const [own, remote]: [number[], number[]] = [[], []];
  /** The tick with which both lists begin. */
  let start = 0;
  let acknowledged = 0;
  let [hashed, ticksToSkip, skipped] = [0, 0, 0];
  return {
    get isFull() {
      return own.length > MAX_KEPT;
    },
    add(state, isLast) {
      if (skipped++ < ticksToSkip && !isLast) return void own.push(0);
      own.push(hash32(state));
      skipped = 0;
      if (hashed++ % HASHES_PER_MEASURE !== 0) return;
      const ticks = Math.floor(estimateBytes(state) / HASHED_BYTES_PER_TICK);
      ticksToSkip = Math.min(ticks, MAX_SKIPPED_TICKS);
    },
    outgoing: () => ({
      received: start + remote.length,
      first: acknowledged,
      values: own.slice(acknowledged - start),
    }),
    receive({ received, first, values }) {
      if (received <= start + own.length) acknowledged = Math.max(acknowledged, received);
      const known = start + remote.length - first;
      if (known >= 0 && remote.length < 2 * MAX_KEPT) remote.push(...values.slice(known));
    },
    firstDifference() {
      const at = remote.findIndex((hash, index) => index < own.length && hash !== own[index]);
      if (at >= 0) return start + at;
      const done = Math.min(acknowledged - start, remote.length);
      for (const list of [own, remote]) list.splice(0, done);
      start += done;
      return undefined;
    },
  };
}
