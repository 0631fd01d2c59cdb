import type { Move } from '../queries/cast.ts';
import type { Body } from '../world/body.ts';

/** What a character wants to do in one tick. Up is −y. */
export interface CharacterMove extends Move {
  /** The steepest floor, as its rise over its run. Anything steeper is a wall. Default 1, or 45°. */
  maxSlope?: number;
  /** The highest step that it walks up or down. Default 0. */
  stepHeight?: number;
  /** Whether it drops through one-way floors. Default `false`. */
  drop?: boolean;
}

/** A surface that a character touches. */
export interface Touch<Data = unknown> {
  body: Body<Data>;
  /** The index into `body.cells` for a grid, and −1 for any other body. */
  cell: number;
  /** The unit normal, which points at the character. */
  nx: number;
  ny: number;
}

/** What a character met in one tick. */
export interface CharacterResult<Data = unknown> {
  /** Whether it ends the tick standing. Set its vertical speed to 0 then, or let it jump. */
  onFloor: boolean;
  /** Whether a wall stopped it. */
  onWall: boolean;
  /** Whether it hit a ceiling. */
  onCeiling: boolean;
  /** Whether solids left it no room. It then overlaps one, and has not made its own move. */
  crushed: boolean;
  floor: Touch<Data> | null;
  wall: Touch<Data> | null;
  ceiling: Touch<Data> | null;
}
