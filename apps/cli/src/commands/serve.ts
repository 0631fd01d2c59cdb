import { createServer, type RequestListener, type Server, type ServerResponse } from 'node:http';
import { unescape } from 'node:querystring';
import { finished } from 'node:stream';
import { attachRelay } from '@arcade/relay';
import { messageOf } from '@arcade/shell';
import sirv from 'sirv';
import { distPath } from '../bundler/dist-path.ts';
import { UsageError } from '../errors.ts';
import { shellQuote, warn } from '../output.ts';
import { checkAddresses, DEFAULT_PORT, HTTP } from './arguments/addresses.ts';
import { linksTo, listen, printLinks, readAddress, type AddressFlags } from './arguments/listen.ts';
import type { ScoreFlags } from './leaderboard/server.ts';

const ERROR_ROUTE = '/load-error';

interface ServeFlags extends ScoreFlags, AddressFlags {
  origin?: string[];
}

export async function serve(game: string | undefined, flags: ServeFlags): Promise<void> {
  const { host, port } = readAddress(flags);
  const sites = flags.origin?.filter((origin) => origin !== 'null');
  checkAddresses('--origin', sites, HTTP, 'https://example.com', 'a site');
  if (flags.scores === undefined && (flags.proxy || flags.limit))
    throw new UsageError('--proxy and --limit are for the score server. Add --scores scores.db.');

  const handleRequest = await pages(game, flags.scores === undefined ? undefined : './');
  const handleScores =
    flags.scores === undefined
      ? undefined
      : await (await import('./leaderboard/server.ts')).serveScores(game, flags);
  const server = createPageServer(handleRequest, handleScores);
  await listen(server, host, port);
  attachRelay(server, {
    origins: flags.origin,
    onRefusedOrigin: (origin) =>
      warn(
        `The relay refused a page of ${origin}. To allow it, add --origin ${shellQuote(origin)}`,
      ),
  });

  printLinks(server);
  warn('Open it in a browser. Ctrl+C stops the server.');
}

/** The web app and a relay, inside a program that goes on with other things. */
export interface RoomServer {
  /** The address to give to others. */
  link: string;
  close(): void;
}

/** Serves on the usual port, or on any free one. Only with `isPublic` can other machines connect. */
export async function serveRooms(isPublic: boolean): Promise<RoomServer> {
  const host = isPublic ? '0.0.0.0' : '127.0.0.1';
  const server = createPageServer(webApp());
  await listen(server, host, DEFAULT_PORT).catch(() => listen(server, host, 0));
  // A warning would be written over the screen.
  const relay = attachRelay(server, { onRefusedOrigin() {} });
  const [own, external] = linksTo(server);
  return {
    link: external ?? own!,
    close() {
      relay.close();
      server.close().closeAllConnections();
    },
  };
}

function createPageServer(handleRequest: RequestListener, handleScores?: RequestListener): Server {
  return createServer((request, response) => {
    if (handleScores && request.url?.startsWith('/api/')) return handleScores(request, response);
    response.setHeader('X-Content-Type-Options', 'nosniff').setHeader('Cache-Control', 'no-cache');
    if (request.method === 'GET' || request.method === 'HEAD') handleRequest(request, response);
    else
      send(response.setHeader('Allow', 'GET, HEAD'), 405, 'plain', 'Only GET and HEAD are served.');
  });
}

/** @param scores - The address of the score server, as the page sees it. */
async function pages(
  game: string | undefined,
  scores: string | undefined,
): Promise<RequestListener> {
  if (game !== undefined) return cartridgePage(game, scores);
  if (scores === undefined) return webApp();
  // The ready-made app carries no leaderboards, so one that does is bundled at the first visit.
  let built: string | undefined;
  async function page(): Promise<string> {
    const { buildPage } = await import('../bundler/page.ts');
    return (built ??= await buildPage({ title: 'Arcade', scores }));
  }
  return singlePage(oneAtATime(page), webApp());
}

function webApp(): RequestListener {
  // `dev` looks each file up anew, so that a build beside a running server does not stop it.
  const files = sirv(distPath('web'), { dev: true, etag: true });
  return (request, response) => {
    // The files are small, and sirv throws on some ranges.
    delete request.headers.range;
    // sirv leaves its file open if the visitor goes away, and throws if it cannot be opened.
    response.on('pipe', (file) => {
      file.on('error', () => response.destroy());
      finished(response, () => file.destroy());
    });
    files(request, response, () => send(response, 404, 'plain', 'There is no such page.'));
  };
}

/** Builds the page anew for each visit, so that a reload shows an edit. */
async function cartridgePage(game: string, scores: string | undefined): Promise<RequestListener> {
  const { openForPage } = await import('./arguments/cartridge.ts');
  const { buildPage } = await import('../bundler/page.ts');
  const page = oneAtATime(async () => {
    const { cartridge, module } = await openForPage(game);
    return buildPage({ module, cartridge, title: cartridge.title, reportTo: ERROR_ROUTE, scores });
  });
  await page();
  return singlePage(page, (_, response) => send(response, 404, 'plain', 'There is no such page.'));
}

/** Visitors who come during a build share it. */
function oneAtATime(build: () => Promise<string>): () => Promise<string> {
  let building: Promise<string> | undefined;
  return () => (building ??= build().finally(() => (building = undefined)));
}

function singlePage(page: () => Promise<string>, otherPaths: RequestListener): RequestListener {
  return (request, response) => {
    const [path] = (request.url ?? '').split('?');
    // A web app that was installed from this address removes itself when it gets an empty worker.
    if (path === '/sw.js') return send(response, 200, 'javascript', '');
    // Another site cannot set this header, because the server allows no other origin.
    const reported = request.headers['x-error'];
    if (path === ERROR_ROUTE && typeof reported === 'string') {
      warn(`The game did not load in the browser: ${unescape(reported)}`);
      return send(response, 200, 'plain', '');
    }
    if (path !== '/' && path !== '/index.html') return otherPaths(request, response);
    page().then(
      (html) => send(response, 200, 'html', html),
      async (error: unknown) => {
        const { errorPage } = await import('../bundler/page.ts');
        warn(messageOf(error));
        send(response, 500, 'html', errorPage(messageOf(error)));
      },
    );
  };
}

function send(response: ServerResponse, status: number, type: string, body: string): void {
  response.writeHead(status, { 'Content-Type': `text/${type}; charset=utf-8` }).end(body);
}
