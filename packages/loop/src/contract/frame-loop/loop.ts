import { createFramePacer } from './frame-pacer.ts';

/** The configuration of {@link createLoop}. */
export interface LoopConfig {
  /** Ticks per second. The default is 60. */
  tickRate?: number;
  /** Called once a tick. */
  update: () => void;
  /**
   * Called once a frame. `alpha` is the fraction of a tick since the last update, from 0 up to 1.
   */
  render?: (alpha: number) => void;
  /**
   * The most ticks to run in one frame. Any more are dropped. The default is the ticks of a sixth
   * of a second, plus one.
   */
  maxCatchUp?: number;
}

/** A frame loop with fixed ticks. */
export interface Loop {
  /**
   * Starts the loop, unless it is running. It does not catch up on the time that it was stopped.
   */
  start(): void;
  /** Stops at once, also from inside `update` or `render`. */
  stop(): void;
  readonly running: boolean;
}

/**
 * The time from one start to its stop. Each frame checks that its run is still the current one, so
 * a stop and a start inside a frame do not leave two loops running.
 */
interface Run {
  /** The request or the timer of its next frame. */
  next?: unknown;
}

/** The timing functions of a browser, Node or Bun. This package does not load their types. */
interface Platform {
  requestAnimationFrame?: (frame: (now: number) => void) => number;
  cancelAnimationFrame?: (request: number) => void;
  setTimeout: (frame: () => void, delay: number) => unknown;
  clearTimeout: (timer: unknown) => void;
  performance: { now: () => number };
}

/**
 * Creates a loop that calls `update` at a fixed rate and `render` once a frame. It uses
 * `requestAnimationFrame` where that exists, and timers elsewhere. If either callback throws, the
 * loop stops and rethrows the error.
 */
export function createLoop(config: LoopConfig): Loop {
  const { tickRate = 60, maxCatchUp = Math.ceil(tickRate / 6) + 1, update, render } = config;
  if (!(tickRate > 0 && tickRate <= 10_000)) {
    throw new RangeError(`tickRate must be above 0 and at most 10000, not ${tickRate}.`);
  }
  if (!Number.isInteger(maxCatchUp) || maxCatchUp < 1) {
    throw new RangeError(`maxCatchUp must be a whole number from 1, not ${maxCatchUp}.`);
  }
  if (typeof update !== 'function') throw new TypeError('A loop needs an update function.');
  const platform = globalThis as unknown as Platform;
  let run: Run | undefined;

  function stop(): void {
    if (!run) return;
    if (platform.requestAnimationFrame) platform.cancelAnimationFrame?.(run.next as number);
    else platform.clearTimeout(run.next);
    run = undefined;
  }

  function start(): void {
    if (run) return;
    const thisRun: Run = {};
    run = thisRun;
    const pacer = createFramePacer(
      tickRate,
      maxCatchUp,
      platform.requestAnimationFrame !== undefined,
    );

    function frame(now: number): void {
      if (run !== thisRun) return;
      try {
        for (let due = pacer.ticksDue(now); due > 0 && run === thisRun; due--) update();
        if (run === thisRun) render?.(pacer.alpha());
      } catch (error) {
        stop();
        throw error;
      }
      if (run === thisRun) schedule(now);
    }

    function schedule(now: number): void {
      const hasFrames = platform.requestAnimationFrame !== undefined;
      thisRun.next = hasFrames ? platform.requestAnimationFrame!(frame) : setTimer(now);
    }

    function setTimer(now: number): unknown {
      const delay = Math.ceil(now + pacer.timeToNextTick() - platform.performance.now());
      return platform.setTimeout(() => frame(platform.performance.now()), Math.max(0, delay));
    }

    schedule(-Infinity);
  }

  return {
    start,
    stop,
    get running() {
      return run !== undefined;
    },
  };
}
