import type { Ball } from './body.ts';
import { Bounds, enclosePiece, ONE_STEP, Path } from './path.ts';
import type { Scene } from './scene.ts';
import { FEW, RECORD } from './shelf.ts';

/** A clearing is sought for so many ticks of flight. */
const LOOKAHEAD = 24;

const area = /* @__PURE__ */ new Path();
const bounds = /* @__PURE__ */ new Bounds();

/** The bounds of a few grids and loose pieces over this step. */
const hazards = /* @__PURE__ */ new Float64Array(FEW * 4);

/** Notes where the grids and loose pieces are for `isFree`. */
export function listHazards({ loose: { pieces }, world: { grids } }: Scene): void {
  const count = pieces.length + grids.length;
  for (let at = 0; at < count && count <= FEW; at++) {
    enclosePiece(bounds, at < pieces.length ? pieces[at]! : grids[at - pieces.length]!, ONE_STEP);
    bounds.store(hazards, at * 4);
  }
}

/** Whether a ball, at some place in its world's list, is sure to meet no solid in this step. */
export function isFree(scene: Scene, ball: Ball, place: number, hazardCount: number): boolean {
  if (hazardCount > FEW || ball.passing !== null) return false;
  const { x, y, vx, vy } = ball;
  const reach = ball.radius * 1.000001;
  for (let at = 0; at < hazardCount * 4; at += 4) {
    const left = hazards[at]! - reach;
    const right = hazards[at + 2]! + reach;
    if ((x < left && x + vx < left) || (x > right && x + vx > right)) continue;
    const top = hazards[at + 1]! - reach;
    const bottom = hazards[at + 3]! + reach;
    if (!(y < top && y + vy < top) && !(y > bottom && y + vy > bottom)) return false;
  }
  const { clearings } = scene;
  const at = place * 4;
  if (at < clearings.length) {
    const left = clearings[at]! + reach;
    const top = clearings[at + 1]! + reach;
    const right = clearings[at + 2]! - reach;
    const bottom = clearings[at + 3]! - reach;
    if (x > left && x < right && y > top && y < bottom) {
      if (x + vx > left && x + vx < right && y + vy > top && y + vy < bottom) return true;
      // A clearing that was sought in the whole plane ends at a solid, and serves after the bounce.
      if (scene.fixed.stride === Infinity) return false;
    }
  }
  return findClearing(scene, ball, at);
}

/**
 * Finds a rectangle that holds no fixed piece, around this tick's flight of a ball and as far
 * ahead of it as may be. While the ball stays in there, a few comparisons stand for a search.
 * It is written to `scene.clearings[at]` onward as left, top, right, bottom.
 *
 * @returns Whether there is one.
 */
function findClearing(scene: Scene, ball: Ball, at: number): boolean {
  const { fixed } = scene;
  if (!fixed.indexed) return false;
  const { vx, vy } = ball;
  area.follow(ball);
  area.start = area.from = 0;
  area.to = 1;
  area.enclose();
  const { left, top, right, bottom } = area;
  const { stride, records, near } = fixed;
  const speed = Math.abs(vx) + Math.abs(vy);
  if (speed > stride) return false;
  const ahead = Math.min(LOOKAHEAD, stride / speed);
  area.left += Math.min(0, vx * ahead) - stride / 8;
  area.top += Math.min(0, vy * ahead) - stride / 8;
  area.right += Math.max(0, vx * ahead) + stride / 8;
  area.bottom += Math.max(0, vy * ahead) + stride / 8;
  const count = fixed.lookUp(area);

  // Twice round: first the pieces that only one cut can leave out, and then what is left.
  for (let turn = 0; turn < 2 * count; turn++) {
    const record = near[turn < count ? turn : turn - count]! * RECORD;
    const itsLeft = records[record]!;
    const itsTop = records[record + 1]!;
    const itsRight = records[record + 2]!;
    const itsBottom = records[record + 3]!;
    if (itsBottom <= area.top || itsTop >= area.bottom) continue;
    if (itsRight <= area.left || itsLeft >= area.right) continue;
    const isLeft = itsRight < left;
    const isAbove = itsBottom < top;
    const gapX = isLeft ? left - itsRight : itsLeft - right;
    const gapY = isAbove ? top - itsBottom : itsTop - bottom;
    if (gapX <= 0 && gapY <= 0) return false;
    if (gapX > 0 && gapY > 0 && turn < count) continue;
    // Of the two cuts that leave the piece out, take the one that the ball reaches later.
    const towardX = Math.max(isLeft ? -vx : vx, speed / 64);
    const towardY = Math.max(isAbove ? -vy : vy, speed / 64);
    if (gapY <= 0 || (gapX > 0 && gapX * towardY > gapY * towardX)) {
      if (isLeft) area.left = itsRight;
      else area.right = itsLeft;
    } else if (isAbove) area.top = itsBottom;
    else area.bottom = itsTop;
  }
  if (at >= scene.clearings.length)
    scene.clearings = new Float64Array(scene.world.balls.length * 8);
  area.store(scene.clearings, at);
  return true;
}
