import type { Area } from '@arcade/loop/cartridge';
import { applyPalette, quantize } from 'gifenc';

/** The index of a pixel that stays as it was in the frame before. */
export const UNCHANGED = 0;

/** A frame has 256 indexes, and one of them is {@link UNCHANGED}. */
const MAX_COLORS = 255;
/**
 * If a frame has more colours, this many of the commonest stay exact. A background then looks the
 * same in every frame, and what moves over it leaves no trace.
 */
const EXACT_COLORS = 127;

/** One picture of an animation. */
export interface Frame {
  width: number;
  height: number;
  /** Four bytes of RGBA each. The frame owns them. */
  pixels: Uint32Array;
}

/** The rectangle of a frame in which pixels have changed. */
export interface IndexedFrame extends Area {
  indexes: Uint8Array;
  /** Red, green and blue for each index. */
  palette: number[][];
}

/**
 * Gives a palette to the pixels that differ from those of the frame before. It returns
 * `undefined` if none differs.
 */
export function indexChanges(frame: Frame, before: Frame | undefined): IndexedFrame | undefined {
  const runs = changedRuns(frame, before?.pixels);
  if (runs.length === 0) return undefined;
  const counts = new Map<number, number>();
  let [left, right] = [frame.width, 0];
  for (const { color, start, end } of runs) {
    counts.set(color, (counts.get(color) ?? 0) + end - start);
    left = Math.min(left, start);
    right = Math.max(right, end);
  }

  const colors = [...counts.keys()].sort((one, other) => counts.get(other)! - counts.get(one)!);
  const exact = colors.length <= MAX_COLORS ? colors : colors.slice(0, EXACT_COLORS);
  const palette = [[0, 0, 0], ...exact.map((color) => [...bytesOf([color]).subarray(0, 3)])];
  const indexOf = new Map(exact.map((color, at) => [color, at + 1]));
  if (exact.length < colors.length) {
    const rest = colors.slice(exact.length);
    palette.push(...quantize(bytesOf(rest), MAX_COLORS - exact.length));
    const nearest = applyPalette(bytesOf(rest), palette.slice(1));
    rest.forEach((color, at) => indexOf.set(color, nearest[at]! + 1));
  }
  const top = runs[0]!.y;
  const [width, height] = [right - left, runs.at(-1)!.y + 1 - top];
  const indexes = new Uint8Array(width * height).fill(UNCHANGED);
  for (const { color, y, start, end } of runs) {
    const offset = (y - top) * width - left;
    indexes.fill(indexOf.get(color)!, offset + start, offset + end);
  }
  return { x: left, y: top, width, height, indexes, palette };
}

/** Changed pixels of one colour, side by side in a row. */
interface Run {
  color: number;
  y: number;
  start: number;
  end: number;
}

function changedRuns({ width, height, pixels }: Frame, before: Uint32Array | undefined): Run[] {
  const runs: Run[] = [];
  for (let y = 0; y < height; y++) {
    let run: Run | undefined;
    for (let x = 0, at = y * width; x < width; x++, at++) {
      const color = pixels[at]!;
      if (before !== undefined && before[at] === color) continue;
      if (run?.end === x && run.color === color) run.end++;
      else runs.push((run = { color, y, start: x, end: x + 1 }));
    }
  }
  return runs;
}

function bytesOf(colors: readonly number[]): Uint8Array {
  return new Uint8Array(Uint32Array.from(colors).buffer);
}
