import type { TetrisSettings } from './options.ts';

/** The buttons of an input. Join those that are held with `|`. */
export const Key = {
  left: 1,
  right: 2,
  /** Turns clockwise. */
  cw: 4,
  softDrop: 8,
  hardDrop: 16,
  /** Turns counter-clockwise, under the option `turnBack`. */
  ccw: 32,
  /** Turns by half, under the option `halfTurn`. */
  halfTurn: 64,
  /** Swaps the piece for the held one, under the option `hold`. */
  hold: 128,
} as const;

/** One player's settings, and how long they have held what. */
export interface Handling extends TetrisSettings {
  /** The buttons of the last tick. */
  held: number;
  /** The ticks since left was pressed, and since right was. */
  leftFor: number;
  rightFor: number;
  /** The way to the next row of a held soft drop, in 65536ths. */
  sunk: number;
}

/** More columns than any board has. */
const TO_THE_WALL = 32;

export function createHandling({ das, arr, softDropFactor }: TetrisSettings): Handling {
  return { das, arr, softDropFactor, held: 0, leftFor: 0, rightFor: 0, sunk: 0 };
}

/** Takes in a tick's input, and gives the buttons that went down in it. */
export function readKeys(handling: Handling, input: number): number {
  const held = input & 255;
  const kept = held & handling.held;
  handling.held = held;
  handling.leftFor = kept & Key.left ? handling.leftFor + 1 : 0;
  handling.rightFor = kept & Key.right ? handling.rightFor + 1 : 0;
  return held ^ kept;
}

/** The columns to shift in this tick, negative to the left. Of two held keys the later one wins. */
export function shiftDue({ held, leftFor, rightFor, das, arr }: Handling): number {
  const left = (held & Key.left) !== 0 && ((held & Key.right) === 0 || leftFor <= rightFor);
  const direction = left ? -1 : 1;
  const ticks = left ? leftFor : rightFor;
  if (ticks === 0) return direction;
  if (ticks < das) return 0;
  if (arr === 0) return direction * TO_THE_WALL;
  return (ticks - das) % arr === 0 ? direction : 0;
}

/** The clockwise quarter turns that these presses ask for. */
export function quartersOf(pressed: number): number {
  if (pressed & Key.cw) return 1;
  if (pressed & Key.ccw) return 3;
  return pressed & Key.halfTurn ? 2 : 0;
}
