import type { Agenda } from './agenda.ts';
import type { Ball } from './body.ts';
import { END, Lattice, SAMPLES, sampleAt } from './lattice.ts';
import { LEG, RADIUS, START, VX, VY, X, Y } from './legs.ts';
import type { Path } from './path.ts';
import { CREEP } from './shape.ts';

/** Up to so many balls are tested pair by pair. */
const FEW = 12;

/** A leg longer than so many stretches is tested against every ball. */
const MOST_STRETCHES = 256;

const sizes = /* @__PURE__ */ new Float64Array(SAMPLES);

/** Finds when balls meet each other. Each leg is tested against those that were added before it. */
export class Crowd {
  private readonly agenda: Agenda;
  private readonly lattice = new Lattice();
  private legs: Float64Array = new Float64Array(0);
  private isSmall = true;
  /** The balls below this number have a leg. */
  private planned = 0;

  constructor(agenda: Agenda) {
    this.agenda = agenda;
  }

  reset(balls: readonly Ball[], legs: Float64Array): void {
    this.legs = legs;
    this.planned = 0;
    this.isSmall = balls.length <= FEW;
    if (this.isSmall) return;
    for (let sample = 0; sample < SAMPLES; sample++) {
      const { radius, vx, vy } = balls[sampleAt(sample, balls.length)]!;
      sizes[sample] = 4 * radius + Math.abs(vx) + Math.abs(vy);
    }
    this.lattice.side = sizes.sort()[SAMPLES >> 1]!;
    this.lattice.reset(balls.length);
  }

  /** Books the meetings of a ball's new leg, which is `path`. */
  add(ball: number, path: Path): void {
    if (ball >= this.planned) this.planned = ball + 1;
    if (this.isSmall) return this.testAll(ball, path);
    const { lattice } = this;
    const length = (Math.abs(path.vx) + Math.abs(path.vy)) * path.span;
    const stretches = length > lattice.side ? Math.ceil(length / (lattice.side + path.radius)) : 1;
    if (stretches > MOST_STRETCHES) return this.addOversized(ball, path);
    this.testBucket(lattice.oversized, ball, path);
    for (let stretch = 0; stretch < stretches; stretch++) {
      path.from = (path.span * stretch) / stretches;
      path.to = (path.span * (stretch + 1)) / stretches;
      path.enclose();
      const covered = lattice.cover(path);
      if (covered === 0) return this.addOversized(ball, path);
      for (let at = 0; at < covered; at++) {
        const bucket = lattice.buckets[at]!;
        this.testBucket(bucket, ball, path);
        lattice.link(bucket, ball);
      }
    }
  }

  private addOversized(ball: number, path: Path): void {
    this.testAll(ball, path);
    this.lattice.link(this.lattice.oversized, ball);
  }

  private testAll(ball: number, path: Path): void {
    for (let other = 0; other < this.planned; other++) this.test(ball, other, path);
  }

  // The links of a ball's earlier legs stay. They cost a test, which reads its present leg.
  private testBucket(bucket: number, ball: number, path: Path): void {
    const { heads, links } = this.lattice;
    for (let link = heads[bucket]!; link !== END; link = links[link + 1]!) {
      this.test(ball, links[link]!, path);
    }
  }

  private test(ball: number, other: number, path: Path): void {
    const { legs } = this;
    const at = other * LEG;
    const lead = path.start - legs[at + START]!;
    const dx = path.x - (legs[at + X]! + legs[at + VX]! * lead);
    const dy = path.y - (legs[at + Y]! + legs[at + VY]! * lead);
    const vx = path.vx - legs[at + VX]!;
    const vy = path.vy - legs[at + VY]!;
    const reach = path.radius + legs[at + RADIUS]!;
    const closing = -(dx * vx + dy * vy);
    // The squared distance never shrinks faster than it does at first. Nearly all pairs end here.
    if (!(dx * dx + dy * dy - reach * reach <= 2.000001 * closing * path.span)) return;

    const speeds = Math.abs(path.vx) + Math.abs(path.vy) + Math.abs(vx) + Math.abs(vy);
    if (closing <= reach * speeds * CREEP) return;
    const squaredSpeed = vx * vx + vy * vy;
    const cross = dx * vy - dy * vx;
    const chord = squaredSpeed * reach * reach - cross * cross;
    if (chord <= 0) return;
    const wait = Math.max(0, (closing - Math.sqrt(chord)) / squaredSpeed);
    if (wait > path.span) return;
    const { agenda } = this;
    agenda.time = path.start + wait;
    agenda.ball = Math.min(ball, other);
    agenda.other = Math.max(ball, other);
    agenda.book();
  }
}
