import { checkInput } from '../input.ts';
import { oneLine } from '../one-line.ts';
import { readLimits, type PeerConfig } from './config.ts';
import { desync, refusal, timedOut, type Failure } from './failure.ts';
import { answer, digest, introduce, settingsOf, type Hello } from './handshake.ts';
import { MOST_BYTES, readPacket, VERSION, writePacket, type Packet } from './packet.ts';
import type { Peer, Phase } from './peer.ts';
import { createTimeSync } from './time-sync.ts';
import { createTimeline } from './timeline.ts';

/**
 * One side of an online match of any game for two. It has no socket and no clock: hand it what
 * arrives, and call `tick` at the game's rate.
 *
 * @throws RangeError for a bad config, and what the game's `init` throws for bad settings.
 */
export function createPeer<State, Event>(config: PeerConfig<State, Event>): Peer<State> {
  const { game, seed, player, send, emit } = config;
  const { inputDelay, window, timeout } = readLimits(config);
  const json = JSON.stringify(introduce(game, seed, player, config.settings));
  const ours = JSON.parse(json) as Hello;
  const hello = writePacket({ kind: 'hello', version: VERSION, json });
  if (hello.length > MOST_BYTES) throw new RangeError("A player's settings must fit in 16 KiB.");
  const [us, them] = [player, 1 - player].map((seat) => digest([game.id, seed, seat]) >>> 0) as [
    number,
    number,
  ];
  const sync = createTimeSync();

  // Until the other's settings are known, this is only something to draw.
  let line = createTimeline(game, seed, settingsOf(ours), player, emit);
  let isConnected = false;
  let isHeard = false;
  let failure: Failure | undefined;
  let silence = 0;
  /** How many hashes have been found equal. */
  let agreed = 0;

  function tick(input: number): boolean {
    checkInput(input);
    silence++;
    const advanced = isConnected && !failure && play(input);
    if (!isHeard) send(hello.slice());
    const packet = failure ? farewell(failure) : isConnected && update();
    if (packet) send(writePacket(packet));
    return advanced;
  }

  function play(input: number): boolean {
    const { inputs, hashes } = line;
    const onward =
      !sync.mustWait() &&
      line.tick - inputs.received < window &&
      inputs.hasRoom(1, line.confirmedTick) &&
      hashes.hasRoom(window + 1, agreed);
    if (onward) inputs.push(input);
    line.update(onward);

    for (; !failure && agreed < Math.min(hashes.sent, hashes.received); agreed++) {
      if (hashes.ours(agreed) !== hashes.theirs(agreed)) failure = desync(agreed);
    }
    if (silence > timeout) timeOut();
    return onward;
  }

  function timeOut(): void {
    if (!game.isOver(line.confirmed)) failure ??= timedOut(line.confirmedTick);
  }

  function update(): Packet {
    const timing = sync.say(line.tick);
    return {
      kind: 'update',
      sender: us,
      timing,
      inputs: line.inputs.batch(),
      hashes: line.hashes.batch(),
    };
  }

  /** The other side finds every other refusal for itself, in our hello. */
  function farewell({ reason, tick }: Failure): Packet | undefined {
    const isNews = reason === 'desync' || reason === 'timed out' || reason === 'bad settings';
    return isNews ? { kind: 'farewell', sender: us, reason, tick } : undefined;
  }

  function receive(bytes: Uint8Array): void {
    if (!ArrayBuffer.isView(bytes)) throw new TypeError('A packet must be a Uint8Array.');
    const packet = failure ? undefined : readPacket(bytes);
    if (packet?.kind === 'hello') {
      if (!isConnected) connect(answer(game, ours, packet.version, packet.json));
      return;
    }
    if (packet?.sender !== them) return;
    isHeard = true;
    if (packet.kind === 'update') {
      if (!isConnected) return;
      const { received } = line.inputs;
      sync.hear(packet.timing, line.tick);
      line.inputs.accept(packet.inputs, line.confirmedTick);
      line.hashes.accept(packet.hashes, agreed);
      if (line.inputs.received > received) silence = 0;
    } else if (packet.reason === 'timed out') timeOut();
    else if (packet.reason === 'desync') failure = desync(packet.tick);
    else
      failure = refusal(
        packet.reason,
        'The other side refuses your settings. Use the default ones.',
      );
  }

  function connect(theirs: Hello | Failure | undefined): void {
    if (!theirs) return;
    if ('reason' in theirs) {
      failure = theirs;
      return;
    }
    try {
      line = createTimeline(game, seed, settingsOf(ours, theirs), player, emit);
    } catch (error) {
      failure = refusal(
        'bad settings',
        `The other player's settings are refused. ${oneLine(error)}`,
      );
      return;
    }
    while (line.inputs.sent < inputDelay) line.inputs.push(0);
    isConnected = true;
    silence = 0;
  }

  function phase(): Phase {
    if (!failure)
      return !isConnected ? 'connecting' : game.isOver(line.confirmed) ? 'over' : 'playing';
    return failure.reason === 'desync' || failure.reason === 'timed out'
      ? failure.reason
      : 'refused';
  }

  return {
    receive,
    tick,
    replay: () => line.replay(),
    get state() {
      return line.predicted;
    },
    get predictedTick() {
      return line.played;
    },
    get confirmedTick() {
      return line.confirmedTick;
    },
    get status() {
      return game.status(line.confirmed);
    },
    get phase() {
      return phase();
    },
    get failure() {
      return failure;
    },
    get roundTrip() {
      return sync.roundTrip;
    },
    get silence() {
      return silence;
    },
  };
}
