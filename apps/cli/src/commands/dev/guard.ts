// The server hands out the author's source, so no other page may reach it: neither by its address,
// nor under a name of that page's own which points at this machine (DNS rebinding).

import type { IncomingMessage } from 'node:http';
import { isIPv6 } from 'node:net';

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

/** @param host - What the server was told to listen on. */
export function whyRefused({ headers, socket }: IncomingMessage, host: string): string | undefined {
  const asked = /^(\[[\da-f:.]+\]|[\w.-]+)(?::\d+)?$/i.exec(headers.host ?? '')?.[1]?.toLowerCase();
  const reached = socket.localAddress?.replace(/^::ffff:/, '') ?? '';
  const own = [host, reached].map((name) => (isIPv6(name) ? `[${name}]` : name).toLowerCase());
  // The port is not compared, because a tunnel or a container may change it.
  if (!asked || ![...LOOPBACK, ...own].includes(asked))
    return 'This server answers only to its own address. To use a name, give it as --host.';

  const { origin, 'sec-fetch-site': site = 'none', 'sec-fetch-dest': destination } = headers;
  const isOtherOrigin = origin !== undefined && origin !== `http://${headers.host}`;
  // A link from elsewhere may open the page in a tab of its own.
  const isOtherSite = !['none', 'same-origin'].includes(site) && destination !== 'document';
  return isOtherOrigin || isOtherSite ? 'This server answers only to its own page.' : undefined;
}
