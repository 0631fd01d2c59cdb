import { hash } from '@arcade/loop';
import { anyGame, encodeReplay, verifyReplay } from '@arcade/loop/replay';
import { createHub, joinHub } from '@arcade/loop/rollback';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createLog, writeTick } from '../../src/rollback/protocol/log.ts';
import { writePacket } from '../../src/rollback/protocol/packet.ts';
import { tugCartridge, type Tug, type TugEvent } from '../tug.ts';
import { withChecksum } from './helpers.ts';
import { inputsOf, keptInputs, simulateHub, type Client, type HubMatch } from './hub-network.ts';
import type { Network } from './network.ts';

const tugFor = (players: number) => tugCartridge(`tug-${players}`, players);
/** A new input of 30 bits in every fifth tick, and never 0. */
const busy = ({ connection, calls }: Client<Tug>) =>
  (Math.imul(Math.floor((calls + connection) / 5) + 1, 0x9e3779b1 + 2 * connection) >>> 2) | 2;

function match(
  players: number,
  network: Network | ((player: number) => Network) = { delay: 25 },
  { length, ...more }: Partial<HubMatch<Tug, TugEvent>> & { length?: number } = {},
) {
  const game = tugFor(players).create(length ? { length } : {});
  const net = simulateHub({ game, input: busy, ...more });
  const seats = [...Array(players).keys()].filter((seat) => !more.hub?.bots?.includes(seat));
  const clients = seats.map((seat) =>
    net.join(seat, typeof network === 'function' ? network(seat) : network, { bot: (_, at) => at }),
  );
  return Object.assign(net, { game, clients });
}

function expectOneReplay(clients: Client<Tug>[]) {
  expect(clients.map(({ peer }) => peer.phase)).toEqual(clients.map(() => 'over'));
  const texts = new Set(clients.map(({ peer }) => encodeReplay(peer.replay())));
  expect(texts.size).toBe(1);
  const { peer } = clients[0]!;
  const verdict = verifyReplay([...texts][0]!, [tugFor(peer.status.scores.length)], anyGame);
  expect(verdict).toMatchObject({ valid: true, hash: hash(peer.state) });
}

/** Ticks played in each call, over the next seconds. */
function pace(net: ReturnType<typeof match>, clients: Client<Tug>[], seconds: number) {
  const before = clients.map(({ peer }) => peer.predictedTick);
  net.run(seconds);
  return clients.map(({ peer }, at) => (peer.predictedTick - before[at]!) / (seconds * 60));
}

describe.each([2, 4, 8])('a hub with %i players', (players) => {
  it('gives every input its own tick on a clean network', () => {
    const { clients, run } = match(players, { delay: 30 }, { length: 300 });
    run(6);
    expectOneReplay(clients);
    for (const { peer, player, taken } of clients) {
      expect(inputsOf(peer.replay(), player!)).toEqual([...taken.values()].slice(0, 300));
    }
  });

  it('ends with one valid replay on a bad network, with a blackout and drifting clocks', () => {
    const network = (player: number): Network => ({
      ...{ delay: 20 + 30 * player, jitter: 60, loss: 0.25, duplicates: 0.2 },
      ...{ blackout: [2000 + 500 * player, 4000 + 500 * player], late: 100 * player },
      drift: player % 2 ? 0.01 : -0.01,
    });
    const { clients, run } = match(players, network, { length: 900 });
    run(22);
    expectOneReplay(clients);
    for (const { largestPacket } of clients) expect(largestPacket).toBeLessThanOrEqual(1200);
  });

  it('keeps 90% of the pace and 95% of the inputs with 10% loss and 200 ms round trips', () => {
    const net = match(players, { delay: 90, jitter: 20, loss: 0.1 });
    for (const each of pace(net, net.clients, 15)) expect(each).toBeGreaterThan(0.9);
    for (const client of net.clients) expect(keptInputs(client)).toBeGreaterThan(0.95);
  });

  it('is not slowed by a player at 400 ms and 30% loss, who still plays', () => {
    const net = match(players, (seat) => (seat ? { delay: 15 } : { delay: 200, loss: 0.3 }));
    const [far, ...others] = net.clients;
    net.run(2);
    expect(pace(net, others, 15)).toEqual(others.map(() => 1));
    expect(others.map(keptInputs)).toEqual(others.map(() => 1));
    expect(keptInputs(far!)).toBeGreaterThan(0.95);
  });
});

describe('the start', () => {
  it('waits for every seat, and says who is missing', () => {
    const net = simulateHub({ game: tugFor(3).create(), input: busy });
    const [first, spectator] = [net.join(0), net.join(undefined)];
    net.join(2);
    net.run(15);
    expect(first.peer).toMatchObject({ phase: 'connecting', predictedTick: 0, absent: [1] });
    expect(net.hub.hasStarted).toBe(false);
    net.join(1);
    net.run(1);
    expect(first.peer).toMatchObject({ phase: 'playing', absent: [] });
    expect(spectator.peer.confirmedTick).toBeGreaterThan(20);
  });

  it('counts down', () => {
    const { clients, run } = match(2, { delay: 0 }, { hub: { countdown: 180 } });
    run(1);
    expect(clients[0]!.peer.predictedTick).toBe(0);
    expect(Math.abs(clients[0]!.peer.countdown - 120)).toBeLessThan(5);
    run(3);
    expect(clients[0]!.peer.countdown).toBe(0);
    expect(Math.abs(clients[0]!.peer.predictedTick - 60)).toBeLessThan(5);
  });

  it('gives each player their settings, and none to one whose settings the game refuses', () => {
    const game = tugFor(3).create();
    const net = simulateHub({ game, input: busy });
    const first = net.join(0, {}, { settings: { strength: 4 } });
    const lenient = { ...game, init: (seed: number) => game.init(seed) };
    net.join(1, {}, { game: lenient, settings: { strength: 99 } });
    net.join(2, {}, { settings: { strength: 7 } });
    net.run(0.5);
    expect(first.peer.state.strength).toEqual([4, 1, 7]);
  });

  it.each([
    ['other seed', { seed: 2 }],
    ['other options', { game: tugFor(2).create({ length: 9 }) }],
    ['other revision', { game: tugFor(2).create({}, 1) }],
    ['other game', { game: tugFor(3).create() }],
    ['other players', { game: { ...tugFor(3).create(), id: 'tug-2' } }],
  ])('refuses a player or a spectator with %s, and no other', (reason, config) => {
    const net = match(2);
    net.run(1);
    const strangers = [net.join(1, {}, config), net.join(undefined, {}, config)];
    net.run(1);
    for (const { peer } of strangers) {
      expect(peer).toMatchObject({ phase: 'refused', failure: { reason } });
    }
    expect(net.clients.map(({ peer }) => peer.phase)).toEqual(['playing', 'playing']);
  });

  it('refuses a player with other maps, and keeps the seat free', () => {
    const withMaps = (digest) => ({ ...tugFor(2).create(), assets: { digest, digestOf: () => 0 } });
    const net = simulateHub({ game: withMaps(1), input: () => 0 });
    const first = net.join(0);
    net.run(0.5);
    const stranger = net.join(1, {}, { game: withMaps(2) });
    net.run(0.5);
    expect(stranger.peer.failure.message).toContain('other maps');
    net.join(1);
    net.run(1);
    expect(first.peer.phase).toBe('playing');
  });

  it('names what is wrong with a config', () => {
    const send = () => {};
    const game = tugFor(2).create();
    expect(() => createHub({ players: 9, send })).toThrow('players must be a whole number from 1');
    expect(() => createHub({ players: 2 } as never)).toThrow('needs a send function');
    expect(() => createHub({ players: 2, send, bots: [0, 1] })).toThrow('who is no bot');
    expect(() => createHub({ players: 2, send, log: Uint8Array.of(9) })).toThrow('not the log');
    expect(() => joinHub({ game, seed: 1, player: 2, send })).toThrow('from 0 to 1, not 2');
    expect(() => joinHub({ game, seed: -1, send })).toThrow('seed must be');
  });
});

describe('leaving and coming back', () => {
  it('plays on past a silent seat, which holds nothing until its player wakes', () => {
    const net = match(4, undefined, { length: 1200 });
    const [sleeper, ...others] = net.clients;
    net.run(2);
    sleeper!.isSuspended = true;
    expect(pace(net, others, 12)).toEqual([1, 1, 1]);
    expect(others[0]!.peer).toMatchObject({ absent: [0], waitLeft: 0 });
    sleeper!.isSuspended = false;
    net.run(8);
    expectOneReplay(net.clients);
    const inputs = inputsOf(sleeper!.peer.replay(), 0);
    expect(new Set(inputs.slice(140, 800))).toEqual(new Set([0]));
    expect(inputs.slice(880)).not.toContain(0);
  });

  it('gives a seat to a new connection, if `mayClaim` allows it, and tells the old one', () => {
    const net = match(4, { delay: 40, loss: 0.1 }, { length: 1500, hub: { mayClaim: () => true } });
    const [old, ...others] = net.clients;
    net.run(20);
    const reloaded = net.join(0, { delay: 40, loss: 0.1 });
    net.run(7);
    expect(old!.peer).toMatchObject({ phase: 'refused', failure: { reason: 'replaced' } });
    expectOneReplay([reloaded, ...others]);
    const inputs = inputsOf(reloaded.peer.replay(), 0);
    for (const tick of [1300, 1400]) expect(inputs[tick]).toBe(reloaded.taken.get(tick));
  });

  it('keeps a taken seat by default, even a silent one, until its connection is dropped', () => {
    const net = match(2, undefined, { length: 900 });
    const [first, second] = net.clients as [Client<Tug>, Client<Tug>];
    net.run(1);
    const early = net.join(1);
    net.run(1);
    second.isSuspended = true;
    net.run(5);
    const late = net.join(1);
    net.run(1);
    for (const { peer } of [early, late]) expect(peer.failure?.reason).toBe('seat refused');
    expect(second.peer.failure).toBeUndefined();
    net.hub.drop(second.connection);
    const back = net.join(1);
    net.run(9);
    expectOneReplay([first, back]);
  });

  it('lets a peer go on over a new connection', () => {
    const net = match(2, undefined, { length: 300 });
    net.run(2);
    net.hub.drop(0);
    net.clients[0]!.connection = 70;
    net.run(4);
    expectOneReplay(net.clients);
    expect(inputsOf(net.clients[0]!.peer.replay(), 0).slice(150)).not.toContain(0);
  });

  it('waits for as long as it was told, counts down, and then plays on alone', () => {
    const net = match(2, undefined, { hub: { wait: 600, countdown: 60 } });
    const [gone, stays] = net.clients as [Client<Tug>, Client<Tug>];
    net.run(3);
    gone.isSuspended = true;
    net.run(1);
    expect(pace(net, [stays], 5)).toEqual([0]);
    expect(stays.peer.absent).toEqual([0]);
    expect(Math.abs(stays.peer.waitLeft - 270)).toBeLessThan(10);
    gone.isSuspended = false;
    net.run(0.5);
    expect(stays.peer.countdown).toBeGreaterThan(20);
    net.run(1);
    expect(pace(net, net.clients, 2)).toEqual([1, 1]);
    gone.isSuspended = true;
    net.run(12);
    expect(pace(net, [stays], 2)).toEqual([1]);
  });

  it('stands still while nobody is there', () => {
    const net = match(2);
    net.run(2);
    for (const client of net.clients) client.isSuspended = true;
    net.run(1);
    const { length } = net.hub.log();
    net.run(60);
    expect(net.hub.log()).toHaveLength(length);
  });

  it('goes on in a new hub, from the log of the old one', () => {
    const net = match(4, undefined, { length: 600 });
    net.run(5);
    net.hub = net.startHub({ log: net.hub.log() });
    net.run(7);
    expectOneReplay(net.clients);
    for (const client of net.clients) expect(keptInputs(client)).toBeGreaterThan(0.95);
  });

  it('times out when the hub is silent for too long', () => {
    const net = simulateHub({ game: tugFor(1).create(), input: busy });
    const { peer } = net.join(0, { blackout: [1000, Infinity] }, { timeout: 120 });
    net.run(2.9);
    expect(peer.phase).toBe('playing');
    net.run(0.2);
    expect(peer.phase).toBe('timed out');
  });
});

describe('spectators', () => {
  it('catch up with ten minutes of eight players in two seconds, with 10% loss and 200 ms', () => {
    const net = match(8, {});
    net.run(1);
    // Most of the match is written straight into the log, because eight peers are slow to simulate.
    const log = createLog();
    log.append(net.hub.log());
    const inputsAt = (calls: number) => net.clients.map((client) => busy({ ...client, calls }));
    for (let tick = 60; tick < 591 * 60; tick++) writeTick(log, inputsAt(tick - 1), inputsAt(tick));
    net.hub = net.startHub({ log: log.view() });
    net.run(10);
    for (const { peer } of net.clients) expect(peer.confirmedTick).toBeGreaterThan(35_900);
    const heard: TugEvent[] = [];
    const emit = (event: TugEvent) => heard.push(event);
    const { peer } = net.join(undefined, { delay: 100, loss: 0.1 }, { emit });
    net.run(2);
    expect(peer.isCatchingUp).toBe(false);
    expect(net.clients[0]!.peer.confirmedTick - peer.confirmedTick).toBeLessThan(30);
    expect(heard.filter(({ tick }) => tick < 35_900)).toEqual([]);
  }, 30_000);

  it('see the same match, slow nobody, and are 32 at most', () => {
    const net = match(2, undefined, { length: 240 });
    const spectators = Array.from({ length: 33 }, (_, at) =>
      net.join(undefined, { delay: 10 * at, loss: 0.2 * (at % 2) }),
    );
    net.run(1);
    expect(pace(net, net.clients, 2)).toEqual([1, 1]);
    net.run(3);
    const refused = spectators.filter(({ peer }) => peer.failure);
    expect(refused.map(({ peer }) => peer.failure!.reason)).toEqual(['hub is full']);
    expectOneReplay([...net.clients, ...spectators.filter(({ peer }) => !peer.failure)]);
  });

  it('get 16 chunks of the log in a tick between them, however many they ask for', () => {
    let chunks = 0;
    const net = match(2, undefined, {});
    net.run(30);
    const hub = net.startHub({
      log: net.hub.log(),
      send: (_, bytes) => (chunks += Number(bytes.length > 1000 && bytes[0] === 19)),
    });
    const wantedChunks = new Array(16).fill(0);
    const checkpoint = { tick: 0, hash: 0 };
    for (let connection = 0; connection < 32; connection++) {
      joinHub({ game: net.game, seed: 1, send: (bytes) => hub.receive(connection, bytes) }).tick();
      const report = { time: 1, received: 0, wantedChunks, checkpoint, batches: [] };
      hub.receive(connection, writePacket({ kind: 'report', ...report }));
    }
    hub.tick();
    expect(chunks).toBe(16);
  });
});

describe('the log', () => {
  it('ends the match at 4 MiB', () => {
    const everyTick = ({ connection, calls }: Client<Tug>) =>
      Math.imul(calls + 1, 0x9e3779b1 + 2 * connection) >>> 2;
    const net = match(2, {}, { input: everyTick });
    net.run(1);
    // Each of these ticks flips 29 bits of both inputs, and takes 11 bytes.
    const flips = [3, ...[0, 1].flatMap(() => [255, 255, 255, 255, 1])];
    const before = net.hub.log();
    const log = new Uint8Array(before.length + 11 * Math.floor((4_190_000 - before.length) / 11));
    log.set(before);
    for (let at = before.length; at < log.length; at += 11) log.set(flips, at);
    net.hub = net.startHub({ log });
    net.run(25);
    expect(net.clients.map(({ peer }) => peer.failure?.reason)).toEqual(['too long', 'too long']);
    expect(4 * 2 ** 20 - net.hub.log().length).toBeOneOf([...Array(42).keys()]);
  });
});

describe('bots', () => {
  it('are played by one peer, and by another when that one leaves', () => {
    const net = match(4, undefined, { hub: { bots: [1, 3] }, length: 600 });
    net.run(4);
    net.clients[0]!.isSuspended = true;
    net.run(7);
    const replay = net.clients[1]!.peer.replay();
    expect(replay.ticks).toBe(600);
    for (const seat of [1, 3]) expect(new Set(inputsOf(replay, seat))).toEqual(new Set([seat]));
  });
});

describe('peers that are not to be trusted', () => {
  it('take no seat that the transport denies them, nor that of a bot', () => {
    const hub = {
      bots: [2],
      mayClaim: (connection: number, seat: number) => connection === seat || seat === 2,
    };
    const net = match(3, undefined, { hub });
    net.run(1);
    const thieves = [net.join(0), net.join(2)];
    net.run(1);
    expect(thieves.map(({ peer }) => peer.failure?.reason)).toEqual([
      'seat refused',
      'seat refused',
    ]);
    expect(net.clients.map(({ peer }) => peer.phase)).toEqual(['playing', 'playing']);
  });

  it('send no input for another seat', () => {
    const net = match(3, undefined, { hub: { bots: [2] }, length: 200 });
    net.join(undefined);
    for (let tick = 0; tick < 300; tick++) {
      net.run(1 / 60);
      const changes = [{ tick: Math.max(0, tick - 60), input: 777 }];
      const batches = [0, 2].map((seat) => ({ seat, changes, end: tick + 40 }));
      const checkpoint = { tick: 0, hash: 0 };
      const report = { time: 0, received: 0, wantedChunks: [], checkpoint, batches };
      for (const connection of [1, 2, 99])
        net.hub.receive(connection, writePacket({ kind: 'report', ...report }));
    }
    expect(net.clients[0]!.peer.replay().ticks).toBe(200);
    expect(net.clients[0]!.peer.replay().inputs.flat()).not.toContain(777);
  });

  it.each([
    [4, ['playing', 'playing', 'playing', 'desync']],
    [2, ['desync', 'desync']],
  ])('with another state are found among %i players', (players, phases) => {
    const net = match(players, undefined, { hub: { mayClaim: () => true } });
    const { game } = net;
    const step: typeof game.step = (state, inputs) => {
      game.step(state, inputs);
      if (state.tick === 100) state.trace++;
    };
    net.clients[players - 1]!.isSuspended = true;
    net.clients[players - 1] = net.join(players - 1, {}, { game: { ...game, step } });
    net.run(5);
    expect(net.clients.map(({ peer }) => peer.phase)).toEqual(phases);
    expect(net.clients.at(-1)!.peer.failure!.tick).toBe(120);
  });

  it('are told from peers by `receive`, and stop nothing with junk', () => {
    const net = match(2, undefined, { length: 400 });
    expect(net.hub.receive(50, withChecksum([0, 1]))).toBe(false);
    expect(net.hub.receive(0, new Uint8Array(20_000))).toBe(false);
    const victim = net.join(undefined).peer;
    const body = fc.array(fc.oneof(fc.nat(3), fc.nat(255)), { maxLength: 30 });
    fc.assert(
      fc.property(fc.integer({ min: 16, max: 20 }), body, (kind, rest) => {
        const packet = withChecksum([kind, ...rest]);
        for (const connection of [2, 50]) net.hub.receive(connection, packet);
        victim.receive(packet);
        net.run(1 / 60);
      }),
      { seed: 1, numRuns: 500 },
    );
    expectOneReplay(net.clients);
  });
});
