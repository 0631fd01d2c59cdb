import { once } from 'node:events';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { WebSocketServer } from 'ws';
import { describeWith } from '../machine.ts';
import { button, challenge, expectSoon, hudValue, phone, useBrowser } from './browser.ts';
import {
  dropPieces,
  getReady,
  playsPast,
  seats,
  secondsPlayed,
  sharedReplay,
  startServer,
} from './online.ts';

/** Lists in `spoken` what a screen reader is told, since each text stands only for a moment. */
function recordAnnouncements() {
  window.spoken = [];
  new MutationObserver(() => {
    const text = document.querySelector('.arcade-visually-hidden[role=status]')?.textContent;
    if (text !== window.spoken.at(-1)) window.spoken.push(text);
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}

describeWith(['chromium'], 'online play through the relay', () => {
  const { open } = useBrowser();
  let server: Awaited<ReturnType<typeof startServer>>;
  let address: string;
  beforeAll(async () => {
    server = await startServer();
    ({ address } = server);
  });
  afterAll(() => server.stop());

  async function openRoom(route: string, options = {}) {
    const host = await open(address + route, options);
    await button(host, 'Play online').click();
    await expectSoon(host).toHaveURL(/#\/join\/[\w-]+\/[0-9a-f]{24}$/);
    return host;
  }

  it("keeps a challenge's rules and the room through a reload, and shows the lobby", async () => {
    const host = await openRoom(challenge('pong-duel', { goalsToWin: 3 }));
    const link = host.url();
    await host.getByLabel('Your name').fill('<img src=x>');
    await host.keyboard.press('Enter');
    await host.reload();
    await expectSoon(host.getByLabel('Invitation link')).toHaveValue(link);
    await expectSoon(host.getByRole('img', { name: 'QR code' })).toBeVisible();
    const guest = await open(link);
    await expectSoon(guest.getByText(/^Goals.*: 3$/)).toBeVisible();
    await expectSoon(guest.getByText('You are Player 2 (Right)')).toBeVisible();
    await expectSoon(guest.getByText('a paddle each')).toBeVisible();
    await expectSoon(seats(guest).first()).toHaveText(/Left<img src=x>Owner\d+ msNot ready/);
  });

  it('opens a room for two in horde, and carries keys and clicks to the other side', async () => {
    const host = await openRoom(challenge('horde', { lives: 99 }));
    const guest = await open(host.url());
    await getReady(host, guest);
    // The first enemy to touch a hero shows that play has begun. No press counts before that.
    for (const page of [host, guest]) {
      await expectSoon(hudValue(page, 'Lives')).toHaveText(/9[0-8]/);
    }
    await host.keyboard.press('e');
    await expectSoon(hudValue(guest, 'Bombs')).toHaveText('1 2');
    await guest.locator('canvas').click({ button: 'right' });
    await expectSoon(hudValue(host, 'Bombs')).toHaveText('1 1');
  });

  it('plays through a reload to one replay, which stays until all want a rematch', async () => {
    const host = await openRoom('#/tetris-duel');
    const guest = await open(host.url());
    await getReady(host, guest);
    await playsPast(host, 2);
    await guest.goto('about:blank');
    await expectSoon(host.getByText(/Waiting for Player 2… \d+/)).toBeVisible();
    const before = await secondsPlayed(host);
    await guest.goBack();
    await playsPast(guest, before);

    const third = await open(host.url());
    await button(third, 'WATCH').click();
    await expectSoon(third.getByText('You are watching')).toBeVisible();
    await dropPieces(guest);
    await expectSoon(host.getByRole('dialog', { name: 'YOU WIN' })).toBeVisible();
    expect((await sharedReplay(host, guest, third)).outcomes).toEqual(['won', 'lost']);

    await button(guest, 'Watch replay').click();
    await expectSoon(seats(host).last()).toContainText('Away');
    await guest.goBack();
    await expectSoon(guest.getByRole('dialog', { name: 'YOU LOSE' })).toBeVisible();
    await button(guest, 'REMATCH').click();
    await expectSoon(host.getByRole('dialog', { name: 'YOU WIN' })).toContainText(
      'wants a rematch',
    );
    await button(host, 'REMATCH').click();
    await expectSoon(guest.getByRole('dialog')).toHaveCount(0);
  });

  it('offers a full room a room of its own, and frees the seat of one who leaves', async () => {
    const host = await openRoom('#/pong-duel');
    const guest = await open(host.url());
    await expectSoon(seats(guest)).toHaveCount(2);
    const third = await open(host.url());
    await button(third, 'Open my own room').click();
    await expectSoon(third).not.toHaveURL(host.url());
    await expectSoon(third.getByText('You are Player 1')).toBeVisible();
    await button(guest, 'Leave').click();
    await expectSoon(seats(host).last()).toContainText('Empty');
  });

  it('makes a second tab a second player, and gives a closed tab its seat back', async () => {
    const host = await openRoom('#/pong-quad');
    const visit = async () => {
      const tab = await host.context().newPage();
      await tab.goto(host.url());
      await expectSoon(tab.getByText('You are Player 2')).toBeVisible();
      return tab;
    };
    await (await visit()).close();
    await expectSoon(seats(host).nth(1)).toContainText('Away');
    await visit();
  });

  it('gives the game the keys after the link was copied by hand, and lets bots play', async () => {
    const before = () => void Object.defineProperty(navigator, 'clipboard', { value: undefined });
    const host = await openRoom('#/tetris-battle', { before });
    await getReady(host);
    await button(host, 'Copy the invitation').click();
    await expectSoon(host.getByLabel('Invitation link')).toBeFocused();
    for (let bots = 0; bots < 2; bots++) {
      await seats(host)
        .nth(2 + bots)
        .getByRole('button', { name: 'Add a bot' })
        .click();
    }
    const guest = await open(host.url(), phone);
    await getReady(guest);
    await playsPast(host, 0.5);
    await expectSoon
      .poll(
        async () => (await host.keyboard.press('Space'), hudValue(host, 'Standing').textContent()),
        { intervals: [50] },
      )
      .toBe('3/4');
    // Four boards side by side would leave the phone's canvas wider than it is high.
    const { width, height } = (await guest.locator('canvas').boundingBox())!;
    expect(height / width).toBeGreaterThan(1.2);
  });

  it('takes a double click for one, lets a player resign, and shows a newcomer the lobby', async () => {
    const host = await openRoom(challenge('pong-duel', { goalsToWin: 50 }));
    await host.evaluate(recordAnnouncements);
    const spoken = () => host.evaluate('spoken');
    const guest = await open(host.url());
    // A person's second click comes when the button has changed.
    async function doubleClick(name: string) {
      await button(guest, name).click();
      await guest.mouse.down({ clickCount: 2 });
      await expectSoon(button(guest, 'NOT READY')).toBeVisible();
      await guest.mouse.up({ clickCount: 2 });
    }
    await doubleClick('READY');
    await getReady(host);
    await expectSoon.poll(spoken).toContainEqual(expect.stringMatching(/Goals (?!0 – 0)\d+ – \d/));
    await button(guest, 'Resign').click();
    await button(guest, 'REALLY RESIGN').click();
    const result = host.getByRole('dialog', { name: 'YOU WIN' });
    await expectSoon(result).toContainText('Player 2 resigned.');
    await expectSoon(result).not.toContainText('Score');
    await expectSoon(guest.getByRole('dialog', { name: 'YOU LOSE' })).toBeVisible();
    await doubleClick('REMATCH');
    await host.evaluate('spoken = []');
    await button(host, 'REMATCH').click();
    await expectSoon(host.getByRole('dialog')).toHaveCount(0);
    await expectSoon.poll(spoken).toContain('');
    await expectSoon(hudValue(host, 'Goals')).not.toHaveText('0 – 0');

    for (let press = 0; press < 2; press++) await guest.keyboard.press('Backspace');
    await button(guest, 'Leave').click();
    await expectSoon(seats(host).last()).toContainText('Empty');
    const newcomer = await open(host.url());
    await expectSoon(newcomer.getByLabel('Your name')).toBeVisible();
    await expectSoon(newcomer.getByText('a paddle each')).toBeVisible();
  });

  it('lets the owner skip the bots, and then shows the real places', async () => {
    const host = await openRoom(challenge('tetris-battle', { players: 4 }));
    const guest = await open(host.url());
    await expectSoon(seats(guest)).toHaveCount(4);
    await button(host, 'Fill with bots').click();
    await getReady(host, guest);
    await playsPast(host, 0.2);
    for (const [page, standing] of [
      [host, '3/4'],
      [guest, '2/4'],
    ] as const) {
      const drop = async () => (
        await page.keyboard.press('Space'),
        hudValue(page, 'Standing').textContent()
      );
      await expectSoon.poll(drop, { intervals: [50] }).toBe(standing);
    }
    await button(host, 'SKIP TO THE RESULT').click();
    for (const page of [host, guest]) {
      const places = page.getByRole('list', { name: 'Places' }).getByRole('listitem');
      await expectSoon(places).toHaveText(['– Bot 3', '– Bot 4', '#3 Player 2', '#4 Player 1']);
      await expectSoon(page.getByRole('dialog')).not.toContainText('Standing');
    }
  });

  it('keeps a spectator watching through a reload, even when a seat is free', async () => {
    const host = await openRoom('#/pong-duel');
    const guest = await open(host.url());
    await expectSoon(seats(guest)).toHaveCount(2);
    const spectator = await open(host.url());
    await button(spectator, 'WATCH').click();
    for (const leaver of [undefined, guest]) {
      await expectSoon(spectator.getByText('You are watching')).toBeVisible();
      if (leaver) await button(leaver, 'Leave').click();
      await spectator.reload();
    }
    await expectSoon(spectator.getByText('You are watching')).toBeVisible();
    await button(spectator, 'TAKE A SEAT').click();
    await expectSoon(spectator.getByText('You are Player 2')).toBeVisible();
    await spectator.reload();
    await expectSoon(spectator.getByText('You are Player 2')).toBeVisible();
  });

  it('opens no room for a link that is cut before its code', async () => {
    const page = await open(`${address}#/join/pong-duel/`);
    await expectSoon(page.getByText('the link is incomplete')).toBeVisible();
  });

  it('gives a message and a button when a relay accepts and never answers', async () => {
    const silent = new WebSocketServer({ host: '127.0.0.1', port: 0 });
    onTestFinished(() => silent.close());
    await once(silent, 'listening');
    const page = await open(`${address}#/pong-duel`);
    await page.evaluate(
      (content) =>
        document.head.append(
          Object.assign(document.createElement('meta'), { name: 'arcade-relay', content }),
        ),
      `http://127.0.0.1:${silent.address().port}/`,
    );
    await button(page, 'Play online').click();
    await expectSoon(page.getByText('The server does not answer')).toBeVisible();
    await Promise.all([once(silent, 'connection'), button(page, 'TRY AGAIN').click()]);
  });
});
