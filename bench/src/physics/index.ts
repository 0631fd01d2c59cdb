/**
 * `@arcade/physics` beside arcade-physics (a port of Phaser's engine), matter-js, planck and Rapier.
 * Name a part to run it alone: flight, breakout, heaps, characters, scaling or faults.
 *
 * Every engine gets the same seeded scene, with balls of radius 6 and no friction or rotation.
 *
 * - For balls in flight, the rivals have one solver iteration and no continuous collision. planck has
 *   its usual iterations for the single ball, which leaves the room with fewer. Phaser has
 *   world bounds, square balls, and no tree of moving bodies unless they hit each other.
 * - For heaps, they have their default iterations, and may sleep.
 * - For faults, they have their default iterations, and all that they offer against tunnelling.
 *
 * The engines take turns, and the median round counts. Beside each time stands what shows that the
 * engine played the scene, such as how often its balls turned and how many stayed in the room.
 */
import { printBreakout } from './breakout.ts';
import { printCharacters } from './characters.ts';
import { printFaults } from './faults.ts';
import { printHeap } from './heaps.ts';
import { ours } from './ours.ts';
import { loadRivals } from './rivals.ts';
import { printScaling } from './scaling.ts';
import { breakout, field, gas, sparseField } from './scenes.ts';
import { printSpeed, type TimedScene } from './speed.ts';

export default async function physics(filter?: string): Promise<void> {
  const engines = [ours, ...(await loadRivals())];
  const flights: TimedScene[] = [
    { title: '1 ball, 30 bricks, 4 walls', scene: breakout(), warmUpSteps: 5000, batch: 500 },
    { title: '1,000 balls, 1,000 boxes', scene: field(1000, 1000), warmUpSteps: 200, batch: 2 },
    { title: 'The same, in a sparser field', scene: sparseField(1000), warmUpSteps: 200, batch: 2 },
    { title: '10,000 balls that hit each other', scene: gas(10_000), warmUpSteps: 40, batch: 1 },
  ];
  const parts = {
    flight: () => flights.forEach((timed) => printSpeed(engines, timed)),
    breakout: printBreakout,
    heaps() {
      printHeap(engines, 100, 7);
      printHeap(engines, 1000, 3);
    },
    characters: printCharacters,
    scaling: () => printScaling(flights),
    faults: () => printFaults(engines),
  };
  const chosen = Object.entries(parts).filter(([name]) => !filter || name === filter);
  if (chosen.length === 0) throw new Error(`Name a part: ${Object.keys(parts).join(', ')}.`);
  for (const [, print] of chosen) print();
}
