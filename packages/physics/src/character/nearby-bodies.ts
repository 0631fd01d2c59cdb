import { Aabb } from '../broad-phase/aabb.ts';
import { AT_START } from '../broad-phase/sweep.ts';
import type { Primitive } from '../world/body.ts';
import { distanceMoved } from '../world/motion.ts';
import type { FullContext } from '../solver/step-context.ts';

/**
 * The bodies around one character that are not fixed. The user may change any field of any body
 * between two calls, and an index would miss that. So each call scans them all once, and its many
 * casts then search the few that the scan has kept.
 */
export class NearbyBodies {
  /** Only the first `count` are in use. */
  private readonly bodies: Primitive[] = [];
  private count = 0;
  /** The area for which the list is complete. */
  private readonly scanned = new Aabb();
  private readonly bounds = new Aabb();

  /** Makes the next search scan again. */
  clear(): void {
    this.scanned.left = NaN;
  }

  /** Adds the bodies in the context's area, or that the last step moved over it, to its candidates. */
  search(context: FullContext, sweep: { mask: number; radius: number }): void {
    const { area, broadPhase } = context;
    const { scanned, bodies } = this;
    const isCovered = scanned.left <= area.left && scanned.right >= area.right;
    if (!isCovered || scanned.top > area.top || scanned.bottom < area.bottom) {
      this.scan(context, sweep);
    }
    const { candidates } = broadPhase;
    for (let at = 0; at < this.count; at++) {
      if (this.mayTouch(bodies[at]!, area)) candidates.primitives[candidates.count++] = bodies[at]!;
    }
  }

  private scan(context: FullContext, sweep: { mask: number; radius: number }): void {
    const { area, world, broadPhase } = context;
    const { scanned } = this;
    const margin = 2 * sweep.radius;
    scanned.left = area.left - margin;
    scanned.top = area.top - margin;
    scanned.right = area.right + margin;
    scanned.bottom = area.bottom + margin;
    this.count = 0;
    // The world's own lists need no check for bodies that were replaced, which is half of the work.
    if (broadPhase.fixed.bodies.length <= broadPhase.movable.bodies.length) {
      this.scanList(world.boxes, sweep.mask);
      this.scanList(world.segments, sweep.mask);
    } else {
      broadPhase.syncMovable();
      this.scanList(broadPhase.movable.bodies, sweep.mask);
    }
  }

  /** Characters that pass each other lie side by side in the list, so it skips four at a time. */
  private scanList(list: readonly Primitive[], mask: number): void {
    let at = 0;
    for (; at + 4 <= list.length; at += 4) {
      const layers =
        list[at]!.layer | list[at + 1]!.layer | list[at + 2]!.layer | list[at + 3]!.layer;
      if ((layers & mask) !== 0) this.scanRange(list, at, at + 4, mask);
    }
    this.scanRange(list, at, list.length, mask);
  }

  private scanRange(list: readonly Primitive[], from: number, to: number, mask: number): void {
    const { scanned } = this;
    const { left, right } = scanned;
    for (let at = from; at < to; at++) {
      const body = list[at]!;
      if (body.kind === 'box' && body.lastMotion === null) {
        // With `||`, the processor would have to guess on which side each box is.
        if (+(body.x - body.width > right) | +(body.x + body.width < left)) continue;
      }
      if ((body.layer & mask) === 0 || body.fixed || !this.mayTouch(body, scanned)) continue;
      this.bodies[this.count++] = body;
    }
  }

  private mayTouch(body: Primitive, area: Aabb): boolean {
    const { bounds } = this;
    bounds.encloseSolid(body, AT_START);
    if (body.lastMotion) bounds.grow(distanceMoved(body));
    return bounds.overlaps(area);
  }
}
