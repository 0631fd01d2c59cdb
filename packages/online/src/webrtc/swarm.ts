import { createTopicStrategy, genId, getRelays, libName, selfId, sha1 } from '@trystero-p2p/core';
import type { BaseRoomConfig, MessageAction, Room } from '@trystero-p2p/core';
import { defaultRelayUrls } from '@trystero-p2p/nostr';
import type { Socket } from '../room/protocol.ts';
import { connectToNostr, type NostrRelay } from './nostr-relay.ts';

const APP_ID = 'arcade-engines';
const PUBLIC_RELAYS = 5;
const POLL_MS = 100;

/** The servers that let browsers connect to each other. */
export interface DirectServers {
  /** The Nostr relays that introduce the players, such as `wss://example.com`. The default is five public ones. */
  signalling?: readonly string[];
  /** The STUN and TURN servers. The default is public STUN servers, and no TURN server. */
  iceServers?: readonly RTCIceServer[];
}

/** The browsers that have come to one room's code. */
export interface Swarm {
  readonly peers: Room;
  readonly proof: MessageAction<Uint8Array>;
  /** Calls back once a signalling server is reached, unless the socket has been closed by then. */
  whenReachable(socket: Socket, callback: () => void): void;
  /** It never fails. */
  leave(): Promise<void>;
}

type SwarmConfig = BaseRoomConfig & { relays: NostrRelay[] };

/**
 * trystero has one id for a page, and may ignore an id for 23 s after its connection broke. So the
 * others get a longer id for each visit. It sorts as the page's id does, which decides who offers.
 */
function join(config: SwarmConfig, room: string): Room {
  const id = selfId + genId(8);
  const ownTopic = sha1([libName, APP_ID, room, id].join('@'));
  return createTopicStrategy<NostrRelay, SwarmConfig>({
    init: ({ relays }) => relays,
    subscribeTopic: async (relay, topic, onMessage, { kind }) =>
      relay.subscribe(kind === 'self' ? await ownTopic : topic, (content) => {
        if (!content.includes(selfId)) void onMessage(topic, content);
      }),
    publishTopic(relay, topic, message) {
      const text = typeof message === 'string' ? message : JSON.stringify(message);
      return relay.publish(topic, text.replace(selfId, id));
    },
  })(config, room);
}

/** Each swarm has its own relays and connections, so nothing of one is in the way of the next. */
export function createSwarm(room: string, { signalling, iceServers }: DirectServers): Swarm {
  const urls = signalling ?? getRelays({ appId: APP_ID }, defaultRelayUrls, PUBLIC_RELAYS, true);
  const relays = urls.map(connectToNostr);
  const connections = new Set<RTCPeerConnection>();
  const config = {
    appId: APP_ID,
    relays,
    rtcConfig: iceServers && { iceServers: [...iceServers] },
    rtcPolyfill: trackedConnection(connections),
  };
  const peers = withoutUnloadListener(() => join(config, room));
  const listeners = new AbortController();
  const { signal } = listeners;
  const hurry = (): void => relays.forEach((relay) => relay.hurry());
  addEventListener('online', hurry, { signal });
  addEventListener('pagehide', ({ persisted }) => persisted || void leave(), { signal });

  function poll(socket: Socket, callback: () => void): void {
    if (socket.readyState !== WebSocket.CONNECTING) return;
    if (relays.some(({ isListening }) => isListening)) callback();
    else setTimeout(() => poll(socket, callback), POLL_MS);
  }

  async function leave(): Promise<void> {
    listeners.abort();
    // If the others cannot be told, they see the connection close.
    await peers.leave().catch(() => {});
    for (const relay of relays) relay.close();
    for (const connection of connections) connection.close();
  }

  return {
    peers,
    proof: peers.makeAction<Uint8Array>('proof'),
    whenReachable: (socket, callback) => (hurry(), poll(socket, callback)),
    leave,
  };
}

/**
 * trystero says goodbye on each channel as it leaves, and stops none of its timers if that throws, as
 * it does on a channel that has just closed. On these connections such a message is dropped.
 */
function trackedConnection(all: Set<RTCPeerConnection>): typeof RTCPeerConnection {
  function forgiving(channel: RTCDataChannel): RTCDataChannel {
    const send = channel.send.bind(channel);
    channel.send = (data: unknown) => void (channel.readyState === 'open' && send(data as string));
    return channel;
  }
  return class extends RTCPeerConnection {
    constructor(config?: RTCConfiguration) {
      super(config);
      all.add(this);
      this.addEventListener('datachannel', ({ channel }) => forgiving(channel));
    }
    override createDataChannel(label: string, init?: RTCDataChannelInit): RTCDataChannel {
      return forgiving(super.createDataChannel(label, init));
    }
    override close(): void {
      all.delete(this);
      super.close();
    }
  };
}

/** trystero leaves on `beforeunload`, after which the player may still stay. It has no option for that. */
function withoutUnloadListener(start: () => Room): Room {
  const original = window.addEventListener;
  window.addEventListener = (...given: Parameters<typeof original>) => {
    if (given[0] !== 'beforeunload') original.apply(window, given);
  };
  try {
    return start();
  } finally {
    window.addEventListener = original;
  }
}
