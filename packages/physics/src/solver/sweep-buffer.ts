import { BUDGET, DURATION, RADIUS, START, SWEEP_SIZE } from '../broad-phase/sweep-layout.ts';
import { VX, VY, X, Y } from '../broad-phase/sweep-layout.ts';
import type { Sweep } from '../broad-phase/sweep.ts';
import type { Ball } from '../world/body.ts';
import type { CollisionEvent } from './event-queue.ts';

/** The version of a ball that was removed, or has made its whole move. It is later than any event's. */
export const DONE = 0x7fffffff;

const NO_DATA: Float64Array = /* @__PURE__ */ new Float64Array(0);
const NO_VERSIONS: Int32Array = /* @__PURE__ */ new Int32Array(0);
const NO_FLAGS: Uint8Array = /* @__PURE__ */ new Uint8Array(0);

/**
 * The current sweep of each ball in a step. A ball's own `x` and `y` stay at the start of its sweep
 * until something happens to it, so a collision costs nothing for the other balls.
 */
export class SweepBuffer {
  /** The balls that the step began with. A ball is named by its index in this list. */
  balls: Ball[] = [];
  count = 0;
  /** `sweep-layout.ts` shows what is where. */
  data = NO_DATA;
  /** Goes up by one with each sweep that is stored. */
  version = 0;
  /** The version at which each ball's sweep was stored. */
  versions = NO_VERSIONS;
  /** It is 1 for each ball that has hit a solid in this step. Only steps with pairs keep it. */
  hasHitSolid = NO_FLAGS;

  reset(balls: Ball[]): void {
    this.balls = balls;
    this.count = balls.length;
    this.version = 0;
    if (this.versions.length >= balls.length) return;
    const capacity = Math.max(balls.length, this.versions.length * 2);
    this.versions = new Int32Array(capacity);
    this.hasHitSolid = new Uint8Array(capacity);
    this.data = new Float64Array(capacity * SWEEP_SIZE);
  }

  /** Replaces a ball's sweep, which makes its earlier events stale. */
  store(ball: number, sweep: Sweep): void {
    const { data } = this;
    const at = ball * SWEEP_SIZE;
    data[at + X] = sweep.x;
    data[at + Y] = sweep.y;
    data[at + VX] = sweep.vx;
    data[at + VY] = sweep.vy;
    data[at + RADIUS] = sweep.radius;
    data[at + DURATION] = sweep.duration;
    this.versions[ball] = ++this.version;
  }

  /** Whether a ball has left the sweep for which an event was predicted. */
  isStale(ball: number, event: CollisionEvent): boolean {
    return this.versions[ball]! > event.version;
  }

  isRemoved(ball: number): boolean {
    return this.versions[ball] === DONE;
  }

  isOutOfBounces(ball: number): boolean {
    return this.data[ball * SWEEP_SIZE + BUDGET]! <= 0;
  }

  /** Whether a callback has changed a ball since its sweep was stored. */
  wasEdited(ball: number): boolean {
    const { data } = this;
    const { x, y, vx, vy, radius } = this.balls[ball]!;
    const at = ball * SWEEP_SIZE;
    if (x !== data[at + X] || y !== data[at + Y] || radius !== data[at + RADIUS]) return true;
    return (vx !== data[at + VX] || vy !== data[at + VY]) && !this.isOutOfBounces(ball);
  }

  remove(body: Ball): void {
    const ball = this.balls.indexOf(body);
    if (ball < 0 || ball >= this.count) return;
    this.versions[ball] = DONE;
    this.disable(ball);
  }

  /** Keeps other balls from hitting a ball until it has a new sweep. */
  disable(ball: number): void {
    this.data[ball * SWEEP_SIZE + X] = NaN;
  }

  /** Moves a ball to the end of its sweep. */
  advanceToEnd(ball: number): void {
    const { data } = this;
    const body = this.balls[ball]!;
    const at = ball * SWEEP_SIZE;
    const duration = data[at + DURATION]!;
    body.x = data[at + X]! + data[at + VX]! * duration;
    body.y = data[at + Y]! + data[at + VY]! * duration;
    data[at + START]! += duration;
  }

  /** Moves every ball to the end of its last sweep. */
  finish(): void {
    const { balls, count, data, versions } = this;
    for (let ball = 0, at = 0; ball < count; ball++, at += SWEEP_SIZE) {
      if (versions[ball] === DONE) continue;
      const body = balls[ball]!;
      body.x = data[at + X]! + data[at + VX]! * data[at + DURATION]!;
      body.y = data[at + Y]! + data[at + VY]! * data[at + DURATION]!;
    }
  }

  /** Moves a ball along its sweep to the time of an event, if it is not there yet. */
  advanceTo(ball: number, { time }: CollisionEvent): void {
    const { data } = this;
    const at = ball * SWEEP_SIZE;
    data[at + DURATION] = Math.max(0, Math.min(data[at + DURATION]!, time - data[at + START]!));
    this.advanceToEnd(ball);
    data[at + START] = Math.max(data[at + START]!, time);
  }
}
