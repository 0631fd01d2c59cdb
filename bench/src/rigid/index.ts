/**
 * `@arcade/physics/rigid` beside phaser-box2d, planck, matter-js, Rapier and box2d3-wasm. Name a part
 * to run it alone: pyramid, drum, net, level or scaling. Run alone, scaling also times the two rivals
 * in WebAssembly, which takes half a minute more.
 *
 * Every engine plays the same scene for the same ticks, at 60 a second. All have their default
 * settings, and matter-js also runs with substeps. The engines take turns, and the median round
 * counts. Beside each time stands a measure of the fault, which says whether the engine was stable.
 *
 * A rollback saves the world, restores it, and makes eight steps. Ours is two calls of `clone`, and
 * Rapier's a snapshot. The other rivals cannot save their contacts. All steps are timed before the
 * first rollback.
 */
import { figure, percentile, printTable, verdict } from '../measure.ts';
import { matter, phaser, planckEngine } from './javascript-rivals.ts';
import { ours } from './ours.ts';
import { drum, level, net, pyramid, type Engine, type Scene, type Simulation } from './scenes.ts';
import { loadBox2d3, loadRapier } from './wasm-rivals.ts';

const ROUNDS = 11;

interface Trial {
  scene: (copies?: number) => Scene;
  /** The steps before the first round, and in each round. */
  warmUp: number;
  batch: number;
}

const TRIALS: Record<string, Trial> = {
  pyramid: { scene: pyramid, warmUp: 200, batch: 24 },
  drum: { scene: drum, warmUp: 150, batch: 8 },
  net: { scene: net, warmUp: 60, batch: 8 },
  level: { scene: level, warmUp: 6000, batch: 400 },
};

export default async function rigid(filter?: string): Promise<void> {
  const parts = [...Object.keys(TRIALS), 'scaling'];
  if (filter && !parts.includes(filter)) throw new Error(`Name a part: ${parts.join(', ')}.`);
  const inWebAssembly = [await loadRapier(), await loadBox2d3()];
  const engines = [ours, phaser, planckEngine, matter(1), matter(4), ...inWebAssembly];
  const trials = Object.entries(TRIALS).filter(([name]) => !filter || name === filter);
  const played = trials.map(([, trial]) => printSteps(engines, trial));
  if (played.length > 0) printRollbacks(played);
  if (!filter || filter === 'scaling') printScaling(filter ? inWebAssembly : []);
}

/** The median microseconds of one call of each job. */
function timeInTurns(jobs: readonly (() => void)[], warmUp: number, batch: number): number[] {
  const repeat = (job: () => void, count: number): number => {
    const start = performance.now();
    for (let left = count; left > 0; left--) job();
    return (1000 * (performance.now() - start)) / count;
  };
  for (const job of jobs) repeat(job, warmUp);
  const rounds = Array.from({ length: ROUNDS }, () => jobs.map((job) => repeat(job, batch)));
  const timesOf = (at: number): number[] => rounds.map((round) => round[at]!);
  return jobs.map((_, at) => percentile(timesOf(at), 50));
}

interface Played extends Trial {
  /** Ours and Rapier's. */
  simulations: Simulation[];
}

function printSteps(engines: readonly Engine[], trial: Trial): Played {
  const scene = trial.scene();
  const simulations = engines.map((engine) => engine.load(scene));
  const steps = simulations.map(({ step }) => step);
  const times = timeInTurns(steps, trial.warmUp, trial.batch);
  const results = engines.map((engine, at) => {
    const fault = scene.fault(simulations[at]!.poses());
    const time = times[at]!;
    return { ...engine, time, ratio: time / times[0]!, fault, isStable: fault <= scene.mostFault };
  });
  printTable(scene.title, [
    ['Engine', 'µs a step', 'Ours is', scene.faultName, 'Stable'],
    ...results.map(({ name, time, ratio, fault, isStable }, at) => [
      name,
      figure(time),
      at === 0 ? '' : `${figure(ratio)}×`,
      figure(fault),
      isStable ? 'yes' : 'NO',
    ]),
  ]);
  const inJavaScript = results.slice(1).filter((rival) => rival.language === 'JavaScript');
  const stable = inJavaScript.filter(({ isStable }) => isStable);
  const least = Math.min(...(stable.length > 0 ? stable : inJavaScript).map(({ ratio }) => ratio));
  const rapier = results.find(({ name }) => name === 'Rapier')!.ratio;
  console.log(`\n${figure(least)}× the best in JavaScript; target 2.5×: ${verdict(least >= 2.5)}`);
  console.log(`${figure(rapier)}× Rapier; target 1×: ${verdict(rapier >= 1)}`);
  return { ...trial, simulations: simulations.filter(({ saveAndRestore }) => saveAndRestore) };
}

function printRollbacks(played: readonly Played[]): void {
  const rows = played.map(({ scene, simulations, batch }) => {
    const rollbacks = simulations.map(({ saveAndRestore, step }) => () => {
      saveAndRestore!();
      for (let left = 8; left > 0; left--) step();
    });
    const [own = NaN, rapier = NaN] = timeInTurns(rollbacks, 2 * batch, batch / 8);
    const ratio = rapier / own;
    return [scene().title, figure(own), figure(rapier), `${figure(ratio)}×`, verdict(ratio >= 1.5)];
  });
  const head = ['Scene', 'Our µs', "Rapier's", 'Ours is', 'Target 1.5×'];
  printTable('Save, restore and eight steps', [head, ...rows]);
}

function printScaling(rivals: readonly Engine[]): void {
  const rows = Object.values(TRIALS).map(({ scene, warmUp, batch }) => {
    const timesOf = (engine: Engine): number[] => {
      const steps = [1, 10].map((copies) => engine.load(scene(copies)).step);
      return timeInTurns(steps, warmUp, batch);
    };
    const growthOf = ([one = NaN, ten = NaN]: number[]): number => ten / one;
    const own = timesOf(ours);
    return [
      scene().title,
      ...own.map((time) => figure(time)),
      `${figure(growthOf(own))}×`,
      verdict(growthOf(own) <= 13),
      ...rivals.map((rival) => `${figure(growthOf(timesOf(rival)))}×`),
    ];
  });
  const names = rivals.map(({ name }) => `${name} takes`);
  const head = ['Scene', 'µs a step', 'Ten times over', 'Takes', 'Target 13×', ...names];
  printTable('Ten times the bodies, in one world', [head, ...rows]);
}
