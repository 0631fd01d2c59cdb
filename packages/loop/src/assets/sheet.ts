import type { Area } from '../cartridge/drawing/painter.ts';
import type { Sprite } from '../cartridge/drawing/sprite.ts';
import { quote } from '../contract/text/sanitize.ts';
import { suggestName } from '../contract/text/suggest.ts';
import { isSameName } from './same-name.ts';

/** What the import of an Aseprite file gives. Its visible layers are merged into each frame. */
export interface Sheet {
  readonly frames: readonly [Frame, ...Frame[]];
  readonly tags: readonly Tag[];
  readonly slices: readonly Slice[];
}

/** A sprite of an animation. */
export interface Frame extends Sprite {
  /** In milliseconds. */
  readonly duration: number;
}

/** A named run of frames. */
export interface Tag {
  readonly name: string;
  /** The index of its first frame. */
  readonly from: number;
  /** The index of its last frame. */
  readonly to: number;
  readonly direction: 'forward' | 'reverse' | 'pingpong' | 'pingpong_reverse';
  /** How often it plays, or 0 for no end. Each way of a ping-pong counts once. */
  readonly repeat: number;
}

/** A named rectangle, such as a hit box. A slice that moves has an entry for each of its places. */
export interface Slice extends Readonly<Area> {
  readonly name: string;
  /** The first frame in which it has this place. */
  readonly frame: number;
  /** Measured from its top left corner. */
  readonly pivot?: { readonly x: number; readonly y: number };
}

/**
 * Returns the frame that an animation shows `tick` ticks after its start. A tag with a repeat count
 * then stays on the frame on which it ends.
 *
 * @param tag - The name of a tag, or `null` for all frames in a loop.
 * @throws RangeError if the sheet has no such tag.
 */
export function frameOf(sheet: Sheet, tag: string | null, tick: number, tickRate = 60): Frame {
  const { frames } = sheet;
  const { from, to, direction, repeat } = findTag(sheet, tag);
  if (!Number.isFinite(tick)) throw new RangeError(`frameOf needs a tick, not ${quote(tick)}.`);
  const turns = direction.startsWith('pingpong') && from < to;
  let step = direction.endsWith('reverse') ? -1 : 1;
  let at = step > 0 ? from : to;

  // A ping-pong shows the frame at each turn once, so it has two passes in a cycle, of one frame less.
  let cycle = 0;
  for (let each = from; each <= to; each++) {
    cycle += frames[each]!.duration * (turns && each > from && each < to ? 2 : 1);
  }
  const elapsed = (Math.max(0, tick) * 1000) / tickRate;
  const cycles = Math.floor(elapsed / cycle);
  let time = elapsed - cycles * cycle;
  let passesLeft = repeat === 0 ? Infinity : repeat - cycles * (turns ? 2 : 1);
  if (passesLeft <= 0) return frames[step > 0 === (!turns || repeat % 2 === 1) ? to : from]!;

  while ((time -= frames[at]!.duration) >= 0) {
    if (at === (step > 0 ? to : from)) {
      if (!turns || --passesLeft === 0) break;
      step = -step;
    }
    at += step;
  }
  return frames[at]!;
}

function findTag({ frames, tags }: Sheet, name: string | null): Omit<Tag, 'name'> {
  if (name === null) return { from: 0, to: frames.length - 1, direction: 'forward', repeat: 0 };
  for (const tag of tags) if (isSameName(tag.name, name)) return tag;
  const names = tags.map((tag) => tag.name);
  throw new RangeError(`The sheet has no tag ${quote(name)}. ${suggestName(String(name), names)}`);
}
