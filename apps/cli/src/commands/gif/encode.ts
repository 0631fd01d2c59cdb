import { GIFEncoder } from 'gifenc';
import { indexChanges, UNCHANGED, type Frame, type IndexedFrame } from './palette.ts';

/** A GIF counts time in hundredths of a second, with 16 bits for each frame. */
const MAX_DELAY = 0xffff;
/** The last frame stays for this long, so that the viewer sees where the loop begins again. */
const END_DELAY = 100;
/** The disposal method that leaves a frame in place, under the next one. */
const KEEP = 1;

/** A frame has 8 bytes of graphic control and a separator, and then its left and top edge. */
const POSITION_OFFSET = 9;

const COMMENT = 'Made with arcade gif';
/** A comment block, and the byte that ends a GIF. */
const ENDING = Buffer.from([0x21, 0xfe, COMMENT.length, ...Buffer.from(COMMENT), 0, 0x3b]);

/** Whether {@link encodeGif} wrote these bytes. */
export function isOwnGif(content: Buffer): boolean {
  return content.subarray(-ENDING.length).equals(ENDING);
}

/**
 * Encodes frames as a GIF that loops, piece by piece. It holds two frames at a time, and writes only
 * the pixels that change.
 */
export async function* encodeGif(
  frames: AsyncIterable<Frame>,
  framesPerSecond: number,
): AsyncGenerator<Uint8Array> {
  const encoder = GIFEncoder({ auto: false });
  let shown: Frame | undefined;
  /** A frame is written once the next one differs, since only then is its delay known. */
  let waiting: IndexedFrame | undefined;
  let count = 0;
  let writtenTime = 0;
  // Rounding the sum, and not each delay, keeps a long animation at its true speed.
  const unwrittenTime = (): number => Math.round((100 * count) / framesPerSecond) - writtenTime;

  function write(
    { x, y, width, height, indexes, palette }: IndexedFrame,
    delay: number,
  ): Uint8Array {
    const first = writtenTime === 0;
    encoder.reset();
    if (first) encoder.writeHeader();
    encoder.writeFrame(indexes, width, height, {
      ...{ first, palette, transparent: !first, transparentIndex: UNCHANGED, dispose: KEEP },
      delay: 10 * Math.min(delay, MAX_DELAY),
    });
    writtenTime += delay;
    const bytes = Buffer.from(encoder.bytes());
    // gifenc puts every frame at the top left corner, which is right only for the first.
    if (!first) [x, y].forEach((value, at) => bytes.writeUInt16LE(value, POSITION_OFFSET + 2 * at));
    return bytes;
  }

  for await (const frame of frames) {
    const changes = indexChanges(frame, shown);
    if (changes && waiting) yield write(waiting, unwrittenTime());
    waiting = changes ?? waiting;
    shown = frame;
    count++;
  }
  yield write(waiting!, unwrittenTime() + END_DELAY);
  yield ENDING;
}
