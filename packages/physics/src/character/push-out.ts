import { projectedRadii } from '../narrow-phase/shape.ts';
import type { Vector } from '../world/motion.ts';
import type { BoxMover } from './box-mover.ts';

/** Only this many of the shortest ways out of single solids are tried, alone and in pairs. */
const MAX_EXITS = 12;

const SIDES = [
  [0, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
] as const;

/**
 * Takes a box out of the solids that it overlaps, by the shortest move on which its centre enters no
 * solid. Returns `false` if there is no such move.
 */
export function pushOut(mover: BoxMover): boolean {
  const exits = listExits(mover).sort(byLength).slice(0, MAX_EXITS);
  if (exits.length === 0) return true;
  // The way out of an inside corner is the sum of the ways out of its two walls.
  const sums = exits.flatMap((one, at) =>
    exits.slice(0, at).map((other) => ({ x: one.x + other.x, y: one.y + other.y })),
  );
  const { x, y, halfWidth, halfHeight } = mover;
  for (const move of exits.concat(sums).sort(byLength)) {
    mover.halfWidth = mover.halfHeight = mover.sweep.radius * 1e-6;
    const isBlocked = mover.advance(move.x, move.y) !== null;
    mover.halfWidth = halfWidth;
    mover.halfHeight = halfHeight;
    if (!isBlocked && listExits(mover).length === 0) return true;
    mover.x = x;
    mover.y = y;
  }
  return false;
}

/** Lists the moves that each take the box out of one solid that it overlaps. */
function listExits(mover: BoxMover): Vector[] {
  const { impact, context } = mover;
  const { shape } = context;
  const exits: Vector[] = [];
  mover.aim(0, 0);
  for (const near = mover.search(); near.next();) {
    if (!mover.load(near.body, near.cell) || shape.oneWay !== null) continue;
    mover.test();
    if (impact.depth === 0) continue;
    if (impact.nx * impact.ny !== 0) {
      exits.push({ x: impact.nx * impact.depth, y: impact.ny * impact.depth });
    }
    for (const [nx, ny] of SIDES) {
      const distance = (mover.x - shape.x) * nx + (mover.y - shape.y) * ny;
      const depth = projectedRadii(nx, ny, mover, shape) - distance;
      const exit = { x: nx * depth, y: ny * depth };
      if (!exits.some(({ x, y }) => x === exit.x && y === exit.y)) exits.push(exit);
    }
  }
  return exits;
}

/** Of two moves of one length, the one that leads further up, and then further left, is first. */
function byLength(one: Vector, other: Vector): number {
  const longer = one.x * one.x + one.y * one.y - (other.x * other.x + other.y * other.y);
  return longer || one.y - other.y || one.x - other.x;
}
