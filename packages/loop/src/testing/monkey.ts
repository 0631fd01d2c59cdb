import { axis } from '../input.ts';
import { createRandom, randomFraction, randomInt } from '../random.ts';

const LONGEST_MOOD = 120;

/** Random inputs for one player, in moods from idle to every bit at once. */
export function createMonkey(seed: number, name: string): () => number {
  const random = createRandom(seed, name);
  const now = (chance: number): boolean => randomFraction(random) < chance;
  const pointer = (): number => axis(randomFraction(random), randomFraction(random));
  const moods: ((held: number) => number)[] = [
    () => 0,
    (held) => held,
    (held) => (held === 0 ? 1 << randomInt(random, 10) : 0),
    (held) => (now(0.15) ? 1 << randomInt(random, 10) : held),
    (held) => (now(0.2) ? randomInt(random, 1024) : held),
    (held) => (now(0.1) ? pointer() : held),
    () => axis(randomInt(random, 2), randomInt(random, 2)) | randomInt(random, 1024),
    () => randomInt(random, 1 << 30),
  ];
  let mood = moods[0]!;
  let left = 0;
  let held = 0;
  return () => {
    if (--left < 0) {
      mood = moods[randomInt(random, moods.length)]!;
      left = randomInt(random, LONGEST_MOOD);
    }
    return (held = mood(held));
  };
}
