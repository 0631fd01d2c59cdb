import { checkRules } from '../../contract/check-rules.ts';
import { checkInput, type Input } from '../../contract/input.ts';
import { errorLine } from '../../contract/text/sanitize.ts';
import { checkHubPeerConfig, type HubPeerConfig } from '../peer/config.ts';
import { phaseOf, type Peer } from '../peer/peer.ts';
import { createSyncLayer, type SyncLayer } from '../peer/sync-layer.ts';
import { checkWhole } from '../protocol/check-whole.ts';
import { desync, refusal, timedOut, type Failure } from '../protocol/failure.ts';
import { createHello, findMismatch, hash32, otherVersion } from '../protocol/handshake.ts';
import { parseHello, settingsForInit, writeJoin, type Hello } from '../protocol/handshake.ts';
import { PROTOCOL_VERSION, readPacket } from '../protocol/packet.ts';
import { createHashExchange } from './hash-exchange.ts';
import { readPairPacket, STOPS, writePairPacket, type PairPacket } from './packet.ts';
import { createPairInputs } from './pair-inputs.ts';
import { createTimeSync } from './time-sync.ts';

/** The configuration of {@link createPeer}. Use a new `seed` for each match on a connection. */
export interface PeerConfig<State = unknown, Event = never> extends Omit<
  HubPeerConfig<State, Event>,
  'bot' | 'onConfirm'
> {
  /** 0 on one side, and 1 on the other. */
  player: number;
  /** Sends a packet to the other peer's `receive`. Packets may be lost, repeated or reordered. */
  send: (bytes: Uint8Array) => void;
  /** The most ticks to predict before the peer waits for the other, from 1 to 240. The default is 30. */
  window?: number;
  /** How many ticks of `silence` end the match. The default is the ticks of ten seconds. */
  timeout?: number;
}

/**
 * Creates one side of a match for two, with no server. Every input that `tick` takes is played.
 * Pass the peer the packets that arrive, and call `tick` at the game's tick rate.
 *
 * @throws RangeError for a bad config. For bad settings it throws the error of the game's `init`.
 */
export function createPeer<State, Event>(config: PeerConfig<State, Event>): Peer<State> {
  checkPair(config);
  const { game, seed, player, send, emit, window = 30, timeout = 10 * game.tickRate } = config;
  const { inputDelay } = checkHubPeerConfig({ ...config, window, timeout });
  const hello = createHello(game, seed, player, config.settings);
  const join = writeJoin(hello, 2);
  const [sender, remoteSender] = [player, 1 - player].map((seat) => hash32([game.id, seed, seat]));
  const inputs = createPairInputs(game, player, inputDelay);
  const hashes = createHashExchange();
  const timeSync = createTimeSync();
  // This first one is only for drawing. `start` replaces it when the other's settings are known.
  let layer = createLayer(hello);
  let hasStarted = false;
  let isHelloAnswered = false;
  let failure: Failure | undefined;
  let silence = 0;

  function createLayer(...hellos: Hello[]): SyncLayer<State> {
    let wasOver = false;
    function onConfirm(state: State): void {
      if (wasOver) return;
      wasOver = game.isOver(state);
      hashes.add(state, wasOver);
    }
    const settings = settingsForInit(2, hellos);
    return createSyncLayer({ game, seed, settings, queue: inputs.queue, emit, onConfirm });
  }

  function tick(input: Input): boolean {
    checkInput(input, game.inputSize);
    silence++;
    const hasAdvanced = hasStarted && !failure && advance(input);
    if (!isHelloAnswered) send(join.slice());
    const stop = STOPS.find((reason) => reason === failure?.reason);
    if (failure ? stop : hasStarted) {
      const progress = { timing: timeSync.outgoingTiming(layer.tick), hashes: hashes.outgoing() };
      const stopTick = failure?.tick ?? 0;
      send(writePairPacket({ sender: sender!, ...progress, ...inputs.outgoing(), stop, stopTick }));
    }
    return hasAdvanced;
  }

  function advance(input: Input): boolean {
    const isInWindow = layer.tick - inputs.remoteEnd < window;
    const mayAdvance = !timeSync.shouldWait() && isInWindow && !hashes.isFull;
    if (mayAdvance) inputs.add(input);
    inputs.queue.read(layer.confirmedTick);
    layer.update(mayAdvance ? 1 : 0);
    const difference = hashes.firstDifference();
    if (difference !== undefined) failure = desync(difference);
    if (silence > timeout) timeOut();
    return mayAdvance;
  }

  function timeOut(): void {
    if (!game.isOver(layer.confirmed)) failure ??= timedOut(layer.confirmedTick);
  }

  function receive(bytes: Uint8Array): void {
    const packet = readPairPacket(bytes);
    if (failure) return;
    if (packet && packet.sender === remoteSender) return receiveProgress(packet);
    const other = hasStarted ? undefined : readPacket(bytes);
    if (other?.kind === 'join') failure = start(other.version, parseHello(other.json));
  }

  function receiveProgress(packet: PairPacket): void {
    isHelloAnswered = true;
    if (packet.stop === 'timed out') timeOut();
    else if (packet.stop === 'desync') failure = desync(packet.stopTick);
    else if (packet.stop) {
      failure = refusal(packet.stop, 'The other side refuses your settings. Use the default ones.');
    } else if (hasStarted) {
      timeSync.receive(packet.timing, layer.tick);
      hashes.receive(packet.hashes);
      if (inputs.receive(packet)) silence = 0;
    }
  }

  /** Starts the match, or returns why it cannot. */
  function start(version: number, remote: Hello | undefined): Failure | undefined {
    if (version !== PROTOCOL_VERSION) return otherVersion(version, PROTOCOL_VERSION);
    const mismatch = remote && findMismatch(game, hello, remote);
    if (!remote || mismatch) return mismatch;
    if (remote.player !== 1 - player) {
      return refusal('same player', `Both sides are player ${player}. Make one 0 and the other 1.`);
    }
    try {
      layer = createLayer(hello, remote);
    } catch (error) {
      return refusal(
        'bad settings',
        `The other player's settings are refused. ${errorLine(error)}`,
      );
    }
    hashes.add(layer.confirmed, false);
    [hasStarted, silence] = [true, 0];
    return undefined;
  }

  return {
    receive,
    tick,
    replay: () => layer.replay(),
    get state() {
      return layer.predicted;
    },
    get predictedTick() {
      return layer.playedTicks;
    },
    get confirmedTick() {
      return layer.confirmedTick;
    },
    get status() {
      return game.status(layer.confirmed);
    },
    get phase() {
      return phaseOf(failure, hasStarted, game.isOver(layer.confirmed));
    },
    get failure() {
      return failure;
    },
    get roundTrip() {
      return timeSync.roundTrip;
    },
    get silence() {
      return silence;
    },
  };
}

function checkPair<State, Event>({ game, player, send }: PeerConfig<State, Event>): void {
  checkRules(game, "A peer's game");
  if (game.players !== 2) {
    throw new RangeError(
      `createPeer needs a game for 2 players, and ${game.id} has ${game.players}. For more players, use joinHub.`,
    );
  }
  checkWhole('player', player, 0, 1);
  if (typeof send !== 'function') throw new TypeError('A peer needs a send function.');
}
