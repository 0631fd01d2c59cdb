// Heaps. Balls that lie on each other would need endless collisions, so the event loop hands them
// over to a contact solver. It moves them at the start of a step. For the rest of that step they
// stand still, as balls that are out of bounces do.
//
// A ball is in a heap while `ball.heap` is not null. It stays as long as it presses on another ball,
// is next to one that does, or is almost at rest.
//
// The heaps sleep when none of their balls has moved for a while. The user may change anything
// between steps, so each step makes a checksum of those balls and the solids near them. Any change
// of it wakes the heaps.

import { RADIUS, SWEEP_SIZE, X, Y } from '../broad-phase/sweep-layout.ts';
import { WHOLE_STEP } from '../broad-phase/sweep.ts';
import { BALL_CELL, startPassing, updatePassing } from '../narrow-phase/filter.ts';
import { buildManifold, isBehindFace, Manifold } from '../narrow-phase/manifold.ts';
import { NO_CELL, type Ball, type Body } from '../world/body.ts';
import type { Contact } from '../world/contact.ts';
import { checkBall, oneOf, RESPONSES } from '../world/validate.ts';
import type { World } from '../world/world.ts';
import { ContactGraph, MAX_OVERLAP, otherThan, type SolverBody } from './contact-graph.ts';
import { findEscape, moveBody, solveVelocities } from './contact-solver.ts';
import { accelerate, limitSpeed, RESTING_THRESHOLD } from './response.ts';
import type { StepContext } from './step-context.ts';

/** A ball of a heap moves at most this many radii in a step, so it cannot miss a thin sensor. */
const MAX_REACH = 2;

/** A ball may speed up by this many radii in a step. */
const EXTRA_REACH = 0.25;

/**
 * The solver takes a surface to keep its direction for a step. A ball leaves its heap if it could
 * sink into a spinning segment by more than this many radii.
 */
const MAX_SINKING = 0.03;

/** A lossless ball stays out of heaps while it is faster than this many times the gravity. */
const BOUNCY_SPEED = 8;

/** Takes the place of the first key in `ball.heap`. No contact has this key. */
const RESTING = 0;

/** The heaps sleep after this many steps in which no ball moved by this share of the gravity. */
const STEPS_TO_SLEEP = 30;
const CALM_SPEED = 1 / 16;

/** What the heaps of a world need in a step. */
export class HeapContext {
  readonly graph = new ContactGraph();
  readonly manifold = new Manifold();
  /** The contacts that the callback gets at the end of the step. */
  readonly reports: Contact[] = [];
  checksum = NaN;
  /** Whether a solid moves against a heap, and so may give it energy. */
  isDriven = false;
  isAwake = false;
}

/** Moves the balls that lie in heaps. `ball.heap` is then null for each ball that is still to move. */
export function moveHeaps(context: StepContext): void {
  const { world } = context;
  const heaps = (context.heaps ??= new HeapContext());
  const { graph } = heaps;
  const state = world.heap!;
  graph.reset(world.balls);
  heaps.reports.length = 0;
  heaps.checksum = world.gravityX + 3 * world.gravityY;
  heaps.isDriven = false;
  const canHaveHeaps = world.ballsCollide && gravityOf(world) > 0;
  let members = 0;
  graph.bodies.forEach((body, index) => {
    const { ball } = body;
    checkBall(ball);
    const isMember =
      canHaveHeaps && ball.heap && (ball.heap[0] === RESTING || !isBouncy(world, ball));
    if (isMember && findSolids(context, body, index)) members++;
    else ball.heap = null;
  });
  if (members === 0) world.heap = null;
  if (heaps.checksum !== state.checksum && state.calmSteps > STEPS_TO_SLEEP) state.calmSteps = 0;
  state.checksum = heaps.checksum;
  heaps.isAwake = members > 0 && state.calmSteps < STEPS_TO_SLEEP;
  if (!heaps.isAwake) {
    state.calmSteps = STEPS_TO_SLEEP + 1;
    return;
  }

  findNeighbours(context, graph);
  graph.loadImpulses();
  solveVelocities(graph);
  if (context.listener) listContacts(heaps);
  for (const body of graph.bodies) moveBody(body, heaps.isDriven, 0);
  const isCalm = applyMoves(world, heaps);
  state.calmSteps = isCalm ? state.calmSteps + 1 : 0;
  if (state.calmSteps < STEPS_TO_SLEEP) return;
  for (const { ball } of graph.bodies) if (ball.heap) ball.vx = ball.vy = 0;
}

/** Lets balls join and leave the heaps, and calls the callback. Every ball has finished its move. */
export function finishHeaps(context: StepContext): void {
  const { world } = context;
  const { graph, reports, isAwake } = context.heaps!;
  for (const body of isAwake ? graph.bodies : []) {
    let stays = body.inverseMass > 0 && speedOf(body.ball) < RESTING_THRESHOLD * gravityOf(world);
    for (let at = 0; at < body.count; at++) {
      const contact = body.contacts[at]!;
      stays ||= otherThan(body, contact).isPressed;
    }
    if (body.inverseMass > 0 && !stays) body.ball.heap = null;
    else if (stays) joinHeap(world, body.ball, false);
  }
  for (const contact of context.listener ? reports : []) {
    const { ball, body, cell } = contact;
    if (context.wasRemoved(ball, NO_CELL) || context.wasRemoved(body, cell)) continue;
    context.listener!(contact);
    if (oneOf('contact.response', contact.response, RESPONSES) !== 'pass') continue;
    startPassing(ball, body.id, body.kind === 'ball' ? BALL_CELL : cell);
  }
}

function speedOf({ vx, vy }: Ball): number {
  return Math.abs(vx) + Math.abs(vy);
}

function gravityOf({ gravityX, gravityY }: World): number {
  return Math.abs(gravityX) + Math.abs(gravityY);
}

/** A heap takes the bounce out of a ball, which would show on a fast ball with a high restitution. */
export function isBouncy(world: World, ball: Ball): boolean {
  const squared = ball.restitution * ball.restitution;
  return speedOf(ball) * squared * squared >= BOUNCY_SPEED * gravityOf(world);
}

/** Puts a ball in a heap. A bouncy one leaves it again at the next step, unless it is resting. */
export function joinHeap(world: World, ball: Ball, isResting: boolean): void {
  world.heap ??= { calmSteps: 0, checksum: 0 };
  if (isResting && isBouncy(world, ball)) ball.heap = [RESTING];
  else ball.heap ??= [];
}

/** Finds the solids near a ball. Returns `false` if one hits it so hard that it leaves its heap. */
function findSolids(context: StepContext, body: SolverBody, index: number): boolean {
  const { sweep, world, broadPhase } = context;
  const heaps = context.heaps!;
  const { manifold } = heaps;
  const { ball } = body;
  const { x, y, vx, vy, radius } = ball;
  const speed = speedOf(ball) + gravityOf(world);
  body.reach = Math.min(MAX_REACH * radius, speed + EXTRA_REACH * radius);
  let sum = x + 2 * y + 3 * vx + 5 * vy + 7 * radius + ball.mass + (ball.friction ?? 0);
  sum += (ball.mask % 1021) + 2 * (ball.layer % 1021);

  ball.radius += body.reach;
  const isFree = broadPhase.freeSpace.isFree(ball, index);
  ball.radius = radius;
  manifold.count = 0;
  if (!isFree) {
    sweep.copyBall(ball);
    sweep.start = sweep.duration = 0;
    if (ball.passing !== null) updatePassing(context, ball, sweep);
    buildManifold(context, sweep, manifold, body.reach / radius, WHOLE_STEP);
  }
  const { points, count } = manifold;
  let spin = 0;
  for (let at = 0; at < count; at++) {
    const point = points[at]!;
    if (point.response === 'pass' || isBehindFace(point, points, count, radius)) continue;
    if (point.separation > body.reach + Math.abs(point.vx) + Math.abs(point.vy)) continue;
    heaps.graph.addSolid(body, point);
    if (point.body.kind === 'segment') spin = Math.max(spin, Math.abs(point.body.spin ?? 0));
    heaps.isDriven ||= point.vx !== 0 || point.vy !== 0;
    sum +=
      1 + point.separation + point.nx + 2 * point.vx + 3 * point.vy + (point.body.friction ?? 0);
  }
  if (spin * body.reach > MAX_SINKING * radius || !findEscape(body)) {
    body.reach = body.count = 0;
    return false;
  }
  for (let at = 0; at < count; at++) {
    const point = points[at]!;
    if (point.response !== 'pass' || !point.isPenetrating()) continue;
    startPassing(ball, point.body.id, point.cell);
    heaps.reports.push({ ...contactWith(ball, point), response: 'pass' });
  }
  body.inverseMass = 1 / ball.mass;
  heaps.checksum += sum * (1 + 1 / ball.id);
  return true;
}

/** Gives the balls of the heaps their gravity, and finds the balls within their reach. */
function findNeighbours({ world, sweeps }: StepContext, graph: ContactGraph): void {
  sweeps.reset(world.balls);
  const { data } = sweeps;
  data.fill(0);
  graph.bodies.forEach((body, index) => {
    const { ball } = body;
    const { vx, vy } = ball;
    data[index * SWEEP_SIZE + X] = ball.x;
    data[index * SWEEP_SIZE + Y] = ball.y;
    data[index * SWEEP_SIZE + RADIUS] = ball.radius + body.reach;
    if (!ball.heap) return;
    accelerate(world, ball);
    body.vx = ball.vx;
    body.vy = ball.vy;
    ball.vx = vx;
    ball.vy = vy;
  });
  graph.pairFinder.addAll(world.balls, data);
}

function listContacts({ graph, reports }: HeapContext): void {
  for (let at = 0; at < graph.count; at++) {
    const contact = graph.contacts[at]!;
    if (contact.impulse > 0) reports.push(contactWith(contact.one.ball, contact));
  }
}

function contactWith(
  ball: Ball,
  { body, cell, nx, ny }: { body: Body; cell: number; nx: number; ny: number },
): Contact {
  const { x, y, vx, vy } = ball;
  return { ball, body, cell, nx, ny, crush: false, time: 1, x, y, vx, vy, response: 'bounce' };
}

/** Writes the moves to the balls. Returns whether they were all calm. */
function applyMoves(world: World, heaps: HeapContext): boolean {
  const { graph } = heaps;
  const share = heaps.isDriven ? 1 : affordableShare(world, graph);
  const calmSpeed = CALM_SPEED * gravityOf(world);
  let isPushedOut = heaps.isDriven;
  let hasOverlap = false;
  for (let at = 0; at < graph.count; at++) {
    const { one, other, separation, impulse, mass, body } = graph.contacts[at]!;
    isPushedOut ||= separation < -1e-6 * one.ball.radius;
    hasOverlap ||= separation < -one.ball.radius * MAX_OVERLAP;
    if (body.kind === 'ball' && impulse > mass * calmSpeed) one.isPressed = other.isPressed = true;
  }
  let fastest = 0;
  for (const body of graph.bodies) {
    const { ball, dx, dy } = body;
    if (!ball.heap) continue;
    ball.x += isPushedOut ? dx : dx * share;
    ball.y += isPushedOut ? dy : dy * share;
    ball.vx = body.vx * share + 0;
    ball.vy = body.vy * share + 0;
    limitSpeed(world, ball);
    fastest = Math.max(fastest, Math.abs(dx) + Math.abs(dy));
    graph.storeImpulses(body);
  }
  return !heaps.isDriven && !hasOverlap && fastest * (isPushedOut ? 1 : share) < calmSpeed;
}

/**
 * The impulses of the last step can be too strong, as when a load was taken off. This finds the
 * greatest share of all moves that gains no energy. The gain is a quadratic in that share.
 */
function affordableShare({ gravityX, gravityY }: World, graph: ContactGraph): number {
  let square = 0;
  let linear = 0;
  let before = 0;
  for (const { ball, vx, vy, dx, dy, inverseMass } of graph.bodies) {
    if (inverseMass === 0) continue;
    // A ball's velocity is half a tick behind its place, so its true velocity has half of the gravity.
    square += ball.mass * (vx * vx + vy * vy);
    linear += ball.mass * (gravityX * (vx - 2 * dx) + gravityY * (vy - 2 * dy));
    before += ball.mass * (ball.vx * (ball.vx + gravityX) + ball.vy * (ball.vy + gravityY));
  }
  if (square + linear <= before || square === 0) return 1;
  const root = Math.sqrt(Math.max(0, linear * linear + 4 * square * before));
  return Math.max(0, Math.min(1, (root - linear) / (2 * square)));
}
