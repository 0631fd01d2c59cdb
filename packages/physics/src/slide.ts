import { ALL_LAYERS, outward, type Box, type Solid } from './body.ts';
import type { Hit, Move } from './cast.ts';
import { bits, checkSolid, finite, refuse } from './check.ts';
import { reachAlong } from './overlap.ts';
import { Path } from './path.ts';
import { currentScene } from './scene.ts';
import { CREEP, Shape } from './shape.ts';
import { visitNear } from './sweep.ts';
import type { World } from './world.ts';

/** A move turns at so many surfaces, and the rest of it is dropped. */
const MOST_SLIDES = 8;

const path = /* @__PURE__ */ new Path();
const shape = /* @__PURE__ */ new Shape();
const mover = { halfWidth: NaN, halfHeight: NaN };

/**
 * Moves a box at once, as far as boxes, segments and grids let it, and slides it along what it
 * meets: the move of a character or a paddle. It ignores balls and sensors. It can leave a solid
 * that it starts in, but go no deeper.
 *
 * @returns What it met, in order. One with `ny < 0` is ground.
 */
export function moveAndSlide<Data>(world: World<Data>, box: Box<Data>, move: Move): Hit<Data>[] {
  if (box.fixed) refuse('box.fixed', 'false in a box that is moved', true);
  checkSolid(box);
  const scene = currentScene(world);
  const hits: Hit[] = [];
  path.vx = finite('dx', move.dx);
  path.vy = finite('dy', move.dy);
  path.mask = bits('mask', move.mask ?? ALL_LAYERS);
  path.instant = path.foresees = true;
  path.radius = Math.max(box.width, box.height) / 2;
  path.start = path.from = path.span = 0;
  mover.halfWidth = box.width / 2;
  mover.halfHeight = box.height / 2;

  for (let done = 0; hits.length < MOST_SLIDES;) {
    let first = null as Hit | null;
    path.x = box.x;
    path.y = box.y;
    path.to = 1 - done;
    path.enclose();
    visitNear(scene, path, (_, body, cell) => {
      if (body === box || body.response === 'pass' || (body.layer & path.mask) === 0) return;
      const hit = sweepBox(body, cell);
      if (hit && (!first || comesFirst(hit, first))) first = hit;
    });
    box.x += path.vx * (first?.fraction ?? path.to);
    box.y += path.vy * (first?.fraction ?? path.to);
    if (!first) break;

    const { nx, ny } = first;
    const along = path.vy * nx - path.vx * ny;
    path.vx = -along * ny;
    path.vy = along * nx;
    done += first.fraction;
    const previous = hits.at(-1);
    hits.push({ ...first, x: box.x, y: box.y, fraction: done });
    // Between two surfaces that face each other, to slide along one is to run into the other.
    const turnsBack = path.vx * move.dx + path.vy * move.dy <= 0;
    const isWedged =
      previous?.fraction === done && path.vx * previous.nx + path.vy * previous.ny < 0;
    if (turnsBack || isWedged) break;
  }
  return hits as Hit<Data>[];
}

function comesFirst(one: Hit, other: Hit): boolean {
  return (
    (one.fraction - other.fraction || one.body.id - other.body.id || one.cell - other.cell) < 0
  );
}

/** The box hits a shape when the last axis that parts them no longer does. */
function sweepBox(body: Solid, cell: number): Hit | null {
  shape.load(body, cell);
  shape.measure(path);
  const { ux, uy, slack } = shape;
  const creep = (Math.abs(path.vx) + Math.abs(path.vy)) * CREEP;
  const axes = [0, 1, 1, 0];
  if (ux !== 0 && uy !== 0) axes.unshift(-uy, ux);
  if (shape.radius > 0) axes.push(Math.SQRT1_2, Math.SQRT1_2, Math.SQRT1_2, -Math.SQRT1_2);

  const hit: Hit = { body, cell, x: 0, y: 0, nx: 0, ny: 0, fraction: -Infinity };
  let exit = Infinity;
  const widest = { gap: -Infinity, nx: 0, ny: 0, approach: 0 };
  for (let at = 0; at < axes.length; at += 2) {
    const distance = (path.x - shape.x) * axes[at]! + (path.y - shape.y) * axes[at + 1]!;
    const nx = (distance > 0 ? axes[at]! : -axes[at]!) + 0;
    const ny = (distance > 0 ? axes[at + 1]! : -axes[at + 1]!) + 0;
    const reach = reachAlong(nx, ny, mover, shape);
    const gap = Math.abs(distance) - reach;
    const approach = -(path.vx * nx + path.vy * ny);
    if (gap > widest.gap) Object.assign(widest, { gap, nx, ny, approach });
    if (approach <= creep) {
      if (gap >= -slack) return null;
      if (approach < 0) exit = Math.min(exit, (gap + slack) / approach);
      continue;
    }
    exit = Math.min(exit, (gap + 2 * reach - slack) / approach);
    const entry = Math.abs(gap) <= slack ? 0 : gap / approach;
    // Of two axes at once the first wins, so that the foot of a ramp, or a seam, is no wall.
    if ((entry - hit.fraction) * approach > slack) Object.assign(hit, { nx, ny, fraction: entry });
  }
  if (widest.gap < -slack) {
    if (body.oneWay !== null || widest.approach <= creep) return null;
    return { ...hit, nx: widest.nx, ny: widest.ny, fraction: 0 };
  }
  if (hit.fraction > path.to || hit.fraction >= exit) return null;
  return body.oneWay === null || outward(body.oneWay, hit) > 0 ? hit : null;
}
