import type { Game, Input, Json, Latch, Status } from '@arcade/loop';
import { createBots, type Cartridge } from '@arcade/loop/cartridge';
import type { Replay } from '@arcade/loop/replay';
import { joinHub, type HubPeer } from '@arcade/loop/rollback';
import { MAX_LOST_SECONDS, numbered } from '../room/protocol.ts';
import type { MatchStart, Resignation, Resumption } from '../room/protocol.ts';
import { uploadLog } from './log-upload.ts';
import type { RoomClient } from './room-client.ts';
import { isSameMatch } from './room-memory.ts';
import { createStandings, type Result, type Standings } from './standings.ts';

/** Hides 33 ms of each trip, so that most rollbacks are too short to see. */
const INPUT_DELAY = 2;
/** The peer goes on for this long after the end, so that the last states are compared too. */
const LINGER_SECONDS = 3;

/** One game in a room: a peer that is fed from the latch. */
export interface OnlineGame {
  /** What the room said of it last. */
  readonly start: MatchStart;
  readonly game: Game<unknown, unknown>;
  readonly peer: HubPeer;
  readonly bots: readonly number[];
  readonly resigned: readonly number[];
  readonly result: Result | undefined;
  readonly places: Result['places'] | undefined;
  readonly status: Status;
  readonly ticksSinceEnd: number;
  /** Whether a room that was opened again is collecting the logs. */
  readonly isResuming: boolean;
  /** Whether the room no longer has this game. */
  readonly isLost: boolean;
  /** Takes what the room says of its match now. That may be none, or a wrong copy of this one. */
  follow(start: MatchStart | undefined): void;
  sendLog(): void;
  resign(): void;
  /** Works out the result with no more ticks to come, since the room may end with a resignation. */
  settle(): void;
  receive(message: Uint8Array): void;
  update(): unknown[];
  replay(): Replay;
}

interface OnlineGameConfig {
  cartridge: Cartridge;
  game: Game<unknown, unknown>;
  start: MatchStart;
  settings: Json | undefined;
  latch: Latch;
  client: Pick<RoomClient, 'say' | 'send'>;
}

export function createOnlineGame(config: OnlineGameConfig): OnlineGame {
  const { cartridge, game, latch, client } = config;
  const { number, seed, player, names } = config.start;
  const events: unknown[] = [];
  const bots = [...names.keys()].filter((seat) => names[seat] === null);
  const resignations: Resignation[] = [...config.start.resignations];
  let standings: Standings;
  let peer = createPeer();
  /** An input that the peer dropped as it waited. It is offered again, so that no tap is lost. */
  let pendingInput: Input | undefined;
  let upload: ((seconds: number) => void) | undefined;
  /** The replay of the peer before, until a new one has caught up. */
  let formerReplay: Replay | undefined;
  let wantsToResign = false;

  function createPeer(): HubPeer {
    standings = createStandings({ game, player, bots, resignations });
    return joinHub({
      game,
      seed,
      player,
      settings: player === undefined ? undefined : config.settings,
      inputDelay: INPUT_DELAY,
      emit: (event) => events.push(event),
      onConfirm: standings.confirm,
      send: (packet) => client.send(numbered(number, packet)),
      bot: bots.length > 0 ? createBots(cartridge, game, seed, 'human') : undefined,
    });
  }

  function follow(start: MatchStart | undefined): void {
    const { resumption } = start ?? {};
    const idOf = (each: typeof resumption): unknown => (typeof each === 'object' ? each.id : each);
    const isNewRoom = resumption !== undefined && idOf(resumption) !== idOf(own.start.resumption);
    // Whoever came back first has described the match, so each player checks that.
    if (!start || own.isLost || (isNewRoom && !isSameMatch(start, own.start))) return lose();
    own.isResuming = resumption === 'waiting';
    if (resumption === 'waiting') return;
    if (isNewRoom && !resume(resumption)) return lose();
    own.start = { ...start, names };
    const isNew = ({ seat }: Resignation): boolean =>
      !resignations.some((each) => each.seat === seat);
    resignations.push(...start.resignations.filter(isNew));
    if (wantsToResign && !start.resignations.some(({ seat }) => seat === player)) own.resign();
  }

  /** Returns `false` if too much of what was played here is missing. */
  function resume({ ticks, bytes }: Resumption): boolean {
    if (peer.confirmedTick - ticks > MAX_LOST_SECONDS * game.tickRate) return false;
    const isLogAgreed = upload !== undefined && peer.log().length <= bytes;
    upload = undefined;
    if (isLogAgreed || own.result) return true;
    formerReplay = replay();
    peer = createPeer();
    return true;
  }

  function lose(): void {
    [own.isLost, own.isResuming, upload] = [true, false, undefined];
  }

  function update(): unknown[] {
    upload?.(1 / game.tickRate);
    if (own.result) own.ticksSinceEnd++;
    const linger = peer.phase === 'over' ? LINGER_SECONDS * game.tickRate : 0;
    if (own.isLost || own.ticksSinceEnd > linger) return [];
    const input = pendingInput ?? latch.take();
    // A press waits for a slow link, but not for the start or for another player.
    const isHalted =
      peer.predictedTick === 0 || (peer.waitLeft > 0 && !peer.absent.includes(player!));
    pendingInput = peer.tick(input) || isHalted || own.isResuming ? undefined : input;
    if (peer.silence > game.tickRate) settle();
    else checkResult();
    return events.splice(0);
  }

  function checkResult(): void {
    if (own.result) return;
    own.result = standings.result(() => peer.status);
    if (own.result?.isOverForAll) client.say({ type: 'over', seed });
  }

  function settle(): void {
    const last = peer.confirmedTick;
    resignations.forEach(({ seat, tick }, at) => {
      const isJustAhead = tick > last && tick - last <= MAX_LOST_SECONDS * game.tickRate;
      if (isJustAhead) resignations[at] = { seat, tick: last };
    });
    checkResult();
  }

  function replay(): Replay {
    if (peer.phase !== 'connecting' && !peer.isCatchingUp) formerReplay = undefined;
    return formerReplay ?? peer.replay();
  }

  const own = {
    start: config.start,
    game,
    bots,
    result: undefined as Result | undefined,
    ticksSinceEnd: 0,
    isResuming: config.start.resumption === 'waiting',
    isLost: false,
    follow,
    settle,
    update,
    replay,
    get peer() {
      return peer;
    },
    get resigned() {
      return standings.resigned;
    },
    get places(): OnlineGame['places'] {
      return own.result?.isOverForAll ? own.result.places : standings.places;
    },
    get status(): Status {
      const { status } = peer;
      if (own.result) return { ...status, over: true, outcomes: own.result.outcomes };
      const { resigned } = standings;
      const outcomes = status.outcomes.map((each, seat) =>
        resigned.includes(seat) ? 'lost' : each,
      );
      return { ...status, outcomes };
    },
    sendLog() {
      if (own.isResuming) upload = uploadLog(peer.log(), client.say);
    },
    resign() {
      wantsToResign = true;
      client.say({ type: 'resign', seed });
    },
    receive(message: Uint8Array) {
      if (message[0] === number && !own.isLost) peer.receive(message.subarray(1));
    },
  };
  return own;
}
