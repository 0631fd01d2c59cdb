import type { Ball } from './body.ts';
import { Bounds, enclosePiece, ONE_STEP, Path } from './path.ts';
import { Found, type Shelf } from './shelf.ts';

/** A clearing is sought for so many ticks of flight. */
const LOOKAHEAD = 24;

const area = /* @__PURE__ */ new Path();
const bounds = /* @__PURE__ */ new Bounds();
const found = /* @__PURE__ */ new Found();

/**
 * Finds a rectangle that holds no fixed piece, around this tick's flight of a ball and as far
 * ahead of it as may be. While the ball stays in there, four comparisons stand for a search.
 * It is written to `clearings[at]` onward as left, top, right, bottom.
 *
 * @returns Whether there is one.
 */
export function findClearing(
  fixed: Shelf,
  ball: Ball,
  clearings: Float64Array,
  at: number,
): boolean {
  const { vx, vy } = ball;
  area.follow(ball);
  area.start = area.from = 0;
  area.to = 1;
  area.enclose();
  const { left, top, right, bottom } = area;
  const { stride } = fixed;
  const speed = Math.abs(vx) + Math.abs(vy);
  if (speed > stride) return false;
  const ahead = Math.min(LOOKAHEAD, stride / speed);
  area.left += Math.min(0, vx * ahead) - stride / 8;
  area.top += Math.min(0, vy * ahead) - stride / 8;
  area.right += Math.max(0, vx * ahead) + stride / 8;
  area.bottom += Math.max(0, vy * ahead) + stride / 8;
  found.count = 0;
  fixed.search(area, found);

  for (let each = 0; each < found.count; each++) {
    enclosePiece(bounds, found.pieces[each]!, ONE_STEP);
    if (!bounds.meets(area)) continue;
    const isLeft = bounds.right < left;
    const isAbove = bounds.bottom < top;
    const gapX = isLeft ? left - bounds.right : bounds.left - right;
    const gapY = isAbove ? top - bounds.bottom : bounds.top - bottom;
    if (gapX <= 0 && gapY <= 0) return false;
    // Of the two cuts that leave the piece out, take the one that the ball reaches later.
    const towardX = Math.max(isLeft ? -vx : vx, speed / 64);
    const towardY = Math.max(isAbove ? -vy : vy, speed / 64);
    if (gapY <= 0 || gapX * towardY > gapY * towardX) {
      if (isLeft) area.left = bounds.right;
      else area.right = bounds.left;
    } else if (isAbove) area.top = bounds.bottom;
    else area.bottom = bounds.top;
  }
  area.store(clearings, at);
  return true;
}
