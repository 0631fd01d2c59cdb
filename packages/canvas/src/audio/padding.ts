import type { Sample } from '@arcade/loop/cartridge';

/** No common encoder adds more frames than this to either end of an MP3. */
const MAX_PADDING = 2400;
/** Padding is not quite silent. It ends where the sound reaches this share of its level nearby. */
const SOUND_THRESHOLD = 0.1;

/** The first frame of the sound in a decoded file, and the frame after its last. */
export function trueRange(
  { frames, padding }: Pick<Sample, 'frames' | 'padding'>,
  channels: readonly Float32Array[],
): [start: number, end: number] {
  const { length } = channels[0]!;
  if (padding === 'unknown') {
    const level = (frame: number): number =>
      Math.max(...channels.map((values) => Math.abs(values[frame] ?? 0)));
    const start = quietFrames(level);
    const end = length - quietFrames((frame) => level(length - 1 - frame));
    return start < end ? [start, end] : [0, length];
  }
  // A decoder cuts both ends, the start alone or neither. The length that it gives tells which.
  const start = padding ? Math.min(padding.start, Math.max(0, length - frames - padding.end)) : 0;
  return [start, Math.min(length, start + frames)];
}

/** How many of the first frames are padding. */
function quietFrames(levelAt: (frame: number) => number): number {
  const levels = Array.from({ length: MAX_PADDING }, (_, frame) => levelAt(frame));
  const threshold = SOUND_THRESHOLD * Math.max(...levels);
  return levels.findIndex((level) => level >= threshold);
}
