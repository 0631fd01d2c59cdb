// Files are polled. Unlike the system's events, that works the same for an editor that saves by
// renaming, a folder that git replaces, a link, and a folder that a container or a VM shares.

import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

const MIN_POLL_MS = 20;
/** With many files, polling still takes no more than this share of a core. */
const MAX_LOAD = 0.02;
/** An editor may write a file in several steps. It counts as saved when it rests this long. */
const SETTLE_MS = 10;

/** Files, each as it was when a build read it. */
export class WatchedFiles {
  readonly #stamps = new Map<string, string>();

  /** The file need not exist. */
  add(path: string): void {
    if (!this.#stamps.has(path) && !/[/\\]node_modules[/\\]/.test(path))
      this.#stamps.set(path, stampOf(path));
  }

  get paths(): Iterable<string> {
    return this.#stamps.keys();
  }

  /** Waits until one of them has been saved, or for `timeout` ms. Returns whether one was. */
  async waitForChange(timeout = Infinity): Promise<boolean> {
    const end = performance.now() + timeout;
    let seen = [...this.#stamps.values()].join();
    let hasChanged = false;
    for (;;) {
      const start = performance.now();
      const stamps = [...this.paths].map(stampOf).join();
      if (stamps === seen && (hasChanged || start >= end)) return hasChanged;
      hasChanged ||= stamps !== seen;
      seen = stamps;
      const pause = Math.max(MIN_POLL_MS, (performance.now() - start) / MAX_LOAD);
      await sleep(hasChanged ? SETTLE_MS : Math.min(pause, 200), undefined, { ref: false });
    }
  }
}

function stampOf(path: string): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(path);
    return `${ino} ${size} ${mtimeMs} ${ctimeMs}`;
  } catch {
    return 'missing';
  }
}
