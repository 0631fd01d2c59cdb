// The free-space cache. In most steps a ball hits nothing, and this proves it without a search.
//
// For each ball, the cache keeps a rectangle that holds no fixed body. While the ball's move stays
// inside that rectangle, eight comparisons replace the broad phase and the narrow phase.
//
//   ▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓      To find a rectangle, start with a large one that reaches far
//      ┌────────────────┐▓▓      ahead of the ball. For each fixed body in it, move one side in
//      │  ●──▶          │▓▓      until the body is outside. If there is a choice of two sides,
//      └────────────────┘        move the one that the ball would reach later.
//            ▓▓▓▓
//
// A rectangle is a fact about the fixed bodies and not about the ball. So it stays true when the
// user moves the ball or removes a body, and only a new fixed body clears the cache.
//
// Grids and movable bodies can change at any time, so they are not cached. Each ball is compared with
// each of those bodies, and with the cells under its move.

import type { Ball, Grid, Primitive } from '../world/body.ts';
import type { World } from '../world/world.ts';
import { PROXY_SIZE, type AabbIndex } from './aabb-index.ts';
import { Aabb, PADDING } from './aabb.ts';
import type { FreeSpace } from './broad-phase.ts';
import { WHOLE_STEP } from './sweep.ts';

/** With more movable bodies than this, a search is faster than comparing with each. */
const MAX_UNCACHED = 8;

/** A move over more cells than this is left to the search, which follows its line. */
const MAX_CELLS = 32;

/** A rectangle reaches ahead of its ball by at most this many ticks. */
const LOOKAHEAD = 24;

const NO_RECTANGLES: Float64Array = /* @__PURE__ */ new Float64Array(0);

export class FreeSpaceCache implements FreeSpace {
  /** Left, top, right and bottom for each index in `world.balls`. */
  private rectangles = NO_RECTANGLES;
  declare private readonly world: World;
  declare private readonly fixed: AabbIndex;
  declare private readonly movable: AabbIndex;
  declare private readonly bounds: Aabb;

  /** @param bounds - Working memory, which it may share with the indexes. */
  constructor(world: World, fixed: AabbIndex, movable: AabbIndex, bounds: Aabb) {
    this.world = world;
    this.fixed = fixed;
    this.movable = movable;
    this.bounds = bounds;
  }

  /** Whether there are few enough movable bodies to use the cache. */
  get isUsable(): boolean {
    return this.movable.bodies.length <= MAX_UNCACHED;
  }

  clear(): void {
    this.rectangles = NO_RECTANGLES;
  }

  isFree(ball: Ball, index: number): boolean {
    if (ball.passing !== null) return false;
    const { bodies } = this.movable;
    const { grids } = this.world;
    if (bodies.length > MAX_UNCACHED) return false;
    for (let at = 0; at < bodies.length; at++) if (this.mayHit(ball, bodies[at]!)) return false;
    for (let at = 0; at < grids.length; at++) if (mayHitCell(ball, grids[at]!)) return false;
    return this.isClearOfFixed(ball, index);
  }

  isClearOfFixed(ball: Ball, index: number): boolean {
    const { rectangles } = this;
    const at = index * 4;
    if (at < rectangles.length) {
      const { x, y, vx, vy } = ball;
      const radius = ball.radius * 1.000001;
      const left = rectangles[at]! + radius;
      const top = rectangles[at + 1]! + radius;
      const right = rectangles[at + 2]! - radius;
      const bottom = rectangles[at + 3]! - radius;
      if (x > left && x < right && y > top && y < bottom) {
        if (x + vx > left && x + vx < right && y + vy > top && y + vy < bottom) return true;
        // A rectangle that was cut from the whole plane ends at a solid. Keep it for after the bounce.
        if (this.fixed.searchLength === Infinity) return false;
      }
    }
    return this.findRectangle(ball, at);
  }

  private mayHit(ball: Ball, body: Primitive): boolean {
    if (body.kind !== 'box') return this.mayHitBounds(ball, body);
    const { x, y, vx, vy, radius } = ball;
    const reachY = radius + body.height / 2 + Math.abs(vy - body.vy);
    if (Math.abs(y - body.y) > reachY * 1.000001 + Math.abs(y) * PADDING) return false;
    const reachX = radius + body.width / 2 + Math.abs(vx - body.vx);
    return Math.abs(x - body.x) <= reachX * 1.000001 + Math.abs(x) * PADDING;
  }

  private mayHitBounds({ x, y, vx, vy, radius }: Ball, body: Primitive): boolean {
    const { bounds } = this;
    bounds.encloseSolid(body, WHOLE_STEP);
    bounds.grow((radius + Math.abs(vx) + Math.abs(vy)) * 1.000001);
    return x >= bounds.left && x <= bounds.right && y >= bounds.top && y <= bounds.bottom;
  }

  /** Stores a new rectangle around the ball's move. Returns `false` if there is none. */
  private findRectangle({ x, y, vx, vy, radius }: Ball, at: number): boolean {
    const { fixed, bounds: free } = this;
    if (!fixed.isBuilt) return false;
    const { searchLength, proxies, foundProxies } = fixed;
    const speed = Math.abs(vx) + Math.abs(vy);
    if (speed > searchLength) return false;

    // The bounds of this step's move, which the rectangle must hold.
    const margin = radius * 1.000001 + (2 * (Math.abs(x) + Math.abs(y)) + speed) * PADDING;
    const extentX = Math.abs(vx) / 2 + margin;
    const extentY = Math.abs(vy) / 2 + margin;
    const left = x + vx / 2 - extentX;
    const top = y + vy / 2 - extentY;
    const right = x + vx / 2 + extentX;
    const bottom = y + vy / 2 + extentY;

    const ticks = Math.min(LOOKAHEAD, searchLength / speed);
    free.left = left + Math.min(0, vx * ticks) - searchLength / 32;
    free.top = top + Math.min(0, vy * ticks) - searchLength / 32;
    free.right = right + Math.max(0, vx * ticks) + searchLength / 32;
    free.bottom = bottom + Math.max(0, vy * ticks) + searchLength / 32;
    const count = fixed.findProxies(free);

    const backX = -Math.min(vx, -speed / 64);
    const aheadX = Math.max(vx, speed / 64);
    const backY = -Math.min(vy, -speed / 64);
    const aheadY = Math.max(vy, speed / 64);
    for (let nth = 0; nth < count; nth++) {
      const proxy = foundProxies[nth]! * PROXY_SIZE;
      const bodyLeft = proxies[proxy]!;
      const bodyTop = proxies[proxy + 1]!;
      const bodyRight = proxies[proxy + 2]!;
      const bodyBottom = proxies[proxy + 3]!;
      if (bodyBottom <= free.top || bodyTop >= free.bottom) continue;
      if (bodyRight <= free.left || bodyLeft >= free.right) continue;
      const isLeft = bodyRight < left;
      const isAbove = bodyBottom < top;
      const distanceX = isLeft ? left - bodyRight : bodyLeft - right;
      const distanceY = isAbove ? top - bodyBottom : bodyTop - bottom;
      if (distanceX <= 0 && distanceY <= 0) return false;
      if (
        distanceY <= 0 ||
        distanceX * (isAbove ? backY : aheadY) > distanceY * (isLeft ? backX : aheadX)
      ) {
        if (isLeft) free.left = bodyRight;
        else free.right = bodyLeft;
      } else if (isAbove) free.top = bodyBottom;
      else free.bottom = bodyTop;
    }
    if (at >= this.rectangles.length) {
      this.rectangles = new Float64Array(this.world.balls.length * 8);
    }
    free.writeTo(this.rectangles, at);
    return true;
  }
}

/** It may say yes wrongly, but never no. */
export function mayHitCell(ball: Ball, grid: Grid): boolean {
  const { top, rows, cellHeight } = grid;
  const y = ball.y + ball.vy / 2 - top;
  const extentY = (ball.radius + Math.abs(ball.vy) / 2) * 1.000001 + Math.abs(top) * PADDING;
  if (y + extentY < 0 || y - extentY > rows * cellHeight) return false;
  const { left, cols, cellWidth, cells } = grid;
  const x = ball.x + ball.vx / 2 - left;
  const extentX = (ball.radius + Math.abs(ball.vx) / 2) * 1.000001 + Math.abs(left) * PADDING;
  if (x + extentX < 0 || x - extentX > cols * cellWidth) return false;
  const firstRow = Math.max(0, (y - extentY) / cellHeight - 1e-7) | 0;
  const lastRow = Math.min(rows - 1, (y + extentY) / cellHeight + 1e-7) | 0;
  const firstCol = Math.max(0, (x - extentX) / cellWidth - 1e-7) | 0;
  const lastCol = Math.min(cols - 1, (x + extentX) / cellWidth + 1e-7) | 0;
  if ((lastRow - firstRow) * (lastCol - firstCol) > MAX_CELLS) return true;
  for (let row = firstRow; row <= lastRow; row++) {
    for (let col = firstCol; col <= lastCol; col++) if (cells[row * cols + col]) return true;
  }
  return false;
}
