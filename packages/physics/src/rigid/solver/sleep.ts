import type { BodySim } from '../dynamics/body-sim.ts';
import { beginIslands, isMarked, linkBodies, markIsland } from '../dynamics/islands.ts';
import { sleepChecksum } from '../dynamics/islands.ts';
import { SLEEP_TICKS } from '../dynamics/tolerances.ts';
import type { WorldSim } from '../dynamics/world-sim.ts';
import type { RigidBody } from '../world/body.ts';
import type { StepContext } from './context.ts';
import * as At from './layout.ts';

type Writable<Fields> = { -readonly [Key in keyof Fields]: Fields[Key] };

/**
 * Counts how long each body has rested.
 *
 * @returns Whether a dynamic body has rested long enough to sleep. Islands that may not are marked.
 */
export function findRestlessIslands(sim: WorldSim, context: StepContext): boolean {
  const { bodies, joints } = sim;
  const { awake, awakeCount, links, constraintCount } = context;
  let isAnyReady = false;
  for (let at = 0; at < awakeCount; at++) {
    const body = awake[at]!;
    if (!body.isDynamic) continue;
    body.restTicks = isResting(body, context) ? Math.min(body.restTicks + 1, SLEEP_TICKS) : 0;
    isAnyReady ||= body.restTicks === SLEEP_TICKS;
  }
  if (!isAnyReady) return false;
  beginIslands(sim);
  for (let link = 0; link < At.LINK_SIZE * constraintCount; link += At.LINK_SIZE) {
    const a = bodies[(links[link + At.STATE_A]! / At.STATE_SIZE) | 0]!;
    const b = bodies[(links[link + At.STATE_B]! / At.STATE_SIZE) | 0]!;
    linkBodies(a, b);
    stirByWall(a, b);
  }
  for (const { a, b, isDriven } of joints) {
    stirByWall(a, b);
    if (isDriven) a.restTicks = b.restTicks = 0;
  }
  for (const body of bodies) if (body.isAwake && body.restTicks < SLEEP_TICKS) markIsland(body);
  return true;
}

/** What a moving kinematic body touches cannot sleep. */
function stirByWall(a: BodySim, b: BodySim): void {
  if (!a.isDynamic && a.travel > 0) b.restTicks = 0;
  if (!b.isDynamic && b.travel > 0) a.restTicks = 0;
}

function isResting(body: BodySim, { sleepSpeed, gravityX, gravityY }: StepContext): boolean {
  if (!body.canSleep || body.travel > 2 * sleepSpeed) return false;
  const speed = Math.sqrt(body.vx * body.vx + body.vy * body.vy) + Math.abs(body.spin) * body.reach;
  if (body.isConstrained() || speed === 0) return speed <= sleepSpeed;
  // Nothing holds it, so only drag can bring it to rest.
  const isFalling = body.gravityScale !== 0 && (gravityX !== 0 || gravityY !== 0);
  return speed <= sleepSpeed && body.drag > 0 && !isFalling;
}

/** Writes the bodies that were awake back to the world, and puts those to sleep that may. */
export function storeBodies(sim: WorldSim, hasIslands: boolean): void {
  const { bodies } = sim;
  for (let at = 0; at < bodies.length; at++) {
    const body = bodies[at]!;
    if (!body.isAwake) continue;
    const json: Writable<RigidBody> = body.json;
    const { pose } = body;
    const isStill = body.vx === 0 && body.vy === 0 && body.spin === 0;
    const sleeps = body.isDynamic ? hasIslands && !isMarked(body) : isStill;
    // Adding 0 turns −0 into 0, as JSON would.
    json.x = pose.x + 0;
    json.y = pose.y + 0;
    json.angle = pose.angle + 0;
    json.vx = sleeps ? 0 : body.vx + 0;
    json.vy = sleeps ? 0 : body.vy + 0;
    json.spin = sleeps ? 0 : body.spin + 0;
    if (body.hasForce) json.forceX = json.forceY = json.torque = 0;
    json.asleep = sleeps;
    json.rest = sleeps ? sleepChecksum(sim, body) : body.restTicks;
  }
}
