import { LinearBroadPhase } from './broad-phase/linear-broad-phase.ts';
import { placePaddle, type movePaddle } from './paddle/move-paddle.ts';
import { followPath, type predictPath } from './queries/predict-path.ts';
import { readyForQuery } from './queries/query-context.ts';
import { StepContext } from './solver/step-context.ts';
import { step, type stepWorld } from './solver/step.ts';
import { useCache } from './world/cache.ts';
import type { World } from './world/world.ts';

/** The functions with which a game of balls and paddles runs its world. */
export interface BallPhysics {
  readonly stepWorld: typeof stepWorld;
  readonly movePaddle: typeof movePaddle;
  readonly predictPath: typeof predictPath;
}

/**
 * `stepWorld`, `movePaddle` and `predictPath` for a simple world: one with no `ballsCollide`, no
 * segments and no `cellKinds`. They give the same results, bit for bit, and a page that uses only
 * them is about 10 kB smaller. For any other world they throw a RangeError.
 *
 * They test each ball against every box, so keep bricks in a grid.
 */
export const simplePhysics = {
  stepWorld(world, onContact) {
    const { nextId } = world;
    step(simpleContextOf(world), onContact as never);
    // The callback may have added a segment, which the step did not see.
    if (world.nextId !== nextId) checkSimple(world);
  },
  movePaddle: (world, paddle, move) => placePaddle(simpleQueryContextOf, world, paddle, move),
  predictPath: (world, ball, forecast) => followPath(simpleQueryContextOf(world), ball, forecast),
} as BallPhysics;

function checkSimple(world: World): void {
  let isSimple = !world.ballsCollide && !world.heap && world.segments.length === 0;
  for (let at = 0; at < world.grids.length; at++) isSimple &&= !world.grids[at]!.cellKinds;
  if (isSimple) return;
  throw new RangeError(
    'simplePhysics cannot run a world with ballsCollide, segments or cellKinds. Import stepWorld itself.',
  );
}

function simpleContextOf(world: World): StepContext {
  checkSimple(world);
  const context = useCache(world, StepContext);
  (context.broadPhase ??= new LinearBroadPhase(world)).sync();
  return context;
}

function simpleQueryContextOf(world: World): StepContext {
  return readyForQuery(simpleContextOf(world));
}
