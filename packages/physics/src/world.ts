import type { Ball, Box, Grid, Segment } from './body.ts';
import { count, finite, flag, LARGEST, positive } from './check.ts';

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
  const world: World<Data> = {
    balls: [],
    boxes: [],
    segments: [],
    grids: [],
    nextId: 1,
    gravityX: finite('world.gravityX', options.gravityX ?? 0),
    gravityY: finite('world.gravityY', options.gravityY ?? 0),
    maxSpeed: positive('world.maxSpeed', options.maxSpeed ?? 1e12),
    bounceBudget: count('world.bounceBudget', options.bounceBudget ?? 64, MOST_BOUNCES),
    ballsCollide: flag('world.ballsCollide', options.ballsCollide),
  };
  for (const key in options) {
    if (key in world) continue;
    throw new RangeError(
      `A world has no option "${key}". Use gravityX, gravityY, maxSpeed, ballsCollide or bounceBudget.`,
    );
  }
  return world;
}

/** Refuses a law that was set to a bad number, by its name. */
export function checkLaws(world: World): void {
  const { gravityX, gravityY, maxSpeed, bounceBudget } = world;
  const isBounded = Math.abs(gravityX) + Math.abs(gravityY) + maxSpeed <= LARGEST;
  const isSound = isBounded && maxSpeed > 0 && bounceBudget >= 1 && bounceBudget <= MOST_BOUNCES;
  if (!isSound) createWorld(world);
}
