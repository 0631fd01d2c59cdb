import { crc32 } from 'node:zlib';
import { clone, createRandom, randomInt, type Game } from '@arcade/loop';
import { createPlayer, encodeReplay, verifyReplay } from '@arcade/loop/replay';
import { createPeer, type Peer, type PeerConfig } from '@arcade/loop/rollback';
import { describe, expect, it } from 'vitest';
import { tug, tugDuel, type Tug, type TugEvent } from '../tug.ts';
import { simulate, type Match, type Network, type Side } from './network.ts';

const endless = tugDuel.create();
const restless = (player: number, { calls }: Side<Tug>) =>
  (Math.imul(calls >> 2, 0x9e3779b1 + player) >>> 2) * (calls % 50 < 40 ? 1 : 0);
const match = (more: Partial<Match<Tug, TugEvent>> = {}) =>
  simulate({ game: endless, input: restless, ...more });
const phases = (sides: Side<Tug>[]) => sides.map(({ peer }) => peer.phase);

/** The state after a local game of the inputs that the peers took. */
function localRun(game: Game<Tug, TugEvent>, sides: Side<Tug>[], ticks: number, delays = [0, 0]) {
  const state = game.init(1);
  for (let tick = 0; tick < ticks; tick++) {
    game.step(
      state,
      sides.map(({ taken }, player) => taken[tick - delays[player]!] ?? 0),
    );
  }
  return state;
}

function confirmedState(peer: Peer<Tug>, game = endless) {
  const player = createPlayer(game, peer.replay());
  player.seek(Infinity);
  return player.state;
}

describe('two peers', () => {
  it('play with only a game, a seed, a player and a send that delivers at once', () => {
    const game = tugDuel.create({ length: 100 });
    const peers: Peer<Tug>[] = [0, 1].map((player) =>
      createPeer({ game, seed: 1, player, send: (bytes) => peers[1 - player]!.receive(bytes) }),
    );
    expect([peers[0]!.phase, peers[0]!.state]).toEqual(['connecting', game.init(1)]);
    for (let tick = 0; tick < 110; tick++) peers.forEach((peer, player) => peer.tick(player));
    for (const peer of peers) {
      expect(peer).toMatchObject({
        phase: 'over',
        predictedTick: 100,
        status: { scores: [0, 200], outcomes: ['lost', 'won'] },
      });
      expect(verifyReplay(encodeReplay(peer.replay()), [tugDuel])).toMatchObject({
        valid: true,
        ticks: 100,
      });
    }
  });

  it.each<Network>([
    {},
    { delay: 50, loss: 0.05 },
    { delay: 120, jitter: 200, duplicates: 0.3 },
    { delay: 250, jitter: 100, loss: 0.3, drift: 0.01 },
    { delay: 30, blackout: [4000, 6000], drift: -0.01 },
    { delay: 30, blackout: [0, 2000], late: 15_000 },
    { delay: 1500, loss: 0.5 },
  ])('confirm the game of a local run on the network %j', (network) => {
    const game = tugDuel.create({ length: 1500 });
    const sides = match({ game, network }).run(network.delay === 1500 ? 120 : 45);
    expect(phases(sides)).toEqual(['over', 'over']);
    expect(sides[0].peer.replay()).toEqual(sides[1].peer.replay());
    for (const { peer, largestPacket } of sides) {
      expect(confirmedState(peer, game)).toEqual(localRun(game, sides, 1500));
      expect(peer.state).toEqual(localRun(game, sides, 1500));
      expect(largestPacket).toBeLessThanOrEqual(1200);
    }
  });

  it.each([1, 2, 3])(
    'advance in 49 of 50 ticks at a 100 ms round trip with 1 in 20 packets lost (seed %i)',
    (seed) => {
      const sides = match({
        seed,
        network: { delay: 45, jitter: 10, loss: 0.05, drift: 0.01 },
      }).run(30);
      for (const { taken, calls } of sides)
        expect(taken.length / calls).toBeGreaterThanOrEqual(0.98);
    },
  );

  it('show an own input at once, or after the input delay, which each sets alone', () => {
    const delays = [0, 3];
    const { sides, run } = match({
      network: { delay: 80 },
      config: (player) => ({ inputDelay: delays[player] }),
    });
    for (let round = 0; round < 30; round++) {
      run(0.13);
      sides.forEach(({ peer, taken }, player) =>
        expect(peer.state.held[player]).toBe(taken.at(-1 - delays[player]!) ?? 0),
      );
    }
    const { peer } = sides[0];
    expect(confirmedState(peer)).toEqual(localRun(endless, sides, peer.confirmedTick, delays));
  });

  it('predict no further than the window, and keep results to the confirmed ticks', () => {
    const [{ peer }] = match({
      network: { blackout: [1000, 9000] },
      input: () => 1,
      config: () => ({ window: 8 }),
    }).run(3);
    expect(peer.predictedTick - peer.confirmedTick).toBe(8);
    expect(peer.status.scores).toEqual([2 * peer.confirmedTick, 2 * peer.confirmedTick]);
    expect(peer.silence).toBeCloseTo(120, -1);
  });

  it('slow the one who is ahead, a tick at a time, and know the round trip', () => {
    const [early, late] = match({ network: { delay: 150, late: 3000, drift: 0.01 } }).run(20);
    expect(Math.abs(early.peer.predictedTick - late.peer.predictedTick)).toBeLessThanOrEqual(2);
    expect([early.longestWait, late.longestWait]).toEqual([1, 1]);
    for (const { peer } of [early, late]) expect(Math.abs(peer.roundTrip - 18)).toBeLessThan(1.5);
  });
});

describe('the handshake', () => {
  it('brings each player’s settings to both sides and into the replay', () => {
    const game = tugDuel.create({ length: 60 });
    const config = (player: number) => (player === 1 ? { settings: { strength: 5 } } : {});
    for (const { peer } of match({ game, config, input: () => 1, network: { loss: 0.5 } }).run(3)) {
      expect(peer.replay().settings).toEqual([{}, { strength: 5 }]);
      expect(verifyReplay(peer.replay(), [tugDuel])).toMatchObject({
        status: { scores: [120, 600] },
      });
    }
  });

  it.each<[string, Partial<PeerConfig<Tug, TugEvent>>, RegExp]>([
    ['other game', { game: { ...endless, id: 'tug-war' } }, /tug-war/],
    ['other revision', { game: tugDuel.create({}, 1) }, /revision . of tug-duel/],
    ['other options', { game: tugDuel.create({ motto: 'heave' }) }, /"motto"/],
    [
      'other options',
      { game: { ...endless, options: { ...(endless.options as object), wind: 1 } } },
      /option/,
    ],
    ['other seed', { seed: 2 }, /seed/],
    ['same player', { player: 0 }, /player 0/],
    [
      'bad settings',
      { game: { ...endless, init: (seed) => endless.init(seed) }, settings: { strength: 99 } },
      /settings/,
    ],
  ])('refuses by the name "%s", on both sides', (reason, theirs, words) => {
    const sides = match({
      network: { delay: 50, loss: 0.3 },
      config: (player) => (player ? theirs : {}),
    }).run(2);
    for (const { peer } of sides) {
      expect(peer).toMatchObject({
        phase: 'refused',
        confirmedTick: 0,
        failure: { reason, message: expect.stringMatching(words) },
      });
    }
  });

  it('refuses another version of the protocol', () => {
    const peer = createPeer({ game: endless, seed: 1, player: 0, send() {} });
    peer.receive(sealed([0, 2, 255]));
    expect(peer.failure).toMatchObject({ reason: 'other version' });
  });

  it('takes options in any order of keys', () => {
    const reversed = {
      ...endless,
      options: Object.fromEntries(Object.entries(endless.options!).reverse()),
    };
    expect(
      phases(match({ config: (player) => (player ? { game: reversed } : {}) }).run(1)),
    ).toEqual(['playing', 'playing']);
  });

  it.each<[Partial<PeerConfig<Tug, TugEvent>>, RegExp]>([
    [{ game: tug.create() }, /2 players/],
    [{ player: 2 }, /player must/],
    [{ seed: -1 }, /seed must/],
    [{ inputDelay: 1.5 }, /inputDelay must/],
    [{ window: 0 }, /window must/],
    [{ timeout: NaN }, /timeout must/],
    [{ settings: { strength: 0 } }, /"strength"/],
    [{ settings: 'x'.repeat(20_000) }, /16 KiB/],
  ])('does not start with a bad config (%#)', (change, words) => {
    expect(() => createPeer({ game: endless, seed: 1, player: 0, send() {}, ...change })).toThrow(
      words,
    );
  });
});

describe('a match that fails', () => {
  it.each([0, 1, 337, 600])('reports a desync planted in tick %i on both sides', (planted) => {
    const game = tugDuel.create({ length: 600 });
    const spoil = (state: Tug) => ((state.trace ^= Number(state.tick === planted)), state);
    const faulty: typeof game = {
      ...game,
      init: (seed) => spoil(game.init(seed)),
      step: (state, inputs) => (game.step(state, inputs), void spoil(state)),
    };
    const config = (player: number) => (player ? { game: faulty } : {});
    for (const { peer } of match({
      game,
      config,
      network: { delay: 80, jitter: 60, loss: 0.3 },
    }).run(14)) {
      expect(peer).toMatchObject({ phase: 'desync', failure: { reason: 'desync', tick: planted } });
      expect(peer.tick(0)).toBe(false);
    }
  });

  it('times out after ten silent seconds, and still gives a replay', () => {
    const { run } = match({ network: { blackout: [2000, Infinity] } });
    expect(phases(run(11.9))).toEqual(['playing', 'playing']);
    const sides = run(0.2);
    expect(phases(sides)).toEqual(['timed out', 'timed out']);
    expect(verifyReplay(sides[0].peer.replay(), [tugDuel])).toMatchObject({
      valid: true,
      ticks: sides[0].peer.confirmedTick,
    });
  });

  it('tells the other side of a timeout, but stays over once it is', () => {
    const config = (player: number) => (player ? { timeout: 30 } : {});
    const network: Network = { blackout: [2000, 3000] };
    expect(phases(match({ config, network }).run(4))).toEqual(['timed out', 'timed out']);
    expect(phases(match({ config, network, game: tugDuel.create({ length: 60 }) }).run(4))).toEqual(
      ['over', 'over'],
    );
  });
});

function sealed(body: number[] | Uint8Array) {
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32LE(crc32(Buffer.from(body)));
  return Buffer.concat([Buffer.from(body), checksum]);
}

describe('bad packets', () => {
  const network = { delay: 40, loss: 0.1 };
  const random = createRandom(9);
  const noise = (length: number) => Uint8Array.from({ length }, () => randomInt(random, 256));

  it('change nothing when they are random, cut, flipped, oversized, echoed or of another match', () => {
    const stale: Uint8Array[] = [];
    match({ seed: 2, meddle: (bytes) => stale.push(bytes) }).run(6);
    const oversized = sealed([0, 2, ...noise(20_000)]);
    const seen: Uint8Array[] = [];
    function meddle(bytes: Uint8Array, to: Peer<Tug>) {
      const at = randomInt(random, bytes.length);
      for (const bad of [
        noise(at),
        bytes.slice(0, at),
        bytes.with(at, bytes[at]! ^ (1 << (at % 8))),
        Uint8Array.of(...bytes, 0),
        oversized,
      ]) {
        to.receive(bad);
      }
      seen.push(bytes);
      if (seen.length < 40) return;
      to.receive(stale[seen.length % stale.length]!);
      to.receive(seen[randomInt(random, seen.length - 30)]!);
    }
    const calm = match({ network }).run(5);
    match({ network, meddle })
      .run(5)
      .forEach(({ peer }, player) => {
        expect(peer.phase).toBe('playing');
        expect(peer.replay()).toEqual(calm[player]!.peer.replay());
      });
  });

  it('with a mended checksum never throw, never undo a confirmed tick, and leave a replay that verifies', () => {
    for (let seed = 1; seed <= 60; seed++) {
      function meddle(bytes: Uint8Array, to: Peer<Tug>) {
        const body = [...bytes.subarray(0, -4)];
        body.splice(
          randomInt(random, body.length),
          randomInt(random, 2),
          ...noise(randomInt(random, 3)),
        );
        if (randomInt(random, 4) === 0) to.receive(sealed(body));
      }
      const { run, sides } = match({ seed, network, meddle });
      const before = clone(run(0.5)[0].peer.replay());
      run(1);
      const after = sides[0].peer.replay();
      expect(verifyReplay(after, [tugDuel]).valid).toBe(true);
      const player = createPlayer(endless, after);
      player.seek(before.ticks);
      expect(player.state.scores).toEqual(before.scores);
    }
  });
});

describe('events', () => {
  function listen(more: Partial<Match<Tug, TugEvent>>) {
    const heard: (TugEvent & { at: number })[] = [];
    const emit = (event: TugEvent) => heard.push({ ...event, at: sides[0].peer.predictedTick - 1 });
    const { sides, run } = match({ ...more, config: (player) => (player ? {} : { emit }) });
    run(25);
    expect(phases(sides)).toEqual(['over', 'over']);
    const player = createPlayer(more.game!, sides[0].peer.replay());
    const truth: TugEvent[] = [];
    while (player.step((event) => truth.push(event)));
    return { heard, truth };
  }
  const game = tugDuel.create({ length: 1200 });
  const network = { delay: 90, jitter: 50, loss: 0.2 };
  const isOwn = (event: TugEvent) => event.type === 'bell' || event.player === 0;

  it('come in the tick that predicts them, once, and the other player’s as soon as they are known', () => {
    const { heard, truth } = listen({ game, network });
    expect(heard.filter(isOwn)).toEqual(
      truth.filter(isOwn).map((event) => ({ ...event, at: event.tick })),
    );
    const others = truth.filter((event) => !isOwn(event));
    expect(others.length).toBeGreaterThan(40);
    expect(heard.filter((event) => !isOwn(event))).toMatchObject(others);
  });

  it('are not repeated when a rollback moves them by a tick or changes their figures', () => {
    // One bounce in every 40 ticks, whose moment and height hang on the other player's input.
    const step: typeof game.step = (state, inputs, emit) => {
      if (state.tick % 40 === 0) state.strength[1] = inputs[1]! % 3;
      if (state.tick % 40 === 2 + state.strength[1]!) emit?.({ type: 'bell', tick: state.trace });
      game.step(state, inputs);
    };
    const { heard, truth } = listen({ game: { ...game, step }, network });
    expect([heard.length, truth.length]).toEqual([30, 30]);
    expect(heard).not.toMatchObject(truth);
  });
});
