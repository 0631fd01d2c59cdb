import { on, once } from 'node:events';
import { mkdirSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { createUser } from '../cli/arcade.ts';
import { startDev, walker } from './dev.ts';

/** Unlike `fetch`, this sends the path and the headers as they are. */
async function statusOf(address: string, path: string, headers = {}, method = 'GET') {
  const { hostname, port } = new URL(address);
  const [response] = await once(
    request({ hostname, port, path, headers, method }).end(),
    'response',
  );
  response.resume();
  return response.statusCode;
}

/** Returns a function that gives the next message about a build. */
function listen(address: string, options = {}) {
  const socket = new WebSocket(`${address.replace('http', 'ws')}builds`, options);
  onTestFinished(() => socket.terminate());
  const messages = on(socket, 'message');
  return async () => JSON.parse((await messages.next()).value[0]);
}

describe('the server of arcade dev', () => {
  it('serves only its own page, and only what the game imports', async () => {
    const user = createUser();
    user.write('game.ts', walker());
    user.write('notes.txt', 'private');
    const { address } = await startDev(user, 'game.ts');
    expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    const { script } = await listen(address)();
    const { origin, port } = new URL(address);

    for (const path of ['/', '/launch', script, `${script}.map`, '/lib/arcade-loop.js']) {
      expect(await statusOf(address, path, { origin })).toBe(200);
      expect(await statusOf(address, path, { host: `localhost:${port}` })).toBe(200);
      for (const headers of [
        { host: `example.test:${port}` },
        { host: `localhost.example.test:${port}` },
        { origin: 'http://example.test' },
        { origin: 'http://127.0.0.1:1' },
        { origin: 'null' },
        { 'sec-fetch-site': 'same-site', 'sec-fetch-dest': 'script' },
        { 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'iframe' },
      ])
        expect([path, headers, await statusOf(address, path, headers)]).toEqual([
          path,
          headers,
          403,
        ]);
    }
    for (const path of [
      '/notes.txt',
      '/game.ts',
      '/game/../notes.txt',
      '/lib/../arcade.js',
      '/lib/..%2farcade.js',
      '/%',
    ])
      expect([path, await statusOf(address, path)]).toEqual([path, 404]);
    expect(await statusOf(address, '/', {}, 'POST')).toBe(405);
    await expect(listen(address, { origin: 'http://example.test' })()).rejects.toThrow('403');
    await expect(listen(address, { headers: { host: 'example.test' } })()).rejects.toThrow('403');
  });

  it('starts with a broken file, and follows a missing import until it is there', async () => {
    const user = createUser();
    user.write('my game.ts', `\uFEFF${walker({ top: 'const é = ;' }).replaceAll('\n', '\r\n')}`);
    const { address, output } = await startDev(user, 'my game.ts');
    const next = listen(address);
    const { place } = await next();
    expect(place).toMatchObject({ file: 'my game.ts', line: 3, column: 11 });
    expect(place.excerpt[1]).toEqual({ line: 3, text: 'const é = ;' });

    user.write(
      'my game.ts',
      walker({ top: "import { buton } from '@arcade/loop/cartridge'; buton();" }),
    );
    expect((await next()).message).toContain('@arcade/loop/cartridge has no export "buton"');
    user.write('my game.ts', walker({ top: "import './parts/more.ts';" }));
    expect((await next()).message).toContain('./parts/more.ts');
    mkdirSync(join(user.cwd, 'parts'));
    user.write('parts/more.ts', 'console.log(1);');
    expect((await next()).type).toBe('built');
    rmSync(join(user.cwd, 'parts'), { recursive: true });
    expect((await next()).type).toBe('failed');
    await expect.poll(() => output.err).toContain('my game.ts, line 3');
  });

  it('names what is wrong with its arguments', async () => {
    const user = createUser();
    user.write('game.ts', walker());
    const { address } = await startDev(user, 'game.ts');
    for (const [args, message] of [
      [['lost.ts'], 'Cannot read lost.ts'],
      [['game.ts', '--set', 'bonus=10'], 'from 0 to 9'],
      [['game.ts', '--replay', 'lost.replay'], 'Cannot read lost.replay'],
      [['game.ts', '--port', new URL(address).port], 'already in use'],
    ]) {
      const { status, err } = await user.arcade(['dev', ...args]);
      expect([status, err]).toEqual([2, expect.stringContaining(message)]);
    }
  });

  it('puts none of its tools into a built page', async () => {
    const user = createUser();
    user.write('game.ts', walker());
    const { address } = await startDev(user, 'game.ts');
    const tools = await (await fetch(`${address}lib/arcade-devtools.js`)).text();
    await user.arcade(['build', 'game.ts', '--out', 'game.html']);
    for (const text of ['New rules are waiting', 'no longer fits', 'lane-names']) {
      expect([tools.includes(text), user.read('game.html').includes(text)], text).toEqual([
        true,
        false,
      ]);
    }
  });
});
