import { Sweep } from '../broad-phase/sweep.ts';
import { Impact } from '../solver/impact.ts';
import { contextOf, type StepContext } from '../solver/step-context.ts';
import { ALL_LAYERS } from '../world/body.ts';
import type { World } from '../world/world.ts';

/** Returns a world's context, ready for a query between steps or inside a contact callback. */
export function queryContextOf(world: World): StepContext {
  return readyForQuery(contextOf(world));
}

export function readyForQuery(context: StepContext): StepContext {
  context.broadPhase.syncMovable();
  return context;
}

/** Returns the sweep for a query. It is at rest, takes no time, and can hit everything. */
export function resetQuerySweep(context: StepContext): Sweep {
  const sweep = (context.querySweep ??= new Sweep(true));
  sweep.vx = sweep.vy = sweep.start = sweep.duration = 0;
  sweep.mask = ALL_LAYERS;
  sweep.passing = null;
  sweep.isInstant = true;
  return sweep;
}

export function queryImpactOf(context: StepContext): Impact {
  return (context.queryImpact ??= new Impact(true));
}
