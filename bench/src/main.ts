import { cpus } from 'node:os';

const benchmarks: Record<string, () => Promise<{ default: () => unknown }>> = {
  physics: () => import('./physics/index.ts').catch(missing),
  tetris: () => import('./tetris/index.ts').catch(missing),
  replay: () => import('./replay/index.ts').catch(missing),
  rollback: () => import('./rollback/index.ts').catch(missing),
  apps: () => import('./apps/index.ts').catch(missing),
};

function missing(error: unknown): never {
  throw error;
}

const [name = ''] = process.argv.slice(2);
const load = Object.hasOwn(benchmarks, name) ? benchmarks[name] : undefined;
if (load) {
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
  await (await load()).default();
} else {
  console.error(`Name a benchmark: ${Object.keys(benchmarks).join(', ')}.`);
  process.exitCode = 2;
}
