// The overlay must move with the game's camera, which is only one of the groups in its `draw`. It is
// the group in which things are drawn where the world has its bodies.

import { screenToWorld } from '@arcade/loop/cartridge';
import type { Area, RichPainter, Size, Transform } from '@arcade/loop/cartridge';
import { rotate, type Vector } from '@arcade/loop/math';
import type { Worlds } from './worlds.ts';

const MAX_BODIES = 12;
const MAX_DEPTH = 3;
/** Each frame keeps this much of the earlier scores, so that a blinking hero does not lose the camera. */
const MEMORY = 0.9;
const SCREEN: Transform = { x: 0, y: 0, angle: 0, scale: 1 };

/** A body that can move, and how far its picture may be from its centre. */
interface Landmark extends Vector {
  reach: number;
}

interface Group {
  /** Its key, or else its place among the groups. */
  id: string;
  depth: number;
  transform: Transform;
  children: number;
  /** For each landmark, how near a shape came, from 0 to 1. */
  nearness: number[];
}

export class CameraFinder {
  #scores = new Map<string, number>();

  /** Runs `draw`, and returns what takes the worlds' units to the screen's. */
  find(draw: (painter: RichPainter) => void, size: Size, worlds: Worlds): Transform {
    const groups = traceGroups(draw, size, landmarksOf(worlds));
    const scores = new Map<string, number>();
    let best = { transform: SCREEN, score: 0 };
    for (const { id, transform, nearness } of groups) {
      const earlier = MEMORY * (this.#scores.get(id) ?? 0);
      const score = nearness.reduce((sum, each) => sum + each, earlier);
      if (score > 0) scores.set(id, score);
      if (score > best.score) best = { transform, score };
    }
    this.#scores = scores;
    return best.transform;
  }
}

/** The part of the plane that a camera shows. */
export function areaSeenBy(camera: Transform, { x = 0, y = 0, width, height }: Size): Area {
  const corners = [x, x + width].flatMap((cornerX) =>
    [y, y + height].map((cornerY) => screenToWorld({ x: cornerX, y: cornerY }, camera)),
  );
  const [xs, ys] = [corners.map((corner) => corner.x), corners.map((corner) => corner.y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { x: left, y: top, width: Math.max(...xs) - left, height: Math.max(...ys) - top };
}

function landmarksOf({ swept, rigid }: Worlds): Landmark[] {
  return [
    ...swept.flatMap(({ balls, boxes }) => [
      ...balls.slice(0, MAX_BODIES).map(({ x, y, radius }) => ({ x, y, reach: 2 * radius })),
      ...boxes
        .filter(({ fixed }) => !fixed)
        .map(({ x, y, width, height }) => ({ x, y, reach: Math.max(width, height) })),
    ]),
    ...rigid.flatMap(({ bodies, unit }) =>
      bodies
        .filter(({ type }) => type !== 'static')
        .map(({ x, y }) => ({ x, y, reach: unit || 1 })),
    ),
  ].slice(0, MAX_BODIES);
}

function traceGroups(draw: (painter: RichPainter) => void, size: Size, marks: Landmark[]): Group[] {
  let group: Group = { id: '', depth: 0, transform: SCREEN, children: 0, nearness: [] };
  const groups = [group];

  function note(x: number, y: number): void {
    if (group.depth > MAX_DEPTH) return;
    marks.forEach((mark, at) => {
      const nearness = 1 - (Math.abs(x - mark.x) + Math.abs(y - mark.y)) / mark.reach;
      if (nearness > (group.nearness[at] ?? 0)) group.nearness[at] = nearness;
    });
  }

  draw({
    rect: (x, y, width, height) => note(x + width / 2, y + height / 2),
    circle: note,
    line() {},
    text() {},
    tiles() {},
    polygon: (points) => note(meanOf(points, 0), meanOf(points, 1)),
    sprite({ width, height }, x, y, { scale = 1 } = {}) {
      note(x + (scale * width) / 2, y + (scale * height) / 2);
    },
    visibleArea: () => areaSeenBy(group.transform, size),
    group({ x = 0, y = 0, angle = 0, scale = 1, key }, drawInside) {
      note(x, y);
      const outer = group;
      const transform = compose(outer.transform, { x, y, angle, scale });
      const id = `${outer.id}/${key ?? outer.children++}`;
      group = { id, depth: outer.depth + 1, transform, children: 0, nearness: [] };
      groups.push(group);
      drawInside();
      group = outer;
    },
  });
  return groups;
}

function compose(outer: Transform, inner: Transform): Transform {
  const { x, y } = toScreen(inner, outer);
  return { x, y, angle: outer.angle + inner.angle, scale: outer.scale * inner.scale };
}

function toScreen(point: Vector, { x, y, angle, scale }: Transform): Vector {
  const turned = angle === 0 ? point : rotate(point, angle);
  return { x: x + scale * turned.x, y: y + scale * turned.y };
}

function meanOf(points: readonly number[], axis: 0 | 1): number {
  let sum = 0;
  for (let at = axis; at < points.length; at += 2) sum += points[at]!;
  return (2 * sum) / points.length;
}
