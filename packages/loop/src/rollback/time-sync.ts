import type { Timing } from './packet.ts';

/** The weight of one sample in the running means. */
const LEAD_WEIGHT = 1 / 32;
const ROUND_TRIP_WEIGHT = 1 / 16;
/** A lead is paid off over a round trip and this many ticks, so that a wait shows before the next. */
const PAY_OFF = 24;
/** At least so many ticks lie from one wait to the next, so that the game slows and never stops. */
const CLOSEST_WAITS = 3;

/**
 * Each side sees the other lag by the network's delay plus its own lead. Half the difference of
 * the two lags is thus the lead, whatever the delay, and the side that leads waits a tick at times.
 */
export interface TimeSync {
  /** The mean round trip in ticks; 0 before the first. */
  readonly roundTrip: number;
  /** Notes an update that has come. Older ones than the newest are passed over. */
  hear(theirs: Timing, tick: number): void;
  /** Counts one local tick, and says whether to sit it out. */
  mustWait(): boolean;
  say(tick: number): Timing;
}

export function createTimeSync(): TimeSync {
  let clock = 0;
  let theirClock = 0;
  let heardAt = 0;
  let lag = 0;
  let lead = 0;
  let waitedAt = 0;
  let roundTrip: number | undefined;
  return {
    get roundTrip() {
      return roundTrip ?? 0;
    },
    hear(theirs, tick) {
      if (theirs.clock <= theirClock) return;
      [theirClock, heardAt, lag] = [theirs.clock, clock, tick - theirs.tick];
      if (theirs.echo === 0) return;
      // On average a packet comes half a tick after the last count, on each of the two sides.
      const sample = Math.max(0, clock - theirs.echo + 1);
      roundTrip = (roundTrip ?? sample) + (sample - (roundTrip ?? sample)) * ROUND_TRIP_WEIGHT;
      lead += ((lag - theirs.lag) / 2 - lead) * LEAD_WEIGHT;
    },
    mustWait() {
      clock++;
      if (lead < 1) return false;
      if (clock - waitedAt < Math.max(CLOSEST_WAITS, ((roundTrip ?? 0) + PAY_OFF) / lead))
        return false;
      waitedAt = clock;
      lead--;
      return true;
    },
    say: (tick) => ({ clock, echo: theirClock && theirClock + clock - heardAt, tick, lag }),
  };
}
