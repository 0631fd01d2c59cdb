// The ways in which an online game ends, other than by its rules, and what a restart of the server leaves of it.
import { defineCartridge } from '@arcade/loop/cartridge';
import { integer } from '@arcade/loop/options';
import { anyGame, createPlayer, verifyReplay } from '@arcade/loop/replay';
import {
  commandForKey,
  createView,
  headline,
  matchCommands,
  missingPlayers,
  placings,
  say,
} from '@arcade/shell';
import { describe, expect, it } from 'vitest';
import { createNetwork, useFakeClock } from './room-network.ts';

useFakeClock();

/** Whoever has held the button for 60 ticks is out, and the last one wins. Bots never press. */
const lastOne = defineCartridge({
  id: 'last-one',
  options: { players: integer(2, { min: 2, max: 8 }) },
  game({ players }) {
    const isOver = ({ held }) => held.filter((ticks) => ticks < 60).length < 2;
    return {
      players,
      init: () => ({ held: Array(players).fill(0), trace: 0 }),
      step(state, inputs) {
        inputs.forEach((input, seat) => (state.held[seat] += input & 1));
        state.trace = (Math.imul(state.trace, 31) + inputs.reduce((sum, each) => sum + each)) | 0;
      },
      isOver,
      status: (state) => ({
        over: isOver(state),
        scores: state.held.map((ticks) => Math.min(60, ticks)),
        outcomes: state.held.map((ticks) => (ticks >= 60 ? 'lost' : isOver(state) ? 'won' : null)),
        stats: {},
      }),
    };
  },
  controls: [
    { button: 1, role: 'right' },
    { button: 2, role: 'left' },
  ],
  bot: () => ({ init: () => null, input: () => 0 }),
});

const NAMES = ['Ana', 'Bo', 'Cy', 'Di'];
const notice = (match) => match.notice && say(match.notice, 'en');
const phases = (matches) => matches.map(({ phase }) => phase);
const ids = (match) => matchCommands(match).flatMap((each) => (each.isAvailable() ? each.id : []));

/** A game that has run for five seconds. `edit` may change what the last player says to the room. */
function started(people, { bots = 0, edit = (message) => message } = {}) {
  const net = createNetwork(lastOne);
  function connect(code) {
    const socket = net.connect(code);
    const { send } = socket;
    socket.send = (data) =>
      send(typeof data === 'string' ? JSON.stringify(edit(JSON.parse(data))) : data);
    return socket;
  }
  const all = [net.join({ options: { players: people + bots }, name: 'Ana' })];
  for (const name of NAMES.slice(1, people)) {
    all.push(net.join({ room: all[0].room, name, ...(all.length === people - 1 && { connect }) }));
  }
  for (let seat = people; seat < people + bots; seat++) all[0].setSeat(seat, 'bot');
  for (const match of all) match.setReady(true);
  net.play(3.5);
  for (let step = 0; step < 25; step++) {
    all[step % people].latch[step % 4 < 2 ? 'press' : 'release'](2, 'key');
    net.play(0.2);
  }
  expect(phases(all)).toEqual(all.map(() => 'playing'));
  function goOut(match) {
    match.latch.press(1, 'out');
    net.play(1.5);
  }
  function reload(match) {
    net.matches.delete(match);
    return net.join({ room: match.room, secret: match.secret });
  }
  return { net, all, play: net.play, goOut, reload };
}

function stateAt(match, replay, ticks) {
  const player = createPlayer(match.game, replay);
  player.seek(ticks);
  return player.state;
}

describe('resigning', () => {
  it.each(['resign', 'leave'])('by %s() lets the other win at once', (how) => {
    const { all, play } = started(2);
    all[1][how]();
    play(0.2);
    expect(all[0]).toMatchObject({
      phase: 'over',
      status: { over: true, outcomes: ['won', 'lost'] },
    });
    expect([say(headline(all[0].status, all[0]), 'en'), notice(all[0])]).toEqual([
      'YOU WIN',
      'Bo resigned.',
    ]);
    expect(verifyReplay(all[0].replay(), [lastOne], anyGame).valid).toBe(true);
  });

  it('takes two presses, holds through a reload and when the winner leaves, and allows a rematch', () => {
    const { net, all, play, reload } = started(2);
    const spectator = net.join({ room: all[0].room, watches: true });
    const commands = matchCommands(all[1]);
    for (const seconds of [4, 0.5]) {
      commandForKey(commands, 'Backspace').run();
      play(seconds);
    }
    expect(phases(all)).toEqual(['playing', 'playing']);
    commandForKey(commands, 'Backspace').run();
    play(5);
    const back = all.map(reload);
    play(2);
    for (const match of [...back, spectator]) expect(match.places).toEqual([1, 2]);
    for (const match of back) match.setReady(true);
    play(5);
    expect(phases([...back, spectator])).toEqual(['playing', 'playing', 'playing']);

    back[0].resign();
    back[1].leave();
    play(1);
    expect(spectator.status.outcomes).toEqual(['lost', 'won']);
  });

  it('counts when the room ends with the player who leaves', () => {
    const { net, all, play } = started(2);
    const room = net.rooms.get(all[0].room);
    all[0].leave();
    setTimeout(room.close, 10);
    play(0.2);
    expect(all[1]).toMatchObject({ phase: 'over', failure: 'closed', places: [2, 1] });
  });

  it('reaches the room after a lost connection', () => {
    const { net, all, play } = started(2);
    net.sockets[1].isDead = true;
    all[1].resign();
    play(7);
    expect(all[0].status.outcomes).toEqual(['won', 'lost']);
  });

  it('is what a player of a duel does by staying away for a minute', () => {
    const { net, all, play } = started(2);
    net.matches.delete(all[1]);
    play(59);
    expect(all[0].phase).toBe('playing');
    play(3);
    expect(all[0].status).toMatchObject({ over: true, outcomes: ['won', 'lost'] });
  });

  it('from a larger game lets that go on, and the idle seat cannot win it', () => {
    const { all, play, goOut } = started(4);
    goOut(all[0]);
    all[3].resign();
    play(1);
    expect(phases(all)).toEqual(['playing', 'playing', 'playing', 'over']);
    for (const match of all) {
      expect(createView(match, { language: 'en' }).places).toEqual([4, undefined, undefined, 3]);
    }
    expect(say(missingPlayers(all[1]), 'en')).toBe('Resigned: Di');
    goOut(all[2]);
    for (const match of all.slice(0, 3)) expect(match.places).toEqual([4, 1, 2, 3]);
    expect(placings(all[0]).map(({ place, name, note }) => [place, name, say(note, 'en')])).toEqual(
      [
        ['#1', 'Bo', ''],
        ['#2', 'Cy', ''],
        ['#3', 'Di', 'Resigned'],
        ['#4', 'Ana', ''],
      ],
    );
  });
});

it('gives places in the order of going out, also to a player who reloads', () => {
  const { all, goOut, reload, play } = started(3);
  goOut(all[0]);
  goOut(all[2]);
  const back = reload(all[0]);
  play(1);
  for (const match of [back, all[1]]) expect(match.places).toEqual([3, 1, 2]);
});

it('lets the owner skip to the result once only bots are left', () => {
  const { all, play, goOut } = started(2, { bots: 2 });
  goOut(all[0]);
  expect(all.map(ids)).toEqual([[], ['resign']]);
  goOut(all[1]);
  expect(all.map(ids)).toEqual([['skip'], []]);
  commandForKey(matchCommands(all[0]), 'Enter').run();
  play(0.3);
  for (const match of all) {
    expect(match).toMatchObject({
      phase: 'over',
      places: [4, 3, undefined, undefined],
      resigned: [],
    });
  }
});

describe('a restart of the server', () => {
  it.each([
    [1, 2],
    [2, 0],
    [3, 1],
  ])('lets a match of %i people and %i bots go on, twice', (people, bots) => {
    const { net, all, play, goOut } = started(people, { bots });
    const spectator = net.join({ room: all[0].room, watches: true });
    const before = all[0].replay();
    for (let restarts = 0; restarts < 2; restarts++) {
      net.restart();
      play(7);
      expect(all[0].replay().ticks).toBeGreaterThan(before.ticks + 60 + 60 * restarts);
    }
    for (const match of all) goOut(match);
    all[0].resign();
    play(1);
    const after = spectator.replay();
    expect(stateAt(spectator, after, before.ticks)).toEqual(
      stateAt(spectator, before, before.ticks),
    );
    for (const match of [...all, spectator]) {
      expect([match.phase, match.places[0]]).toEqual(['over', people + bots]);
      expect(match.lobby.seats.slice(0, people).map(({ name }) => name)).toEqual(
        NAMES.slice(0, people),
      );
    }
  });

  it('goes on when one player had not heard the last ticks', () => {
    const { net, all, play, goOut } = started(2);
    net.sockets[1].isDead = true;
    play(0.3);
    net.restart();
    play(10);
    goOut(all[1]);
    expect(phases(all)).toEqual(['over', 'over']);
    expect(all[0].replay()).toEqual(all[1].replay());
  });

  it('goes on with a long match, whose log takes many messages', () => {
    const { net, all, play } = started(2);
    play(900);
    net.restart();
    play(8);
    expect(phases(all)).toEqual(['playing', 'playing']);
    expect(all[0].replay().ticks).toBeGreaterThan(906 * 60);
  });

  it('goes on without a third player, who may come later, and keeps that seat from strangers', () => {
    const { net, all, play, goOut } = started(3);
    net.matches.delete(all[2]);
    net.restart();
    play(3);
    expect(notice(all[0])).toBe('Waiting for Cy…');
    expect(net.join({ room: all[0].room }).failure).toBe('room is full');
    play(14);
    expect([all[0].phase, all[0].absent]).toEqual(['playing', [2]]);
    net.matches.add(all[2]);
    play(3);
    goOut(all[2]);
    goOut(all[0]);
    for (const match of all)
      expect([match.places, match.replay()]).toEqual([[2, 1, 3], all[0].replay()]);
  });

  it('keeps the lobby with its owner, rules and bots, and the last result', () => {
    const { net, all, play } = started(2, { bots: 1 });
    for (const match of all) match.resign();
    play(1);
    const replay = all[0].replay();
    // The guest comes back first.
    net.matches.delete(all[0]);
    net.restart();
    play(2);
    net.matches.add(all[0]);
    play(2);
    expect(all[1].lobby).toMatchObject({
      owner: 0,
      seat: 1,
      seats: [{ name: 'Ana', isAway: false }, { name: 'Bo' }, { holder: 'bot' }],
    });
    expect([all[0].phase, all[0].replay()]).toEqual(['over', replay]);
  });

  function expectCalledOff(match, replay) {
    expect([match.phase, notice(match)]).toEqual([
      'waiting',
      expect.stringContaining('cannot go on'),
    ]);
    expect(match.replay().ticks).toBeGreaterThanOrEqual(replay.ticks);
    expect(stateAt(match, match.replay(), replay.ticks)).toEqual(
      stateAt(match, replay, replay.ticks),
    );
  }

  it('tells a player whose rival never comes back, and keeps the replay', () => {
    const { net, all, play } = started(2);
    const replay = all[0].replay();
    net.matches.delete(all[1]);
    net.restart();
    play(93);
    expectCalledOff(all[0], replay);
  });

  it('takes no single log of a duel for true, and then lets both play again', () => {
    const { net, all, play, reload } = started(2);
    const replay = all[0].replay();
    net.matches.delete(all[1]);
    net.restart();
    play(2);
    const back = reload(all[1]);
    play(1);
    expectCalledOff(all[0], replay);
    expect([back.phase, notice(back)]).toEqual([
      'waiting',
      expect.stringContaining('cannot go on'),
    ]);
    for (const match of [all[0], back]) match.setReady(true);
    play(5);
    expect(phases([all[0], back])).toEqual(['playing', 'playing']);
  });

  const withLog = (change) => (message) =>
    message.type === 'log'
      ? {
          ...message,
          bytes: Buffer.from(change([...Buffer.from(message.bytes, 'base64')])).toString('base64'),
        }
      : message;
  const withMemory = (change) => (message) => (message.memory && change(message.memory), message);
  it.each([
    ['changes an input', withLog((log) => [...log.slice(0, -5), 1, 1, ...log.slice(-3)])],
    [
      'adds a minute in which the other loses',
      withLog((log) => [...log, 1, 1, ...Array(3600).fill(0)]),
    ],
    ['takes three seconds back', withLog((log) => log.slice(0, -200))],
    ['is junk', withLog(() => [255, 255])],
    ['gives the other seat to a bot', withMemory((memory) => (memory.seats[0] = 'bot'))],
    ['has another seed', withMemory((memory) => (memory.match.seed = 5))],
  ])("leaves the other's match as it was, if what the first to come back brings %s", (_, edit) => {
    const { net, all, play } = started(2, { edit });
    const replay = all[0].replay();
    net.matches.delete(all[0]);
    net.restart();
    play(2);
    net.matches.add(all[0]);
    play(3);
    if (all[0].failure) all[0].retry(true);
    play(1);
    expectCalledOff(all[0], replay);
    expect(all[0].replay().ticks).toBeLessThan(replay.ticks + 10);
  });

  it("never plays the few ticks that one player alone adds for another's seat", () => {
    const { net, all, play } = started(2, {
      edit: withLog((log) => [...log, 1, 1, ...Array(30).fill(0)]),
    });
    net.restart();
    play(8);
    expect([all[0].phase, all[0].status.scores]).toEqual(['playing', [0, 0]]);
  });
});
