import { SweptAabb } from '../broad-phase/aabb.ts';
import type { BroadPhase } from '../broad-phase/broad-phase.ts';
import type { Candidates } from '../broad-phase/candidates.ts';
import { Interval, type Sweep } from '../broad-phase/sweep.ts';
import type { Body } from '../world/body.ts';
import type { World } from '../world/world.ts';
import type { LineTests } from './line-tests.ts';
import { Shape } from './shape.ts';
import { computeTimeOfImpact, ToiResult } from './time-of-impact.ts';

/**
 * The part of the step context that collision detection needs. Nothing in its records has to last
 * through a contact callback, so a query inside a callback may use them too.
 */
export class CollisionContext {
  // Without `declare` a field would start as undefined, and engines would check its type at each read.
  declare readonly world: World;
  /** It is handed in, so that a program with only a few boxes does not carry the indexes. */
  declare broadPhase: BroadPhase;
  readonly area = new SweptAabb();
  readonly part = new Interval();
  readonly shape = new Shape();
  readonly toi = new ToiResult();
  /** The class is handed in, so that a program with no slopes and segments does not carry it. */
  LineTests: (new () => LineTests) | undefined;
  lineTests: LineTests | undefined;

  constructor(world: World) {
    this.world = world;
  }
}

/** Finds the solids that may be near a part of a sweep. */
export function findCandidates(
  { broadPhase, area }: CollisionContext,
  sweep: Sweep,
  part: Readonly<Interval>,
): Candidates {
  area.encloseSweep(sweep, part);
  return broadPhase.search(sweep, area);
}

/** Tests a sweep against a body or a cell. The next test overwrites the result. */
export function testBody(
  context: CollisionContext,
  sweep: Sweep,
  body: Body,
  cell: number,
): ToiResult {
  context.shape.load(body, cell);
  testShape(context, sweep, context.toi);
  return context.toi;
}

/** Tests a sweep against the shape that was loaded last. */
export function testShape(context: CollisionContext, sweep: Sweep, result: ToiResult): void {
  const { shape } = context;
  if (shape.spin === 0 && !shape.isSlope) return computeTimeOfImpact(sweep, shape, result);
  const tests = (context.lineTests ??= new context.LineTests!());
  if (shape.isSlope) tests.testSlope(sweep, shape, result);
  else tests.testSpinning(sweep, shape, result);
}
