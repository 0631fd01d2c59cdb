import { Agenda, SOLIDS } from './agenda.ts';
import type { Ball } from './body.ts';
import { checkBall } from './check.ts';
import { isFree } from './clearings.ts';
import { Crowd } from './crowd.ts';
import { BUDGET, LEG, RADIUS, SPAN, START, VX, VY, X, Y } from './legs.ts';
import { endPassing } from './passing.ts';
import { Path } from './path.ts';
import { capSpeed } from './response.ts';
import type { Scene } from './scene.ts';
import { FEW, PAYBACK } from './shelf.ts';
import { sweep } from './sweep.ts';

/** A ball that has spent its budget may still be crushed, so many times. */
const OVERDRAFT = 8;

/** The serial of a removed ball: later than any event. */
const GONE = 0x7fffffff;

const path = /* @__PURE__ */ new Path();

/** The balls of one step, each on its present leg, and the events at which those legs end. */
export class Flights {
  readonly agenda = new Agenda();
  scene!: Scene;
  /** The balls that the step began with. They go by their places in this list. */
  balls: Ball[] = [];
  count = 0;
  legs = new Float64Array(0);
  /** For each ball, how many legs had been planned when its own was. */
  private serials = new Int32Array(0);
  private readonly crowd = new Crowd(this.agenda);
  private serial = 0;
  private collide = false;

  /** Applies gravity, and plans each ball's first leg. Most are in a clearing and need no search. */
  launch(scene: Scene): void {
    const { world } = scene;
    const { balls, gravityX, gravityY, bounceBudget } = world;
    const count = balls.length;
    const hazardCount = world.grids.length + scene.loose.pieces.length;
    this.scene = scene;
    this.balls = balls;
    this.count = count;
    this.collide = false;
    this.serial = this.agenda.serial = this.agenda.size = 0;
    if (this.serials.length < count) this.grow();
    scene.loose.indexed = false;
    if (hazardCount > FEW && count > PAYBACK) scene.loose.index();
    const { legs } = this;
    const serials = this.serials;

    for (let ball = 0; ball < count; ball++) {
      const body = balls[ball]!;
      checkBall(body);
      body.vx += gravityX;
      body.vy += gravityY;
      capSpeed(world, body);
      const { x, y, vx, vy, radius } = body;
      const at = ball * LEG;
      legs[at + X] = x;
      legs[at + Y] = y;
      legs[at + VX] = vx;
      legs[at + VY] = vy;
      legs[at + RADIUS] = radius;
      legs[at + START] = serials[ball] = 0;
      legs[at + SPAN] = 1;
      legs[at + BUDGET] = bounceBudget;
      if (!isFree(scene, body, ball, hazardCount)) this.plan(ball);
    }
    this.collide = world.ballsCollide;
    if (this.collide) this.crowd.start(balls, legs);
  }

  /** Starts a new leg from where a ball is, and books what it will meet. */
  plan(ball: number): void {
    const { legs, agenda, scene } = this;
    const body = this.balls[ball]!;
    const at = ball * LEG;
    path.start = legs[at + START]!;
    path.span = Math.max(0, 1 - path.start);
    if (body.passing !== null) endPassing(scene, body, path);
    path.follow(body);
    if (legs[at + BUDGET]! <= 0) path.vx = path.vy = 0;
    const meetsSolid = legs[at + BUDGET]! > -OVERDRAFT && sweep(scene, path);
    legs[at + X] = path.x;
    legs[at + Y] = path.y;
    legs[at + VX] = path.vx;
    legs[at + VY] = path.vy;
    legs[at + RADIUS] = path.radius;
    legs[at + SPAN] = path.span;
    this.serials[ball] = agenda.serial = ++this.serial;
    if (meetsSolid) {
      agenda.time = path.start + path.span;
      agenda.ball = ball;
      agenda.other = SOLIDS;
      agenda.book();
    }
    if (this.collide) this.crowd.enter(ball);
  }

  /** Moves every ball to the end of its last leg. */
  land(): void {
    const { count } = this;
    for (let ball = 0; ball < count; ball++) if (!this.isGone(ball)) this.finishLeg(ball);
  }

  /** Whether a ball is still on the leg for which the event that was just taken was booked. */
  isDue(ball: number): boolean {
    return this.serials[ball]! <= this.agenda.serial;
  }

  isGone(ball: number): boolean {
    return this.serials[ball] === GONE;
  }

  isSpent(ball: number): boolean {
    return this.legs[ball * LEG + BUDGET]! <= 0;
  }

  /** Whether a listener has changed a ball since its leg was planned. */
  wasEdited(ball: number): boolean {
    const { legs } = this;
    const { x, y, vx, vy, radius } = this.balls[ball]!;
    const at = ball * LEG;
    if (x !== legs[at + X] || y !== legs[at + Y] || radius !== legs[at + RADIUS]) return true;
    return (vx !== legs[at + VX] || vy !== legs[at + VY]) && !this.isSpent(ball);
  }

  remove(body: Ball): void {
    const ball = this.balls.indexOf(body);
    if (ball < 0 || ball >= this.count) return;
    this.serials[ball] = GONE;
    this.hide(ball);
  }

  /** Hides a ball's leg from the others until it has a new one. */
  hide(ball: number): void {
    this.legs[ball * LEG + X] = NaN;
  }

  /** Moves a ball to the end of its leg. */
  finishLeg(ball: number): void {
    const { legs } = this;
    const body = this.balls[ball]!;
    const at = ball * LEG;
    const span = legs[at + SPAN]!;
    body.x = legs[at + X]! + legs[at + VX]! * span;
    body.y = legs[at + Y]! + legs[at + VY]! * span;
    legs[at + START]! += span;
  }

  /** Moves a ball along its leg to a time, if it is not there yet. */
  cutLeg(ball: number, now: { time: number }): void {
    const { legs } = this;
    const at = ball * LEG;
    legs[at + SPAN] = Math.max(0, Math.min(legs[at + SPAN]!, now.time - legs[at + START]!));
    this.finishLeg(ball);
    legs[at + START] = Math.max(legs[at + START]!, now.time);
  }

  private grow(): void {
    this.serials = new Int32Array(this.count * 2);
    this.legs = new Float64Array(this.count * 2 * LEG);
  }
}
