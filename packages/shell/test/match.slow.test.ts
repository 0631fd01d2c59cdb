import { stampCartridges } from '@arcade/loop/assets';
import { defineCartridge } from '@arcade/loop/cartridge';
import { integer } from '@arcade/loop/options';
import { anyGame, verifyReplay } from '@arcade/loop/replay';
import {
  commandForKey,
  createMatch,
  createView,
  describeRules,
  headline,
  matchCommands,
  relayAddress,
  say,
} from '@arcade/shell';
import { describe, expect, it, vi } from 'vitest';
import { duel, race, raceFor } from './race.ts';
import { createNetwork, useFakeClock } from './room-network.ts';

useFakeClock();

const notice = (match) => match.notice && say(match.notice, 'en');
const press = (match, key, host = {}) => commandForKey(matchCommands(match, host), key)?.run();
const holders = (match) => match.lobby.seats.map(({ holder }) => holder);

const crowd = defineCartridge({
  ...duel,
  id: 'race-crowd',
  options: { ...duel.options, players: integer(3, { min: 1, max: 8 }) },
  game: ({ goal, players }) => raceFor('race', players).create({ goal }),
});

function room(players = 2, goal = 300) {
  const net = createNetwork(players === 2 ? duel : crowd);
  const host = net.join({ options: players === 2 ? { goal } : { goal, players }, name: 'Ana' });
  const guests = Array.from({ length: players - 1 }, () => net.join({ room: host.room }));
  const all = [host, ...guests];
  function start() {
    for (const match of all) match.setReady(true);
    net.play(4);
  }
  /** Closes a player's page, and opens it again. */
  function reload(match, config = { secret: match.secret }) {
    net.matches.delete(match);
    return net.join({ room: match.room, ...config });
  }
  return { net, host, guest: guests[0], all, start, reload, play: net.play };
}

describe('the lobby', () => {
  it('is on the relay beside a page', () => {
    const address = relayAddress('https://games.example/arcade/index.html#/pong', 'abc');
    expect(address).toBe('wss://games.example/arcade/relay?hub=abc');
  });

  it("shows names, seats, pings and the host's rules, and starts only when all are ready", () => {
    const { host, guest, play } = room();
    guest.setName(' \u001b[31m<b>Bo\u202e</b>\n and a very long name');
    host.setReady(true);
    play(5);
    expect(host.lobby).toEqual({
      seats: [
        { holder: 'person', name: 'Ana', isReady: true, isAway: false, ping: 20 },
        { holder: 'person', name: '[31m<b>Bo</b> an', isReady: false, isAway: false, ping: 20 },
      ],
      spectators: 0,
      seat: 0,
      owner: 0,
    });
    expect(describeRules(duel, guest.nextGame)).toEqual([{ label: 'Goal', value: '300' }]);
    expect([host.phase, notice(host)]).toEqual(['waiting', 'Waiting for [31m<b>Bo</b> an…']);
    press(guest, 'Enter');
    play(0.5);
    expect([guest.phase, guest.countdown, guest.tick]).toEqual(['countdown', 3, 0]);
    expect(createView(guest, { language: 'en' })).toMatchObject({
      player: 1,
      names: ['Ana', expect.any(String)],
    });
  });

  it('goes through each phase once, also for one person with bots', () => {
    const net = createNetwork(crowd);
    const host = net.join();
    for (const seat of [1, 2]) host.setSeat(seat, 'bot');
    net.play(2);
    host.setReady(true);
    const phases = [];
    for (let tick = 0; tick < 240; tick++) {
      net.play(1 / 60);
      if (host.phase !== phases.at(-1)) phases.push(host.phase);
    }
    expect(phases).toEqual(['waiting', 'countdown', 'playing', 'over']);
    host.leave();
    expect([host.failure, notice(host)]).toEqual(['left', 'You have left the room.']);
  });

  it("throws for a caller's mistake, and stays in the room", () => {
    const { net, host, play } = room();
    expect(() => host.setReady()).toThrow('isReady must be boolean, not undefined.');
    expect(() => host.sit(8)).toThrow('seat must be <=7, not 8.');
    expect(() => host.sit(0.5)).toThrow('seat must be a whole number, not 0.5.');
    expect(() => host.setSeat(1, 'Bot')).toThrow(/^holder must be .*"bot".*, not "Bot"/);
    expect(() => net.join({ secret: 'short' })).toThrow(/^secret must be/);
    play(1);
    expect(host.phase).toBe('waiting');
  });

  it.each([
    { secret: '3b241101-e2bb-4255-8caf-4136c566a962' },
    { secret: null, room: null },
    { room: '' },
  ])('opens with the config %j', (config) => {
    const match = createNetwork(duel).join(config);
    expect([match.phase, match.room.length]).toEqual(['waiting', 24]);
  });

  it('offers a full room to watch, and a seat when one is free', () => {
    const { net, host, guest, start, play } = room();
    const third = net.join({ room: host.room });
    expect([third.phase, third.failure]).toEqual(['failed', 'room is full']);
    const openRoom = vi.fn();
    press(third, 'KeyO', { openRoom });
    expect(openRoom).toHaveBeenCalledOnce();
    press(third, 'Enter');
    start();
    host.latch.press(1, 'key');
    play(6);
    expect([third.player, host.lobby.spectators]).toEqual([undefined, 1]);
    expect(third.replay()).toEqual(host.replay());
    expect(say(headline(third.status, third), 'en')).toBe('ANA WINS');
    guest.leave();
    play(0.2);
    press(third, 'Enter');
    play(0.2);
    expect(third.lobby.seat).toBe(1);
  });

  it('lets the host alone change the number of seats and fill them with bots, which play', () => {
    const { host, guest, all, play } = room(3, 100);
    guest.setReady(true);
    guest.setOptions({ players: 8 });
    for (const key of ['Period', 'Period', 'Period', 'Comma']) {
      press(host, key);
      play(0.2);
    }
    guest.setSeat(4, 'bot');
    host.setSeat(1, 'bot');
    play(0.2);
    expect(holders(guest)).toEqual(['person', 'person', 'person', 'empty', 'empty']);
    expect(guest.lobby.seats[1].isReady).toBe(false);
    press(host, 'KeyB');
    for (const match of all) match.setReady(true);
    play(6);
    expect([guest.phase, guest.bots]).toEqual(['over', [3, 4]]);
    expect(guest.status.scores).toEqual([0, 0, 0, 100, 100]);
  });

  it('keeps both of two quick changes of the rules, and drops one that the room refuses', () => {
    const { host, guest, play } = room(3);
    host.setOptions({ goal: 50 });
    for (const key of ['Period', 'Period']) press(host, key);
    play(0.2);
    for (const match of [host, guest])
      expect(match.nextGame.options).toEqual({ goal: 50, players: 5 });
    host.setOptions({ players: 2 });
    play(0.2);
    expect(host.nextGame.players).toBe(5);
  });

  it('has the owner who came first, in whichever seat', () => {
    const { host, guest, all, play } = room(3);
    all[2].leave();
    host.sit(2);
    guest.sit(0);
    play(0.2);
    expect(guest.lobby).toMatchObject({ seat: 0, owner: 2 });
    host.close();
    play(0.2);
    expect(guest.lobby.owner).toBe(0);
  });

  it("shows a newcomer the lobby, and not somebody else's result", () => {
    const { net, host, guest, start, play } = room(2, 10);
    start();
    host.latch.press(1, 'key');
    play(1);
    guest.leave();
    play(0.1);
    for (const config of [{}, { watches: true }]) {
      const newcomer = net.join({ room: host.room, ...config });
      play(1);
      expect([newcomer.phase, newcomer.replay()]).toEqual(['waiting', undefined]);
    }
    expect([host.phase, host.status.outcomes, host.resigned]).toEqual([
      'over',
      ['won', 'lost'],
      [],
    ]);
  });

  it('keeps the result until all ask for a rematch, whoever reloads', () => {
    const { host, guest, start, reload, play } = room();
    start();
    guest.latch.press(1, 'key');
    play(6);
    const replay = host.replay();
    expect(verifyReplay(replay, [duel], anyGame)).toMatchObject({
      status: { outcomes: ['lost', 'won'] },
    });
    guest.close();
    play(10);
    const back = reload(guest);
    play(2);
    expect([host.phase, back.phase, back.replay()]).toEqual(['over', 'over', replay]);
    press(host, 'Enter');
    play(5);
    expect([host.phase, notice(back)]).toEqual(['over', 'Ana wants a rematch.']);
    press(back, 'Enter');
    play(1);
    expect([host.phase, back.phase]).toEqual(['countdown', 'countdown']);
    expect(host.replay().seed).not.toBe(replay.seed);
  });

  it('calls a match off if a player who was ready never joins it', () => {
    const { net, host, guest, play } = room();
    guest.setReady(true);
    net.matches.delete(guest);
    host.setReady(true);
    play(2);
    expect(notice(host)).toBe('Waiting for Player 2…');
    play(15);
    expect(host.phase).toBe('waiting');
  });
});

describe('coming back', () => {
  it('finds the same room and rules for ten minutes, and no longer', () => {
    const net = createNetwork(duel);
    const first = net.join({ options: { goal: 77 } });
    first.close();
    vi.advanceTimersByTime(590_000);
    const second = net.join({ room: first.room, secret: first.secret });
    expect([second.lobby.seat, second.game.options]).toEqual([0, { goal: 77 }]);
    second.close();
    vi.advanceTimersByTime(602_000);
    expect(net.rooms.size).toBe(0);
    expect(notice(net.join({ room: first.room }))).toContain('This room has closed');
    expect(net.rooms.size).toBe(0);
  });

  it('takes the seat from a connection that died silently, while a match of two waits', () => {
    const { net, host, guest, start, reload, play } = room();
    start();
    net.sockets[1].isDead = true;
    play(2);
    const { tick } = host;
    expect(notice(host)).toBe('Waiting for Player 2… 59');
    const back = reload(guest);
    play(0.5);
    expect([host.phase, host.tick]).toEqual(['countdown', tick]);
    play(2);
    back.latch.press(1, 'key');
    play(6);
    expect(host.status.outcomes).toEqual(['lost', 'won']);
    expect(back.replay()).toEqual(host.replay());
  });

  it('connects again by itself, while a larger match plays on', () => {
    const { net, host, guest, start, play } = room(3);
    start();
    net.sockets[1].isDead = net.isDown = true;
    const { tick } = host;
    play(30);
    expect(host.tick - tick).toBeGreaterThan(29 * 60);
    expect([host.absent, notice(host)]).toEqual([[1], undefined]);
    expect(notice(guest)).toContain('Connecting again');
    net.isDown = false;
    guest.latch.press(1, 'key');
    play(11);
    expect(host.status.outcomes).toEqual(['lost', 'won', 'lost']);
  });

  it('takes a seat by a former secret only while that is not in use', () => {
    const { net, host, guest, reload, play } = room();
    const config = { formerSecrets: [guest.secret] };
    expect(net.join({ room: host.room, ...config }).failure).toBe('room is full');
    guest.close();
    play(0.1);
    expect(net.join({ room: host.room }).failure).toBe('room is full');
    expect(reload(guest, config).lobby.seat).toBe(1);
  });

  it('tells the older of two tabs, which may take the seat back', () => {
    const { net, guest, play } = room();
    const copy = net.join({ room: guest.room, secret: guest.secret });
    play(6);
    expect([guest.failure, copy.failure]).toEqual(['replaced', undefined]);
    press(guest, 'Enter');
    play(0.2);
    expect([guest.failure, copy.failure]).toEqual([undefined, 'replaced']);
  });

  it('goes on in a room that was saved and restored', () => {
    const { net, host, guest, start, play } = room();
    start();
    host.latch.press(1, 'key');
    play(2);
    const saved = net.rooms.get(host.room).save(true);
    for (const socket of net.sockets) socket.isDead = true;
    net.rooms.get(host.room).close();
    net.roomFor(host.room, saved);
    play(12);
    expect(guest.status).toMatchObject({ over: true, scores: [300, 0] });
    expect(guest.replay()).toEqual(host.replay());
    expect(() => net.roomFor('other', saved.replace('"version":2', '"version":3'))).toThrow(
      'from a newer Arcade (version 3)',
    );
  });

  it('gives nobody the seat of a player in a match, even if the host frees it', () => {
    const { net, host, guest, start, reload, play } = room();
    start();
    guest.close();
    play(0.1);
    host.setSeat(1, 'empty');
    const newcomer = net.join({ room: host.room });
    expect([newcomer.lobby.seat, newcomer.player]).toEqual([1, undefined]);
    expect(reload(guest).player).toBe(1);
  });
});

describe('what goes wrong', () => {
  it('gives up on a relay that never answers, within 15 seconds, and can try again', () => {
    const net = createNetwork(duel);
    net.isDown = true;
    const match = net.join();
    net.play(13);
    expect(notice(match)).toContain('does not answer');
    net.isDown = false;
    press(match, 'Enter');
    net.play(0.2);
    expect(match.phase).toBe('waiting');
  });

  it('says that the relay cannot be reached', () => {
    const socket = Object.assign(new EventTarget(), { close() {} });
    const match = createMatch(duel, { connect: () => socket });
    socket.dispatchEvent(new Event('error'));
    expect(notice(match)).toContain('cannot be reached');
  });

  it('refuses a room of another game, and frees the seat', () => {
    const net = createNetwork(duel);
    const host = net.join();
    expect(net.join({ room: host.room }, crowd).failure).toBe('other game');
    expect(holders(host)).toEqual(['person', 'empty']);
  });

  it('refuses a room whose game has other maps', () => {
    const [ours, theirs] = [1, 2].map((digest) => {
      stampCartridges(digest);
      const cartridge = raceFor('race-duel', 2);
      stampCartridges();
      return cartridge;
    });
    const net = createNetwork(ours);
    const host = net.join();
    expect(notice(net.join({ room: host.room }, theirs))).toContain('another game or version');
    net.join({ room: host.room });
    expect(holders(host)).toEqual(['person', 'person']);
  });

  it('opens no room for a game for one', () => {
    expect(() => createNetwork(race).join()).toThrow('race is for one player');
  });

  const join = {
    type: 'join',
    version: 3,
    secret: 'x'.repeat(24),
    formerSecrets: [],
    name: '',
    watches: true,
  };
  it.each([
    ['text that is no message', ['{"type":"ready"}'], 'bad message'],
    ['deep JSON', ['['.repeat(60_000)], 'bad message'],
    ['a message before joining', ['{"type":"leave"}'], 'bad message'],
    ['a second join', [join, join], 'bad message'],
    ['another version', [{ type: 'join', version: 2 }], 'other version'],
    ['a packet that is junk', [join, Uint8Array.of(1, 2, 3, 4, 5, 6, 7)], 'bad message'],
    ['an oversized message', [join, { type: 'name', name: 'x'.repeat(70_000) }], 'bad message'],
    ['a flood of text', [join, ...new Array(200).fill({ type: 'name', name: 'x' })], 'too fast'],
    ['a flood of packets', [join, ...new Array(2000).fill(Uint8Array.of(0))], 'too fast'],
  ])('ends the connection that sends %s, and no other', (_, messages, reason) => {
    const { net, host, guest, start, play } = room();
    start();
    const socket = net.connect(host.room);
    for (const each of messages) socket.send(each.type ? JSON.stringify(each) : each);
    const { tick } = host;
    play(2);
    expect(socket.heard.at(-1)).toEqual({ type: 'refused', reason });
    expect([host.phase, guest.phase, host.tick - tick]).toEqual(['playing', 'playing', 120]);
  });

  it('takes 32 spectators, and tells nobody a secret', () => {
    const { net, host, guest } = room();
    const failures = Array.from(
      { length: 33 },
      () => net.join({ room: host.room, watches: true }).failure,
    );
    expect(failures).toEqual([...new Array(32).fill(undefined), 'too many spectators']);
    const heard = JSON.stringify(net.sockets.map((socket) => socket.heard));
    for (const { secret } of [host, guest]) expect(heard).not.toContain(secret);
  });

  it('lets a player back in past any number of connections that never join', () => {
    const { net, guest, reload } = room();
    for (let count = 0; count < 100; count++) net.connect(guest.room);
    expect(reload(guest).lobby.seat).toBe(1);
  });

  it('keeps the result when the room closes', () => {
    const { net, host, guest, start, play } = room(2, 10);
    start();
    host.latch.press(1, 'key');
    play(2);
    net.rooms.get(host.room).close();
    play(0.1);
    expect([guest.phase, notice(guest)]).toEqual(['over', 'The room has closed.']);
    expect(commandForKey(matchCommands(guest), 'Enter').id).toBe('retry');
  });

  it('closes a room in which nothing happens for an hour', () => {
    const { host } = room();
    vi.advanceTimersByTime(3_590_000);
    expect(host.failure).toBeUndefined();
    vi.advanceTimersByTime(20_000);
    expect(host.failure).toBe('idle');
  });
});
