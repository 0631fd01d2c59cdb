// Large states: `clone`, `hash`, a rollback, and the search for neighbours.
//
// First every game of the catalogue and 300 made-up shapes are cloned and hashed, because engines
// are quicker in a process that has seen only one shape, and no real page is like that.
//
// The rollback: two peers play with a round trip of eight ticks, and every guess is wrong. The
// steps of a peer's tick are counted, and timed alone on a state that was never copied. The first
// twenty seconds are not timed: the peers connect, and Node compiles code that runs once in a tick.

import { cartridges } from '@arcade/games';
import horde from '@arcade/games/cartridges/horde';
import { clone, constant, createRandom, hash, randomFraction, type Game } from '@arcade/loop';
import { createSpatialIndex } from '@arcade/loop/math';
import { createPeer } from '@arcade/loop/rollback';
import { figure, percentile, printTable, race, verdict } from '../measure.ts';

const DEPTH = 8;
const WARM_UP_FRAMES = 1200;

export default function benchSnapshots(): void {
  seeManyShapes();
  printCopies();
  printRollback();
  printNeighbours();
}

function seeManyShapes(): void {
  const states = cartridges.map((cartridge) => cartridge.create().init(1));
  for (let at = 0; at < 300; at++) {
    const item = { [`a${at}`]: 1.5, x: 2, [`b${at % 7}`]: { c: [1, 2.5], d: ['e', null] } };
    states.push(Array.from({ length: at < 30 ? 1500 : 40 }, () => clone(item)));
  }
  for (let round = 0; round < 30; round++) for (const state of states) hash(clone(state));
}

/** The milliseconds of each job. */
function time(...jobs: (() => unknown)[]): number[] {
  const contenders = jobs.map((job) => ({ name: '', run: () => (job(), 1) }));
  return race(contenders, { rounds: 15, slice: 40 }).map((rate) => 1000 / rate);
}

function list<Item>(length: number, item: (id: number, random: () => number) => Item): Item[] {
  const generator = createRandom(1);
  return Array.from({ length }, (_, id) => item(id, () => randomFraction(generator)));
}

type Entity = Record<'id' | 'x' | 'y' | 'vx' | 'vy' | 'health', number> & { kind: string };

function entity(id: number, random: () => number): Entity {
  const [x, y, vx, vy] = [2000 * random(), 1250 * random(), random(), random()];
  return { id, kind: id % 3 ? 'walker' : 'brute', x, y, vx, vy, health: 3 };
}

function printCopies(): void {
  const states = {
    'Seven fields': list(10_000, entity),
    'Two kinds, mixed': list(10_000, (id, random) =>
      id % 3 ? entity(id, random) : { id, x: random(), y: random(), life: 60 },
    ),
    'With two nested vectors': list(10_000, (id, random) => ({
      id,
      place: { x: random(), y: random() },
      velocity: { x: random(), y: random() },
    })),
  };
  const rows = Object.entries(states).map(([name, entities]) => {
    const state = { tick: 0, entities };
    const [rival = NaN, copy = NaN, digest = NaN] = time(
      () => structuredClone(state),
      () => clone(state),
      () => hash(state),
    );
    const cloneCell = `${figure(rival / copy)}×: ${verdict(rival >= 12 * copy)}`;
    const hashCell = `${figure(digest / copy)}: ${verdict(digest <= 1.5 * copy)}`;
    return [name, figure(copy), cloneCell, figure(digest), hashCell];
  });
  const head = ['clone, ms', 'Over structuredClone, target 12×', 'hash, ms', '÷ clone, target 1.5'];
  printTable('10,000 entities', [['Entities', ...head], ...rows]);

  const hero = { x: 1.5, y: 2.5 };
  const cells = list(1_000_000, (id) => id % 7);
  const maps = { None: null, Constant: constant([...cells]), Plain: cells };
  const times = time(...Object.values(maps).map((map) => () => hash(clone({ hero, map }))));
  printTable('A map of a million cells', [
    ['Map', 'clone and hash, µs'],
    ...Object.keys(maps).map((name, at) => [name, figure(1000 * times[at]!)]),
  ]);
}

/** Its steps are as cheap as steps can be, so that they hide nothing that the engine adds. */
const swarm: Game<{ entities: Entity[] }> = {
  ...{ id: 'swarm', revision: 1, players: 2, tickRate: 60, options: {} },
  init: () => ({ entities: list(5000, entity) }),
  step({ entities }, inputs) {
    const wind = ((inputs[0] as number) - (inputs[1] as number)) / 1024;
    for (const each of entities) {
      each.x += each.vx + wind;
      each.y += each.vy;
    }
  },
  isOver: () => false,
  status: () => ({ over: false, scores: [0, 0], outcomes: [null, null], stats: {} }),
};

function printRollback(): void {
  const queues: { at: number; bytes: Uint8Array }[][] = [[], []];
  let [frame, steps] = [0, 0];
  const game: typeof swarm = { ...swarm, step: (...all) => (steps++, swarm.step(...all)) };
  const peers = [0, 1].map((player) => {
    const send = (bytes: Uint8Array): number =>
      queues[1 - player]!.push({ at: frame + DEPTH, bytes });
    return createPeer({ game, seed: 1, player, send, inputDelay: 0 });
  });
  function playFrame(): void {
    frame++;
    for (const [player, peer] of peers.entries()) {
      const queue = queues[player]!;
      while (queue[0] && queue[0].at <= frame) peer.receive(queue.shift()!.bytes);
      peer.tick(frame % 1024);
    }
  }
  while (frame < WARM_UP_FRAMES) playFrame();
  steps = 0;
  const state = swarm.init(1);
  const [both = NaN, step = NaN, copy = NaN] = time(
    playFrame,
    () => swarm.step(state, [1, 0]),
    () => clone(state),
  );
  if (peers.some(({ phase }) => phase !== 'playing')) throw new Error('The match ended early.');
  const stepsInTick = steps / (frame - WARM_UP_FRAMES) / 2;
  const added = (both / 2 - stepsInTick * step) / copy;
  printTable('A rollback of eight ticks with 5,000 entities', [
    [
      "A peer's tick, ms",
      'Steps in it',
      'Those alone, ms',
      'A clone, ms',
      'Clones added, target 2',
    ],
    [
      ...[both / 2, stepsInTick, stepsInTick * step, copy].map(figure),
      `${figure(added)}: ${verdict(added <= 2)}`,
    ],
  ]);
}

function printNeighbours(): void {
  const crowd = list(5000, entity);
  const pairs = [0, 0];
  const [indexed = NaN, plain = NaN] = time(
    () => {
      pairs[0] = 0;
      createSpatialIndex(crowd).forEachPair(20, () => pairs[0]!++);
    },
    () => (pairs[1] = countPairs(crowd, 20)),
  );
  if (pairs[0] !== pairs[1]) throw new Error(`The two searches differ: ${pairs.join(' and ')}.`);
  const ticks = timeHorde();
  printTable('5,000 neighbours', [
    ['Work', 'ms'],
    [`All ${pairs[0]} pairs, with a new spatial index`, figure(indexed)],
    ['The same with two plain loops', figure(plain)],
    ['A tick of horde, median', figure(percentile(ticks, 50))],
    ['A tick of horde, 99th percentile', figure(percentile(ticks, 99))],
  ]);
}

function countPairs(crowd: readonly Entity[], distance: number): number {
  let count = 0;
  for (let one = 0; one < crowd.length; one++) {
    const { x, y } = crowd[one]!;
    for (let other = one + 1; other < crowd.length; other++) {
      const dx = crowd[other]!.x - x;
      const dy = crowd[other]!.y - y;
      if (dx * dx + dy * dy <= distance * distance) count++;
    }
  }
  return count;
}

/** The hero stands still in the tenth wave. Only ticks with at least 4,900 enemies count. */
function timeHorde(): number[] {
  const game = horde.create({ enemies: 5000, lives: 999 });
  const state = game.init(1);
  state.ticks = 10_800;
  const times: number[] = [];
  while (times.length < 500) {
    const start = performance.now();
    game.step(state, [0]);
    if (state.enemies.length >= 4900) times.push(performance.now() - start);
  }
  return times;
}
