import { randomInt } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import type { Cartridge } from '@arcade/loop/cartridge';
import { createVerifier, encodeReplay } from '@arcade/loop/replay';

export interface Entry {
  name: string;
  /** Points, or ticks where the game ranks by time. */
  value: number;
  /** Anyone can watch it, or verify it again. */
  replay: string;
}

export interface Rejection {
  reason: string;
  message: string;
}

export interface Leaderboard {
  /** A seed that is good for one entry. */
  issueSeed(): number;
  /** Verifies a game, and gives its place from 1. `signal` abandons the work. */
  submit(
    name: string,
    seed: number,
    text: string,
    signal: AbortSignal,
  ): Promise<{ place: number; value: number } | Rejection>;
  readonly entries: readonly Entry[];
}

const SEED_LIFE_MS = 2 * 3600 * 1000;
const MOST_SEEDS = 100_000;
const MOST_ENTRIES = 100;
const MOST_TICKS = 3600 * 60;
/** Other requests are served between two slices. */
const SLICE_TICKS = 1000;

export function createLeaderboard(cartridge: Cartridge): Leaderboard {
  const { id, revision, ranking } = cartridge;
  /** When each open seed runs out, oldest first. */
  const seeds = new Map<number, number>();
  const entries: Entry[] = [];
  const isOpen = (seed: number): boolean => Date.now() < (seeds.get(seed) ?? 0);
  const badSeed = {
    reason: 'bad seed',
    message: 'This seed is unknown, used or too old. Ask for a new one.',
  };

  return {
    entries,

    issueSeed() {
      const seed = randomInt(2 ** 32);
      seeds.set(seed, Date.now() + SEED_LIFE_MS);
      if (seeds.size > MOST_SEEDS) seeds.delete(seeds.keys().next().value!);
      return seed;
    },

    async submit(name, seed, text, signal) {
      if (!isOpen(seed)) return badSeed;

      // `options: {}` demands the standard rules. No tick is played unless every demand is met.
      const demands = { id, revision, seed, options: {}, maxTicks: MOST_TICKS };
      const verifier = createVerifier(text, [cartridge], demands);
      let verdict;
      while (!(verdict = verifier.advance(SLICE_TICKS))) await setImmediate(undefined, { signal });
      if (!verdict.valid) return { reason: verdict.reason, message: verdict.message };

      // A save verifies too, and so does a sprint that was lost.
      const value = verdict.status.over ? ranking.value(verdict.status, verdict.ticks) : null;
      if (value === null)
        return { reason: 'unfinished', message: 'Only a finished game ranks. Play it to its end.' };

      // Another request may have used the seed between two slices.
      if (!seeds.delete(seed)) return badSeed;
      const ahead = entries.filter((entry) =>
        ranking.best === 'highest' ? entry.value >= value : entry.value <= value,
      );
      entries.splice(ahead.length, 0, { name, value, replay: encodeReplay(verdict.replay) });
      entries.splice(MOST_ENTRIES);
      return { place: ahead.length + 1, value };
    },
  };
}
