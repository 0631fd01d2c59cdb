import { createLatch, type Game } from '@arcade/loop';
import { anyGame, createPlayer, encodeReplay, verifyReplay } from '@arcade/loop/replay';
import { createPeer, type Peer } from '@arcade/loop/rollback';
import { describe, expect, it } from 'vitest';
import { mirror } from '../mirror.ts';
import { tugDuel, type Tug, type TugEvent } from '../tug.ts';
import { endless, match, phases } from './helpers.ts';
import type { Network, Side } from './network.ts';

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
      expect(verifyReplay(encodeReplay(peer.replay()), [tugDuel], anyGame)).toMatchObject({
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
    const expected = localRun(game, sides, 1500);
    for (const { peer, largestPacket } of sides) {
      expect(confirmedState(peer, game)).toEqual(expected);
      expect(peer.state).toEqual(expected);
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

  it('play every move of a pointer and a stick, through an outage', () => {
    const game = mirror(2).create();
    const latch = createLatch();
    function input(_, { calls }) {
      latch.pointAt((calls * 37) % 640, (calls * 91) % 640, 640);
      latch.tilt(1, (calls % 100) / 100, 0.5);
      return latch.take();
    }
    const network: Network = { delay: 200, jitter: 100, loss: 0.3, blackout: [3000, 5000] };
    const sides = match({ game, network, input }).run(12);
    for (const { peer, largestPacket } of sides) {
      const local = game.init(1);
      for (let tick = 0; tick < peer.confirmedTick; tick++)
        game.step(local, [sides[0].taken[tick], sides[1].taken[tick]]);
      expect(peer.confirmedTick).toBeGreaterThan(400);
      expect(confirmedState(peer, game)).toEqual(local);
      expect(largestPacket).toBeLessThanOrEqual(1200);
    }
  });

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

describe('a match that fails', () => {
  it.each([0, 1, 337, 600])('reports a desync that starts in tick %i on both sides', (badTick) => {
    const game = tugDuel.create({ length: 600 });
    const corrupt = (state: Tug) => ((state.trace ^= Number(state.tick === badTick)), state);
    const faulty: typeof game = {
      ...game,
      init: (seed) => corrupt(game.init(seed)),
      step: (state, inputs) => (game.step(state, inputs), void corrupt(state)),
    };
    const config = (player: number) => (player ? { game: faulty } : {});
    for (const { peer } of match({
      game,
      config,
      network: { delay: 80, jitter: 60, loss: 0.3 },
    }).run(14)) {
      expect(peer).toMatchObject({ phase: 'desync', failure: { reason: 'desync', tick: badTick } });
      expect(peer.tick(0)).toBe(false);
    }
  });

  it.each([
    [337, 338, 345],
    [600, 600, 600],
  ])(
    'hashes a large state less often, and still finds a desync in tick %i',
    (badTick, from, to) => {
      const small = tugDuel.create({ length: 600 });
      const crowd = () => Array.from({ length: 5000 }, (_, x) => ({ x, y: 0.5 }));
      const game: typeof small = {
        ...small,
        init: (seed) => ({ ...small.init(seed), crowd: crowd() }),
      };
      const faulty: typeof small = {
        ...game,
        step: (state, inputs) => (
          game.step(state, inputs),
          void (state.trace ^= Number(state.tick === badTick))
        ),
      };
      const config = (player: number) => (player ? { game: faulty } : {});
      for (const { peer } of match({ game, config }).run(14)) {
        expect(peer.phase).toBe('desync');
        expect(peer.failure?.tick).toBeGreaterThanOrEqual(from);
        expect(peer.failure?.tick).toBeLessThanOrEqual(to);
      }
    },
  );

  it('times out after ten silent seconds, and still gives a replay', () => {
    const { run } = match({ network: { blackout: [2000, Infinity] } });
    expect(phases(run(11.9))).toEqual(['playing', 'playing']);
    const sides = run(0.2);
    expect(phases(sides)).toEqual(['timed out', 'timed out']);
    expect(verifyReplay(sides[0].peer.replay(), [tugDuel], anyGame)).toMatchObject({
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
