import { createPacer } from './pacer.ts';

/** What {@link createLoop} runs. */
export interface LoopConfig {
  /** Ticks a second. 60 unless given. */
  tickRate?: number;
  /** Called once a tick. */
  update: () => void;
  /** Called once a frame. `alpha`, from 0 up to 1, is the part of a tick since the last update. */
  render?: (alpha: number) => void;
  /** The most ticks in one frame; the rest is dropped. A sixth of a second's unless given. */
  maxCatchUp?: number;
}

/** A frame loop with fixed ticks. */
export interface Loop {
  /** Starts the loop; does nothing while it runs. Time spent stopped is not made up for. */
  start(): void;
  /** Stops at once, also from inside `update` or `render`. */
  stop(): void;
  readonly running: boolean;
}

/** From one start to its stop. A stop and a start inside a frame thus leave one loop. */
interface Run {
  cancel?: () => void;
}

/** The clocks of a browser, Node or Bun. The package is typed against none of them. */
interface Platform {
  requestAnimationFrame?: (frame: (now: number) => void) => number;
  cancelAnimationFrame?: (request: number) => void;
  setTimeout: (frame: () => void, delay: number) => unknown;
  clearTimeout: (timer: unknown) => void;
  performance: { now: () => number };
}

/**
 * Runs `update` at a fixed rate and `render` once a frame, on `requestAnimationFrame` where that
 * exists and on timers elsewhere. An error from either stops the loop and is thrown on.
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
    run?.cancel?.();
    run = undefined;
  }

  function start(): void {
    if (run) return;
    const mine: Run = {};
    run = mine;
    const pacer = createPacer(tickRate, maxCatchUp, platform.requestAnimationFrame !== undefined);

    function frame(now: number): void {
      if (run !== mine) return;
      try {
        for (let due = pacer.ticksDue(now); due > 0 && run === mine; due--) update();
        if (run === mine) render?.(pacer.alpha());
      } catch (error) {
        stop();
        throw error;
      }
      if (run === mine) schedule(now + pacer.wait());
    }

    function schedule(nextTick: number): void {
      if (platform.requestAnimationFrame) {
        const request = platform.requestAnimationFrame(frame);
        mine.cancel = () => platform.cancelAnimationFrame?.(request);
      } else {
        const delay = Math.max(0, Math.ceil(nextTick - platform.performance.now()));
        const timer = platform.setTimeout(() => frame(platform.performance.now()), delay);
        mine.cancel = () => platform.clearTimeout(timer);
      }
    }

    schedule(0);
  }

  return {
    start,
    stop,
    get running() {
      return run !== undefined;
    },
  };
}
