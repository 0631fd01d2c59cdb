import { haveOtherAssets, parseHello, type Hello } from '../protocol/handshake.ts';
import { NO_CHECKPOINT } from '../protocol/checkpoints.ts';
import type { HubConfig } from './config.ts';
import {
  MAX_SPECTATORS,
  PROTOCOL_VERSION,
  SPECTATOR,
  type Checkpoint,
  type Packet,
} from '../protocol/packet.ts';
import type { RefusalReason } from '../protocol/packet.ts';

/** A spectator who is silent for this many ticks makes room for a new one. */
const SPECTATOR_TIMEOUT = 600;
/** For this many ticks, a join from a replaced connection may be an old packet that was on its way. */
const REPLACED_TICKS = 120;
/** How many replaced connections are remembered. */
const MAX_REPLACED = 256;

/** What a hub knows of one peer. The times are the hub's. */
export interface Connection {
  readonly id: number;
  readonly hello: Hello;
  heardAt: number;
  /** When its last inputs arrived. */
  playedAt: number;
  sentAt: number;
  /** The rest is from its last report. */
  echo: number;
  received: number;
  wantedChunks: number[];
  checkpoint: Checkpoint;
}

export interface Refusal {
  reason: RefusalReason;
  detail?: string;
}

/** Who is connected to a hub, and in which seat. */
export interface Connections {
  readonly all: ReadonlyMap<number, Connection>;
  readonly seats: readonly (Connection | undefined)[];
  /** `started` is a hello of the match, once that has started. */
  join(id: number, packet: JoinPacket, time: number, started: Hello | undefined): JoinResult;
  wasReplaced(id: number): boolean;
  drop(id: number): void;
}

type JoinPacket = Extract<Packet, { kind: 'join' }>;
type JoinResult = 'joined' | 'malformed' | Refusal;

export function createConnections({
  players,
  bots,
  mayClaim,
}: Pick<HubConfig, 'players' | 'mayClaim'> & { bots: readonly number[] }): Connections {
  const all = new Map<number, Connection>();
  const seats = new Array<Connection | undefined>(players).fill(undefined);
  const replacedAt = new Map<number, number>();

  function join(id: number, packet: JoinPacket, time: number, started?: Hello): JoinResult {
    if (packet.version !== PROTOCOL_VERSION)
      return { reason: 'other version', detail: `${PROTOCOL_VERSION}` };
    const hello = parseHello(packet.json);
    if (!hello || hello.player < SPECTATOR || hello.player >= packet.players) return 'malformed';
    if (time - (replacedAt.get(id) ?? -Infinity) < REPLACED_TICKS) return { reason: 'replaced' };
    const known = all.get(id);
    if (known && JSON.stringify(known.hello) === JSON.stringify(hello)) return 'joined';

    const expected =
      started ?? seats.find((connection, seat) => connection && seat !== hello.player)?.hello;
    if (expected && !isSameMatch(expected, hello)) {
      return {
        reason: 'other match',
        detail: JSON.stringify({ ...expected, settings: undefined }),
      };
    }
    if (packet.players !== players) return { reason: 'other players', detail: `${players}` };
    if (hello.player === SPECTATOR) {
      if (!known && !makeRoomForSpectator(time)) return { reason: 'hub is full' };
    } else if (!maySit(id, hello.player)) {
      return { reason: 'seat refused' };
    }
    add(id, hello, time);
    return 'joined';
  }

  function maySit(id: number, player: number): boolean {
    if (bots.includes(player)) return false;
    return mayClaim ? mayClaim(id, player) : (seats[player]?.id ?? id) === id;
  }

  function makeRoomForSpectator(time: number): boolean {
    const spectators = [...all.values()].filter(({ hello }) => hello.player === SPECTATOR);
    if (spectators.length < MAX_SPECTATORS) return true;
    const silent = spectators.find(({ heardAt }) => time - heardAt > SPECTATOR_TIMEOUT);
    return silent !== undefined && all.delete(silent.id);
  }

  function add(id: number, hello: Hello, time: number): void {
    drop(id);
    const connection: Connection = {
      id,
      hello,
      heardAt: time,
      playedAt: -Infinity,
      sentAt: -Infinity,
      echo: 0,
      received: 0,
      wantedChunks: [],
      checkpoint: NO_CHECKPOINT,
    };
    all.set(id, connection);
    if (hello.player === SPECTATOR) return;
    const before = seats[hello.player];
    if (before) replace(before.id, time);
    seats[hello.player] = connection;
  }

  function replace(id: number, time: number): void {
    drop(id);
    replacedAt.set(id, time);
    if (replacedAt.size > MAX_REPLACED) replacedAt.delete(replacedAt.keys().next().value!);
  }

  function drop(id: number): void {
    const seat = seats.findIndex((connection) => connection?.id === id);
    if (seat >= 0) seats[seat] = undefined;
    all.delete(id);
    replacedAt.delete(id);
  }

  return { all, seats, join, drop, wasReplaced: (id) => replacedAt.has(id) };
}

function isSameMatch(one: Hello, other: Hello): boolean {
  const identity = ({ id, revision, seed, options, inputSize }: Hello): string =>
    JSON.stringify([id, revision, seed, options.toSorted(), inputSize]);
  return identity(one) === identity(other) && !haveOtherAssets(one, other);
}
