/** The number of frames from which the display's rhythm is judged. */
const HISTORY_FRAMES = 48;
const PHASE_TOLERANCE = 0.001;

/**
 * Turns the loop's `alpha` into the progress with which a frame is interpolated. Interpolation shows
 * the past, so the progress is moved as far toward the present as the display allows. At 60 Hz every
 * frame shows the newest tick, and at 120 Hz every second frame does.
 */
export function createFrameProgress(): (alpha: number) => number {
  const recent = new Float64Array(HISTORY_FRAMES);
  let frames = 0;
  return (alpha) => {
    // Two frames at one phase are in step with the ticks, whatever a stutter before them did.
    if (Math.abs(alpha - recent[frames % HISTORY_FRAMES]!) < PHASE_TOLERANCE) recent.fill(alpha);
    recent[++frames % HISTORY_FRAMES] = alpha;
    let latest = 0;
    for (let at = 0; at < HISTORY_FRAMES; at++) latest = Math.max(latest, recent[at]!);
    return alpha + 1 - latest;
  };
}
