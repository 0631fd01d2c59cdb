import { NO_CELL, type Ball, type Body } from './body.ts';
import { bits, checkBall, finite, refuse, size } from './check.ts';
import { Impact } from './impact.ts';
import { endPassing } from './passing.ts';
import { Path } from './path.ts';
import { capSpeed } from './response.ts';
import { currentScene } from './scene.ts';
import { PASS_COST } from './step.ts';
import { sweep } from './sweep.ts';
import type { World } from './world.ts';

/** How far to follow a ball. */
export interface Forecast {
  /** At most so many ticks. */
  ticks: number;
  /** The layers that it meets. Default: the ball's own mask. */
  mask?: number;
  /** Until its centre reaches this x. */
  untilX?: number;
  /** Until its centre reaches this y. */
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

const MOST_TICKS = 1_000_000;
const MOST_WAYPOINTS = 100_000;

const path = /* @__PURE__ */ new Path();
const impact = /* @__PURE__ */ new Impact();

/**
 * Where a ball will go: a waypoint for each bounce, under gravity one for each tick too, and one
 * for the end. Boxes keep their velocities, nothing breaks, and other balls are left out.
 * It changes nothing, and `ball` need not be in the world.
 */
export function predictPath<Data>(
  world: World<Data>,
  ball: Ball<Data>,
  forecast: Forecast,
): Waypoint<Data>[] {
  const { ticks, mask = ball.mask, untilX, untilY } = forecast;
  if (size('ticks', ticks) > MOST_TICKS) refuse('ticks', `at most ${MOST_TICKS}`, ticks);
  if (untilX !== undefined) finite('untilX', untilX);
  if (untilY !== undefined) finite('untilY', untilY);
  checkBall(ball);
  const scene = currentScene(world);
  const ghost = { ...ball, mask: bits('mask', mask), passing: ball.passing?.slice() ?? null };
  const falls = world.gravityX !== 0 || world.gravityY !== 0;
  const waypoints: Waypoint[] = [];
  let time = 0;
  let tickEnd = 0;
  let budget = 0;
  const mark = (body: Body | null, cell: number): void => {
    waypoints.push({ x: ghost.x, y: ghost.y, vx: ghost.vx, vy: ghost.vy, time, body, cell });
  };
  path.foresees = impact.foresees = true;

  while (time < ticks && waypoints.length < MOST_WAYPOINTS) {
    if (time >= tickEnd) {
      if (falls && time > 0) mark(null, NO_CELL);
      tickEnd = Math.floor(time) + 1;
      budget = world.bounceBudget;
      ghost.vx += world.gravityX;
      ghost.vy += world.gravityY;
      capSpeed(world, ghost);
    }
    // Without gravity a leg is straight for as many ticks as it lasts.
    const end = Math.min(ticks, falls || budget <= 0 ? tickEnd : ticks);
    if (budget <= 0) {
      time = end;
      continue;
    }
    const arrival = Math.min(
      waitFor(untilX, ghost.x, ghost.vx),
      waitFor(untilY, ghost.y, ghost.vy),
    );
    path.start = time;
    path.span = Math.min(end - time, arrival);
    if (ghost.passing) endPassing(scene, ghost, path);
    path.follow(ghost);
    const meetsSolid = sweep(scene, path);
    ghost.x += ghost.vx * path.span;
    ghost.y += ghost.vy * path.span;
    time = meetsSolid || path.span === arrival ? time + path.span : end;
    if (path.span === arrival) break;
    if (!meetsSolid) continue;

    impact.start = time;
    impact.phase = falls ? time - (tickEnd - 1) : time % 1;
    impact.resolve(scene, ghost, false);
    impact.letPass(ghost);
    const { list, count } = impact.touches;
    const solid = list.find((touch, at) => at < count && touch.hit && touch.response !== 'pass');
    if (solid) mark(solid.body, solid.cell);
    budget -= solid ? 1 : PASS_COST;
  }
  mark(null, NO_CELL);
  return waypoints as Waypoint<Data>[];
}

/** The ticks until a coordinate reaches a goal, or Infinity. */
function waitFor(goal: number | undefined, position: number, velocity: number): number {
  if (goal === undefined || velocity === 0) return Infinity;
  const wait = (goal - position) / velocity;
  return wait >= 0 ? wait : Infinity;
}
