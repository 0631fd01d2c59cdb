import { SOLIDS } from './agenda.ts';
import type { Body } from './body.ts';
import { checkBall, checkSolid, LARGEST } from './check.ts';
import type { ContactListener } from './contact.ts';
import { Flights } from './flights.ts';
import { Impact } from './impact.ts';
import { canKnock, knock } from './knock.ts';
import { BUDGET, LEG } from './legs.ts';
import { report, type Audience } from './report.ts';
import { currentScene, type Scene, type Watcher } from './scene.ts';
import { PAYBACK } from './shelf.ts';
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
  const scene = currentScene(world);
  if (scene.watcher) throw new Error('This world is in a step. Step it again after the callback.');
  checkEdits(scene);
  const step = (steps[depth] ??= new Step());
  step.flights.launch(scene);
  if (step.flights.agenda.size > 0) step.run(scene, onContact as ContactListener | undefined);
  step.flights.land();
  scene.loose.stride = Infinity;
  moveBoxes(scene);
}

class Step implements Watcher, Audience {
  listener: ContactListener | undefined;
  readonly gone = new Set<Body>();
  upset = false;
  /** Of the event in hand. */
  time = NaN;
  readonly flights = new Flights();
  readonly #impact = new Impact();

  run(scene: Scene, listener: ContactListener | undefined): void {
    this.listener = listener;
    this.upset = false;
    if (this.gone.size > 0) this.gone.clear();
    // The listener may add to the world's list and remove from it.
    if (listener) this.flights.balls = this.flights.balls.slice();
    scene.watcher = this;
    depth++;
    try {
      this.#takeEvents();
    } finally {
      depth--;
      scene.watcher = null;
      scene.loose.stride = Infinity;
    }
  }

  added(body: Body): void {
    if (body.kind !== 'ball') this.upset = true;
  }

  removed(body: Body): void {
    this.gone.add(body);
    if (body.kind === 'ball') this.flights.remove(body);
  }

  #takeEvents(): void {
    const { flights, listener } = this;
    const { agenda } = flights;
    while (agenda.size > 0) {
      agenda.take();
      const { ball, other } = agenda;
      this.time = agenda.time;
      if (flights.isDue(ball)) {
        if (other === SOLIDS) this.#meetSolids(ball);
        else if (flights.isDue(other)) this.#meetBall(ball, other);
      }
      if (this.upset) this.#replanAll();
      if (listener && agenda.size === 0) {
        for (let each = 0; each < flights.count; each++) this.#replanIfEdited(each);
      }
    }
  }

  #meetSolids(ball: number): void {
    const { flights } = this;
    const impact = this.#impact;
    const { scene } = flights;
    const body = flights.balls[ball]!;
    if (this.#replanIfEdited(ball)) return;
    const spent = flights.isSpent(ball);
    flights.finishLeg(ball);
    impact.start = impact.phase = this.time;
    impact.resolve(scene, body, spent);
    if (this.listener) report(scene.world, body, impact, this);
    impact.letPass(body);
    flights.legs[ball * LEG + BUDGET]! -= spent || impact.isSolid() ? 1 : PASS_COST;
    if (!flights.isGone(ball)) flights.plan(ball);
  }

  #meetBall(ball: number, other: number): void {
    const { flights } = this;
    const { balls, legs } = flights;
    if (this.#replanIfEdited(ball) || this.#replanIfEdited(other)) return;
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
    this.#replan(ball);
    this.#replan(other);
  }

  #replanAll(): void {
    const { flights } = this;
    this.upset = false;
    checkEdits(flights.scene);
    if (flights.count > PAYBACK) flights.scene.loose.index();
    for (let ball = 0; ball < flights.count; ball++) {
      if (flights.isGone(ball) || this.#replanIfEdited(ball)) continue;
      flights.cutLeg(ball, this);
      flights.plan(ball);
    }
  }

  /** A ball that the listener changed flies on from there, for the time that it had left. */
  #replanIfEdited(ball: number): boolean {
    const edited = this.listener !== undefined && this.flights.wasEdited(ball);
    if (edited) this.#replan(ball);
    return edited;
  }

  #replan(ball: number): void {
    if (this.flights.isGone(ball)) return;
    if (this.listener) checkBall(this.flights.balls[ball]!);
    this.flights.plan(ball);
  }
}

function checkEdits({ world, loose: { pieces } }: Scene): void {
  const { gravityX, gravityY, maxSpeed, bounceBudget, grids } = world;
  const sum = Math.abs(gravityX) + Math.abs(gravityY) + maxSpeed;
  if (!(sum <= LARGEST && maxSpeed > 0 && bounceBudget >= 1 && bounceBudget <= 1e6))
    checkLaws(world);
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
