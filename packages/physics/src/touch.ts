import { NO_CELL, type ContactResponse, type Solid } from './body.ts';
import type { Path } from './path.ts';
import type { Scene } from './scene.ts';
import { Shape } from './shape.ts';
import { findPassing, letsThrough, visitNear } from './sweep.ts';

/** A solid, or one of its cells, measured against a ball that touches it. */
export class Touch extends Shape {
  body!: Solid;
  cell = NO_CELL;
  /** Whether the ball runs into it or is in it. Otherwise it is only in the way. */
  hit = false;
  crush = false;
  response: ContactResponse = 'bounce';
}

/** All that a ball touches at one instant, in the order of ids and cells. */
export class Touches {
  readonly list: Touch[] = [];
  count = 0;
  /** What lies within this distance is listed too. */
  margin = NaN;
  /** Whether the ball is partly through a one-way surface. */
  straddles = false;
}

let touches: Touches;

/** Lists what touches the start of a path, but for what it passes. */
export function findTouches(scene: Scene, path: Path, into: Touches): void {
  touches = into;
  into.count = 0;
  into.straddles = false;
  path.from = path.to = 0;
  path.enclose();
  path.left -= into.margin;
  path.top -= into.margin;
  path.right += into.margin;
  path.bottom += into.margin;
  visitNear(scene, path, addTouch);
  if (into.count > 1) closeSeams(into, path);
}

function addTouch(path: Path, body: Solid, cell: number): void {
  if ((body.layer & path.mask) === 0) return;
  const { list } = touches;
  if (touches.count === list.length) list.push(new Touch());
  const touch = list[touches.count]!;
  touch.load(body, cell);
  touch.measure(path);
  if (touch.gap > touch.slack + touches.margin) return;
  if (letsThrough(body, touch)) {
    touches.straddles ||= touch.isOverlapped();
    return;
  }
  if (findPassing(path.passing, body.id, cell) >= 0) return;
  touch.body = body;
  touch.cell = cell;
  touch.hit = touch.wait === 0 || touch.isOverlapped();
  touch.crush = false;
  touch.response = body.response;
  let at = touches.count++;
  for (; at > 0 && list[at - 1]!.body.id > body.id; at--) list[at] = list[at - 1]!;
  list[at] = touch;
}

/** A corner that lies flush with a face is part of that face, and takes its normal. */
function closeSeams({ list, count }: Touches, path: Path): void {
  for (let at = 0; at < count; at++) {
    const corner = list[at]!;
    for (let other = 0; corner.corner && other < count; other++) {
      const face = list[other]!;
      if (face.corner || face.gap > face.slack) continue;
      const bend = 1 - (corner.nx * face.nx + corner.ny * face.ny);
      if (bend * path.radius > 4 * (corner.slack + face.slack)) continue;
      corner.nx = face.nx;
      corner.ny = face.ny;
      corner.corner = false;
    }
  }
}
