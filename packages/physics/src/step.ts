import { SOLIDS } from './agenda.ts';
import type { Body } from './body.ts';
import { checkBall, checkSolid } from './check.ts';
import { isFree, listHazards } from './clearings.ts';
import type { ContactListener } from './contact.ts';
import { Flights } from './flights.ts';
import { Impact } from './impact.ts';
import { canKnock, knock } from './knock.ts';
import { BUDGET, LEG } from './legs.ts';
import { report, type Audience } from './report.ts';
import { sceneOf, type Scene, type Watcher } from './scene.ts';
import { FEW, PAYBACK } from './shelf.ts';
import { checkLaws, type World } from './world.ts';

/** The share of a bounce that it costs to pass something. It too must have an end. */
export const PASS_COST = 1 / 64;

// A listener may step another world, so there is one Step for each depth of such calls.
const steps: Step[] = [];
let depth = 0;

/**
 * Advances a world by one tick. Contacts are taken in order of time, and the rest of the step is
 * travelled after each.
 *
 * @param onContact - Hears of each contact, after the bounce. It may change the ball, choose
 * another response, and add and remove bodies.
 * @throws RangeError for a field that was set to a bad number, by its name.
 */
export function stepWorld<Data>(world: World<Data>, onContact?: ContactListener<Data>): void {
  const scene = sceneOf(world);
  if (scene.watcher) throw new Error('This world is in a step. Step it again after the callback.');
  const hazardCount = world.grids.length + scene.loose.pieces.length;
  if (hazardCount > 0) {
    scene.checkLoose();
    checkSolids(scene);
    listHazards(scene);
  }
  if (!coast(scene, hazardCount)) fly(scene, onContact as ContactListener | undefined);
  if (scene.loose.pieces.length > 0) moveBoxes(scene);
}

function fly(scene: Scene, listener: ContactListener | undefined): void {
  checkLaws(scene.world);
  const step = (steps[depth] ??= new Step());
  step.flights.launch(scene);
  if (step.flights.agenda.size > 0) step.run(scene, listener);
  step.flights.land();
  scene.loose.indexed = false;
}

/** Moves a few balls straight on if nothing can happen to any, as in most steps of most games. */
function coast(scene: Scene, hazardCount: number): boolean {
  const { balls, ballsCollide, gravityX, gravityY, maxSpeed } = scene.world;
  if (balls.length > (ballsCollide ? 1 : FEW) || gravityX !== 0 || gravityY !== 0) return false;
  if (!(maxSpeed > 0)) return false;
  for (let at = 0; at < balls.length; at++) {
    const ball = balls[at]!;
    checkBall(ball);
    if (ball.vx * ball.vx + ball.vy * ball.vy > maxSpeed * maxSpeed) return false;
    if (!isFree(scene, ball, at, hazardCount)) return false;
  }
  for (let at = 0; at < balls.length; at++) {
    const ball = balls[at]!;
    ball.x += ball.vx;
    ball.y += ball.vy;
  }
  return true;
}

class Step implements Watcher, Audience {
  listener: ContactListener | undefined;
  readonly gone = new Set<Body>();
  upset = false;
  /** Of the event in hand. */
  time = NaN;
  readonly flights = new Flights();
  private readonly impact = new Impact();

  run(scene: Scene, listener: ContactListener | undefined): void {
    this.listener = listener;
    this.upset = false;
    if (this.gone.size > 0) this.gone.clear();
    // The listener may add to the world's list and remove from it.
    if (listener) this.flights.balls = this.flights.balls.slice();
    scene.watcher = this;
    depth++;
    try {
      this.takeEvents();
    } finally {
      depth--;
      scene.watcher = null;
      scene.loose.indexed = false;
    }
  }

  added(body: Body): void {
    if (body.kind !== 'ball') this.upset = true;
  }

  removed(body: Body): void {
    this.gone.add(body);
    if (body.kind === 'ball') this.flights.remove(body);
  }

  private takeEvents(): void {
    const { flights, listener } = this;
    const { agenda } = flights;
    while (agenda.size > 0) {
      agenda.take();
      const { ball, other } = agenda;
      this.time = agenda.time;
      if (flights.isDue(ball)) {
        if (other === SOLIDS) this.meetSolids(ball);
        else if (flights.isDue(other)) this.meetBall(ball, other);
      }
      if (this.upset) this.replanAll();
      if (listener && agenda.size === 0) {
        for (let each = 0; each < flights.count; each++) this.replanIfEdited(each);
      }
    }
  }

  private meetSolids(ball: number): void {
    const { flights } = this;
    const impact = this.impact;
    const { scene } = flights;
    const body = flights.balls[ball]!;
    if (this.replanIfEdited(ball)) return;
    const spent = flights.isSpent(ball);
    flights.finishLeg(ball);
    impact.start = impact.phase = this.time;
    impact.resolve(scene, body, spent);
    if (this.listener) report(scene.world, body, impact, this);
    impact.letPass(body);
    flights.legs[ball * LEG + BUDGET]! -= spent || impact.isSolid() ? 1 : PASS_COST;
    if (!flights.isGone(ball)) flights.plan(ball);
  }

  private meetBall(ball: number, other: number): void {
    const { flights } = this;
    const { balls, legs } = flights;
    if (this.replanIfEdited(ball) || this.replanIfEdited(other)) return;
    if (!canKnock(balls[ball]!, balls[other]!)) return;
    // A spent ball cannot give way, so the one that meets it stops too.
    const stops = flights.isSpent(ball) || flights.isSpent(other);
    flights.cutLeg(ball, this);
    flights.cutLeg(other, this);
    knock(flights.scene.world, balls[ball]!, balls[other]!, this, this.listener);
    for (let turn = 0; turn < 2; turn++) {
      const each = turn === 0 ? ball : other;
      const left = legs[each * LEG + BUDGET]! - 1;
      legs[each * LEG + BUDGET] = stops ? Math.min(0, left + 1) : left;
      flights.hide(each);
    }
    this.replan(ball);
    this.replan(other);
  }

  private replanAll(): void {
    const { flights } = this;
    this.upset = false;
    checkSolids(flights.scene);
    if (flights.count > PAYBACK) flights.scene.loose.index();
    for (let ball = 0; ball < flights.count; ball++) {
      if (flights.isGone(ball) || this.replanIfEdited(ball)) continue;
      flights.cutLeg(ball, this);
      flights.plan(ball);
    }
  }

  /** A ball that the listener changed flies on from there, for the time that it had left. */
  private replanIfEdited(ball: number): boolean {
    const edited = this.listener !== undefined && this.flights.wasEdited(ball);
    if (edited) this.replan(ball);
    return edited;
  }

  private replan(ball: number): void {
    if (this.flights.isGone(ball)) return;
    if (this.listener) checkBall(this.flights.balls[ball]!);
    this.flights.plan(ball);
  }
}

function checkSolids({ world: { grids }, loose: { pieces } }: Scene): void {
  for (let at = 0; at < pieces.length; at++) checkSolid(pieces[at]!);
  for (let at = 0; at < grids.length; at++) checkSolid(grids[at]!);
}

function moveBoxes({ loose: { pieces } }: Scene): void {
  for (let at = 0; at < pieces.length; at++) {
    const piece = pieces[at]!;
    if (piece.kind !== 'box') continue;
    piece.x += piece.vx;
    piece.y += piece.vy;
  }
}
