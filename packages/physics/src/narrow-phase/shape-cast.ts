import { PADDING } from '../broad-phase/aabb.ts';
import type { Sweep } from '../broad-phase/sweep.ts';
import { NO_CELL, type Grid, type Solid } from '../world/body.ts';
import { testBody, type CollisionContext } from './collision-context.ts';
import { isPassing, passesOneWay } from './filter.ts';

/** After this many parts without a hit, the rest of a sweep is searched at once. */
const MAX_PARTS = 128;

/**
 * Shortens a sweep so that it ends at the first solid that it hits or starts in. A long sweep is
 * searched part by part, so the search costs only as much as the distance to the hit.
 *
 * @returns Whether there is such a solid.
 */
export function clipToFirstHit(context: CollisionContext, sweep: Sweep): boolean {
  const { broadPhase, area, part } = context;
  const { grids } = context.world;
  let hasHit = false;
  for (let at = 0; at < grids.length; at++) {
    if (clipToGrid(context, sweep, grids[at]!)) hasHit = true;
  }
  const speed = Math.abs(sweep.vx) + Math.abs(sweep.vy);
  const partLength = broadPhase.searchLength + sweep.radius;
  part.to = 0;
  for (let partsLeft = MAX_PARTS; ; partsLeft--) {
    part.from = part.to;
    const isLast = partsLeft === 0 || speed * (sweep.duration - part.from) <= partLength;
    part.to = isLast ? sweep.duration : part.from + partLength / speed;
    area.encloseSweep(sweep, part);
    const { primitives, count } = broadPhase.searchPrimitives(sweep, area);
    for (let at = 0; at < count; at++) {
      if (clipToSolid(context, sweep, primitives[at]!, NO_CELL)) hasHit = true;
    }
    if (part.to >= sweep.duration) return hasHit;
  }
}

function clipToSolid(context: CollisionContext, sweep: Sweep, body: Solid, cell: number): boolean {
  if ((body.layer & sweep.mask) === 0 || isPassing(sweep.passing, body.id, cell)) return false;
  const toi = testBody(context, sweep, body, cell);
  if (toi.separation <= toi.slop && passesOneWay(context, sweep, toi)) return false;
  const time = toi.isPenetrating() ? 0 : toi.timeOfImpact;
  if (time > sweep.duration) return false;
  sweep.duration = time;
  return true;
}

function clipToGrid(context: CollisionContext, sweep: Sweep, grid: Grid): boolean {
  if ((grid.layer & sweep.mask) === 0) return false;
  const { area, part } = context;
  const { cells } = context.broadPhase;
  const halfWidth = (grid.cols * grid.cellWidth) / 2;
  const halfHeight = (grid.rows * grid.cellHeight) / 2;
  const partLength = grid.cellWidth + grid.cellHeight + sweep.radius;
  const speed = Math.abs(sweep.vx) + Math.abs(sweep.vy);
  let exitTime = sweep.duration;
  part.to = 0;
  if (speed * exitTime > partLength) {
    // Search only the time in which the sweep is over the grid, along its faster axis.
    const alongX = Math.abs(sweep.vx) > Math.abs(sweep.vy);
    const velocity = alongX ? sweep.vx : sweep.vy;
    const toCentre = alongX ? grid.left + halfWidth - sweep.x : grid.top + halfHeight - sweep.y;
    const extent = (alongX ? halfWidth : halfHeight) + partLength + Math.abs(toCentre) * PADDING;
    part.to = Math.max(0, toCentre / velocity - extent / Math.abs(velocity));
    exitTime = toCentre / velocity + extent / Math.abs(velocity);
  }
  let hasHit = false;
  while (part.to <= Math.min(exitTime, sweep.duration)) {
    part.from = part.to;
    const end = Math.min(exitTime, sweep.duration);
    // The second term is for a sweep so long that one part is lost in the rounding of its time.
    part.to = Math.min(end, part.from + Math.max(partLength / speed, part.from * PADDING));
    area.encloseSweep(sweep, part);
    cells.start(grid, area);
    for (let cell = cells.next(); cell !== NO_CELL; cell = cells.next()) {
      if (clipToSolid(context, sweep, grid, cell)) hasHit = true;
    }
    if (part.to === end) break;
  }
  return hasHit;
}
