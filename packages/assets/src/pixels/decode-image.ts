import type { Sprite } from '@arcade/loop/cartridge';
import { spritesFromPng } from '@arcade/loop/png';
import jpeg from 'jpeg-js';
import { inFile } from '../files/asset-error.ts';
import type { Context, SourceFile } from '../files/context.ts';
import { wrongKind } from '../files/json.ts';
import { checkSides, LIMITS } from '../files/limits.ts';

const PICTURE = { name: 'a PNG or JPEG picture', editor: 'one of these formats' };

/** Decodes a picture by its content, whatever its name. Only its pixels go into a game. */
export function decodeImage(file: SourceFile, { spend }: Context): Sprite {
  return inFile(file.path, () => {
    const start = file.bytes.toString('latin1', 0, 4);
    let image: Sprite;
    if (start === '\x89PNG') image = spritesFromPng(file.bytes)[0]!;
    else if (start.startsWith('\xff\xd8\xff')) image = decodeJpeg(file.bytes);
    else throw wrongKind(file, PICTURE);
    checkSides('It', image.width, image.height);
    spend('pixels', image.width * image.height);
    return image;
  });
}

function decodeJpeg(bytes: Buffer): Sprite {
  const maxResolutionInMP = Math.ceil((LIMITS.side * LIMITS.side) / 1e6);
  try {
    const { width, height, data } = jpeg.decode(bytes, { useTArray: true, maxResolutionInMP });
    return { width, height, rgba: new Uint8ClampedArray(data) };
  } catch (cause) {
    throw new RangeError(
      `The JPEG is damaged, or has over ${LIMITS.side} pixels a side. Export it again.`,
      { cause },
    );
  }
}
