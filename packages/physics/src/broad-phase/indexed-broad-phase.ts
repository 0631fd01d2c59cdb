import type { Body, Box, Primitive, Segment } from '../world/body.ts';
import { isLocked, lockGeometry } from '../world/fixed.ts';
import type { World } from '../world/world.ts';
import { AabbIndex, BUILD_COST } from './aabb-index.ts';
import { Aabb, type SweptAabb } from './aabb.ts';
import { BroadPhase } from './broad-phase.ts';
import type { Candidates } from './candidates.ts';
import { FreeSpaceCache } from './free-space-cache.ts';
import type { Sweep } from './sweep.ts';

/** Locking a fixed body takes about as long as checking it this many times. */
const LOCK_COST = 1024;

/** With more movable bodies, to check them all after each contact would take longer than the step. */
const MAX_CHECKED = 64;

/** The broad phase for a world of any size. It keeps the boxes and segments in two indexes. */
export class IndexedBroadPhase extends BroadPhase {
  /** The fixed bodies. Their index is built once it pays, so a short-lived world never has one. */
  declare readonly fixed: AabbIndex;
  /** The bodies that may change between steps. Their index lasts for one step at most. */
  declare readonly movable: AabbIndex;
  declare readonly freeSpace: FreeSpaceCache;
  /** How many more steps call `checkFixed`. It is 0 if the fixed bodies are locked. */
  checksUntilLock = 0;
  /** Up to revision 2: the movable bodies for each mask of a character, until the next step. */
  characterIndexes: { mask: number; index: AabbIndex }[] | undefined;
  /** The longest move of a character since those indexes were built. */
  characterDrift = 0;

  // The world's lists as they were last seen, to notice changes that the user made directly.
  private boxes: Box[] | undefined;
  private segments: Segment[] | undefined;
  private primitiveCount = 0;
  private nextId = 0;
  /** The index of each movable body in `world.boxes` or `world.segments`. */
  private readonly movableIndexes: number[] = [];

  constructor(world: World) {
    super(world);
    const bounds = new Aabb();
    this.fixed = new AabbIndex(bounds);
    this.movable = new AabbIndex(bounds);
    this.freeSpace = new FreeSpaceCache(world, this.fixed, this.movable, bounds);
  }

  get searchLength(): number {
    return Math.min(this.fixed.searchLength, this.movable.searchLength);
  }

  searchPrimitives(sweep: Sweep, area: SweptAabb): Candidates {
    const { candidates, movable } = this;
    candidates.count = 0;
    this.fixed.search(area, candidates);
    if (sweep.isQuery) movable.searchLinearly(area, candidates);
    else if (movable.bodies.length > 0) movable.search(area, candidates);
    return candidates;
  }

  sync(): void {
    const { boxes, segments, nextId } = this.world;
    const isSame = boxes === this.boxes && segments === this.segments && nextId === this.nextId;
    if (isSame && boxes.length + segments.length === this.primitiveCount) return;
    this.rememberLists();
    this.fixed.bodies = (boxes as Primitive[]).concat(segments).filter((body) => body.fixed);
    this.invalidateFixed();
    this.listMovable();
    const hasUnlocked = this.world.revision >= 3 && !this.fixed.bodies.every(isLocked);
    this.checksUntilLock = hasUnlocked ? LOCK_COST : 0;
  }

  /**
   * The fixed bodies of a copy can be written to, and a rollback drops most copies too soon for locks
   * to pay. So at first each step checks the index, and only a copy that lives on is locked.
   */
  checkFixed(): void {
    const { fixed } = this;
    if (fixed.isBuilt && !fixed.isUpToDate()) this.invalidateFixed();
    if (--this.checksUntilLock > 0) return;
    fixed.bodies.forEach(lockGeometry);
  }

  syncMovable(): void {
    const { bodies } = this.movable;
    for (let at = 0; at < bodies.length; at++) {
      const body = bodies[at]!;
      const list = body.kind === 'box' ? this.boxes! : this.segments!;
      if (list[this.movableIndexes[at] ?? 0] !== body) return this.listMovable();
    }
  }

  add(body: Body): void {
    this.rememberLists();
    if (body.kind === 'ball' || body.kind === 'grid') return;
    (body.fixed ? this.fixed : this.movable).bodies.push(body);
    if (body.fixed) this.invalidateFixed();
    else this.movable.isBuilt = false;
  }

  remove(body: Body): void {
    this.rememberLists();
    if (body.kind === 'ball' || body.kind === 'grid') return;
    (body.fixed ? this.fixed : this.movable).remove(body);
  }

  override beginSweeps(count: number, isFirst: boolean): void {
    if (count > BUILD_COST && !(isFirst && this.freeSpace.isUsable)) this.movable.build();
  }

  override endSweeps(): void {
    this.movable.isBuilt = false;
  }

  override afterCallback(): void {
    const { movable } = this;
    const isChecked = this.world.revision >= 3 && movable.bodies.length <= MAX_CHECKED;
    if (movable.isBuilt && isChecked) movable.isBuilt = movable.isUpToDate();
  }

  override onMoved(): void {
    this.characterIndexes = undefined;
  }

  private rememberLists(): void {
    const { boxes, segments, nextId } = this.world;
    this.boxes = boxes;
    this.segments = segments;
    this.primitiveCount = boxes.length + segments.length;
    this.nextId = nextId;
    this.characterIndexes = undefined;
  }

  private invalidateFixed(): void {
    this.fixed.isBuilt = false;
    this.fixed.searchLength = Infinity;
    this.fixed.searchesUntilBuild = BUILD_COST;
    this.freeSpace.clear();
  }

  private listMovable(): void {
    const bodies: Primitive[] = (this.movable.bodies = []);
    this.movable.isBuilt = false;
    this.characterIndexes = undefined;
    for (const list of [this.boxes!, this.segments!]) {
      for (let at = 0; at < list.length; at++) {
        if (!list[at]!.fixed) this.movableIndexes[bodies.push(list[at]!) - 1] = at;
      }
    }
  }
}
