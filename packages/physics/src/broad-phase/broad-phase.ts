import type { Ball, Body, Primitive } from '../world/body.ts';
import type { World } from '../world/world.ts';
import type { SweptAabb } from './aabb.ts';
import { Candidates, CellIterator } from './candidates.ts';
import type { Sweep } from './sweep.ts';

/** Proves without a search that a ball hits nothing in this step. `index` is its place in `world.balls`. */
export interface FreeSpace {
  isFree(ball: Ball, index: number): boolean;
  /** The quicker test for a world with only fixed solids, and a ball that passes through none. */
  isClearOfFixed(ball: Ball, index: number): boolean;
}

/**
 * Finds the solids that may be near a sweep. It only narrows down what the narrow phase tests, so
 * no result depends on it. A grid needs no index, because its cells are found by division.
 */
export abstract class BroadPhase {
  /** The boxes and segments that may change between steps. */
  abstract readonly movable: { readonly bodies: readonly Primitive[] };
  abstract readonly freeSpace: FreeSpace;
  /** A length of sweep that is cheap to search at once. */
  abstract readonly searchLength: number;
  readonly cells = new CellIterator();
  readonly candidates = new Candidates(this.cells);
  declare protected readonly world: World;

  constructor(world: World) {
    this.world = world;
  }

  /** Finds every solid, or solid cell, that may be in an area around a sweep. */
  search(sweep: Sweep, area: SweptAabb): Candidates {
    const candidates = this.searchPrimitives(sweep, area);
    candidates.rewind(this.world.grids, area);
    return candidates;
  }

  /** Finds only the boxes and segments. */
  abstract searchPrimitives(sweep: Sweep, area: SweptAabb): Candidates;
  /** Catches up if one of the world's lists was replaced, or changed its length. */
  abstract sync(): void;
  /** Catches up if a movable body was replaced by another object. */
  abstract syncMovable(): void;
  abstract add(body: Body): void;
  abstract remove(body: Body): void;

  // A step tells a broad phase that keeps indexes when to build them and when to drop them.

  /** Each of `count` balls gets a sweep now: its first of the step, or a new one after a change. */
  beginSweeps?(count: number, isFirst: boolean): void;
  endSweeps?(): void;
  /** The callback may have moved or resized any movable body, also one that was not hit. */
  afterCallback?(): void;
  /** The step or the user may have moved the movable bodies. */
  onMoved?(): void;
}
