import type { Ball, Box } from '../world/body.ts';
import { PADDING } from './aabb.ts';
import { BroadPhase, type FreeSpace } from './broad-phase.ts';
import type { Candidates } from './candidates.ts';
import { mayHitCell } from './free-space-cache.ts';

/** The broad phase for a few boxes and no segments. It has no index: every box is a candidate. */
export class LinearBroadPhase extends BroadPhase implements FreeSpace {
  readonly movable = { bodies: [] as Box[] };
  readonly freeSpace = this;
  readonly searchLength = Infinity;
  // The world's list as it was last seen.
  private boxes: Box[] | undefined;
  private boxCount = 0;

  searchPrimitives(): Candidates {
    const { candidates } = this;
    const { boxes } = this.world;
    candidates.count = boxes.length;
    for (let at = 0; at < boxes.length; at++) candidates.primitives[at] = boxes[at]!;
    return candidates;
  }

  isFree(ball: Ball): boolean {
    const { grids } = this.world;
    for (let at = 0; at < grids.length; at++) if (mayHitCell(ball, grids[at]!)) return false;
    return ball.passing === null && this.isClearOfFixed(ball);
  }

  /** It tests the movable boxes too. */
  isClearOfFixed({ x, y, vx, vy, radius }: Ball): boolean {
    const { boxes } = this.world;
    const margin = radius * 1.000001 + (Math.abs(x) + Math.abs(y)) * PADDING;
    for (let at = 0; at < boxes.length; at++) {
      // The middle of the ball's move as the box sees it, against the box grown by half of that move.
      const box = boxes[at]!;
      const dy = box.fixed ? vy : vy - box.vy;
      if (Math.abs(y + dy / 2 - box.y) > margin + (box.height + Math.abs(dy)) * 0.500001) continue;
      const dx = box.fixed ? vx : vx - box.vx;
      if (Math.abs(x + dx / 2 - box.x) <= margin + (box.width + Math.abs(dx)) * 0.500001)
        return false;
    }
    return true;
  }

  sync(): void {
    const { boxes } = this.world;
    if (boxes !== this.boxes || boxes.length !== this.boxCount) this.syncMovable();
  }

  syncMovable(): void {
    const boxes = (this.boxes = this.world.boxes);
    const { bodies } = this.movable;
    let count = 0;
    for (let at = 0; at < boxes.length; at++) if (!boxes[at]!.fixed) bodies[count++] = boxes[at]!;
    if (count < bodies.length) bodies.length = count;
    this.boxCount = boxes.length;
  }

  add(): void {
    this.sync();
  }

  remove(): void {
    this.sync();
  }
}
