// Finds rules that depend on what happened while their file loaded. `checkGame` cannot see that,
// because it plays one loaded copy.

import { axis, createRandom, estimateBytes, hash } from '@arcade/loop';
import { randomFraction, randomInt, type Json } from '@arcade/loop';
import type { Cartridge } from '@arcade/loop/cartridge';
import { clamp } from '@arcade/loop/math';
import type { Fault, FaultKind } from '@arcade/loop/testing';
import { messageOf, playByBots } from '@arcade/shell';
import type { CompiledCartridge } from '../bundler/load-cartridge.ts';
import { watchLoad, type CallSite } from './watch-load.ts';

export interface PlacedFault extends Omit<Fault, 'cause'> {
  /** The file and the line. */
  place: string | undefined;
}

interface GamesToPlay {
  seeds: readonly number[];
  /** The default is as in `checkGame`: 3,600, or fewer for a large state. */
  ticks: number | undefined;
  options: unknown;
  settings: readonly Json[] | undefined;
}

/** The hash of a state. */
interface Checkpoint {
  seed: number;
  tick: number;
  hash: string;
}

/** Each call site that is tried alone costs one more load. */
const MAX_SITES = 24;
const DEFAULT_TICKS = { min: 300, max: 3600, bytes: 64_000_000 };
const CHECKPOINT_INTERVAL = 10;
const INPUT_INTERVAL = 12;

/** Returns the faults, and the call sites on which no checked game depended. */
export async function compareLoads(
  compiled: CompiledCartridge,
  games: GamesToPlay,
): Promise<{ faults: PlacedFault[]; harmless: CallSite[] }> {
  const { cartridge, sites } = await watchLoad(compiled);
  const expected = play(cartridge, games);
  async function firstDifference(loading: Promise<Cartridge>): Promise<Checkpoint | undefined> {
    // Other numbers may make the file throw, which is a difference too.
    const found = await loading.then(
      (other) => play(other, games),
      (): Checkpoint[] => [],
    );
    return expected.find(({ hash }, at) => hash !== found[at]?.hash);
  }
  const withVaried = (isVaried: (site: CallSite) => boolean): Promise<Checkpoint | undefined> =>
    firstDifference(watchLoad(compiled, isVaried).then((load) => load.cartridge));

  const unexplained = await withVaried(() => false);
  if (unexplained) return { faults: [differentLoads(unexplained)], harmless: [] };
  const faults: PlacedFault[] = [];
  for (const site of sites.slice(0, MAX_SITES)) {
    const difference = await withVaried(
      ({ name, place }) => name === site.name && place === site.place,
    );
    if (difference) faults.push(faultAt(site, difference));
  }
  if (faults.length > 0) return { faults, harmless: [] };
  const rest = sites.length > MAX_SITES && (await withVaried(() => true));
  return { faults: rest ? [differentLoads(rest)] : [], harmless: rest ? [] : sites };
}

/** Plays each seed with random inputs and with the bot. */
function play(
  cartridge: Cartridge,
  { seeds, ticks, options, settings }: GamesToPlay,
): Checkpoint[] {
  const checkpoints: Checkpoint[] = [];
  for (const seed of seeds) {
    for (const byBot of cartridge.bot ? [false, true] : [false]) {
      let tick = 0;
      try {
        const game = cartridge.create(options);
        const state = game.init(seed, settings);
        const inputsFor = byBot
          ? playByBots(cartridge, game, seed, 'full')
          : mash(seed, game.players);
        const { min, max, bytes } = DEFAULT_TICKS;
        const last = ticks ?? clamp(bytes / estimateBytes(state), min, max);
        for (; tick < last && !game.isOver(state); tick++) {
          if (tick % CHECKPOINT_INTERVAL === 0)
            checkpoints.push({ seed, tick, hash: String(hash(state)) });
          game.step(state, inputsFor(state));
        }
        checkpoints.push({ seed, tick, hash: String(hash([state, game.status(state)])) });
      } catch (error) {
        checkpoints.push({ seed, tick, hash: messageOf(error) });
      }
    }
  }
  return checkpoints;
}

/** Random buttons and pointer positions, each held for a moment. */
function mash(seed: number, players: number): () => readonly number[] {
  const random = createRandom(seed, 'inputs');
  const draw = (): number =>
    randomInt(random, 4) > 0
      ? randomInt(random, 1024)
      : axis(randomFraction(random), randomFraction(random));
  let inputs: number[] = [];
  let tick = 0;
  return () =>
    tick++ % INPUT_INTERVAL === 0 ? (inputs = Array.from({ length: players }, draw)) : inputs;
}

function faultAt({ name, place }: CallSite, at: Checkpoint): PlacedFault {
  const calls = `the file ${name === 'Math.pow' ? 'uses ** or Math.pow' : `calls ${name}`} as it loads, and the rules depend on the result`;
  if (name === 'Math.random') {
    return fault('Math.random', at, place, `${calls}. Use createRandom with a fixed seed.`);
  }
  if (!name.startsWith('Math.')) return fault('clock', at, place, `${calls}. Use a fixed number.`);
  const advice = 'Its last digits differ between JavaScript engines. Use @arcade/loop/math.';
  return fault('inexact math', at, place, `${calls}. ${advice}`);
}

function differentLoads(at: Checkpoint): PlacedFault {
  const detail =
    'two fresh loads of the file play differently. Something that it computes as it loads is not the same each time.';
  return fault('hidden state', at, undefined, detail);
}

function fault(
  kind: FaultKind,
  { seed, tick }: Checkpoint,
  place: string | undefined,
  detail: string,
): PlacedFault {
  const message = `${kind} (by tick ${tick} of seed ${seed}): ${detail}`;
  return { kind, seed, tick, path: 'state', message, place };
}
