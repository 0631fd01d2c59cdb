import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { BuildMessage, Launch } from '@arcade/devtools/protocol';
import { messageOf } from '@arcade/shell';
import { WebSocketServer } from 'ws';
import { distPath } from '../../bundler/dist-path.ts';
import type { Builds } from './builds.ts';
import { whyRefused } from './guard.ts';
import { createDevPage } from './page.ts';
import { placeOfFrames } from './places.ts';

interface DevServerConfig {
  /** What it is going to listen on. */
  host: string;
  launch: Launch;
  builds: Builds;
}

type Answer = [status: number, type: string, body: string | Buffer];

const TEXT = 'text/plain';
const SCRIPT = 'text/javascript';
const JSON_TYPE = 'application/json';

const HEADERS = {
  'Cache-Control': 'no-store',
  'X-Content-Type-Options': 'nosniff',
  'Cross-Origin-Resource-Policy': 'same-origin',
  // With these two, browsers give the meter a finer clock.
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/** Serves the tools and the game's builds. No address names a file of the author's folder. */
export function createDevServer({ host, launch, builds }: DevServerConfig): Server {
  const page = createDevPage();

  async function answer(request: IncomingMessage): Promise<Answer> {
    const refusal = whyRefused(request, host);
    if (refusal) return [403, TEXT, refusal];
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return [405, TEXT, 'Only GET and HEAD are served.'];
    const [path = '', query] = (request.url ?? '').split('?');
    if (path === '/') return [200, 'text/html', page.html];
    if (path === '/launch') return [200, JSON_TYPE, JSON.stringify(launch)];
    // A web app that was installed from this address removes itself when it gets an empty worker.
    if (path === '/sw.js') return [200, SCRIPT, ''];
    if (path === '/place') {
      const place = placeOfFrames(new URLSearchParams(query).get('frames') ?? '', builds.bundles);
      return [200, JSON_TYPE, JSON.stringify(place ?? null)];
    }
    const module = page.modules.find((file) => path === `/lib/${file}`);
    if (module) return [200, SCRIPT, await readFile(distPath('browser', module))];
    const [, id = '', isMap] = /^\/game\/(\w+)\.js(\.map)?$/.exec(path) ?? [];
    const bundle = builds.bundles.get(id);
    if (bundle) return isMap ? [200, JSON_TYPE, bundle.map] : [200, SCRIPT, bundle.code];
    return [404, TEXT, 'There is no such page.'];
  }

  const server = createServer(async (request, response) => {
    const [status, type, body] = await answer(request).catch((error: unknown): Answer => [
      500,
      TEXT,
      messageOf(error),
    ]);
    const own = {
      'Content-Type': `${type}; charset=utf-8`,
      'Content-Security-Policy': page.policy,
    };
    response.writeHead(status, { ...HEADERS, ...own, Allow: 'GET, HEAD' }).end(body);
  });
  announceBuilds(server, host, builds);
  return server;
}

function announceBuilds(server: Server, host: string, builds: Builds): void {
  // Pages only listen.
  const sockets = new WebSocketServer({
    noServer: true,
    path: '/builds',
    maxPayload: 1,
    verifyClient: ({ req }, done) => done(whyRefused(req, host) === undefined, 403),
  });
  server.on('upgrade', (request, stream, head) => {
    sockets.handleUpgrade(request, stream, head, (socket) => {
      socket.on('error', () => socket.terminate());
      if (builds.latest) socket.send(JSON.stringify(builds.latest));
    });
  });
  builds.on('change', (message: BuildMessage) => {
    for (const socket of sockets.clients) socket.send(JSON.stringify(message));
  });
}
