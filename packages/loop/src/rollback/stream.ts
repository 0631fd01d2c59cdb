/** A stream's part of a packet. */
export interface Batch {
  /** How many of the receiver's values the sender has: the acknowledgement. */
  received: number;
  /** The index of the first of `values`. */
  first: number;
  values: number[];
}

/** Two batches of five-byte values then fit the 1,200 bytes that any network carries whole. */
export const MOST_IN_BATCH = 112;
/** How many values each side's ring holds; a power of two. */
const RING = 1024;

/** A row of numbers in each direction, each repeated until it is acknowledged, in fixed memory. */
export interface Stream {
  /** How many values this side has pushed. */
  readonly sent: number;
  /** How many values of the other side have come, with no gap. */
  readonly received: number;
  /** Whether `count` more can be pushed while those from `needed` on are still to be read. */
  hasRoom(count: number, needed: number): boolean;
  push(value: number): void;
  ours(index: number): number;
  theirs(index: number): number;
  /** All that the other side may lack, oldest first. */
  batch(): Batch;
  /** Takes what is new in a batch, as far as fits while those from `needed` on are still to be read. */
  accept(batch: Batch, needed: number): void;
}

export function createStream(): Stream {
  const ours = new Int32Array(RING);
  const theirs = new Int32Array(RING);
  let acknowledged = 0;
  const stream = {
    sent: 0,
    received: 0,
    hasRoom: (count: number, needed: number): boolean =>
      stream.sent + count <= Math.min(acknowledged, needed) + RING,
    push(value: number): void {
      ours[stream.sent++ % RING] = value;
    },
    ours: (index: number): number => ours[index % RING]!,
    theirs: (index: number): number => theirs[index % RING]!,
    batch(): Batch {
      const values: number[] = [];
      const end = Math.min(stream.sent, acknowledged + MOST_IN_BATCH);
      for (let index = acknowledged; index < end; index++) values.push(ours[index % RING]!);
      return { received: stream.received, first: acknowledged, values };
    },
    accept({ received, first, values }: Batch, needed: number): void {
      if (received > stream.sent || first > stream.received) return;
      acknowledged = Math.max(acknowledged, received);
      const end = Math.min(first + values.length, needed + RING);
      for (; stream.received < end; stream.received++) {
        theirs[stream.received % RING] = values[stream.received - first]!;
      }
    },
  };
  return stream;
}
