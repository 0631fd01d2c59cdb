// A keyed thing is interpolated in the units of the nearest keyed group around it, its anchor. So what
// stands still under a camera has nothing to interpolate, and moves exactly as the camera does.
//
// An upright group is also snapped to whole pixels, so that the things in it round the same way in
// each frame. A keyed thing that moves leaves that snap out: a camera may be following it, and then it
// must keep its place on the screen.

import type { Area, GroupTransform, Transform } from '@arcade/loop/cartridge';
import type { Interpolator, Pose, Track } from './interpolation.ts';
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
  /** Of an anchor. */
  track: Track;
  /** How far the snap moves it, in pixels. */
  snapX = 0;
  snapY = 0;
  opacity = 1;
  outer: Group | undefined;
  /** The object that is used again for each group inside this one. */
  inner: Group | undefined;

  constructor(track: Track, outer?: Group) {
    this.track = track;
    this.outer = outer;
  }
}

/** The stack of groups in a frame. It takes points from the current group to device pixels. */
export class Groups {
  current: Group;
  /** What `place` worked out last. */
  readonly pose: Pose = { x: 0, y: 0, angle: 0, scale: 1, ownX: 0, ownY: 0 };
  readonly #root: Group;
  readonly #interpolator: Interpolator;

  constructor(interpolator: Interpolator) {
    this.#interpolator = interpolator;
    this.current = this.#root = new Group(interpolator.root);
  }

  /** Begins a frame, with the game's origin at a pixel, and `scale` pixels to a unit. */
  begin(x: number, y: number, scale: number): void {
    this.current = this.#root;
    this.#root.shown.set(this.at(x, y, 0, scale));
  }

  /** Sets `pose`, in the units of the current group, for a call of `place`. */
  at(x: number, y: number, angle: number, scale: number): Pose {
    const { pose } = this;
    pose.x = x;
    pose.y = y;
    pose.angle = angle;
    pose.scale = scale;
    return pose;
  }

  /** Takes `pose` to device pixels. With a key it is interpolated, and its track is returned. */
  place(key: string | number | undefined, hasTrail: boolean): Track | undefined {
    if (key !== undefined) return this.#placeKeyed(key, hasTrail);
    const { pose, current } = this;
    current.shown.apply(pose);
    pose.x += current.snapX;
    pose.y += current.snapY;
    return undefined;
  }

  #placeKeyed(key: string | number, hasTrail: boolean): Track {
    const { pose, current } = this;
    const { anchor } = current;
    pose.ownX = pose.x;
    pose.ownY = pose.y;
    if (anchor !== current) current.toAnchor.apply(pose);
    const track = this.#interpolator.track(key, anchor.track, pose, hasTrail);
    anchor.shown.apply(pose);
    if (!track.movesX) pose.x += current.snapX;
    if (!track.movesY) pose.y += current.snapY;
    return track;
  }

  enter({ x = 0, y = 0, angle = 0, scale = 1, key, opacity = 1 }: GroupTransform): void {
    const outer = this.current;
    const group = (outer.inner ??= new Group(outer.track, outer));
    const { shown } = group;
    if (key === undefined) {
      const pose = this.at(x, y, angle, scale);
      if (outer.anchor !== outer) outer.toAnchor.apply(pose);
      group.toAnchor.set(pose);
    }
    const pose = this.at(x, y, angle, scale);
    const track = this.place(key, false);
    shown.set(pose);
    if (!track?.movesX) shown.x -= outer.snapX;
    if (!track?.movesY) shown.y -= outer.snapY;
    const isUpright = Math.abs(shown.cos * shown.sin) < 1e-9;
    group.snapX = (isUpright ? toPixel(pose.x) : pose.x) - shown.x;
    group.snapY = (isUpright ? toPixel(pose.y) : pose.y) - shown.y;
    group.opacity = outer.opacity * opacity;
    group.anchor = track ? group : outer.anchor;
    if (track) (group.track = track).zoom = pose.scale / this.#root.shown.scale;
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
