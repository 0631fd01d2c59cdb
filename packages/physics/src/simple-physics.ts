import { placePaddle, type movePaddle } from './paddle/move-paddle.ts';
import { followPath, type predictPath } from './queries/predict-path.ts';
import { readyForQuery } from './queries/query-context.ts';
import { bareContextOf, type StepContext } from './solver/step-context.ts';
import { step, type stepWorld } from './solver/step.ts';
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
 * them is about 8 kB smaller. For any other world they throw a RangeError.
 */
export const simplePhysics = {
  stepWorld: (world, onContact) => step(simpleContextOf(world), onContact as never),
  movePaddle: (world, paddle, move) => placePaddle(simpleQueryContextOf, world, paddle, move),
  predictPath: (world, ball, forecast) => followPath(simpleQueryContextOf(world), ball, forecast),
} as BallPhysics;

function simpleContextOf(world: World): StepContext {
  let isSimple = !world.ballsCollide && !world.heap && world.segments.length === 0;
  for (let at = 0; at < world.grids.length; at++) isSimple &&= !world.grids[at]!.cellKinds;
  if (isSimple) return bareContextOf(world);
  throw new RangeError(
    'simplePhysics cannot run a world with ballsCollide, segments or cellKinds. Import stepWorld itself.',
  );
}

function simpleQueryContextOf(world: World): StepContext {
  return readyForQuery(simpleContextOf(world));
}
