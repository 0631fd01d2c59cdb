// `add` only notes a sprite. It is small enough to be inlined into the game's loop, so that its numbers
// and its style are never allocated. The sprites of a run are then interpolated in one loop, and written
// as quads in another. That is several times as fast as one sprite at a time.

import type { Sprite, SpriteStyle } from '@arcade/loop/cartridge';
import { parseColor } from '../colors.ts';
import { ANGLE, KEY, LOOK, MOVES_X, MOVES_Y, OPACITY, POSE_SIZE, Poses, ROOT } from '../poses.ts';
import { SCALE, SLOT_SHIFT, TRACK, X, Y } from '../poses.ts';
import { FLIP_X, FLIP_Y, KIND_SHIFT, PICTURE, Picture, QUAD_WORDS, TURNED } from '../quad.ts';
import type { QuadWriter } from '../quad.ts';
import type { Stage } from '../stage.ts';
import { HALF } from '../surface.ts';

/** So many fit into a processor's nearest cache. */
const CAPACITY = 128;
const WHITE = 0xffffff;
const QUARTER_TURN = 1.5707963267948966;
/** An angle this near to a quarter turn, in quarter turns, counts as one. */
const TURN_TOLERANCE = 1e-4;

/** The sprites of the current group that wait to be drawn. */
export class SpriteQueue {
  length = 0;
  /** The pixels by which a turned sprite grows, to cover the seams of its soft edges. */
  overlap = 0;
  readonly #poses = new Poses(CAPACITY);
  readonly #sprites: (Sprite | undefined)[] = Array.from({ length: CAPACITY });
  readonly #pictures: (Picture | undefined)[] = Array.from({ length: CAPACITY });
  readonly #known = new WeakMap<Sprite, Picture>();
  /** What the sprite in each slot of the interpolator showed last, which saves a lookup. */
  readonly #lastPictures: (Picture | undefined)[] = [];
  readonly #stage: Stage;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  add(sprite: Sprite, x: number, y: number, style: SpriteStyle): void {
    const { angle = 0, scale = 1, opacity = 1 } = style;
    const at = this.length++;
    const poses = this.#poses;
    const { rows } = poses;
    const pose = POSE_SIZE * at;
    rows[pose + X] = x + (sprite.width * scale) / 2;
    rows[pose + Y] = y + (sprite.height * scale) / 2;
    rows[pose + ANGLE] = angle;
    rows[pose + SCALE] = scale;
    rows[pose + OPACITY] = opacity;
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
    this.#findPictures(count);
    const quads = this.#stage.surface.quads();
    quads.open(count);
    for (
      let at = this.#write(quads, 0, count, -1);
      at < count;
      at = this.#write(quads, at, count, at)
    ) {
      quads.locate(this.#pictures[at]!);
    }
    quads.close();
  }

  pictureOf(sprite: Sprite): Picture {
    let picture = this.#known.get(sprite);
    if (!picture) this.#known.set(sprite, (picture = new Picture(sprite)));
    return picture;
  }

  #findPictures(count: number): void {
    const { rows } = this.#poses;
    const sprites = this.#sprites;
    const pictures = this.#pictures;
    const last = this.#lastPictures;
    for (let at = 0; at < count; at++) {
      // Those without a key share a slot, which helps where like sprites follow each other.
      const slot = rows[POSE_SIZE * at + TRACK]! >> SLOT_SHIFT;
      while (last.length <= slot) last.push(undefined);
      const picture = last[slot];
      const sprite = sprites[at]!;
      const isSame = picture !== undefined && picture.sprite === sprite;
      pictures[at] = isSame ? picture : (last[slot] = this.pictureOf(sprite));
    }
  }

  /**
   * Writes quads up to a sprite whose picture must be located, and returns its index. A sprite that is
   * upright, or turned by quarters, takes whole pixels.
   *
   * @param located - The index of the sprite that was just located.
   */
  #write(quads: QuadWriter, first: number, count: number, located: number): number {
    const { rows } = this.#poses;
    const pictures = this.#pictures;
    const { overlap } = this;
    const { width: right, height: bottom, groups } = this.#stage;
    const { anchor, snapX, snapY, opacity: groupOpacity } = groups.current;
    const { x: originX, y: originY, cos, sin, angle: groupAngle, scale: groupScale } = anchor.shown;
    const { words, floats, stamp, length } = quads;
    let to = length;
    let at = first;
    for (; at < count; at++) {
      const pose = POSE_SIZE * at;
      const picture = pictures[at]!;
      const track = rows[pose + TRACK]! | 0;
      const ownX = rows[pose + X]!;
      const ownY = rows[pose + Y]!;
      const x = originX + ownX * cos - ownY * sin + (track & MOVES_X ? 0 : snapX);
      const y = originY + ownX * sin + ownY * cos + (track & MOVES_Y ? 0 : snapY);
      const scale = rows[pose + SCALE]! * groupScale;
      const opacity = rows[pose + OPACITY]! * groupOpacity;
      const width = picture.width * scale;
      const height = picture.height * scale;
      const reach = (width + height) / 2;
      if (!(x > -reach && y > -reach && x < right + reach && y < bottom + reach)) continue;
      if (!(scale > 0 && opacity > 0)) continue;
      if (picture.stamp !== stamp && at !== located) break;

      const angle = rows[pose + ANGLE]! + groupAngle;
      const turns = angle * (1 / QUARTER_TURN);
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
        floats[to + 4] = (turns - quarters + (quarters & 3)) * QUARTER_TURN;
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
      to += QUAD_WORDS;
    }
    quads.length = to;
    this.#stage.count += (to - length) / QUAD_WORDS;
    return at;
  }
}

export function tintOf(tint: string | undefined): number {
  return tint ? parseColor(tint).rgb : WHITE;
}

/** The number of quarter turns in an angle, from 0 to 3, or −1 if it is between two. */
export function quarterTurns(angle: number): number {
  const turns = angle * (1 / QUARTER_TURN);
  const whole = Math.floor(turns + 0.5);
  return Math.abs(turns - whole) < TURN_TOLERANCE ? whole & 3 : -1;
}
