import { figure, printTable, race, verdict, type Contender } from '../measure.ts';
import { isInside, percent, speedOf } from './faults.ts';
import type { Engine, Play, Scene } from './scenes.ts';

const TARGET = 5;

/** A scene, and how to time it. */
export interface Trial {
  title: string;
  scene: Scene;
  /** Steps before any is timed. */
  mix: number;
  /** Steps between two looks at the clock. */
  batch: number;
}

/** Races the first engine against the others, and shows that each really plays the scene. */
export function printSpeed(engines: readonly Engine[], trial: Trial): void {
  const plays = engines.map((engine) => mixed(engine, trial));
  const turns = plays.map((play) => turnsOf(play, trial));
  const rates = race(
    plays.map((play) => contender(play, trial)),
    { rounds: 5 },
  );
  const [own = NaN, ...rivals] = rates;
  const ratio = own / Math.max(...rivals);
  printTable(trial.title, [
    ['Engine', 'µs a step', 'Ours is', 'Turns in 100 steps', 'In the room', 'Energy left'],
    ...engines.map(({ name }, at) => {
      const balls = plays[at]!.balls();
      const inside = balls.filter((ball) => isInside(trial.scene, ball));
      return [
        name,
        figure(1e6 / rates[at]!),
        at === 0 ? '' : `${figure(own / rates[at]!)}×`,
        figure(turns[at]!),
        percent(inside.length / balls.length),
        percent(energyOf({ balls }) / energyOf(trial.scene)),
      ];
    }),
  ]);
  console.log(
    `\n${figure(ratio)}× the fastest rival; target ${TARGET}×: ${verdict(ratio >= TARGET)}`,
  );
}

export function mixed(engine: Engine, { scene, mix }: Trial): Play {
  const play = engine.load(scene);
  for (let step = 0; step < mix; step++) play.step();
  return play;
}

export function contender({ step }: Play, { title, batch }: Trial): Contender {
  const run = (): number => {
    for (let left = batch; left > 0; left--) step();
    return batch;
  };
  return { name: title, run };
}

/** How often a ball changes its velocity: an engine that skips contacts shows here. */
function turnsOf(play: Play, { scene }: Trial): number {
  const steps = Math.ceil(20_000 / scene.balls.length);
  let turns = 0;
  let before = play.balls();
  for (let step = 0; step < steps; step++) {
    play.step();
    const after = play.balls();
    after.forEach(({ vx, vy }, at) => {
      if (Math.hypot(vx - before[at]!.vx, vy - before[at]!.vy) > 0.01) turns++;
    });
    before = after;
  }
  return (100 * turns) / steps / scene.balls.length;
}

function energyOf({ balls }: Pick<Scene, 'balls'>): number {
  return balls.reduce((sum, ball) => sum + speedOf(ball) * speedOf(ball), 0);
}
