import { axis } from '@arcade/loop';
import type { Box } from '@arcade/physics';

/** The button that moves a paddle up or left. */
export const BACK = 1;
/** The button that moves a paddle down or right. */
export const FORTH = 2;

// The pointer is read between these two ends, because `readAxis` would box a number in each tick.
const AXIS_START = /* @__PURE__ */ axis(0);
const AXIS_END = /* @__PURE__ */ axis(1);

/** The line that a paddle moves on. */
export interface Rail {
  /** Whether it runs along y. */
  upright: boolean;
  start: number;
  length: number;
  /** How far a key moves the paddle in a tick. */
  keySpeed: number;
}

/** Moves a paddle as an input says, and keeps it on its rail. Keys come before a pointer. */
export function steer(paddle: Box, rail: Rail, input: number): void {
  const { upright, start, length, keySpeed } = rail;
  const pointer = input & AXIS_END;
  let centre = upright ? paddle.y : paddle.x;
  if (input & (BACK | FORTH)) {
    centre += (input & FORTH ? keySpeed : 0) - (input & BACK ? keySpeed : 0);
  } else if (pointer !== 0) {
    centre = start + ((pointer - AXIS_START) / (AXIS_END - AXIS_START)) * length;
  }
  const half = (upright ? paddle.height : paddle.width) / 2;
  centre = Math.max(start + half, Math.min(start + length - half, centre));
  if (upright) paddle.y = centre;
  else paddle.x = centre;
}
