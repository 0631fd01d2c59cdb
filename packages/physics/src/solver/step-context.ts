import type { BallPairFinder } from '../broad-phase/ball-pair-finder.ts';
import { IndexedBroadPhase } from '../broad-phase/indexed-broad-phase.ts';
import { Sweep } from '../broad-phase/sweep.ts';
import { CollisionContext } from '../narrow-phase/collision-context.ts';
import { LineTests } from '../narrow-phase/line-tests.ts';
import type { Body } from '../world/body.ts';
import { useCache, type WorldCache } from '../world/cache.ts';
import type { ContactListener } from '../world/contact.ts';
import type { World } from '../world/world.ts';
import { CollisionEvent, EventQueue } from './event-queue.ts';
import type { HeapContext } from './heap/heap-context.ts';
import type { Impact } from './impact.ts';
import { SweepBuffer } from './sweep-buffer.ts';

/** The stages of a step that only a world with `ballsCollide` has. */
export interface BallCollisions {
  moveHeaps(context: StepContext): void;
  /** Queues the collisions between the first sweeps of all balls. */
  findPairs(context: StepContext): void;
  handlePair(context: StepContext, ball: number, other: number): void;
  finishHeaps(context: StepContext): void;
  separateBalls(context: StepContext): void;
}

/**
 * All the working memory of one world, which a step passes down to its stages. Each world has its
 * own, so a contact callback may step another world.
 *
 * An engine allocates memory for a fraction that is passed to a function, but it writes a field in
 * place. So the stages pass records, such as a sweep or an event, and use them again and again.
 * Parts that not every world needs are made at their first use, to keep a copy of a world cheap.
 */
export class StepContext extends CollisionContext implements WorldCache {
  readonly sweeps = new SweepBuffer();
  readonly events = new EventQueue();
  /** The event that is being handled. */
  readonly event = new CollisionEvent();
  /** The event that is being predicted. */
  readonly newEvent = new CollisionEvent();
  /** The sweep that is being planned. */
  readonly sweep = new Sweep(false);
  impact: Impact | undefined;
  /** Only `stepWorld` sets it, so that other programs do not carry its code. */
  ballCollisions: BallCollisions | undefined;
  pairFinder: BallPairFinder | undefined;
  /** Whether each new sweep is tested against the other balls. */
  findsPairs = false;
  heaps: HeapContext | undefined;
  /** Whether two balls may be inside each other, and will not part by themselves. */
  hasOverlap = false;
  /** Whether a solid may have pressed a ball into another in this step. */
  hasPressedBalls = false;

  /** Whether events are being handled, so that a callback may be running. */
  isLocked = false;
  listener: ContactListener | undefined;
  /** The bodies that callbacks have removed in this step. */
  removed: Set<Body> | undefined;
  /** Whether a callback has added or changed a solid, so that every ball needs a new sweep. */
  dirty = false;

  // Queries have their own records, because a callback may run one in the middle of an impact.
  querySweep: Sweep | undefined;
  queryImpact: Impact | undefined;
  boxMover: object | undefined;

  sync(): void {
    this.broadPhase.sync();
  }

  onAdded(body: Body): void {
    this.broadPhase.add(body);
    if (this.isLocked && body.kind !== 'ball') this.dirty = true;
  }

  onRemoved(body: Body): void {
    this.broadPhase.remove(body);
    if (!this.isLocked) return;
    (this.removed ??= new Set()).add(body);
    if (body.kind === 'ball') this.sweeps.remove(body);
  }

  /** The callback for one contact may have removed the body of the next. */
  wasRemoved(body: Body, cell: number): boolean {
    return (body.kind === 'grid' && !body.cells[cell]) || this.removed?.has(body) === true;
  }
}

/** A context that can run any world. */
export type FullContext = StepContext & { broadPhase: IndexedBroadPhase };

/** Returns the context of a world, brought up to date with the world's lists. */
export function contextOf(world: World): FullContext {
  const context = useCache(world, StepContext);
  if (!context.LineTests) {
    // It is new, or only `simplePhysics` has used it.
    context.LineTests = LineTests;
    context.broadPhase = new IndexedBroadPhase(world);
  }
  context.broadPhase.sync();
  return context as FullContext;
}
