import type { Json, Status } from '@arcade/loop';
import type { Cartridge } from '@arcade/loop/cartridge';
import type { Text } from '@arcade/loop/options';
import { createRecorder, type Replay } from '@arcade/loop/replay';
import { createLatch, type Latch } from '../latch.ts';
import { invitationLink } from '../links.ts';
import { freshSeed } from '../seed.ts';
import type { Showing } from '../view.ts';
import { createBout, type Bout } from './bout.ts';
import { failureNotice, notices, refusalNotice } from './notices.ts';
import { enterRoom, relayAddress, type News, type Note, type Socket } from './room.ts';

/** `waiting` is for a friend to come, or to come back. `failed` is final. */
export type MatchPhase = 'connecting' | 'waiting' | 'countdown' | 'playing' | 'over' | 'failed';

/** Online play in a room of the relay, rematches included. Its `game` changes with each of them. */
export interface Match extends Showing {
  readonly phase: MatchPhase;
  /** What the player should know now, in any phase. */
  readonly notice: Text | undefined;
  /** The link for a friend, while a seat is free. */
  readonly invitation: string | undefined;
  /** Who we are in the game. */
  readonly player: number;
  readonly latch: Latch;
  /** Whole seconds until play. */
  readonly countdown: number;
  /** The round trip to the other player, in milliseconds, once it is known. */
  readonly ping: number | undefined;
  /** From confirmed ticks alone: what the game-over screen shows. */
  readonly status: Status;
  /** Whether `rematch` would do anything. */
  readonly canRematch: boolean;
  /** Asks for a rematch, which starts once both have. */
  rematch(): void;
  /** Call it when updates stop, as in a hidden tab, and when they go on: the other side waits. */
  setAway(away: boolean): void;
  /** The confirmed ticks of the latest game, once one has begun. */
  replay(): Replay | undefined;
  leave(): void;
}

export interface MatchConfig {
  /** The address of the web app; the relay is beside it. */
  page: string;
  /** The room to join. Without it, a new one is opened. */
  room?: string;
  /** The options to offer. A guest takes those of whoever was there first. */
  options?: unknown;
  /** This player's own settings. */
  settings?: Json;
  /** Opens a WebSocket. */
  connect: (address: string) => Socket;
}

/** Throws what `cartridge.create` and `game.init` throw. Every later fault becomes a notice. */
export function createMatch(cartridge: Cartridge, config: MatchConfig): Match {
  const { page, settings } = config;
  const { id } = cartridge;
  const latch = createLatch();
  const ownGame = cartridge.create(config.options);
  const backdrop = ownGame.init(0, [settings ?? {}]);
  const address = relayAddress(page, config.room ? { room: config.room } : { game: id });
  const room = address === undefined ? undefined : enterRoom(config.connect(address), hear);

  let failure: Text | undefined = room ? undefined : notices.noRelay;
  let seat: { room: string; player: number } | undefined;
  /** Whoever was in the room first chooses each game's options and seed. */
  let leads = config.room === undefined;
  let friend: { away: boolean; wantsRematch: boolean; ping?: number } | undefined;
  let bout: Bout | undefined;
  let away = false;
  let wantsRematch = false;
  let updates = 0;

  function hear(news: News): void {
    if (failure) return;
    if (news.type === 'seated') seat = news;
    else if (news.type === 'refused') fail(refusalNotice(news.reason));
    else if (news.type === 'closed') fail(seat ? notices.lost : notices.noRelay);
    else if (news.type === 'packet') bout?.peer.receive(news.bytes);
    else if (news.type === 'joined') welcome();
    else if (news.type === 'left') seeOff();
    else hearFriend(news as Note);
  }

  function hearFriend(note: Note): void {
    if (!friend) return;
    if (note.type === 'offer') accept(note);
    else if (note.type === 'ping') room?.tell({ type: 'pong', at: note.at });
    else if (note.type === 'pong')
      friend.ping = Math.max(0, Math.round(performance.now() - note.at));
    else if (note.type === 'rematch') {
      friend.wantsRematch = true;
      offerRematch();
    } else {
      friend.away = note.type === 'away';
      bout?.hold();
    }
  }

  function welcome(): void {
    friend = { away: false, wantsRematch: false };
    bout = undefined;
    if (away) room?.tell({ type: 'away' });
    if (leads) offer();
  }

  function seeOff(): void {
    // Their last inputs may still end the game.
    if (phase() === 'playing') bout?.peer.tick(0);
    friend = undefined;
    leads = true;
  }

  function offer(): void {
    const { options, revision } = createRecorder(ownGame, 0).replay(backdrop);
    const note = { type: 'offer', id, revision, options, seed: freshSeed() } as const;
    room?.tell(note);
    begin(note);
  }

  function offerRematch(): void {
    if (leads && wantsRematch && friend?.wantsRematch) offer();
  }

  /** A game in progress is never swapped for another. */
  function accept(note: Note & { type: 'offer' }): void {
    if (leads || (bout && !wantsRematch)) return;
    if (note.id === id) begin(note);
    else fail(notices.mismatch);
  }

  function begin({ options, revision, seed }: Note & { type: 'offer' }): void {
    if (!room || !seat || !friend) return;
    wantsRematch = friend.wantsRematch = false;
    try {
      const game = cartridge.create(options, revision);
      bout = createBout({ game, seed, player: seat.player, settings, latch, send: room.send });
    } catch {
      fail(notices.mismatch);
    }
  }

  function fail(notice: Text): void {
    failure ??= notice;
    friend = undefined;
    room?.leave();
  }

  function phase(): MatchPhase {
    if (bout?.peer.phase === 'over') return 'over';
    if (failure) return 'failed';
    if (!friend) return seat && leads ? 'waiting' : 'connecting';
    if (!bout) return 'connecting';
    return bout.countdown() > 0 ? 'countdown' : 'playing';
  }

  function notice(): Text | undefined {
    if (failure) return failure;
    if (phase() === 'connecting') return notices.connecting;
    if (!friend) return bout ? notices.left : notices.waiting;
    if (friend.away) return notices.away;
    if (wantsRematch) return notices.rematchAsked;
    if (friend.wantsRematch) return notices.rematchOffered;
    const isSilent = phase() === 'playing' && bout && bout.peer.silence > bout.game.tickRate / 2;
    return isSilent ? notices.silent : undefined;
  }

  function update(): readonly unknown[] {
    if (!friend || !bout) return [];
    if (updates++ % bout.game.tickRate === 0) room?.tell({ type: 'ping', at: performance.now() });
    if ((away || friend.away) && phase() !== 'over') return [];
    const events = bout.update();
    if (bout.peer.failure) fail(failureNotice(bout.peer.failure));
    return events;
  }

  const match: Match = {
    cartridge,
    latch,
    hints: false,
    update,
    get game() {
      return bout?.game ?? ownGame;
    },
    get state() {
      return bout?.peer.state ?? backdrop;
    },
    get tick() {
      return bout?.peer.predictedTick ?? 0;
    },
    get status() {
      return bout?.peer.status ?? ownGame.status(backdrop);
    },
    get phase() {
      return phase();
    },
    get notice() {
      return notice();
    },
    get invitation() {
      if (!seat || !leads || friend || failure) return undefined;
      return invitationLink({ page, id, room: seat.room });
    },
    get player() {
      return seat?.player ?? 0;
    },
    get countdown() {
      return bout?.countdown() ?? 0;
    },
    get ping() {
      return friend?.ping;
    },
    get canRematch() {
      return phase() === 'over' && friend !== undefined && !wantsRematch;
    },
    rematch() {
      if (!match.canRematch) return;
      wantsRematch = true;
      room?.tell({ type: 'rematch' });
      offerRematch();
    },
    setAway(isAway) {
      if (isAway === away) return;
      away = isAway;
      latch.clear();
      bout?.hold();
      room?.tell({ type: away ? 'away' : 'back' });
    },
    replay: () => bout?.peer.replay(),
    leave: () => fail(notices.lost),
  };
  return match;
}
