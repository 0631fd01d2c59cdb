// A Nostr relay as NIP-01 describes it, on the sockets that Playwright routes.
import type { WebSocketRoute } from '@playwright/test';
import { createHash } from 'node:crypto';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { repo } from '../machine.ts';

const { schnorr } = await import(
  createRequire(join(repo, 'packages/online/package.json')).resolve('@noble/secp256k1')
);

/** NIP-01 lets a relay refuse an event whose time is too far off. These are the limits of strfry. */
const [OLDEST_SECONDS, NEWEST_SECONDS] = [60, 900];

function matches(filter, event) {
  return Object.entries(filter).every(([key, wanted]) => {
    if (key === 'since') return event.created_at >= wanted;
    if (key === 'until') return event.created_at <= wanted;
    if (key === 'limit') return true;
    if (key[0] === '#')
      return event.tags.some(([name, value]) => name === key[1] && wanted.includes(value));
    return wanted.includes(event[{ ids: 'id', authors: 'pubkey', kinds: 'kind' }[key]]);
  });
}

async function faultOf({ id, pubkey, created_at: time, kind, tags, content, sig }) {
  const hash = createHash('sha256')
    .update(JSON.stringify([0, pubkey, time, kind, tags, content]))
    .digest();
  if (hash.toString('hex') !== id) return 'invalid: bad id';
  const [signature, key] = [sig, pubkey].map((hex) => Buffer.from(hex, 'hex'));
  if (!(await schnorr.verifyAsync(signature, hash, key))) return 'invalid: bad signature';
  const age = Date.now() / 1000 - time;
  return age > OLDEST_SECONDS || -age > NEWEST_SECONDS ? 'invalid: the date is too far off' : '';
}

export function createNostrRelay() {
  const clients = new Map<WebSocketRoute, Map<string, object[]>>();
  const say = (socket: WebSocketRoute, ...message: unknown[]) =>
    socket.send(JSON.stringify(message));

  async function receive(socket: WebSocketRoute, [type, first, ...filters]) {
    const subscriptions = clients.get(socket)!;
    if (type === 'CLOSE') subscriptions.delete(first);
    if (type === 'REQ') {
      if (first.length > 64) return say(socket, 'CLOSED', first, 'invalid: the id is too long');
      subscriptions.set(first, filters);
      say(socket, 'EOSE', first);
    }
    if (type !== 'EVENT') return;
    const fault = await faultOf(first);
    say(socket, 'OK', first.id, !fault, fault);
    relay.peerIds.add(JSON.parse(first.content).peerId);
    if (fault || relay.dropsEvents) return;
    for (const [other, all] of clients) {
      for (const [id, each] of all) {
        if (each.some((filter) => matches(filter, first))) say(other, 'EVENT', id, first);
      }
    }
  }

  const relay = {
    dropsEvents: false,
    /** How many of the next connections are closed at once. */
    failures: 0,
    clients,
    peerIds: new Set(),
    accept(socket: WebSocketRoute) {
      if (relay.failures > 0) return void (relay.failures--, socket.close());
      clients.set(socket, new Map());
      socket.onClose(() => (clients.delete(socket), socket.close()));
      socket.onMessage((text) => receive(socket, JSON.parse(String(text))));
    },
    closeSubscriptions() {
      for (const [socket, all] of clients) {
        for (const id of all.keys())
          say(socket, 'CLOSED', id, 'error: shutting down idle subscription');
        all.clear();
      }
    },
  };
  return relay;
}
