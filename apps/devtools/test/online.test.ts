import { createRandom } from '@arcade/loop';
import { anyGame, verifyReplay } from '@arcade/loop/replay';
import { expect, it } from 'vitest';
import { Link } from '../src/online/link.ts';
import { LocalMatch } from '../src/online/local-match.ts';
import { createVersion } from '../src/timeline/version.ts';
import { setup, walker } from './walker.ts';

const bad = { delay: 200, loss: 0.2 };

function run(match, ticks) {
  for (let left = ticks; left > 0; left--) match.update();
  return match.seats.map(({ peer }) => peer);
}

it('delays packets by half the round trip, and loses its share of them', () => {
  const link = new Link(bad, createRandom(1));
  for (let sent = 0; sent < 1000; sent++) link.send(new Uint8Array(), 0);
  expect(link.receive(79)).toEqual([]);
  expect(link.receive(120).length / 1000).toBeCloseTo(0.8, 1);
});

it.each([2, 4])('brings %i seats to one result over a bad network', (players) => {
  const build = walker({ players, isLost: ({ ticks }) => ticks >= 200 });
  const match = new LocalMatch(createVersion(build, setup), bad);
  const [first] = run(match, 150);
  expect(first.roundTrip).toBeGreaterThan(10);
  expect(first.predictedTick).toBeGreaterThan(first.confirmedTick);
  const peers = run(match, 300);
  const { scores } = verifyReplay(match.replay(), [build.cartridge], anyGame).status;
  expect(scores[0]).toBeGreaterThan(0);
  for (const { phase, status } of peers) expect([phase, status.scores]).toEqual(['over', scores]);
});

it('shows a desync of rules that are not deterministic', () => {
  let outside = 0;
  const build = walker({ players: 2, step: (state) => (state.x += outside++) });
  const peers = run(new LocalMatch(createVersion(build, setup), bad), 400);
  expect(peers.map(({ phase }) => phase)).toContain('desync');
});

it('goes on from the same state after a save, and then has no replay', () => {
  const match = new LocalMatch(createVersion(walker({ players: 2 }), setup), bad);
  const { ticks } = run(match, 150)[0].state;
  const next = match.continueWith(createVersion(walker({ players: 2, speed: 2 }), setup), bad);
  const [peer] = run(next, 100);
  expect(ticks).toBeGreaterThan(50);
  expect(peer.state.ticks).toBe(ticks + peer.predictedTick);
  expect(next.replay).toBeUndefined();
});
