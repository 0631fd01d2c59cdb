import { ALL_LAYERS, type Ball, type Solid } from './body.ts';

// Engines box a fraction that is passed to a function or returned from it, but update a field in
// place. So the hot code hands its numbers on in a few long-lived objects, and allocates nothing.

export class Period {
  from = 0;
  to = 1;
}

export class Bounds {
  left = NaN;
  top = NaN;
  right = NaN;
  bottom = NaN;

  meets({ left, top, right, bottom }: Bounds): boolean {
    return this.left <= right && this.right >= left && this.top <= bottom && this.bottom >= top;
  }

  store(numbers: Float64Array, at: number): void {
    numbers[at] = this.left;
    numbers[at + 1] = this.top;
    numbers[at + 2] = this.right;
    numbers[at + 3] = this.bottom;
  }
}

export const ONE_STEP = /* @__PURE__ */ new Period();

/** Bounds are wider by this share of their coordinates, far more than any rounding. */
export const PAD = 1e-11;

/** A circle in straight flight. Its bounds are those of the stretch between `from` and `to`. */
export class Path extends Bounds {
  x = NaN;
  y = NaN;
  vx = NaN;
  vy = NaN;
  radius = NaN;
  /** When it is at (x, y), in ticks from the moment at which boxes are where they say. */
  start = NaN;
  /** The ticks that it flies. This and the next two count from `start`. */
  span = NaN;
  from = NaN;
  to = NaN;
  mask = ALL_LAYERS;
  passing: number[] | null = null;
  /** Whether it takes no time, so that moving boxes stand where they are at `start`. */
  instant = false;
  /** Whether it is no ball's flight in this step, for which alone loose pieces are indexed. */
  foresees = false;

  follow(ball: Ball): void {
    this.x = ball.x;
    this.y = ball.y;
    this.vx = ball.vx;
    this.vy = ball.vy;
    this.radius = ball.radius;
    this.mask = ball.mask;
    this.passing = ball.passing;
  }

  enclose(): void {
    const { x, y, vx, vy, from, to } = this;
    const half = (to - from) / 2;
    const midX = x + vx * (from + half);
    const midY = y + vy * (from + half);
    const scale = Math.abs(x) + Math.abs(y) + Math.abs(midX) + Math.abs(midY);
    const reach = this.radius * 1.000001 + scale * PAD;
    const reachX = reach + Math.abs(vx) * half;
    const reachY = reach + Math.abs(vy) * half;
    this.left = midX - reachX;
    this.right = midX + reachX;
    this.top = midY - reachY;
    this.bottom = midY + reachY;
  }
}

/** Sets `bounds` to all that a piece covers between two times. */
export function enclosePiece(bounds: Bounds, piece: Solid, during: Period): void {
  const { from, to } = during;
  let x, y, reachX, reachY;
  if (piece.kind === 'box') {
    const half = (to - from) / 2;
    x = piece.x + piece.vx * (from + half);
    y = piece.y + piece.vy * (from + half);
    reachX = piece.width / 2 + Math.abs(piece.vx) * half;
    reachY = piece.height / 2 + Math.abs(piece.vy) * half;
  } else if (piece.kind === 'grid') {
    reachX = (piece.cols * piece.cellWidth) / 2;
    reachY = (piece.rows * piece.cellHeight) / 2;
    x = piece.left + reachX;
    y = piece.top + reachY;
  } else {
    x = (piece.x1 + piece.x2) / 2;
    y = (piece.y1 + piece.y2) / 2;
    reachX = Math.abs(piece.x2 - x) + piece.radius * 1.000001;
    reachY = Math.abs(piece.y2 - y) + piece.radius * 1.000001;
  }
  const pad = (Math.abs(x) + Math.abs(y) + reachX + reachY) * PAD;
  bounds.left = x - reachX - pad;
  bounds.right = x + reachX + pad;
  bounds.top = y - reachY - pad;
  bounds.bottom = y + reachY + pad;
}
