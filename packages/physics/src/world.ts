import type { Ball, Box, Grid, Segment } from './body.ts';
import { count, finite, flag, positive } from './check.ts';

/** The laws of a world. All may be changed between steps. */
export interface WorldOptions {
  /** Added to each ball's vx in every step. Default 0. */
  gravityX?: number;
  /** Added to each ball's vy in every step. Default 0. */
  gravityY?: number;
  /** No ball flies faster, unless a box pushes it. Default 10¹². */
  maxSpeed?: number;
  /** Whether balls bounce off each other. Default `false`. */
  ballsCollide?: boolean;
  /** The bounces of one ball in one step, after which its travel is dropped. Default 64. */
  bounceBudget?: number;
}

/** Bodies and their laws, as plain JSON. `Data` is the type of each body's `data`. */
export interface World<Data = unknown> extends Required<WorldOptions> {
  balls: Ball<Data>[];
  boxes: Box<Data>[];
  segments: Segment<Data>[];
  grids: Grid<Data>[];
  /** The engine's own: the id of the next body. */
  nextId: number;
}

const MOST_BOUNCES = 1_000_000;

/**
 * An empty world. By default it has no gravity, and balls bounce without loss.
 *
 * @throws RangeError for a bad option, by its name.
 */
export function createWorld<Data = unknown>(options: WorldOptions = {}): World<Data> {
  const { gravityX = 0, gravityY = 0, maxSpeed = 1e12, bounceBudget = 64 } = options;
  const world = {
    balls: [],
    boxes: [],
    segments: [],
    grids: [],
    nextId: 1,
    gravityX,
    gravityY,
    maxSpeed,
    bounceBudget,
    ballsCollide: flag('world.ballsCollide', options.ballsCollide),
  };
  checkLaws(world);
  return world;
}

export function checkLaws(world: World): void {
  finite('world.gravityX', world.gravityX);
  finite('world.gravityY', world.gravityY);
  positive('world.maxSpeed', world.maxSpeed);
  count('world.bounceBudget', world.bounceBudget, MOST_BOUNCES);
}
