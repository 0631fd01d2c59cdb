import { updatePassing } from '../narrow-phase/filter.ts';
import { clipToFirstHit } from '../narrow-phase/shape-cast.ts';
import { PASS_COST, recordPasses, resolveImpact } from '../solver/impact.ts';
import { accelerate } from '../solver/response.ts';
import type { StepContext } from '../solver/step-context.ts';
import { NO_CELL, type Ball, type Body } from '../world/body.ts';
import { bitmask, checkBall, finite, nonNegative } from '../world/validate.ts';
import { throwInvalid, throwUnknown } from '../world/validate.ts';
import type { World } from '../world/world.ts';
import { queryContextOf, queryImpactOf, resetQuerySweep } from './query-context.ts';

/** How far to follow a ball. */
export interface Forecast {
  /** The most ticks to look ahead. */
  ticks: number;
  /** The layers that the ball can hit. Default: the ball's own mask. */
  mask?: number;
  /** The path ends when the ball's centre reaches this x. */
  untilX?: number;
  /** The path ends when the ball's centre reaches this y. */
  untilY?: number;
}

/** A point of a ball's path. */
export interface Waypoint<Data = unknown> {
  x: number;
  y: number;
  /** The velocity with which it goes on. */
  vx: number;
  vy: number;
  /** Ticks from now. */
  time: number;
  /** What it bounces off here, or `null`. */
  body: Body<Data> | null;
  /** The index into `body.cells` for a grid, and otherwise −1. */
  cell: number;
}

const FIELDS = ['ticks', 'mask', 'untilX', 'untilY'];
const MAX_TICKS = 1_000_000;
const MAX_WAYPOINTS = 100_000;

/**
 * Predicts where a ball will go. It returns a waypoint for each bounce and one for the end. Under
 * gravity or drag there is also one for each tick.
 *
 * It assumes that solids keep their velocities and that nothing breaks, and it ignores other balls.
 * It changes nothing, and `ball` does not have to be in the world.
 */
export function predictPath<Data>(
  world: World<Data>,
  ball: Ball<Data>,
  forecast: Forecast,
): Waypoint<Data>[] {
  return followPath(queryContextOf(world), ball, forecast) as Waypoint<Data>[];
}

export function followPath(context: StepContext, ball: Ball, forecast: Forecast): Waypoint[] {
  const { world } = context;
  const { ticks, mask = ball.mask, untilX, untilY } = forecast;
  for (const field in forecast) {
    if (!FIELDS.includes(field) && world.revision >= 3) throwUnknown('A forecast', field, FIELDS);
  }
  if (nonNegative('ticks', ticks) > MAX_TICKS) throwInvalid('ticks', `at most ${MAX_TICKS}`, ticks);
  if (untilX !== undefined) finite('untilX', untilX);
  if (untilY !== undefined) finite('untilY', untilY);
  checkBall(ball);
  const impact = queryImpactOf(context);
  const sweep = resetQuerySweep(context);
  sweep.isInstant = false;
  const copy = { ...ball, mask: bitmask('mask', mask), passing: ball.passing?.slice() ?? null };
  const isCurved = world.gravityX !== 0 || world.gravityY !== 0 || (ball.drag ?? 0) !== 0;
  const waypoints: Waypoint[] = [];
  let time = 0;
  let tickEnd = 0;
  let budget = 0;
  const addWaypoint = (body: Body | null, cell: number): void => {
    waypoints.push({ x: copy.x, y: copy.y, vx: copy.vx, vy: copy.vy, time, body, cell });
  };

  while (time < ticks && waypoints.length < MAX_WAYPOINTS) {
    if (time >= tickEnd) {
      if (isCurved && time > 0) addWaypoint(null, NO_CELL);
      tickEnd = Math.floor(time) + 1;
      budget = world.bounceBudget;
      accelerate(world, copy);
    }
    // Without gravity or drag, one sweep can last for many ticks.
    const end = Math.min(ticks, isCurved || budget <= 0 ? tickEnd : ticks);
    if (budget <= 0) {
      time = end;
      continue;
    }
    const timeToGoal = Math.min(
      timeToReach(untilX, copy.x, copy.vx),
      timeToReach(untilY, copy.y, copy.vy),
    );
    sweep.copyBall(copy);
    sweep.start = time;
    sweep.duration = Math.min(end - time, timeToGoal);
    if (copy.passing) updatePassing(context, copy, sweep);
    const hitsSolid = clipToFirstHit(context, sweep);
    const { duration } = sweep;
    copy.x += copy.vx * duration;
    copy.y += copy.vy * duration;
    time = hitsSolid || duration === timeToGoal ? time + duration : end;
    if (duration === timeToGoal) break;
    if (!hitsSolid) continue;

    impact.begin(copy, { time }, isCurved ? tickEnd - 1 : Math.floor(time));
    resolveImpact(context, impact, copy, false);
    recordPasses(impact, copy);
    const { points, count } = impact.manifold;
    const solid = points.find(
      (point, at) => at < count && point.isHit && point.response !== 'pass',
    );
    if (solid) addWaypoint(solid.body, solid.cell);
    budget -= solid ? 1 : PASS_COST;
  }
  addWaypoint(null, NO_CELL);
  return waypoints;
}

/** The ticks until a coordinate reaches a goal, or Infinity. */
function timeToReach(goal: number | undefined, position: number, velocity: number): number {
  if (goal === undefined || velocity === 0) return Infinity;
  const time = (goal - position) / velocity;
  return time >= 0 ? time : Infinity;
}
