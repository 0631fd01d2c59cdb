import { getHeapStatistics } from 'node:v8';
import { gzipSync } from 'node:zlib';
import { addBall, createWorld, stepWorld } from '@arcade/physics';
import { buildSync } from 'esbuild';
import { figure, percentile, printTable, race, verdict } from '../measure.ts';
import { ours } from './ours.ts';
import { field, gas, type Scene } from './scenes.ts';
import { contender, warmedUp, type TimedScene } from './speed.ts';

/** One odd body must not slow the rest. It may take as long as they all do, and no longer. */
const ODD_BODY = 2;

const BALLS_AND_BOXES = '{ addBall, addBox, createWorld, stepWorld }';

export function printScaling(timedScenes: readonly TimedScene[]): void {
  const boxes = field(1000, 1000);
  const colliding = gas(10_000);
  const giant = { x: 0, y: -1e6, width: 1e7, height: 1e6 };
  const bullet = { x: 6, y: 6, vx: 80_000, vy: 60_000 };
  const rows = [
    compare('10× the balls and boxes', boxes, field(10_000, 10_000), 15),
    compare('10× the balls that hit each other', gas(1000), colliding, 15),
    compare('One huge box more', boxes, { ...boxes, boxes: [...boxes.boxes, giant] }, ODD_BODY),
    compare('One ball more, at 100,000 a step', boxes, plus(boxes, bullet), ODD_BODY),
    // In the gas it would soon make every ball fast, so it flies in a corridor beside it.
    compare('The same, beside balls that hit each other', colliding, corridor(colliding), ODD_BODY),
    mixedRadii(),
    ...timedScenes.map((timed) => row(`Bytes allocated a step: ${timed.title}`, garbage(timed), 1)),
    row('kB, minified and gzipped: balls and boxes', packedSize(BALLS_AND_BOXES) / 1000, 14),
    row('kB, minified and gzipped: everything', packedSize('*') / 1000, 20),
  ];
  printTable('Scaling (× the time), garbage and size', [['', 'Ours', 'At most', ''], ...rows]);
}

function row(title: string, value: number, most: number): string[] {
  return [title, figure(value), figure(most), verdict(value <= most)];
}

function compare(title: string, plain: Scene, changed: Scene, most: number): string[] {
  const timedScenes = [plain, changed].map((scene) => ({
    title,
    scene,
    warmUpSteps: 200,
    batch: 2,
  }));
  const [before = NaN, after = NaN] = race(
    timedScenes.map((it) => contender(warmedUp(ours, it), it)),
  );
  return row(title, before / after, most);
}

/** 10,000 balls far apart. In the second world, a third have 100 times the radius of the rest. */
function mixedRadii(): string[] {
  const contenders = [0.2, 20].map((large) => {
    const world = createWorld({ ballsCollide: true });
    for (let at = 0; at < 10_000; at++) {
      const place = { x: (at % 100) * 200, y: Math.floor(at / 100) * 200 };
      addBall(world, { ...place, vx: 0.1, radius: at % 3 === 0 ? large : 0.2 });
    }
    return { name: `${large}`, run: () => (stepWorld(world), 1) };
  });
  const [equal = NaN, mixed = NaN] = race(contenders);
  return row('A third of the balls 100 times as large', equal / mixed, 5);
}

function plus(scene: Scene, ball: Scene['balls'][number]): Scene {
  return { ...scene, balls: [...scene.balls, ball] };
}

function corridor(scene: Scene): Scene {
  const ends = [0, scene.width].map((x) => ({ x, y: -40, width: 10, height: 40 }));
  return plus({ ...scene, boxes: [...scene.boxes, ...ends] }, { x: 50, y: -40, vx: 1e5, vy: 0 });
}

/** The growth of the heap over a run of steps, less that over none. The median skips collections. */
function garbage(timed: TimedScene): number {
  const { run } = contender(warmedUp(ours, timed), timed);
  const growth = (batches: number): number => {
    const samples = Array.from({ length: 15 }, () => {
      const before = getHeapStatistics().used_heap_size;
      for (let batch = 0; batch < batches; batch++) run();
      return getHeapStatistics().used_heap_size - before;
    });
    return percentile(samples, 50);
  };
  growth(20);
  return Math.max(0, growth(20) - growth(0)) / (20 * timed.batch);
}

function packedSize(names: string): number {
  const { outputFiles } = buildSync({
    stdin: { contents: `export ${names} from '@arcade/physics'`, resolveDir: import.meta.dirname },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  return gzipSync(outputFiles[0]!.contents, { level: 9 }).length;
}
