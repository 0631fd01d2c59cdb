import type { RequestListener } from 'node:http';
import { pathToFileURL } from 'node:url';
import { createScoreServer, type LogEvent } from '@arcade/scores';
import { getRequestListener } from '@hono/node-server';
import { messageOf } from '@arcade/shell';
import { distPath } from '../../bundler/dist-path.ts';
import type { CompiledCartridge } from '../../bundler/load-cartridge.ts';
import { UsageError } from '../../errors.ts';
import { warn } from '../../output.ts';
import { readCount } from '../arguments/numbers.ts';

export interface ScoreFlags {
  scores?: string;
  proxy?: string[];
  limit?: string[];
}

/** A user's own game, or a built-in one. With neither, all built-in games have boards. */
export interface ServedGames {
  compiled?: CompiledCartridge;
  id?: string;
}

/** Starts the score server, and returns what answers its routes. */
export async function serveScores(
  game: string | undefined,
  flags: ScoreFlags,
): Promise<RequestListener> {
  const scores = await createScoreServer({
    database: flags.scores!,
    worker: pathToFileURL(distPath('scores-worker.js')),
    workerData: game === undefined ? {} : await servedGame(game),
    proxies: flags.proxy,
    limits: Object.fromEntries((flags.limit ?? []).map(readLimit)),
    log,
  }).catch((cause: unknown) => {
    throw new UsageError(messageOf(cause), { cause });
  });
  // A closed SQLite database is all in its one file, so a copy of that file is a backup.
  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    process.once(
      signal,
      () => void scores.close().finally(() => process.kill(process.pid, signal)),
    );
  }
  return getRequestListener((request, { incoming }) => {
    // The adapter would read it through web streams, which take longer than storing the score.
    const value = async (): Promise<ArrayBuffer> =>
      new Uint8Array(Buffer.concat(await incoming.toArray())).buffer;
    Object.defineProperty(request, 'arrayBuffer', { value });
    return scores.fetch(request, incoming.socket.remoteAddress);
  });
}

/** A file is compiled once, so that a worker which starts later has the same rules as the others. */
async function servedGame(game: string): Promise<ServedGames> {
  const { openCartridge, sourceFileOf } = await import('../arguments/cartridge.ts');
  const file = sourceFileOf(game);
  if (!file) return { id: (await openCartridge(game)).id };
  return {
    compiled: await (await import('../../bundler/load-cartridge.ts')).compileCartridge(file),
  };
}

function readLimit(typed: string): [string, number] {
  const [, name, value] = /^\s*(\w+)\s*=(.*)$/.exec(typed) ?? [];
  if (!name) throw new UsageError(`--limit takes a name and a number, such as workers=4.`);
  return [name, readCount(`--limit ${name}`, value, 1, 2 ** 31 - 1)!];
}

function log(event: LogEvent): void {
  warn(JSON.stringify({ time: new Date(), ...event }));
}
