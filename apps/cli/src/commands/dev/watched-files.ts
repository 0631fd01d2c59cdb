// Files are polled. Unlike the system's events, that works the same for an editor that saves by
// renaming, a folder that git replaces, a link, and a folder that a container or a VM shares.

import { setTimeout as sleep } from 'node:timers/promises';
import { versionOfFile } from '@arcade/assets';

const MIN_POLL_MS = 20;
/** With many files, polling still takes no more than this share of a core. */
const MAX_LOAD = 0.02;
/** An editor may write a file in several steps. It counts as saved when it rests this long. */
const SETTLE_MS = 10;

/** Files, each as it was when a build read it. */
export class WatchedFiles {
  readonly #versions = new Map<string, string>();

  /** The file need not exist. */
  add(path: string): void {
    if (!this.#versions.has(path) && !/[/\\]node_modules[/\\]/.test(path))
      this.#versions.set(path, versionOfFile(path));
  }

  get paths(): Iterable<string> {
    return this.#versions.keys();
  }

  /** Waits until one of them has been saved, or for `timeout` ms. Returns whether one was. */
  async waitForChange(timeout = Infinity): Promise<boolean> {
    const end = performance.now() + timeout;
    let seen = [...this.#versions.values()].join();
    let hasChanged = false;
    for (;;) {
      const start = performance.now();
      const versions = [...this.paths].map(versionOfFile).join();
      if (versions === seen && (hasChanged || start >= end)) return hasChanged;
      hasChanged ||= versions !== seen;
      seen = versions;
      const pause = Math.max(MIN_POLL_MS, (performance.now() - start) / MAX_LOAD);
      await sleep(hasChanged ? SETTLE_MS : Math.min(pause, 200), undefined, { ref: false });
    }
  }
}
