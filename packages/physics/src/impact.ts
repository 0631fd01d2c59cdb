import type { Ball } from './body.ts';
import { startPassing } from './passing.ts';
import { Path } from './path.ts';
import { isPinched, respond } from './response.ts';
import type { Scene } from './scene.ts';
import { findTouches, Touches, type Touch } from './touch.ts';
import { findWayOut } from './way-out.ts';

/** A gap is closed once it is this share of the radius: the bounces in the rest are countless. */
const CRUSH_GAP = 0.25;

const near = /* @__PURE__ */ new Touches();

/** One instant at which a ball meets solids. As a path, it is the ball on arrival. */
export class Impact extends Path {
  readonly touches = new Touches();
  /** The time within the tick, from 0 to 1. */
  phase = NaN;
  boost = NaN;

  /**
   * Finds what a ball meets at `this.start`, and bounces it. A ball that is `spent` stands still.
   */
  resolve(scene: Scene, ball: Ball, spent: boolean): void {
    const { touches } = this;
    this.follow(ball);
    this.span = touches.margin = 0;
    this.boost = ball.boost;
    if (spent) this.vx = this.vy = 0;
    findTouches(scene, this, touches);
    this.vx = ball.vx;
    this.vy = ball.vy;

    let overlapped = false;
    let pressed = false;
    for (let at = 0; at < touches.count; at++) {
      const touch = touches.list[at]!;
      if (touches.straddles && touch.corner && touch.body.oneWay !== null) {
        // The end of a one-way surface is a seam to a ball that is halfway through its neighbour.
        startPassing(ball, touch.body.id, touch.cell);
        touch.hit = false;
        touch.response = 'pass';
      }
      if (touch.response === 'pass') continue;
      const advances = advanceOf(touch) > 0;
      if (spent && touch.hit && advances) crush(touch);
      else if (spent) touch.hit = false;
      overlapped ||= touch.isOverlapped();
      pressed ||= advances;
    }
    if (spent) return;
    if (overlapped) this.pushOut(scene, ball);
    else if (pressed) this.crushIfPinched(scene, ball);
    if (this.isSolid()) respond(scene.world, ball, touches, this);
  }

  /** Whether the ball has hit anything that it does not pass. */
  isSolid(): boolean {
    const { list, count } = this.touches;
    for (let at = 0; at < count; at++) {
      if (list[at]!.hit && list[at]!.response !== 'pass') return true;
    }
    return false;
  }

  /** Makes the ball ignore what it passes, once the responses are settled. */
  letPass(ball: Ball): void {
    const { list, count } = this.touches;
    for (let at = 0; at < count; at++) {
      const { hit, response, body, cell } = list[at]!;
      if (hit && response === 'pass') startPassing(ball, body.id, cell);
    }
  }

  private pushOut(scene: Scene, ball: Ball): void {
    const all = this.touches.list.slice(0, this.touches.count);
    const inside = all.filter((touch) => touch.response !== 'pass' && touch.isOverlapped());
    // The rest is looked at again from where the ball ends up.
    for (const touch of all) {
      if (inside.includes(touch)) continue;
      touch.hit = false;
      touch.response = 'pass';
    }
    const way = findWayOut(scene, this, inside);
    if (!way) {
      const culprit = inside.reduce((one, other) => (givesWayTo(other, one) ? other : one));
      for (const touch of inside) touch.hit = false;
      return crush(culprit);
    }
    ball.x += way.nx * way.distance;
    ball.y += way.ny * way.distance;
    for (const touch of inside) {
      // Two walls of a corner keep their own normals; a seam or a buried ball has only the way out.
      const isFace = !touch.corner && touch.gap > -ball.radius;
      if (isFace && touch.nx * way.nx + touch.ny * way.ny > 1e-9) continue;
      touch.nx = way.nx;
      touch.ny = way.ny;
    }
  }

  private crushIfPinched(scene: Scene, ball: Ball): void {
    const { list, count } = this.touches;
    let fastest: Touch | undefined;
    for (let at = 0; at < count; at++) {
      const touch = list[at]!;
      if (touch.response === 'pass') continue;
      if (!fastest || advanceOf(touch) > advanceOf(fastest)) fastest = touch;
    }
    near.margin = ball.radius * CRUSH_GAP;
    findTouches(scene, this, near);
    for (let at = 0; at < near.count; at++) {
      // A corner that the ball has not reached may yet be missed.
      const touch = near.list[at]!;
      if (touch.corner && touch.gap > touch.slack) touch.response = 'pass';
    }
    if (isPinched(ball, near)) crush(fastest!);
  }
}

/** How fast a surface comes toward the ball. */
function advanceOf({ vx, vy, nx, ny }: Touch): number {
  return vx * nx + vy * ny;
}

function crush(touch: Touch): void {
  touch.hit = touch.crush = true;
  touch.response = 'pass';
}

/** Of two solids that leave no room, the ball passes one that may have moved, or the deeper. */
function givesWayTo(one: Touch, other: Touch): boolean {
  return looseness(one) === looseness(other)
    ? one.gap < other.gap
    : looseness(one) > looseness(other);
}

function looseness({ body, vx, vy }: Touch): number {
  if (vx !== 0 || vy !== 0) return 2;
  return body.kind === 'grid' || body.fixed ? 0 : 1;
}
