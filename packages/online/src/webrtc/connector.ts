import type { Cartridge } from '@arcade/loop/cartridge';
import { createMatch } from '../match/create-match.ts';
import { DIRECT_PREFIX, findRoomCode, relayAddress } from '../match/invitation.ts';
import type { Match, MatchConfig } from '../match/match.ts';
import type { Socket } from '../room/protocol.ts';
import { joinDirectRoom } from './direct-guest.ts';
import { closeOwnRoom, openDirectRoom, isOwnRoom } from './direct-owner.ts';
import { findTrouble, type RelayTrouble } from './relay-check.ts';
import { createVirtualSocket } from './virtual-socket.ts';
import type { DirectRoom, DirectServers } from './signalling.ts';
import { isWatching, storedSecrets, storeSecret, storeWatching } from './tab-storage.ts';

/** Why there is no match yet: the relay is out of reach, or direct play has not been agreed to or started. */
export type ConnectorStep = RelayTrouble | 'asking' | 'starting' | 'unsupported' | 'broken';

/** Finds the way to a room: through a relay if there is one, and otherwise directly. */
export interface Connector {
  /** There is either a match or a step. */
  readonly match: Match | undefined;
  readonly step: ConnectorStep | undefined;
  /** The room that was asked for, if any. */
  readonly wantedRoom: string | undefined;
  /** Joins the room whose code is in a text, or with no text opens a new one. */
  open(invitation?: string): void;
  /** The player agrees to connect directly, to the room that was asked for or to another. */
  agree(room?: string): void;
  /** Goes to the step `asking`, for a player who cannot reach the relay. */
  offerDirect(): void;
  /** Takes the way to the same room again. */
  retry(): void;
  /** Call it in each frame. */
  poll(): void;
  /** With `isFinal`, the seat is given up. */
  close(isFinal: boolean): void;
}

/** The configuration of {@link createConnector}. */
export interface ConnectorConfig extends DirectServers {
  /** The address beside which the relay is. The default is this page. */
  server?: string;
  /** Gives the current values for a new match. */
  choices(): Pick<MatchConfig, 'options' | 'revision' | 'settings' | 'name'>;
  /** Is called when there is a new `match` or `step`. */
  onChange(): void;
}

/** Whether a room is in a player's browser, and not on a relay. */
export function isDirect(room: string): boolean {
  return room.startsWith(DIRECT_PREFIX);
}

/** A link with no whole code gets its answer at once, and nobody is contacted. */
function connectToNoRoom(): Socket {
  const own = createVirtualSocket();
  own.open({ send() {}, close() {} });
  own.inbound.send(JSON.stringify({ type: 'refused', reason: 'no such room' }));
  return own.socket;
}

/** Creates a connector. It contacts nobody until its `open` is called. */
export function createConnector(cartridge: Cartridge, config: ConnectorConfig): Connector {
  const page = new URL(config.server ?? location.href, location.href).href;
  const mayHaveRelay = /^(https?|wss?):/.test(page);
  const prefersDirect = config.server === undefined && config.signalling !== undefined;
  let match: Match | undefined;
  let step: ConnectorStep | undefined;
  let wantedRoom: string | undefined;
  let direct: DirectRoom | undefined;
  let wasWatching: boolean | undefined;
  /** Counts the tries, so that one that is overtaken gives up. */
  let tries = 0;

  function open(invitation?: string): void {
    close(true);
    const room = invitation ? findRoomCode(invitation) : undefined;
    wantedRoom = room;
    if (invitation && !room) return begin({ room: 'none', connect: connectToNoRoom });
    const usesRelay = room === undefined ? mayHaveRelay && !prefersDirect : !isDirect(room);
    if (usesRelay) begin({ room, connect: connectToRelay });
    // A tab that has been in the room has agreed already.
    else if (room && storedSecrets(room).secret) agree();
    else show('asking');
  }

  function connectToRelay(room: string): Socket {
    try {
      return new WebSocket(relayAddress(page, room));
    } catch {
      // A file has no relay beside it, and a secure page may not use a relay that is not secure.
      const { socket, inbound } = createVirtualSocket();
      inbound.close();
      return socket;
    }
  }

  function agree(room = wantedRoom): void {
    if (room && !isDirect(room)) return open(room);
    wantedRoom = room;
    if (!isSecureContext || !('RTCPeerConnection' in window)) return show('unsupported');
    show('starting');
    const thisTry = ++tries;
    startDirect(room).then(
      (found) => {
        if (thisTry !== tries) return found.close(room === undefined);
        direct = found;
        begin({ room: found.room, opens: found.isOwner, connect: found.connect });
      },
      () => thisTry === tries && show('broken'),
    );
  }

  async function startDirect(room: string | undefined): Promise<DirectRoom> {
    if (room === undefined || isOwnRoom(room)) return openDirectRoom(room, config);
    closeOwnRoom();
    return joinDirectRoom(room, config);
  }

  function begin(way: Pick<MatchConfig, 'room' | 'opens' | 'connect'>): void {
    const secrets = way.room ? storedSecrets(way.room) : {};
    const watches = way.room !== undefined && isWatching(way.room);
    match = createMatch(cartridge, { ...config.choices(), ...secrets, watches, ...way });
    wasWatching = undefined;
    storeSecret(match);
    step = undefined;
    config.onChange();
  }

  function show(next: ConnectorStep): void {
    [match, step] = [undefined, next];
    config.onChange();
  }

  function poll(): void {
    // A match that has been in its room has a replay to keep, and tries again by itself.
    if (match?.failure === 'unreachable' && !direct && wasWatching === undefined)
      void explainFailure();
    if (!match?.lobby || wasWatching === (match.lobby.seat === undefined)) return;
    wasWatching = match.lobby.seat === undefined;
    storeWatching(match.room, wasWatching);
  }

  async function explainFailure(): Promise<void> {
    show('starting');
    const thisTry = ++tries;
    const trouble = await findTrouble(page);
    const mayGoDirect = config.server === undefined && wantedRoom === undefined;
    if (thisTry === tries) show(trouble === 'no relay' && mayGoDirect ? 'asking' : trouble);
  }

  function close(isFinal: boolean): void {
    tries++;
    if (isFinal && match) storeWatching(match.room, false);
    if (isFinal) match?.leave();
    else match?.close();
    direct?.close(isFinal);
    direct = undefined;
  }

  return {
    get match() {
      return match;
    },
    get step() {
      return step;
    },
    get wantedRoom() {
      return wantedRoom;
    },
    open,
    agree,
    offerDirect: () => show('asking'),
    retry: () => (step === 'broken' ? agree() : open(wantedRoom)),
    poll,
    close,
  };
}
