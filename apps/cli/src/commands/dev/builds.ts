import { EventEmitter } from 'node:events';
import type { BuildMessage } from '@arcade/devtools/protocol';
import { messageOf } from '@arcade/shell';
import { warn } from '../../output.ts';
import { bundleGame, type GameBundle } from './bundle-game.ts';
import { placeOfFailure } from './places.ts';
import { WatchedFiles } from './watched-files.ts';

/** Earlier builds are kept for the places of their errors. */
const KEPT_BUILDS = 8;
/** An error is told only if no other save follows at once, as when a file is missing for a moment. */
const ERROR_DELAY_MS = 100;
/** A failed build may lack a file whose path is not known, so it is tried again this often. */
const RETRY_MS = 500;

/** The builds of a game. Each that differs from the last is announced. */
export class Builds extends EventEmitter<{ change: [BuildMessage] }> {
  latest: BuildMessage | undefined;
  /** By id, the oldest first. */
  readonly bundles = new Map<string, GameBundle>();

  announce(message: BuildMessage): void {
    if (JSON.stringify(message) === JSON.stringify(this.latest)) return;
    if (message.type === 'failed') warn(message.message);
    else if (this.latest?.type === 'failed') warn('The error is gone.');
    this.latest = message;
    this.emit('change', message);
  }

  add(bundle: GameBundle): void {
    const { id, code, libraries } = bundle;
    this.bundles.delete(id);
    this.bundles.set(id, bundle);
    for (const old of [...this.bundles.keys()].slice(0, -KEPT_BUILDS)) this.bundles.delete(old);
    const script = `/game/${id}.js`;
    this.announce({ type: 'built', script, bytes: code.length, libraries: libraries.toSorted() });
  }
}

/** Builds a game now, and again after each save, for as long as something else keeps the process. */
export function watchBuilds(module: string): Builds {
  const builds = new Builds();

  /** Returns the files to watch next. */
  async function buildAndWait(before: Iterable<string>): Promise<Iterable<string>> {
    const files = new WatchedFiles();
    try {
      builds.add(await bundleGame(module, (path) => files.add(path)));
      await files.waitForChange();
    } catch (error) {
      for (const path of before) files.add(path);
      if (await files.waitForChange(ERROR_DELAY_MS)) return files.paths;
      builds.announce({ type: 'failed', message: messageOf(error), place: placeOfFailure(error) });
      await files.waitForChange(RETRY_MS);
    }
    return files.paths;
  }

  void (async () => {
    for (let paths: Iterable<string> = []; ;) paths = await buildAndWait(paths);
  })();
  return builds;
}
