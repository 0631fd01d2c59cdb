import type { Cartridge } from '@arcade/loop/cartridge';
import type { Text } from '@arcade/loop/options';
import * as v from 'valibot';
import type { Player } from '../records/player.ts';
import { readBoard, readEntryReplay } from './boards.ts';
import type { BoardEntry, BoardPage, BoardQuery } from './boards.ts';
import { callServer, refusalIn } from './request.ts';

/** The wait before unsent games are tried again. It doubles with each failure, up to the most. */
const RETRY_SECONDS = { least: 15, most: 600 };

/** What became of a game that was sent. */
export type Delivery =
  /** `rank` is that of the player's `best`, which may be an earlier game. */
  | { outcome: 'ranked'; rank: number; score: number; best: number; daily?: { rank: number } }
  /** The server gave no final answer. The game is kept, and sent again by itself. */
  | { outcome: 'kept' }
  | { outcome: 'refused'; reason: string; message: Text };

/** What a {@link ScoreClient} needs of its host. */
export interface ScoreClientConfig {
  storage: {
    read(): Player;
    /** Changes what is stored at this moment. `topic` names what is changed. */
    update(topic: string, change: (player: Player) => Player): void;
  };
  /** A game that had been kept has now got its answer. */
  onLateDelivery?(delivery: Delivery, replay: string): void;
  /** Ends all requests and retries. */
  signal?: AbortSignal;
}

/** A device's side of score servers. `server` is an address such as `https://example.com/`. */
export interface ScoreClient {
  /** Sends a finished game. It is stored first, so closing the host meanwhile loses nothing. */
  send(server: string, name: string, replay: string): Promise<Delivery>;
  /** Sends the games that were kept. Call it at the start, and when the network is back. */
  sendUnsent(): Promise<void>;
  /** @throws Error that `describeError` puts into words. */
  readBoard(server: string, cartridge: Cartridge, query?: BoardQuery): Promise<BoardPage>;
  /** @throws Error that `describeError` puts into words. */
  readReplay(server: string, entry: BoardEntry): Promise<string>;
}

type Unsent = Player['unsent'][number];

/** Creates the client. It makes no request, and no secret, until it is asked to. */
export function createScoreClient(config: ScoreClientConfig): ScoreClient {
  const { storage, signal } = config;
  const keyOf = ({ server, replay }: Unsent): string => `${server} ${replay}`;
  const underWay = new Set<string>();
  let retrySeconds = RETRY_SECONDS.least;
  let retry: ReturnType<typeof setTimeout> | undefined;
  signal?.addEventListener('abort', () => clearTimeout(retry));

  function setUnsent(game: Unsent, isUnsent: boolean): void {
    storage.update(keyOf(game), (player) => {
      const others = player.unsent.filter((other) => keyOf(other) !== keyOf(game));
      return { ...player, unsent: isUnsent ? [...others, game] : others };
    });
  }

  function retryLater(leastSeconds: number): void {
    if (signal?.aborted) return;
    clearTimeout(retry);
    const seconds = Math.min(RETRY_SECONDS.most, Math.max(leastSeconds, retrySeconds));
    // Chance spreads out the players who all wait for one server.
    retry = setTimeout(() => void sendUnsent(), 1000 * seconds * (1 + Math.random() / 2));
    retrySeconds = 2 * seconds;
  }

  async function deliver(game: Unsent): Promise<Delivery> {
    const { server, name, replay } = game;
    const secret = storage.read().identity?.secret;
    underWay.add(keyOf(game));
    const answer = await callServer(server, '', { secret, signal, body: { name, replay } });
    underWay.delete(keyOf(game));
    // If the first answer got lost, the second is a refusal that has the rank too.
    const standing = v.safeParse(standingSchema(), answer.body);
    const refusal = refusalIn(answer);
    if (!standing.success && !refusal) {
      retryLater(answer.retrySeconds);
      return { outcome: 'kept' };
    }
    retrySeconds = RETRY_SECONDS.least;
    setUnsent(game, false);
    if (standing.success) return { outcome: 'ranked', ...standing.output };
    return { outcome: 'refused', reason: refusal!.reason, message: refusal!.text };
  }

  async function sendUnsent(): Promise<void> {
    const unreachable = new Set<string>();
    for (const game of storage.read().unsent) {
      const isWaiting = storage.read().unsent.some((other) => keyOf(other) === keyOf(game));
      if (!isWaiting || underWay.has(keyOf(game)) || unreachable.has(game.server)) continue;
      const delivery = await deliver(game);
      if (delivery.outcome === 'kept') unreachable.add(game.server);
      else config.onLateDelivery?.(delivery, game.replay);
    }
  }

  return {
    async send(server, name, replay) {
      // This change replaces an earlier one that the storage could not take, so it repeats its secret.
      const secret = storage.read().identity?.secret ?? newSecret();
      storage.update('identity', (player) => ({
        ...player,
        identity: { secret: player.identity?.secret ?? secret, name },
      }));
      setUnsent({ server, name, replay }, true);
      const delivery = await deliver({ server, name, replay });
      if (delivery.outcome === 'ranked') void sendUnsent();
      return delivery;
    },
    sendUnsent,
    readBoard: (server, cartridge, query = {}) =>
      readBoard(server, cartridge, query, { secret: storage.read().identity?.secret, signal }),
    readReplay: (server, entry) => readEntryReplay(server, entry, signal),
  };
}

function standingSchema(): v.GenericSchema<
  unknown,
  Omit<Extract<Delivery, { outcome: 'ranked' }>, 'outcome'>
> {
  const daily = v.optional(v.object({ rank: v.number() }));
  return v.object({ rank: v.number(), score: v.number(), best: v.number(), daily });
}

function newSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
