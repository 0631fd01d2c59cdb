import { createLatch, type Game } from '@arcade/loop';
import type { Cartridge } from '@arcade/loop/cartridge';
import type { Text } from '@arcade/loop/options';
import { checkMemberMessage, cleanName, ROOM_VERSION } from '../room/protocol.ts';
import type { JoinMessage, Lobby, MatchStart, RoomMemory } from '../room/protocol.ts';
import type { RoomMessage, RoomRules } from '../room/protocol.ts';
import { randomCode } from './invitation.ts';
import { gameNotice, lobbyNotice, playerNames } from './match-notice.ts';
import type { Match, MatchConfig, MatchPhase } from './match.ts';
import { failureNotice, notices } from './notices.ts';
import { createOnlineGame, type OnlineGame } from './online-game.ts';
import { createRoomClient } from './room-client.ts';
import { memoryOfLobby, memoryOfMatch } from './room-memory.ts';
import { changedOptions, gameOf, rulesOf } from './room-rules.ts';

const NOBODY: readonly number[] = [];

/**
 * Connects to a room. What goes wrong on the way becomes a `failure`.
 *
 * @throws RangeError for a bad config, and what `cartridge.create` and `game.init` throw.
 */
export function createMatch(cartridge: Cartridge, config: MatchConfig): Match {
  const { opens = !config.room, settings } = config;
  const [room, secret] = [config.room || randomCode(), config.secret ?? randomCode()];
  const latch = createLatch();
  let nextGame = cartridge.create(config.options, config.revision);
  let rules = opens ? rulesOf(cartridge, nextGame) : undefined;
  // A game for one to several gets a second seat.
  if (rules && rules.players !== nextGame.players) nextGame = gameOf(cartridge, rules)!;
  let idleState = nextGame.init(0, [settings ?? {}]);
  let name = cleanName(config.name ?? '');
  let watches = config.watches ?? false;
  let lobby: Lobby | undefined;
  let memory: RoomMemory | undefined;
  /** The changes of the rules that the room has not answered yet. The next builds on the newest. */
  let wantedGames: Game<unknown, unknown>[] = [];
  let current: OnlineGame | undefined;
  let failure: string | undefined;

  const client = createRoomClient({
    connect: () => config.connect(room),
    join: joinMessage,
    onMessage,
    onPacket: (message) => current?.receive(message),
    onFailure(reason) {
      failure = reason;
      current?.settle();
    },
  });
  checkMemberMessage(joinMessage());
  client.open();

  function joinMessage(): JoinMessage {
    const formerSecrets = [...(config.formerSecrets ?? [])];
    wantedGames = [];
    const own = { secret, formerSecrets, name, watches };
    return { type: 'join', version: ROOM_VERSION, ...own, ...roomToOpen() };
  }

  /** Anybody who has been in the room can open it again, if its server has lost it. */
  function roomToOpen(): Pick<JoinMessage, 'rules' | 'memory'> {
    if (!current || isBrokenOff() || current.result?.isOverForAll) {
      return opens || memory ? { rules, memory } : {};
    }
    return { rules: current.start.rules, memory: memoryOfMatch(current.start, memory?.owner) };
  }

  function isBrokenOff(): boolean {
    return current?.peer.failure !== undefined || (current?.isLost === true && !current.result);
  }

  function onMessage(message: RoomMessage): void {
    if (message.type === 'rules') takeRules(message.rules);
    else if (message.type === 'match') takeMatch(message.match);
    else if (message.type === 'send log') current?.sendLog();
    else if (message.type === 'lobby') {
      ({ lobby } = message);
      memory = memoryOfLobby(lobby, message.keys);
      watches = lobby.seat === undefined;
    }
  }

  function takeRules(given: RoomRules): void {
    wantedGames.shift();
    if (JSON.stringify(given) === JSON.stringify(rules)) return;
    const game = gameOf(cartridge, given);
    if (!game) return refuseRoom();
    [rules, nextGame, idleState] = [given, game, game.init(0, [settings ?? {}])];
  }

  /** After a lost connection, the room names the same match again, and that goes on. */
  function takeMatch(start: MatchStart | undefined): void {
    const isSame = current?.start.seed === start?.seed && current?.start.player === start?.player;
    const mayTryAgain = isSame && current?.peer.failure?.reason === 'timed out';
    // Only a new match replaces what was played here, so that its replay is never lost before that.
    if (current && !mayTryAgain && (isSame || !start || start.resumption)) {
      current.follow(start);
      // A match that never began is simply called off.
      const hasBegun = current.start.resumption || current.result || current.replay().ticks > 0;
      if (current.isLost && !hasBegun) current = undefined;
      return;
    }
    if (!start) return;
    const game = gameOf(cartridge, start.rules);
    const seats = start.names.length;
    if (game?.players !== seats || (start.player ?? 0) >= seats) return refuseRoom();
    latch.clear();
    current = createOnlineGame({ cartridge, game, start, settings, latch, client });
  }

  function refuseRoom(): void {
    match.leave();
    failure = 'other game';
  }

  function phase(): MatchPhase {
    if (failure) return current?.result ? 'over' : 'failed';
    if (!lobby) return 'connecting';
    if (!current || isBrokenOff()) return 'waiting';
    const { peer, result } = current;
    if (result) return 'over';
    return peer.phase === 'connecting' || peer.countdown > 0 ? 'countdown' : 'playing';
  }

  const isInLobby = (): boolean => phase() === 'waiting' || phase() === 'over';

  function notice(): Text | undefined {
    if (failure) return failureNotice(failure);
    if (!lobby) return notices.connecting;
    if (!client.isConnected) return notices.reconnecting;
    return isInLobby() ? lobbyNotice(lobby, current) : gameNotice(current!, lobby);
  }

  const match: Match = {
    cartridge,
    latch,
    room,
    secret,
    hints: false,
    update() {
      client.update(1 / match.game.tickRate);
      return current && !failure ? current.update() : [];
    },
    get game() {
      return current?.game ?? nextGame;
    },
    get nextGame() {
      return wantedGames.at(-1) ?? nextGame;
    },
    get state() {
      return current?.peer.state ?? idleState;
    },
    get tick() {
      return current?.peer.predictedTick ?? 0;
    },
    get status() {
      return current?.status ?? nextGame.status(idleState);
    },
    get phase() {
      return phase();
    },
    get notice() {
      return notice();
    },
    get failure() {
      return failure;
    },
    get lobby() {
      return lobby;
    },
    get player() {
      if (current && phase() !== 'waiting') return current.start.player;
      return lobby?.seat !== undefined && lobby.seat < nextGame.players ? lobby.seat : undefined;
    },
    get names() {
      return current && playerNames(current.start);
    },
    get bots() {
      return current?.bots;
    },
    get absent() {
      if (phase() !== 'playing' || notice()) return NOBODY;
      const { outcomes } = match.status;
      return current!.peer.absent.filter((seat) => outcomes[seat] === null);
    },
    get resigned() {
      return current?.resigned ?? NOBODY;
    },
    get places() {
      return isBrokenOff() ? current!.result?.places : current?.places;
    },
    get countdown() {
      return Math.ceil((current?.peer.countdown ?? 0) / match.game.tickRate);
    },
    get ping() {
      return lobby?.seats[lobby.seat ?? -1]?.ping;
    },
    get ticksSinceEnd() {
      return current?.ticksSinceEnd ?? 0;
    },
    setReady: (isReady) => isInLobby() && client.say({ type: 'ready', isReady }),
    setName(chosen) {
      name = cleanName(chosen);
      client.say({ type: 'name', name });
    },
    sit: (seat) => client.say({ type: 'sit', seat }),
    setSeat: (seat, holder) => client.say({ type: 'seat', seat, holder }),
    setOptions(changes) {
      const options = { ...changedOptions(match.nextGame), ...changes };
      const game = cartridge.create(options, nextGame.revision);
      const wanted = rulesOf(cartridge, game);
      if (!client.isConnected || lobby?.seat === undefined || lobby.seat !== lobby.owner) return;
      wantedGames.push(game);
      client.say({ type: 'rules', rules: wanted });
    },
    resign() {
      if (!isInLobby() && !failure) current?.resign();
    },
    retry(asSpectator = watches) {
      if (!failure) return;
      [failure, lobby, watches] = [undefined, undefined, asSpectator];
      client.open();
    },
    replay: () => current?.replay(),
    close() {
      client.close();
      failure ??= 'left';
    },
    leave() {
      client.say({ type: 'leave' });
      match.close();
    },
  };
  return match;
}
