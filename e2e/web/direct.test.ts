// Chromium runs in a network namespace of its own here, which has nothing but loopback. Playwright
// serves it the pages and a mock Nostr relay, and the WebRTC between the pages is real.
import type { BrowserContext, Page } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { emptyFolder, run } from '../commands.ts';
import { chromiumLaunch, programs } from '../machine.ts';
import { button, cli, expectSoon, useBrowser } from './browser.ts';
import { createNostrRelay } from './nostr-relay.ts';
import { dropPieces, getReady, playsPast, seats, secondsPlayed, sharedReplay } from './online.ts';

const SITE = 'http://127.0.0.1:1234/game.html';
const NOSTR = 'ws://127.0.0.1:1235/';
const UNSHARE = process.getuid?.() === 0 ? '-n' : '-rn';
const hasNamespace = spawnSync('unshare', [UNSHARE, 'ip', 'link', 'set', 'lo', 'up']).status === 0;

function isolatedChromium() {
  const executablePath = join(emptyFolder(), 'chromium.sh');
  const inside = `'ip link set lo up && exec "$0" "$@"' '${programs.chromium}' "$@"`;
  writeFileSync(executablePath, `#!/bin/sh\nexec unshare ${UNSHARE} sh -c ${inside}\n`, {
    mode: 0o755,
  });
  const args = [
    '--allow-loopback-in-peer-connection',
    '--disable-features=WebRtcHideLocalIpsWithMdns',
  ];
  return { executablePath, args: [...chromiumLaunch.args, ...args] };
}

describe.skipIf(!programs.chromium || !hasNamespace)('online play with no server', () => {
  // trystero logs this whenever the other side of a connection reloads or closes.
  const isPeerGone = (error: string) => /^Trystero peer error: .*User-Initiated Abort/.test(error);
  const { open, errors } = useBrowser(isolatedChromium, isPeerGone);

  /** A page from `arcade build` on a static host. */
  async function site(game: string, { signalling = true } = {}) {
    const folder = emptyFolder();
    const servers = ['--signalling', NOSTR, '--ice', 'turn:user:p@ss@127.0.0.1:1236'];
    await run(folder, process.execPath, cli, 'build', game, '--out', 'game.html', ...servers);
    const file = join(folder, 'game.html');
    const network = createNostrRelay();
    const contacted: string[] = [];
    async function prepare(context: BrowserContext) {
      await context.route(SITE, (route) =>
        route.fulfill({ contentType: 'text/html', body: readFileSync(file) }),
      );
      if (signalling)
        await context.routeWebSocket(
          /./,
          (socket) => (contacted.push(socket.url()), network.accept(socket)),
        );
    }
    // Chromium shows its loopback address only to a page that may use the microphone.
    const visit = (to: string, minutesAhead = 0) =>
      open(to, {
        before: watchWebRtc,
        permissions: ['microphone'],
        async prepare(context) {
          await prepare(context);
          await context.addInitScript((ahead) => {
            const { now } = Date;
            Date.now = () => now() + ahead * 60_000;
          }, minutesAhead);
        },
      });
    return { visit, contacted, file, network };
  }

  function watchWebRtc() {
    const { createDataChannel } = RTCPeerConnection.prototype;
    window.channels = [];
    window.connections = new Set();
    window.dataChannels = [];
    const { setRemoteDescription } = RTCPeerConnection.prototype;
    RTCPeerConnection.prototype.setRemoteDescription = function (...given) {
      this.addEventListener('datachannel', ({ channel }) => window.dataChannels.push(channel));
      return setRemoteDescription.apply(this, given);
    };
    RTCPeerConnection.prototype.createDataChannel = function (...given) {
      const channel = createDataChannel.apply(this, given);
      window.iceServers = this.getConfiguration().iceServers;
      window.channels.push(channel);
      window.connections.add(this);
      if (channel.label === 'data') window.dataChannels.push(channel);

      return channel;
    };
  }

  async function openRoom(page: Page) {
    await button(page, 'Play online').click();
    await button(page, 'CONNECT').click();
    await expectSoon(page).toHaveURL(/\/p[0-9a-f]{24}$/);
    return page;
  }

  async function connect(page: Page) {
    await button(page, 'CONNECT').click();
    await expectSoon(seats(page).first()).toBeVisible();
    return page;
  }

  it('asks first, and then plays on an unordered channel through a reload of each side', async () => {
    const { visit, contacted } = await site('tetris-duel');
    const host = await visit(SITE);
    await button(host, 'Play online').click();
    await expectSoon(host.getByText('see each other’s IP address')).toBeVisible();
    expect([contacted, await host.evaluate(() => channels.length)]).toEqual([[], 0]);
    await connect(host);
    const link = await host.getByLabel('Invitation link').inputValue();
    await host.reload();
    await expectSoon(host.getByLabel('Invitation link')).toHaveValue(link);

    const guest = await connect(await visit(link));
    await getReady(host, guest);
    await playsPast(guest, 2);
    expect(new Set(contacted)).toEqual(new Set([NOSTR]));
    expect(
      await guest.evaluate(() => {
        const { ordered, maxRetransmits } = channels.find(({ label }) => label === 'packets');
        return { ordered, maxRetransmits, iceServers };
      }),
    ).toMatchObject({
      ordered: false,
      maxRetransmits: 0,
      iceServers: [{ urls: ['turn:127.0.0.1:1236'], username: 'user', credential: 'p@ss' }],
    });

    for (const page of [guest, host]) {
      const before = await secondsPlayed(host);
      await page.reload();
      for (const each of [host, guest]) await playsPast(each, before + 2);
    }
    await dropPieces(guest);
    expect((await sharedReplay(host, guest)).outcomes).toEqual(['won', 'lost']);

    await button(host, 'Watch replay').click();
    await expectSoon(seats(guest).first()).toContainText('Away');
    await host.goBack();
    await expectSoon(host.getByRole('dialog', { name: 'YOU WIN' })).toBeVisible();
    await button(host, 'Leave').click();
    await expectSoon(guest.getByRole('dialog', { name: 'YOU LOSE' })).toContainText(
      'The room has closed',
    );
  });

  it('seats three and a bot, and a guest who sends junk loses its own connection alone', async () => {
    const { visit } = await site('tetris-battle');
    const host = await openRoom(await visit(SITE));
    const [first, second] = [
      await connect(await visit(host.url())),
      await connect(await visit(host.url())),
    ];
    await button(host, 'Fill with bots').click();
    await getReady(host, first, second);
    await playsPast(second, 1);
    await second.evaluate(() => channels.find(({ label }) => label === 'room').send('junk'));
    await expectSoon(second.getByText('did not understand')).toBeVisible();
    await expectSoon(first.getByText('Away: Player 3')).toBeVisible();
    await playsPast(first, (await secondsPlayed(first)) + 1);
  });

  it('invites by a code from a file, which has no address', async () => {
    const { visit, file } = await site('pong-duel');
    const host = await openRoom(await visit(`file://${file}`));
    const guest = await visit(`file://${file}`);
    await button(guest, 'Play online').click();
    await guest.getByLabel('Paste the code').fill('p123');
    await expectSoon(guest.getByText('no whole code')).toBeVisible();
    await guest
      .getByLabel('Paste the code')
      .fill(` ${await host.getByLabel('Invitation code').inputValue()}.`);
    await connect(guest);
    await expectSoon(guest.getByText('You are Player 2')).toBeVisible();
  });

  it('says so when the host is not there, and finds it on another try', async () => {
    const { visit, network } = await site('pong-duel');
    const host = await openRoom(await visit(SITE));
    const guest = await visit(host.url());
    network.dropsEvents = true;
    await button(guest, 'CONNECT').click();
    await expectSoon(guest.getByText('who invited you has left')).toBeVisible();
    network.dropsEvents = false;
    await button(guest, 'TRY AGAIN').click();
    await expectSoon(guest.getByText('You are Player 2')).toBeVisible();
  });

  it('connects with clocks that are minutes apart', async () => {
    const { visit } = await site('pong-quad');
    const host = await openRoom(await visit(SITE));
    for (const minutesAhead of [4, -4]) await connect(await visit(host.url(), minutesAhead));
    await expectSoon(seats(host).filter({ hasText: 'Not ready' })).toHaveCount(3);
  });

  it('can be found after signalling has failed six times, and has closed its subscriptions', async () => {
    const { visit, network } = await site('pong-duel');
    const host = await visit(SITE);
    network.failures = 6;
    await button(host, 'Play online').click();
    await button(host, 'CONNECT').click();
    await expectSoon(async () => {
      if (await button(host, 'TRY AGAIN').isVisible()) await button(host, 'TRY AGAIN').click();
      await expectSoon(host).toHaveURL(/\/p[0-9a-f]{24}$/, { timeout: 500 });
    }).toPass({ timeout: 60_000 });
    expect(network.failures).toBe(0);
    network.closeSubscriptions();
    await connect(await visit(host.url()));
  });

  it('lives on when its owner starts to leave the page, and stays', async () => {
    const { visit } = await site('pong-quad');
    const host = await openRoom(await visit(SITE));
    const guest = await connect(await visit(host.url()));
    await host.evaluate(() => addEventListener('beforeunload', (event) => event.preventDefault()));
    const asked = host.waitForEvent('dialog');
    await host.close({ runBeforeUnload: true });
    await (await asked).dismiss();
    await connect(await visit(host.url()));
    await expectSoon(seats(guest).filter({ hasText: 'Not ready' })).toHaveCount(3);
  });

  it.each(['a channel has just closed', 'sending fails'])(
    'cleans up when %s as it leaves',
    async (fault) => {
      const { visit, network } = await site('pong-duel');
      const host = await openRoom(await visit(SITE));
      const link = host.url();
      const guest = await connect(await visit(link));
      await button(guest, 'Leave').evaluate((leave, isClosed) => {
        const goodbye = () => {
          throw new DOMException('The channel is closing.', 'InvalidStateError');
        };
        for (const connection of connections) if (isClosed) connection.close();
        for (const channel of dataChannels) if (!isClosed) channel.send = goodbye;
        leave.click();
      }, fault !== 'sending fails');
      await expectSoon.poll(() => network.clients.size).toBe(1);
      await expectSoon
        .poll(() =>
          guest.evaluate(() => [...connections].every((each) => each.signalingState === 'closed')),
        )
        .toBe(true);
      await guest.evaluate((hash) => (location.hash = hash), new URL(link).hash);
      await expectSoon(guest.getByText('You are Player 2')).toBeVisible();
      // The host may ignore the id of the first visit for a while.
      expect(network.peerIds.size).toBe(3);
    },
  );

  it('says so when the network blocks it', async () => {
    const { visit } = await site('pong-duel', { signalling: false });
    const host = await visit(SITE);
    await button(host, 'Play online').click();
    await button(host, 'CONNECT').click();
    await expectSoon(host.getByText('Your network may block it')).toBeVisible();
    await expectSoon(button(host, 'TRY AGAIN')).toBeVisible();
    await host.close();
    expect(errors.splice(0).filter((error) => !error.includes(NOSTR))).toEqual([]);
  });

  it('finds that a static host has no relay, and tells of the public servers before it uses one', async () => {
    const { visit, file } = await site('pong-duel', { signalling: false });
    writeFileSync(file, readFileSync(file, 'utf8').replace(/<meta name="arcade-[^>]*>/g, ''));
    const page = await visit(SITE);
    const sockets: string[] = [];
    page.on('websocket', (socket) => sockets.push(socket.url().replace(/=.*/, '')));
    await button(page, 'Play online').click();
    await expectSoon(page.getByText('Public servers introduce the players')).toBeVisible();
    expect([sockets, await page.evaluate(() => channels.length)]).toEqual([
      ['ws://127.0.0.1:1234/relay?hub', 'ws://127.0.0.1:1234/relay?hub'],
      0,
    ]);
    expect(errors.splice(0)).toEqual(sockets.map(() => expect.stringContaining('WebSocket')));
  });
});
