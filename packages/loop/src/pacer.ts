/** Frames in the running mean of the display's period. */
const MEAN_FRAMES = 32;
/** A display this close to a whole ratio with the tick rate is taken to be on it. */
const SNAP_TOLERANCE = 0.004;
/** Browsers may round timestamps to this many milliseconds. */
const TIMESTAMP_GRAIN = 1;
/** Frames that stray further from their beat, as a part of it, follow no display. */
const MOST_WOBBLE = 0.45;
/** A longer gap, in milliseconds, is a hidden tab or a sleep, and is not made up for. */
const LONGEST_GAP = 250;
/** Keeps 0.5 + 0.5 or ⅓ + ⅓ + ⅓ from falling short of a tick. */
const ROUNDING = 1e-6;

/** Turns the times of frames into the ticks that are due. */
export interface Pacer {
  /** How many ticks to run in the frame at `now`, in milliseconds. */
  ticksDue(now: number): number;
  /** How far the frame lies between the last tick and the next, from 0 up to 1. */
  alpha(): number;
  /** Milliseconds from the last frame until the next tick is due. */
  wait(): number;
}

/**
 * A 60 Hz display is rarely 60 Hz exactly, and timestamps are rounded. Counted as they come, they
 * give frames with no tick next to frames with two. With `snap`, a display whose mean period is
 * near a whole ratio to the tick counts as exactly on it, so the ticks follow the display.
 */
export function createPacer(tickRate: number, maxCatchUp: number, snap: boolean): Pacer {
  const tickLength = 1000 / tickRate;
  const periods: number[] = [];
  let last: number | undefined;
  let owed = 0;

  function snapped(elapsed: number): number {
    periods.push(elapsed);
    if (periods.length > MEAN_FRAMES) periods.shift();
    const usual = periods.toSorted((one, other) => one - other)[periods.length >> 1] ?? elapsed;
    let frames = 0;
    let total = 0;
    let wobble = TIMESTAMP_GRAIN;
    for (const period of periods) {
      // A dropped frame counts as the several frames that it stands for.
      const spanned = Math.max(1, Math.round(period / usual));
      frames += spanned;
      total += period;
      wobble = Math.max(wobble, Math.abs(period - spanned * usual));
    }
    const mean = total / frames;
    const ratio =
      mean > tickLength ? Math.round(mean / tickLength) : 1 / Math.round(tickLength / mean);
    const period = ratio * tickLength;
    const isOnRatio = Math.abs(mean - period) <= period * SNAP_TOLERANCE + wobble / frames;
    if (!isOnRatio || wobble > period * MOST_WOBBLE) return elapsed / tickLength;
    return Math.max(1, Math.round(elapsed / period)) * ratio;
  }

  return {
    ticksDue(now) {
      const elapsed = now - (last ?? now);
      last = now;
      if (elapsed <= 0) return 0;
      if (elapsed > LONGEST_GAP + tickLength) return 1;
      owed += snap ? snapped(elapsed) : elapsed / tickLength;
      const due = Math.floor(owed + ROUNDING);
      owed -= due;
      return Math.min(due, maxCatchUp);
    },
    alpha: () => Math.max(0, owed),
    wait: () => (1 - owed) * tickLength,
  };
}
