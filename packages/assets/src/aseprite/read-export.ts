// The sprite sheet that Aseprite exports: a picture, and JSON that says where each frame is in it.

import type { Frame, Sheet } from '@arcade/loop/assets';
import type { Sprite } from '@arcade/loop/cartridge';
import * as v from 'valibot';
import { inFile, quote } from '../files/asset-error.ts';
import { textOf, type Context, type SourceFile } from '../files/context.ts';
import { check, finite, parseJson, positive, whole, wrongKind } from '../files/json.ts';
import { decodeImage } from '../pixels/decode-image.ts';
import { createBlank, crop, paste, remap } from '../pixels/sprites.ts';
import { DIRECTIONS } from './chunks.ts';
import { tagsWithin } from './read-aseprite.ts';

const EXPORT = { name: 'the JSON of a sprite sheet', editor: 'Aseprite' };

const integer = v.pipe(v.number(), v.safeInteger());
const point = v.object({ x: integer, y: integer });

const frameSchema = v.object({
  frame: v.object({ x: whole, y: whole, w: whole, h: whole }),
  rotated: v.optional(v.boolean(), false),
  spriteSourceSize: v.optional(v.object({ ...point.entries, w: whole, h: whole })),
  sourceSize: v.optional(v.object({ w: positive, h: positive })),
  duration: v.optional(v.pipe(finite, v.minValue(0)), 100),
});

const tagSchema = v.object({
  name: v.string(),
  from: whole,
  to: whole,
  direction: v.optional(v.picklist(DIRECTIONS), 'forward'),
  // Aseprite writes this number as a text.
  repeat: v.optional(v.pipe(v.unknown(), v.transform(Number), whole), 0),
});

const sliceKeySchema = v.object({
  frame: whole,
  bounds: v.object({ ...point.entries, w: whole, h: whole }),
  pivot: v.optional(point),
});

const exportSchema = v.object({
  frames: v.tupleWithRest([frameSchema], frameSchema),
  meta: v.object({
    image: v.string(),
    frameTags: v.optional(v.array(tagSchema), []),
    slices: v.optional(v.array(v.object({ name: v.string(), keys: v.array(sliceKeySchema) })), []),
  }),
});

export function readExport(file: SourceFile, context: Context): Sheet {
  return inFile(file.path, () => {
    const json = parseJson(file, EXPORT);
    if (typeof json.frames !== 'object' || !json.frames) throw wrongKind(file, EXPORT);
    const listed = Array.isArray(json.frames) ? json.frames : inWrittenOrder(json.frames, file);
    const { frames, meta } = check(exportSchema, { ...json, frames: listed }, EXPORT);
    const image = decodeImage(context.openNamed(file.path, meta.image, 'picture'), context);
    const cut = frames.map((frame) => cutFrame(image, meta.image, frame, context));
    return {
      frames: cut as [Frame, ...Frame[]],
      tags: tagsWithin(meta.frameTags, frames.length),
      slices: meta.slices.flatMap(({ name, keys }) =>
        keys.map(({ frame, bounds: { x, y, w: width, h: height }, pivot }) => {
          return { name, frame, x, y, width, height, ...(pivot && { pivot }) };
        }),
      ),
    };
  });
}

/** JavaScript moves keys such as "10" to the front of an object, but tags count in the file's order. */
function inWrittenOrder(frames: object, file: SourceFile): unknown[] {
  if (!Object.keys(frames).some((key) => /^\d+$/.test(key))) return Object.values(frames);
  const renamed = textOf(file).replace(/(?<=[{,]\s*")(?=\d+"\s*:)/g, '#');
  return Object.values((JSON.parse(renamed) as { frames: object }).frames);
}

/** Puts back the clear edges that the export trimmed, and takes off the padding that it added. */
function cutFrame(
  image: Sprite,
  imageName: string,
  entry: v.InferOutput<typeof frameSchema>,
  { spend }: Context,
): Frame {
  const { frame, rotated, sourceSize = frame, duration } = entry;
  const { spriteSourceSize: kept = { ...frame, x: 0, y: 0 } } = entry;
  const [width, height] = rotated ? [frame.h, frame.w] : [frame.w, frame.h];
  if (frame.x + width > image.width || frame.y + height > image.height) {
    throw new RangeError(`A frame lies outside ${quote(imageName)}. Export both files again.`);
  }
  const sprite = createBlank(sourceSize.w, sourceSize.h, spend);
  if (width * height > 0) {
    const part = crop(image, { x: frame.x, y: frame.y, width, height }, spend);
    const upright = rotated
      ? remap(part, height, width, spend, (x, y) => x * width + width - 1 - y)
      : part;
    const [padX, padY] = [(frame.w - kept.w) >> 1, (frame.h - kept.h) >> 1];
    paste(sprite, upright, kept.x - padX, kept.y - padY);
  }
  return { ...sprite, duration: duration || 100 };
}
