import { cpus } from 'node:os';

const benchmarks: Record<string, () => Promise<{ default: (filter?: string) => unknown }>> = {
  physics: () => import('./physics/index.ts'),
  rigid: () => import('./rigid/index.ts'),
  tetris: () => import('./tetris/index.ts'),
  versus: () => import('./versus/index.ts'),
  solve: () => import('./solve/index.ts'),
  replay: () => import('./replay/index.ts'),
  rollback: () => import('./rollback/index.ts'),
  snapshots: () => import('./snapshots/index.ts'),
  scores: () => import('./scores/index.ts'),
  math: () => import('./math/index.ts'),
  sprites: () => import('./sprites/index.ts'),
  maps: () => import('./maps/index.ts'),
  dev: () => import('./dev/index.ts'),
  apps: () => import('./apps/index.ts'),
};

const [name = '', filter] = process.argv.slice(2);
const load = Object.hasOwn(benchmarks, name) ? benchmarks[name] : undefined;
if (load) {
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
  await (await load()).default(filter);
} else {
  console.error(`Name a benchmark: ${Object.keys(benchmarks).join(', ')}.`);
  process.exitCode = 2;
}
