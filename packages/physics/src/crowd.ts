import type { Agenda } from './agenda.ts';
import type { Ball } from './body.ts';
import { END, Lattice, typicalSize } from './lattice.ts';
import { LEG, RADIUS, SPAN, START, VX, VY, X, Y } from './legs.ts';
import { PAD, Path } from './path.ts';
import { CREEP } from './shape.ts';

/** Up to so many balls are tested pair by pair. */
const FEW = 12;

/** A leg longer than so many stretches is tested against every ball. */
const MOST_STRETCHES = 256;

const path = /* @__PURE__ */ new Path();

/**
 * Finds when balls meet each other. Each leg is tested against those that were entered before it.
 *
 * The lattice is loose: what is entered in a square may stick out of it by a quarter of its side.
 * So an ordinary leg is entered in one square, and searches four.
 */
export class Crowd {
  private readonly agenda: Agenda;
  private readonly lattice = new Lattice();
  private legs!: Float64Array;
  private count = 0;
  /** Around each ordinary first leg: x, y, radius. They are small enough to stay in the cache. */
  private discs = new Float64Array(0);

  constructor(agenda: Agenda) {
    this.agenda = agenda;
  }

  /** Books the meetings of all first legs. */
  start(balls: readonly Ball[], legs: Float64Array): void {
    const count = (this.count = balls.length);
    this.legs = legs;
    if (count <= FEW) {
      for (let ball = 1; ball < count; ball++) this.testAll(ball, ball);
      return;
    }
    if (this.discs.length < count * 3) this.discs = new Float64Array(count * 6);
    this.lattice.side = typicalSize(balls, measure);
    this.lattice.reset(count);
    this.enterOrdinary();
    for (let ball = 0; ball < count; ball++) if (this.discs[ball * 3 + 2]! < 0) this.enter(ball);
  }

  /** Books the meetings of a ball's new leg. Its old entries stay, and only cost a test. */
  enter(ball: number): void {
    if (this.count <= FEW) return this.testAll(ball, this.count);
    const legs = this.legs;
    const lattice = this.lattice;
    const at = ball * LEG;
    const span = legs[at + SPAN]!;
    path.x = legs[at + X]!;
    path.y = legs[at + Y]!;
    path.vx = legs[at + VX]!;
    path.vy = legs[at + VY]!;
    const length = (Math.abs(path.vx) + Math.abs(path.vy)) * span;
    const stretches = Math.ceil(length / (lattice.side + legs[at + RADIUS]!)) || 1;
    for (let stretch = 0; stretch < stretches; stretch++) {
      path.from = (span * stretch) / stretches;
      path.to = (span * (stretch + 1)) / stretches;
      path.radius = legs[at + RADIUS]! + lattice.side / 4;
      path.enclose();
      const covered = stretches > MOST_STRETCHES ? 0 : lattice.cover(path);
      if (covered === 0) {
        this.testAll(ball, this.count);
        return lattice.link(lattice.oversized, ball);
      }
      const { heads, links, buckets } = lattice;
      buckets[covered] = lattice.oversized;
      for (let bucket = 0; bucket <= covered; bucket++) {
        for (let link = heads[buckets[bucket]!]!; link !== END; link = links[link + 1]!) {
          this.test(ball, links[link]!);
        }
      }
      path.radius = Math.max(0, legs[at + RADIUS]! - lattice.side / 4);
      path.enclose();
      lattice.insert(path, ball);
    }
  }

  private enterOrdinary(): void {
    const legs = this.legs;
    const discs = this.discs;
    const lattice = this.lattice;
    const count = this.count;
    const { heads, links, rowStride, side } = lattice;
    const wrap = lattice.oversized - 1;
    const perUnit = 1 / side;
    for (let ball = 0; ball < count; ball++) {
      const at = ball * LEG;
      const dx = (legs[at + VX]! * legs[at + SPAN]!) / 2;
      const dy = (legs[at + VY]! * legs[at + SPAN]!) / 2;
      const x = legs[at + X]! + dx;
      const y = legs[at + Y]! + dy;
      const pad = (Math.abs(x) + Math.abs(y) + side) * PAD;
      const reach = legs[at + RADIUS]! + Math.sqrt(dx * dx + dy * dy) + pad;
      discs[ball * 3] = x;
      discs[ball * 3 + 1] = y;
      discs[ball * 3 + 2] = reach * perUnit < 0.25 ? reach : -1;
    }
    for (let ball = 0; ball < count; ball++) {
      const x = discs[ball * 3]!;
      const y = discs[ball * 3 + 1]!;
      const reach = discs[ball * 3 + 2]!;
      if (reach < 0) continue;
      const col = Math.floor(x * perUnit - 0.5) | 0;
      const first = (Math.imul(Math.floor(y * perUnit - 0.5), rowStride) + col) | 0;
      for (let square = 0; square < 4; square++) {
        const bucket = (first + (square & 1) + (square >> 1) * rowStride) & wrap;
        for (let link = heads[bucket]!; link !== END; link = links[link + 1]!) {
          const other = links[link]!;
          const dx = x - discs[other * 3]!;
          const dy = y - discs[other * 3 + 1]!;
          const both = reach + discs[other * 3 + 2]!;
          if (dx * dx + dy * dy <= both * both) this.test(ball, other);
        }
      }
      const own = Math.imul(Math.floor(y * perUnit), rowStride) + (Math.floor(x * perUnit) | 0);
      lattice.link(own & wrap, ball);
    }
  }

  private testAll(ball: number, count: number): void {
    for (let other = 0; other < count; other++) this.test(ball, other);
  }

  private test(ball: number, other: number): void {
    const legs = this.legs;
    const own = ball * LEG;
    const its = other * LEG;
    const lead = legs[own + START]! - legs[its + START]!;
    const dx = legs[own + X]! - (legs[its + X]! + legs[its + VX]! * lead);
    const dy = legs[own + Y]! - (legs[its + Y]! + legs[its + VY]! * lead);
    const vx = legs[own + VX]! - legs[its + VX]!;
    const vy = legs[own + VY]! - legs[its + VY]!;
    const reach = legs[own + RADIUS]! + legs[its + RADIUS]!;
    const span = legs[own + SPAN]!;
    const closing = -(dx * vx + dy * vy);
    // The squared distance never shrinks faster than it does at first. Most pairs end here.
    if (!(dx * dx + dy * dy - reach * reach <= 2.000001 * closing * span)) return;

    const ownSpeed = Math.abs(legs[own + VX]!) + Math.abs(legs[own + VY]!);
    const itsSpeed = Math.abs(legs[its + VX]!) + Math.abs(legs[its + VY]!);
    if (closing <= reach * (ownSpeed + itsSpeed) * CREEP) return;
    const squaredSpeed = vx * vx + vy * vy;
    const cross = dx * vy - dy * vx;
    const chord = squaredSpeed * reach * reach - cross * cross;
    if (chord <= 0) return;
    const wait = Math.max(0, (closing - Math.sqrt(chord)) / squaredSpeed);
    if (wait > span) return;
    const agenda = this.agenda;
    agenda.time = legs[own + START]! + wait;
    agenda.ball = Math.min(ball, other);
    agenda.other = Math.max(ball, other);
    agenda.book();
  }
}

/** A square in which a ball is still ordinary at two to three times this one's speed. */
function measure({ radius, vx, vy }: Ball, sizes: Float64Array, at: number): void {
  sizes[at] = 4.1 * (radius + Math.abs(vx) + Math.abs(vy));
}
