import { readAxis } from '@arcade/loop';

/** The button that moves a paddle up or left. */
export const BACK = 1;
/** The button that moves a paddle down or right. */
export const FORTH = 2;

/** The line that a paddle moves on. */
export interface Rail {
  start: number;
  length: number;
  /** How far a key moves the paddle in a tick. */
  keySpeed: number;
}

/** Where an input puts the centre of a paddle that is `size` long. Keys come before a pointer. */
export function steer(rail: Rail, centre: number, size: number, input: number): number {
  const { start, length, keySpeed } = rail;
  let wanted = centre;
  if (input & (BACK | FORTH)) {
    wanted += (input & FORTH ? keySpeed : 0) - (input & BACK ? keySpeed : 0);
  } else {
    const fraction = readAxis(input);
    if (fraction !== undefined) wanted = start + fraction * length;
  }
  return Math.max(start + size / 2, Math.min(start + length - size / 2, wanted));
}
