/**
 * The part of a score server that plays the games. It runs in worker threads.
 *
 * @example
 * ```ts
 * import { isMainThread } from 'node:worker_threads';
 * import { cartridges } from '@arcade/games';
 * import { verifyScores } from '@arcade/scores/worker';
 *
 * if (!isMainThread) verifyScores(cartridges);
 * ```
 *
 * @packageDocumentation
 */
import { parentPort } from 'node:worker_threads';
import type { Cartridge } from '@arcade/loop/cartridge';
import { decodeReplay } from '@arcade/loop/replay';
import { isCopy } from './verify/copies.ts';
import type { Job, RankedGame } from './verify/jobs.ts';
import { boardOfLevel, rankReplay } from './verify/rank-replay.ts';

/**
 * Verifies the scores of these games for the server that started this thread. Call it once, in the
 * module that the server's `worker` names.
 */
export function verifyScores(cartridges: readonly Cartridge[]): void {
  const port = parentPort;
  if (!port) throw new Error('verifyScores must run in the module that "worker" names.');
  const games = cartridges.map(({ id, revision, levels }): RankedGame => ({
    id,
    revision,
    levels: levels?.list.map((level) => [level.name, boardOfLevel(level)]) ?? [],
    defaultBoard: boardOfLevel(levels?.of()),
  }));
  port.postMessage(games);
  port.on('message', (job: Job) => {
    port.postMessage(
      job.kind === 'verify'
        ? rankReplay(job.replay, cartridges, job.maxTicks)
        : isCopy(decodeReplay(job.replay), decodeReplay(job.earlier), cartridges),
    );
  });
}
