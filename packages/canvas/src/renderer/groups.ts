// A keyed thing is interpolated in the units of the nearest keyed group around it, its anchor. So what
// stands still under a camera has nothing to interpolate, and moves exactly as the camera does.
//
// An upright group is also snapped to whole pixels, so that the things in it round the same way in
// each frame. A keyed thing that moves leaves that snap out: a camera may be following it, and then it
// must keep its place on the screen.

import type { Area, GroupTransform, Transform } from '@arcade/loop/cartridge';
import type { Interpolator } from './interpolation/interpolator.ts';
import {
  ANGLE,
  KEY,
  MOVES_X,
  MOVES_Y,
  POSE_SIZE,
  Poses,
  ROOT,
  SCALE,
} from './interpolation/poses.ts';
import { SLOT_SHIFT, TRACK, X, Y, type Key } from './interpolation/poses.ts';
import { toPixel } from './surface.ts';

/** A transform with its cosine and sine, which are both multiplied by its scale. */
class Matrix implements Transform {
  x = 0;
  y = 0;
  angle = 0;
  scale = 1;
  cos = 1;
  sin = 0;

  set({ x, y, angle, scale }: Transform): void {
    this.x = x;
    this.y = y;
    this.angle = angle;
    this.scale = scale;
    this.cos = angle === 0 ? scale : Math.cos(angle) * scale;
    this.sin = angle === 0 ? 0 : Math.sin(angle) * scale;
  }

  /** Takes a pose from this matrix's units into those around it. */
  apply(pose: Transform): void {
    const { x, y } = pose;
    pose.x = this.x + x * this.cos - y * this.sin;
    pose.y = this.y + x * this.sin + y * this.cos;
    pose.angle += this.angle;
    pose.scale *= this.scale;
  }
}

/** A group, combined with all the groups around it. */
class Group {
  /** From its units to device pixels, in this frame, without the snap. */
  readonly shown = new Matrix();
  /** From its units to those of its anchor, unless it is the anchor itself. */
  readonly toAnchor = new Matrix();
  anchor: Group = this;
  /** Of an anchor: its slot in the interpolator. */
  slot = ROOT;
  /** How far the snap moves it, in pixels. */
  snapX = 0;
  snapY = 0;
  opacity = 1;
  outer: Group | undefined;
  /** The object that is used again for each group inside this one. */
  inner: Group | undefined;

  constructor(outer?: Group) {
    this.outer = outer;
  }
}

/** The stack of groups in a frame. It takes points from the current group to device pixels. */
export class Groups {
  current: Group;
  /** What `place` worked out last. */
  readonly pose: Transform = new Matrix();
  /** The same, as the interpolator takes it. */
  readonly #keyed = new Poses(1);
  readonly #root: Group;
  readonly #interpolator: Interpolator;

  constructor(interpolator: Interpolator) {
    this.#interpolator = interpolator;
    this.current = this.#root = new Group();
  }

  /** Begins a frame, with the game's origin at a pixel, and `scale` pixels to a unit. */
  begin(x: number, y: number, scale: number): void {
    this.current = this.#root;
    this.#root.shown.set(this.at(x, y, 0, scale));
  }

  /** Sets `pose`, in the units of the current group, for a call of `place`. */
  at(x: number, y: number, angle: number, scale: number): Transform {
    const { pose } = this;
    pose.x = x;
    pose.y = y;
    pose.angle = angle;
    pose.scale = scale;
    return pose;
  }

  /** Takes `pose` to device pixels. With a key, it is interpolated. */
  place(key: Key | undefined, hasTrail: boolean): void {
    if (key !== undefined) return this.#placeKeyed(key, hasTrail);
    const { pose, current } = this;
    current.shown.apply(pose);
    pose.x += current.snapX;
    pose.y += current.snapY;
  }

  #placeKeyed(key: Key, hasTrail: boolean): void {
    const { pose, current } = this;
    const keyed = this.#keyed;
    const { rows } = keyed;
    keyed.hasTrail = hasTrail;
    rows[X] = pose.x;
    rows[Y] = pose.y;
    rows[ANGLE] = pose.angle;
    rows[SCALE] = pose.scale;
    rows[KEY] = keyed.keyOf(key, 0);
    this.interpolate(keyed, 1);
    current.anchor.shown.apply(this.at(rows[X], rows[Y], rows[ANGLE], rows[SCALE]));
    if (!(rows[TRACK]! & MOVES_X)) pose.x += current.snapX;
    if (!(rows[TRACK]! & MOVES_Y)) pose.y += current.snapY;
  }

  /** The trail of the keyed shape that was placed last, in the units of the anchor. */
  trail(): readonly number[] {
    return this.#interpolator.trailOf(this.#keyed.rows[TRACK]! >> SLOT_SHIFT);
  }

  /** Takes some poses of the current group into the units of its anchor, and interpolates the keyed ones. */
  interpolate(poses: Poses, count: number): void {
    const { current } = this;
    const { anchor } = current;
    poses.parent = anchor.slot;
    poses.zoom = anchor.shown.scale / this.#root.shown.scale;
    poses.hasOwns = anchor !== current;
    if (poses.hasOwns) this.#takeToAnchor(poses, count);
    this.#interpolator.track(poses, count);
  }

  #takeToAnchor({ rows, owns }: Poses, count: number): void {
    const { x, y, cos, sin, angle, scale } = this.current.toAnchor;
    for (let at = 0; at < count; at++) {
      const pose = POSE_SIZE * at;
      const ownX = (owns[2 * at] = rows[pose + X]!);
      const ownY = (owns[2 * at + 1] = rows[pose + Y]!);
      rows[pose + X] = x + ownX * cos - ownY * sin;
      rows[pose + Y] = y + ownX * sin + ownY * cos;
      rows[pose + ANGLE]! += angle;
      rows[pose + SCALE]! *= scale;
    }
  }

  enter({ x = 0, y = 0, angle = 0, scale = 1, key, opacity = 1 }: GroupTransform): void {
    const outer = this.current;
    const group = (outer.inner ??= new Group(outer));
    const { shown } = group;
    if (key === undefined) {
      const pose = this.at(x, y, angle, scale);
      if (outer.anchor !== outer) outer.toAnchor.apply(pose);
      group.toAnchor.set(pose);
    }
    const pose = this.at(x, y, angle, scale);
    this.place(key, false);
    shown.set(pose);
    const track = key === undefined ? 0 : this.#keyed.rows[TRACK]!;
    if (!(track & MOVES_X)) shown.x -= outer.snapX;
    if (!(track & MOVES_Y)) shown.y -= outer.snapY;
    const isUpright = Math.abs(shown.cos * shown.sin) < 1e-9;
    group.snapX = (isUpright ? toPixel(pose.x) : pose.x) - shown.x;
    group.snapY = (isUpright ? toPixel(pose.y) : pose.y) - shown.y;
    group.opacity = outer.opacity * opacity;
    group.anchor = key === undefined ? outer.anchor : group;
    group.slot = track >> SLOT_SHIFT;
    this.current = group;
  }

  leave(): void {
    this.current = this.current.outer!;
  }

  /** The smallest upright rectangle of the current group that covers a canvas of this size. */
  areaOf(width: number, height: number): Area {
    const { shown, snapX, snapY } = this.current;
    const square = shown.scale * shown.scale;
    if (square === 0) return { x: 0, y: 0, width: 0, height: 0 };
    const cos = shown.cos / square;
    const sin = shown.sin / square;
    const middleX = width / 2 - shown.x - snapX;
    const middleY = height / 2 - shown.y - snapY;
    const across = Math.abs(cos) * width + Math.abs(sin) * height;
    const down = Math.abs(sin) * width + Math.abs(cos) * height;
    const x = middleX * cos + middleY * sin - across / 2;
    return { x, y: middleY * cos - middleX * sin - down / 2, width: across, height: down };
  }
}
