import type { Ball, Box, Grid, Segment } from './body.ts';
import { wholeNumber, finite, flag, MAX_MAGNITUDE, positive } from './validate.ts';

/** The settings of a world. You may change any of them between steps. */
export interface WorldOptions {
  /** Added to each ball's vx in every step. Default 0. */
  gravityX?: number;
  /** Added to each ball's vy in every step. Default 0. */
  gravityY?: number;
  /** No ball flies faster, unless a box pushes it. Default 10¹². */
  maxSpeed?: number;
  /** Whether balls bounce off each other. Default `false`. */
  ballsCollide?: boolean;
  /** The most bounces of one ball in one step. Then it waits for the next step. Default 64. */
  bounceBudget?: number;
}

/** Bodies and settings, as plain JSON. `Data` is the type of each body's `data`. */
export interface World<Data = unknown> extends Required<WorldOptions> {
  balls: Ball<Data>[];
  boxes: Box<Data>[];
  segments: Segment<Data>[];
  grids: Grid<Data>[];
  /** The id of the next body. Only the engine writes it. */
  nextId: number;
  /** How near the heaps of balls are to sleep, or `null` with no heap. Only the engine writes it. */
  heap?: { calmSteps: number; checksum: number } | null;
  /**
   * Keeps three faults of the first release, for games whose replays depend on them. `axis` can slow
   * a ball in a wedge. A seam can keep a ball from being pushed out of a corner. A moving box can
   * crush a ball that flies along it.
   */
  legacyContacts?: boolean;
}

const MAX_BOUNCES = 1_000_000;

/**
 * Creates an empty world. By default it has no gravity, and balls bounce without loss.
 *
 * @throws RangeError if an option is not valid. The message names the option.
 */
export function createWorld<Data = unknown>(options: WorldOptions = {}): World<Data> {
  const world: World<Data> = {
    balls: [],
    boxes: [],
    segments: [],
    grids: [],
    nextId: 1,
    heap: null,
    gravityX: finite('world.gravityX', options.gravityX ?? 0),
    gravityY: finite('world.gravityY', options.gravityY ?? 0),
    maxSpeed: positive('world.maxSpeed', options.maxSpeed ?? 1e12),
    bounceBudget: wholeNumber('world.bounceBudget', options.bounceBudget ?? 64, MAX_BOUNCES),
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

/** Throws an error that names the option if one was set to a bad number. */
export function checkOptions(world: World): void {
  const { gravityX, gravityY, maxSpeed, bounceBudget } = world;
  const isBounded = Math.abs(gravityX) + Math.abs(gravityY) + maxSpeed <= MAX_MAGNITUDE;
  const isValid = isBounded && maxSpeed > 0 && bounceBudget >= 1 && bounceBudget <= MAX_BOUNCES;
  if (!isValid) createWorld(world);
}
