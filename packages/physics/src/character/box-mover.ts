import type { AabbIndex } from '../broad-phase/aabb-index.ts';
import { PADDING } from '../broad-phase/aabb.ts';
import type { Candidates } from '../broad-phase/candidates.ts';
import { Sweep } from '../broad-phase/sweep.ts';
import { BoxImpact, castBox } from '../narrow-phase/box-cast.ts';
import type { Hit, Move } from '../queries/cast.ts';
import type { FullContext } from '../solver/step-context.ts';
import { ALL_LAYERS, type Body, type Box, type Primitive, type Solid } from '../world/body.ts';
import { bitmask, checkBox, finite, MAX_MAGNITUDE, throwInvalid } from '../world/validate.ts';
import { NearbyBodies } from './nearby-bodies.ts';
import { OneWayFilter } from './one-way.ts';

/** A move asks for its way to be cleared at most this often. */
const MAX_RETRIES = 32;

/** A box that is this many times as wide or as high as a character is not taken for another one. */
const MAX_SIZE_RATIO = 3;

/** Casts one box through the solids of a world. `x` and `y` are where the next cast starts. */
export class BoxMover {
  x = NaN;
  y = NaN;
  startX = NaN;
  startY = NaN;
  halfWidth = NaN;
  halfHeight = NaN;
  box!: Box;
  /** Up to revision 2, it searches this for the bodies that are not fixed. */
  oldIndex: AabbIndex | null = null;
  readonly nearby = new NearbyBodies();
  readonly oneWay = new OneWayFilter();
  /** It ignores the boxes with this id or a later one, if they could be characters. */
  skipsIdsFrom = Infinity;
  /** Is asked to clear the way at each hit of `advance`. It returns whether anything has moved. */
  makeWay: ((hit: Hit, dx: number, dy: number) => boolean) | null = null;
  /** The mover for a character that this one pushes or carries. */
  next: BoxMover | undefined;
  /** Whether it ignores the solids that the last step moved. */
  skipsPlatforms = false;
  /** Whether it ignores one-way floors. */
  drops = false;
  readonly sweep = new Sweep(true);
  readonly impact = new BoxImpact();
  declare readonly context: FullContext;

  constructor(context: FullContext) {
    this.context = context;
  }

  /** Checks a box and its move, and starts where the box is. */
  begin(box: Box, move: Move): void {
    if (box.fixed) throwInvalid('box.fixed', 'false in a box that is moved', true);
    checkBox(box);
    if (typeof move.dx !== 'number' || !(Math.abs(move.dx) <= MAX_MAGNITUDE)) finite('dx', move.dx);
    if (typeof move.dy !== 'number' || !(Math.abs(move.dy) <= MAX_MAGNITUDE)) finite('dy', move.dy);
    this.sweep.mask = bitmask('mask', move.mask ?? ALL_LAYERS);
    this.sweep.radius = Math.max(box.width, box.height) / 2;
    this.box = box;
    this.x = this.startX = box.x;
    this.y = this.startY = box.y;
    this.halfWidth = box.width / 2;
    this.halfHeight = box.height / 2;
    this.drops = this.skipsPlatforms = false;
    this.skipsIdsFrom = Infinity;
    this.oldIndex = this.makeWay = null;
    this.oneWay.drop = box.character?.drop ?? null;
    this.nearby.clear();
  }

  /** Puts the box where the casts have led. */
  finish(): void {
    const { box, x, y } = this;
    const { broadPhase } = this.context;
    const distance = Math.abs(x - box.x) + Math.abs(y - box.y);
    if (distance > broadPhase.characterDrift) broadPhase.characterDrift = distance;
    box.x = x;
    box.y = y;
  }

  /** Sets the move for the next `search` and `test`. */
  aim(dx: number, dy: number, duration = 1): void {
    const { sweep } = this;
    sweep.x = this.x;
    sweep.y = this.y;
    sweep.vx = dx;
    sweep.vy = dy;
    sweep.duration = duration;
  }

  /** Finds the solids that may be near the move, or that the last step may have moved over it. */
  search(): Candidates {
    const { area, broadPhase, world } = this.context;
    const { candidates } = broadPhase;
    const { x, y, vx, vy, radius, duration } = this.sweep;
    const dx = (vx * duration) / 2;
    const dy = (vy * duration) / 2;
    const padding = radius * 1e-6 + (Math.abs(x) + Math.abs(y) + Math.abs(dx + dy)) * PADDING;
    const extentX = this.halfWidth + Math.abs(dx) + padding;
    const extentY = this.halfHeight + Math.abs(dy) + padding;
    area.left = x + dx - extentX;
    area.right = x + dx + extentX;
    area.top = y + dy - extentY;
    area.bottom = y + dy + extentY;
    area.during.from = area.during.to = candidates.count = 0;
    const { oldIndex } = this;
    if (broadPhase.fixed.bodies.length > 0) broadPhase.fixed.search(area, candidates);
    if (!oldIndex) this.nearby.search(this.context, this.sweep);
    else if (oldIndex.bodies.length > 0) {
      const margin = oldIndex.drift + (oldIndex.isBuilt ? broadPhase.characterDrift : 0);
      area.grow(margin);
      oldIndex.search(area, candidates);
      area.grow(-margin);
    }
    candidates.rewind(world.grids, area);
    return candidates;
  }

  /** Loads the shape of a solid into the context. Returns whether it can stop the box. */
  load(body: Solid, cell: number): boolean {
    if (body === this.box || (body.layer & this.sweep.mask) === 0) return false;
    if (this.skipsPlatforms && body.kind !== 'grid' && this.isPlatform(body)) return false;
    if (body.id >= this.skipsIdsFrom && this.couldBeCharacter(body)) return false;
    const { shape } = this.context;
    shape.load(body, cell);
    return shape.response !== 'pass' && !(this.drops && shape.oneWay === 'top');
  }

  /**
   * Whether a body has moved in a way that the box has yet to follow. Characters move each other
   * directly, but they could not know of a box before its first move.
   */
  isPlatform(body: Primitive): boolean {
    if (!body.lastMotion || !isCharacter(body)) return !!body.lastMotion;
    if (this.box.character?.nextId !== 0) return false;
    // One that was ahead of the box has not pushed it, and can be pushed on.
    const { vx, vy } = body.lastMotion;
    const aheadX = body.x - vx - this.startX;
    const aheadY = body.y - vy - this.startY;
    const isBelow = aheadY >= (this.halfHeight + body.height / 2) * (1 - 1e-6);
    return (isBelow && this.box.character.floorNy !== null) || aheadX * vx + aheadY * vy < 0;
  }

  /** Tests the move against the shape that was loaded, and fills in `impact`. */
  test(): boolean {
    return castBox(this.sweep, this, this.context.shape, this.impact);
  }

  /** Finds what a move hits first. With `floorsFirst`, the flattest of several at once is chosen. */
  cast(dx: number, dy: number, duration = 1, floorsFirst = true): Hit | null {
    const { ends } = this.oneWay;
    if (ends.length > 0) ends.length = 0;
    this.aim(dx, dy, duration);
    const first = this.findFirstHit(floorsFirst);
    // The hit may be the seam of a one-way floor that was only tested after it.
    return first && ends.length > 0 ? this.findFirstHit(floorsFirst) : first;
  }

  private findFirstHit(floorsFirst: boolean): Hit | null {
    const { shape } = this.context;
    let first: Hit | null = null;
    for (const near = this.search(); near.next();) {
      const { body, cell } = near;
      if (!this.load(body, cell)) continue;
      const isHit = this.test();
      const isFiltered = shape.oneWay === 'top' && !this.oldIndex;
      if (isFiltered ? this.oneWay.passes(this, body, shape, isHit) : !isHit) continue;
      const { time: fraction, nx, ny } = this.impact;
      const order: number = first
        ? fraction - first.fraction ||
          (floorsFirst ? ny - first.ny : 0) ||
          body.id - first.body.id ||
          cell - first.cell
        : -1;
      if (order < 0) first = { body, cell, x: 0, y: 0, nx, ny, fraction };
    }
    return first;
  }

  /** Moves as far as it can, and returns what stopped it. */
  advance(dx: number, dy: number, duration = 1, floorsFirst = true): Hit | null {
    let hit = this.cast(dx, dy, duration, floorsFirst);
    for (let retries = 0; hit && this.makeWay && retries < MAX_RETRIES; retries++) {
      const left = duration - hit.fraction;
      if (!this.makeWay(hit, dx * left, dy * left)) break;
      hit = this.cast(dx, dy, duration, floorsFirst);
    }
    this.x += dx * (hit?.fraction ?? duration);
    this.y += dy * (hit?.fraction ?? duration);
    return hit;
  }

  private couldBeCharacter(body: Solid): boolean {
    if (body.kind !== 'box' || body.fixed || body.character || body.lastMotion) return false;
    const { width, height } = this.box;
    return body.width <= width * MAX_SIZE_RATIO && body.height <= height * MAX_SIZE_RATIO;
  }
}

/** Whether a box gives way to a character that is pushed. One with a velocity is a platform. */
export function isCharacter(body: Body): body is Box {
  return body.kind === 'box' && !!body.character && body.vx === 0 && body.vy === 0;
}

/** Returns the mover of a world. The step's own code does not know its type, so it can be left out. */
export function moverOf(context: FullContext): BoxMover {
  return (context.boxMover ??= new BoxMover(context)) as BoxMover;
}
