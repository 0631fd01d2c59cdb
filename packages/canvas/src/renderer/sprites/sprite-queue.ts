// `add` only notes a sprite. It is small enough to be inlined into the game's loop, so that its numbers
// and its style are never allocated. V8 has little room for more, with the painter's checks.
//
// The sprites of a run are then interpolated in one loop, and written
// as quads in another. That is several times as fast as one sprite at a time.

import type { Sprite, SpriteStyle } from '@arcade/loop/cartridge';
import { parseColor } from '../colors.ts';
import {
  ANGLE,
  KEY,
  LOOK,
  MOVES_X,
  MOVES_Y,
  OPACITY,
  POSE_SIZE,
  Poses,
  ROOT,
} from '../interpolation/poses.ts';
import {
  HEIGHT,
  INDEX_MASK,
  SCALE,
  SLOT_SHIFT,
  TRACK,
  WIDTH,
  X,
  Y,
} from '../interpolation/poses.ts';
import { FLIP_X, FLIP_Y, KIND_SHIFT, PICTURE, Picture, QUAD_WORDS, TURNED } from '../quad.ts';
import { HALF, TURN_TOLERANCE, WHITE, type QuadWriter } from '../quad.ts';
import type { Stage } from '../stage.ts';

/** So many fit into a processor's nearest cache. */
const CAPACITY = 128;

/** The sprites of the current group that wait to be drawn. */
export class SpriteQueue {
  length = 0;
  /** The pixels by which a turned sprite grows, to cover the seams of its soft edges. */
  overlap = 0;
  readonly #poses = new Poses(CAPACITY);
  readonly #sprites: (Sprite | undefined)[] = Array.from({ length: CAPACITY });
  readonly #known = new WeakMap<Sprite, Picture>();
  /**
   * What each sprite showed in the last frame, which saves a lookup. The even places are for the slots
   * of the interpolator. The odd ones are for the sprites without a key, by their order.
   */
  readonly #pictures: (Picture | undefined)[] = [];
  /** How many sprites of this frame came before those that wait. */
  #before = 0;
  readonly #stage: Stage;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  /** Begins a frame. One that ended in an error may have left sprites behind. */
  begin(): void {
    this.length = this.#before = 0;
  }

  add(sprite: Sprite, x: number, y: number, style: SpriteStyle): void {
    const at = this.length++;
    const poses = this.#poses;
    const { rows } = poses;
    const pose = POSE_SIZE * at;
    const scale = (rows[pose + SCALE] = style.scale ?? 1);
    rows[pose + X] = x + ((rows[pose + WIDTH] = sprite.width) * scale) / 2;
    rows[pose + Y] = y + ((rows[pose + HEIGHT] = sprite.height) * scale) / 2;
    rows[pose + ANGLE] = style.angle ?? 0;
    rows[pose + OPACITY] = style.opacity ?? 1;
    rows[pose + KEY] = poses.keyOf(style.key, at);
    rows[pose + LOOK] =
      tintOf(style.tint) | (style.flipX ? FLIP_X : 0) | (style.flipY ? FLIP_Y : 0);
    this.#sprites[at] = sprite;
    if (at === CAPACITY - 1) this.draw();
  }

  draw(): void {
    const count = this.length;
    this.length = 0;
    this.#stage.groups.interpolate(this.#poses, count);
    const quads = this.#stage.surface.quads();
    quads.open(count);
    let at = this.#write(quads, 0, count, -1);
    while (at < count) {
      const picture = this.#lookUp(at);
      if (picture.stamp !== quads.stamp) quads.locate(picture);
      at = this.#write(quads, at, count, at);
    }
    quads.close();
    this.#before += count;
  }

  pictureOf(sprite: Sprite): Picture {
    let picture = this.#known.get(sprite);
    if (!picture) this.#known.set(sprite, (picture = new Picture(sprite)));
    return picture;
  }

  #lookUp(at: number): Picture {
    const pictures = this.#pictures;
    const place = placeOf(this.#poses.rows[POSE_SIZE * at + TRACK]!, this.#before + at);
    while (pictures.length <= place) pictures.push(undefined);
    return (pictures[place] = this.pictureOf(this.#sprites[at]!));
  }

  /**
   * Writes quads up to a sprite whose picture must be looked up or located, and returns its index. A sprite that is
   * upright, or turned by quarters, takes whole pixels.
   *
   * @param located - The index of the sprite that was just located.
   */
  #write(quads: QuadWriter, first: number, count: number, located: number): number {
    const { rows } = this.#poses;
    const sprites = this.#sprites;
    const pictures = this.#pictures;
    const before = this.#before;
    const { overlap } = this;
    const { width: right, height: bottom, groups } = this.#stage;
    const { anchor, snapX, snapY, opacity: groupOpacity } = groups.current;
    const { x: originX, y: originY, cos, sin, angle: groupAngle, scale: groupScale } = anchor.shown;
    const { words, floats, stamp, length } = quads;
    let to = length & INDEX_MASK;
    let at = first;
    for (; at < count; at++) {
      const pose = POSE_SIZE * (at & INDEX_MASK);
      const track = rows[pose + TRACK]! | 0;
      const ownX = rows[pose + X]!;
      const ownY = rows[pose + Y]!;
      const x = originX + ownX * cos - ownY * sin + (track & MOVES_X ? 0 : snapX);
      const y = originY + ownX * sin + ownY * cos + (track & MOVES_Y ? 0 : snapY);
      const scale = rows[pose + SCALE]! * groupScale;
      const opacity = rows[pose + OPACITY]! * groupOpacity;
      const width = rows[pose + WIDTH]! * scale;
      const height = rows[pose + HEIGHT]! * scale;
      const reach = (width + height) / 2;
      if (!(x > -reach && y > -reach && x < right + reach && y < bottom + reach)) continue;
      if (!(scale > 0 && opacity > 0)) continue;
      const place = placeOf(track, before + at);
      const picture = place < pictures.length ? pictures[place] : undefined;
      if (picture === undefined || picture.sprite !== sprites[at]) break;
      if (picture.stamp !== stamp && at !== located) break;

      const angle = rows[pose + ANGLE]! + groupAngle;
      const turns = angle * (2 / Math.PI);
      const quarters = Math.floor(turns + 0.5);
      const look = rows[pose + LOOK]! | 0;
      let flags = look & (FLIP_X | FLIP_Y);
      if (Math.abs(turns - quarters) > TURN_TOLERANCE) {
        flags |= TURNED;
        floats[to] = x - (width + overlap) / 2;
        floats[to + 1] = y - (height + overlap) / 2;
        floats[to + 2] = width + overlap;
        floats[to + 3] = height + overlap;
        // A float of 32 bits, and a GPU's sine, are exact only near 0.
        floats[to + 4] = (turns - quarters + (quarters & 3)) * (Math.PI / 2);
      } else {
        const across = quarters & 1 ? height : width;
        const down = quarters & 1 ? width : height;
        const left = (floats[to] = Math.floor(x - across / 2 + HALF));
        const top = (floats[to + 1] = Math.floor(y - down / 2 + HALF));
        // Neighbours leave no seam if each edge is rounded by itself. What moves must keep its size.
        const isStill = track === ROOT;
        floats[to + 2] = Math.max(1, Math.floor((isStill ? x + across / 2 - left : across) + HALF));
        floats[to + 3] = Math.max(1, Math.floor((isStill ? y + down / 2 - top : down) + HALF));
        floats[to + 4] = quarters & 3;
      }
      words[to + 5] = (look & WHITE) | (opacity < 1 ? (opacity * 255 + 0.5) << 24 : 255 << 24);
      words[to + 6] = (PICTURE << KIND_SHIFT) | flags | picture.source;
      words[to + 7] = picture.width | (picture.height << 16);
      to = (to + QUAD_WORDS) & INDEX_MASK;
    }
    quads.length = to;
    this.#stage.count += (to - length) / QUAD_WORDS;
    return at;
  }
}

function placeOf(track: number, order: number): number {
  return track === ROOT ? 2 * order + 1 : 2 * (track >> SLOT_SHIFT);
}

export function tintOf(tint: string | undefined): number {
  return tint ? parseColor(tint).rgb : WHITE;
}

/** The number of quarter turns in an angle, from 0 to 3, or −1 if it is between two. */
export function quarterTurns(angle: number): number {
  const turns = angle * (2 / Math.PI);
  const whole = Math.floor(turns + 0.5);
  return Math.abs(turns - whole) < TURN_TOLERANCE ? whole & 3 : -1;
}
