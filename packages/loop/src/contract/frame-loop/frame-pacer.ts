/** How many frames the running mean of the display's period covers. */
const MEAN_FRAMES = 32;
/** A refresh rate this close to a whole ratio of the tick rate is treated as exactly that ratio. */
const SNAP_TOLERANCE = 0.004;
/** Browsers may round timestamps to this many milliseconds. */
const TIMESTAMP_RESOLUTION_MS = 1;
/** With more jitter than this fraction of the period, frames do not come from a steady display. */
const MAX_JITTER = 0.45;
/** A longer gap between frames means a hidden tab or a sleep. The loop does not catch up on it. */
const MAX_GAP_MS = 250;
/** Keeps 0.5 + 0.5 or ⅓ + ⅓ + ⅓ from falling short of a tick. */
const EPSILON = 1e-6;

/** Turns the times of frames into the ticks that are due. */
export interface FramePacer {
  /** How many ticks to run in the frame at `now`, in milliseconds. */
  ticksDue(now: number): number;
  /** How far the frame lies between the last tick and the next, from 0 up to 1. */
  alpha(): number;
  /** Milliseconds from the last frame until the next tick is due. */
  timeToNextTick(): number;
}

/**
 * A 60 Hz display rarely runs at exactly 60 Hz, and browsers round timestamps. A plain accumulator
 * then gives one frame no tick and the next frame two, which looks like stutter. With `snap`, the
 * pacer measures the display's mean period. If that is near a whole ratio of the tick length, it
 * uses the exact ratio instead of the timestamps, so that the ticks follow the display.
 */
export function createFramePacer(tickRate: number, maxCatchUp: number, snap: boolean): FramePacer {
  const tickLength = 1000 / tickRate;
  /** The latest periods, in a ring. The places that are not filled yet sort last. */
  const periods = new Float64Array(MEAN_FRAMES).fill(Infinity);
  const sorted = new Float64Array(MEAN_FRAMES);
  const display = { median: 0, jitter: 0, ratio: 0 };
  let count = 0;
  let lastFrameAt: number | undefined;
  let accumulator = 0;

  /** Sets the ticks in one period of the display, or 0 if that is no whole ratio. */
  function measureDisplay(): void {
    const known = Math.min(count, MEAN_FRAMES);
    sorted.set(periods);
    const median = sorted.sort()[known >> 1]!;
    let frames = 0;
    let total = 0;
    let jitter = TIMESTAMP_RESOLUTION_MS;
    for (let at = 0; at < known; at++) {
      const period = periods[at]!;
      // A dropped frame counts as the several frames that it stands for.
      const spanned = Math.max(1, Math.round(period / median));
      frames += spanned;
      total += period;
      jitter = Math.max(jitter, Math.abs(period - spanned * median));
    }
    const mean = total / frames;
    const ratio =
      mean > tickLength ? Math.round(mean / tickLength) : 1 / Math.round(tickLength / mean);
    const period = ratio * tickLength;
    const isOnRatio = Math.abs(mean - period) <= period * SNAP_TOLERANCE + jitter / frames;
    display.median = median;
    display.jitter = jitter;
    display.ratio = isOnRatio && jitter <= period * MAX_JITTER ? ratio : 0;
  }

  function snapToDisplay(elapsed: number): number {
    periods[count++ % MEAN_FRAMES] = elapsed;
    // A frame like those before it tells nothing new, and measuring takes longer than a tick of Pong.
    const isUsual = count > MEAN_FRAMES && Math.abs(elapsed - display.median) <= display.jitter;
    if (!isUsual || count % MEAN_FRAMES === 0) measureDisplay();
    const { ratio } = display;
    const ticks = elapsed / tickLength;
    return ratio === 0 ? ticks : Math.max(1, Math.round(ticks / ratio)) * ratio;
  }

  return {
    ticksDue(now) {
      const elapsed = now - (lastFrameAt ?? now);
      lastFrameAt = now;
      if (elapsed <= 0) return 0;
      if (elapsed > MAX_GAP_MS + tickLength) return 1;
      accumulator += snap ? snapToDisplay(elapsed) : elapsed / tickLength;
      const due = Math.floor(accumulator + EPSILON);
      accumulator -= due;
      return Math.min(due, maxCatchUp);
    },
    alpha: () => Math.max(0, accumulator),
    timeToNextTick: () => (1 - accumulator) * tickLength,
  };
}
