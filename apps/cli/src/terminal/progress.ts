import { printable } from '../output.ts';

/** A line on standard error that tells how far long work is. Off a terminal it shows nothing. */
export interface Progress {
  /** `done` is from 0 to 1. Cheap enough to call often. */
  show(done: number, label: string): void;
  /** Removes the line, before a result is printed. */
  clear(): void;
}

const INITIAL_DELAY_MS = 250;
const REDRAW_INTERVAL_MS = 100;
const BAR_COLS = 20;

export function createProgress(): Progress {
  const { stderr } = process;
  let nextAt = performance.now() + INITIAL_DELAY_MS;
  let isShown = false;
  return {
    show(done, label) {
      if (!stderr.isTTY || performance.now() < nextAt) return;
      nextAt = performance.now() + REDRAW_INTERVAL_MS;
      const bar = '█'.repeat(Math.round(done * BAR_COLS)).padEnd(BAR_COLS, '░');
      const line = `${bar} ${Math.floor(done * 100)}% ${printable(label)}`;
      stderr.write(`\r${line.slice(0, (stderr.columns || 80) - 1)}\x1b[K`);
      isShown = true;
    },
    clear() {
      if (isShown) stderr.write('\r\x1b[K');
      isShown = false;
    },
  };
}

/** Runs work that tells how far it is, and removes the line however that ends. */
export function withProgress<Result>(
  label: string,
  work: (show: (done: number) => void) => Result,
): Result {
  const progress = createProgress();
  try {
    return work((done) => progress.show(done, label));
  } finally {
    progress.clear();
  }
}

/** Lets a closed pipe or a signal be noticed between two pieces of work. */
export function yieldToEventLoop(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}
