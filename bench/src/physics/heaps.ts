import { figure, percentile, printTable, verdict } from '../measure.ts';
import { isInside, percent, speedOf } from './faults.ts';
import { heap, RADIUS, type BallState, type Engine } from './scenes.ts';

/** Three seconds to fall and settle, and ten of rest. */
const STEPS = 13 * 60;

/** Each engine plays the whole drop several times, and the median counts. */
export function printHeap(engines: readonly Engine[], count: number, rounds: number): void {
  const scene = heap(count);
  const times = engines.map((): number[] => []);
  const ends: BallState[][] = [];
  for (let round = 0; round < rounds; round++) {
    engines.forEach((engine, at) => {
      const { step, balls } = engine.load(scene);
      const start = performance.now();
      for (let left = STEPS; left > 0; left--) step();
      times[at]!.push((performance.now() - start) / STEPS);
      ends[at] = balls();
    });
  }
  const medians = times.map((each) => percentile(each, 50));
  const [own = NaN, ...rivals] = medians;
  printTable(`A heap of ${figure(count)} balls, from the drop through ten seconds of rest`, [
    ['Engine', 'µs a step', 'Ours is', 'In the room', 'Top speed', 'Deepest overlap, of a radius'],
    ...engines.map(({ name }, at) => [
      name,
      figure(1000 * medians[at]!),
      at === 0 ? '' : `${figure(medians[at]! / own)}×`,
      percent(ends[at]!.filter((ball) => isInside(scene, ball)).length / count),
      figure(Math.max(...ends[at]!.map(speedOf))),
      percent(deepestOverlap(ends[at]!) / RADIUS),
    ]),
  ]);
  const ratio = Math.min(...rivals) / own;
  console.log(`\n${figure(ratio)}× the fastest rival; target over 1×: ${verdict(ratio > 1)}`);
}

function deepestOverlap(balls: readonly BallState[]): number {
  let deepest = 0;
  balls.forEach((one, at) => {
    for (const other of balls.slice(0, at)) {
      deepest = Math.max(deepest, 2 * RADIUS - Math.hypot(one.x - other.x, one.y - other.y));
    }
  });
  return deepest;
}
