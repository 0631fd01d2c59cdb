import { withRoom } from '../collision/broad-phase.ts';
import type { Convex } from '../collision/convex.ts';
import { Manifold } from '../collision/manifold.ts';
import type { BodySim, Collider } from '../dynamics/body-sim.ts';
import { canCollide } from '../dynamics/pairs.ts';
import { SPECULATIVE_MARGIN } from '../dynamics/tolerances.ts';
import type { WorldSim } from '../dynamics/world-sim.ts';
import * as Contact from '../world/contact-list.ts';
import { addConstraint } from './contact-constraint.ts';
import type { StepContext } from './context.ts';

const manifold = /* @__PURE__ */ new Manifold();

/**
 * Finds the contacts of a step. Pairs and the contacts of the last step have one order, so a single
 * walk along both gives each contact its old impulses.
 */
export class NarrowPhase {
  readonly #context: StepContext;
  #old: readonly number[] = [];
  /** The old contacts of the pair at hand. A pair with a chain can have several. */
  #oldStart = 0;
  #oldEnd = 0;
  #hasWoken = false;

  constructor(context: StepContext) {
    this.#context = context;
  }

  /** @returns Whether a body woke. Its island must then wake, and the search start again. */
  findContacts(sim: WorldSim, old: readonly number[], hasSleepers: boolean): boolean {
    const context = this.#context;
    const { colliders } = sim;
    const { pairs, pairCount } = sim.broadPhase;
    const margin = (manifold.margin = SPECULATIVE_MARGIN * sim.unit);
    manifold.slop = context.slop;
    manifold.axis.tolerance = context.slop / 10;
    context.constraintCount = context.recordsLength = context.loadRatio = 0;
    this.#old = old;
    this.#hasWoken = false;
    let cursor = 0;
    for (let pair = 0; pair < 2 * pairCount; pair += 2) {
      const a = colliders[pairs[pair]!]!;
      const b = colliders[pairs[pair + 1]!]!;
      // Shapes that sleep have hardly moved since their contact was found, so their pair is listed.
      const isAwake = a.body.isAwake || b.body.isAwake;
      if (isAwake && (areApart(a.convex, b.convex, margin) || !canCollide(sim, a, b))) continue;
      const keyA = a.key;
      const keyB = b.key;
      for (; cursor < old.length; cursor += Contact.CONTACT_SIZE) {
        const oldA = old[cursor + Contact.KEY_A]!;
        if (oldA > keyA || (oldA === keyA && old[cursor + Contact.KEY_B]! >= keyB)) break;
        if (hasSleepers) this.#wakeBodiesOf(sim, cursor);
      }
      const start = cursor;
      while (cursor < old.length && old[cursor + Contact.KEY_B] === keyB && old[cursor] === keyA) {
        cursor += Contact.CONTACT_SIZE;
      }
      if (isAwake) {
        this.#oldStart = start;
        this.#oldEnd = cursor;
        this.#collide(a, b);
      } else if (cursor > start) {
        keepContacts(context, old, start, cursor);
      }
    }
    for (; hasSleepers && cursor < old.length; cursor += Contact.CONTACT_SIZE) {
      this.#wakeBodiesOf(sim, cursor);
    }
    return this.#hasWoken;
  }

  /** A contact is gone, as when a body was removed or moved away. What rested on it must fall. */
  #wakeBodiesOf(sim: WorldSim, at: number): void {
    if (this.#old[at + Contact.FLAGS]! & Contact.SENSOR) return;
    this.#wake(sim.findBody(Contact.bodyIdOf(this.#old[at + Contact.KEY_A]!)));
    this.#wake(sim.findBody(Contact.bodyIdOf(this.#old[at + Contact.KEY_B]!)));
  }

  #wake(body: BodySim | undefined): void {
    if (!body || body.isAwake || !body.isDynamic) return;
    body.wake();
    this.#hasWoken = true;
  }

  #collide(a: Collider, b: Collider): void {
    const old = this.#old;
    const oldEnd = this.#oldEnd;
    const oldStart = this.#oldStart;
    const context = this.#context;
    const start = context.recordsLength;
    let flags = 0;
    for (let at = oldStart; at < oldEnd; at += Contact.CONTACT_SIZE) {
      flags |= old[at + Contact.FLAGS]!;
    }
    // Shapes that have met stay in touch until they are out of the margin.
    const touching = flags & Contact.TOUCHING;
    if (a.chain ?? b.chain) {
      this.#collideChain(a, b, touching);
    } else {
      manifold.collide(a.convex, b.convex);
      if (manifold.count > 0)
        this.#addContact(a, b, 0, touching, oldStart < oldEnd ? oldStart : -1);
    }
    const isSolidNow = context.recordsLength > start && !a.fields.sensor && !b.fields.sensor;
    if (isSolidNow || (oldEnd > oldStart && !(flags & Contact.SENSOR))) {
      this.#wake(a.body);
      this.#wake(b.body);
    }
  }

  #collideChain(a: Collider, b: Collider, touching: number): void {
    const old = this.#old;
    const oldEnd = this.#oldEnd;
    const oldStart = this.#oldStart;
    const context = this.#context;
    const ground = a.chain ? a : b;
    const other = a.chain ? b : a;
    const chain = ground.chain!;
    const { pose } = ground.body;
    const count = chain.query(pose, other.convex, manifold.margin);
    const start = context.recordsLength;
    let cursor = oldStart;
    for (let at = 0; at < count; at++) {
      const segment = chain.found[at]!;
      chain.collide(segment, pose, other.convex, manifold);
      if (manifold.count === 0) continue;
      if (ground === b) {
        manifold.axis.nx = -manifold.axis.nx;
        manifold.axis.ny = -manifold.axis.ny;
      }
      while (cursor < oldEnd && old[cursor + Contact.SEGMENT]! < segment) {
        cursor += Contact.CONTACT_SIZE;
      }
      const isOld = cursor < oldEnd && old[cursor + Contact.SEGMENT] === segment;
      this.#addContact(a, b, segment, touching, isOld ? cursor : -1);
    }
    // A wheel that rolls on to the next segment takes its load along.
    const wasSingle = oldEnd - oldStart === Contact.CONTACT_SIZE;
    if (wasSingle && context.recordsLength - start === Contact.CONTACT_SIZE) {
      this.#copyImpulses(oldStart, start);
    }
  }

  /** Records the manifold as a contact. `from` is the same contact in the last step, or −1. */
  #addContact(a: Collider, b: Collider, segment: number, flags: number, from: number): void {
    const context = this.#context;
    const isSensor = a.fields.sensor || b.fields.sensor;
    const { count, separation1, separation2 } = manifold;
    const separation = count > 1 && separation2 < separation1 ? separation2 : separation1;
    if (isSensor && separation >= 0) return;
    if (separation < context.slop) flags |= Contact.TOUCHING;
    if (count > 1) flags |= Contact.TWO_POINTS;
    const at = context.recordsLength;
    context.recordsLength += Contact.CONTACT_SIZE;
    if (context.recordsLength > context.records.length) growRecords(context);
    const { records } = context;
    records[at + Contact.KEY_A] = a.key;
    records[at + Contact.KEY_B] = b.key;
    records[at + Contact.SEGMENT] = segment;
    records[at + Contact.FLAGS] = isSensor ? flags | Contact.SENSOR : flags;
    if (from >= 0 && !isSensor) {
      this.#copyImpulses(from, at);
    } else {
      records[at + Contact.FIRST_IMPULSE] = 0;
      records[at + Contact.SECOND_IMPULSE] = 0;
      records[at + Contact.FRICTION_IMPULSE] = 0;
    }
    if (!isSensor) addConstraint(context, a, b, manifold, at);
  }

  #copyImpulses(from: number, to: number): void {
    const old = this.#old;
    const { records } = this.#context;
    let first = old[from + Contact.FIRST_IMPULSE]!;
    let second = old[from + Contact.SECOND_IMPULSE]!;
    if (!(records[to + Contact.FLAGS]! & Contact.TWO_POINTS)) {
      first += second;
      second = 0;
    } else if (!(old[from + Contact.FLAGS]! & Contact.TWO_POINTS)) {
      // The point that was there before is the deeper one.
      second = manifold.separation2 < manifold.separation1 ? first : 0;
      first -= second;
    }
    records[to + Contact.FIRST_IMPULSE] = first;
    records[to + Contact.SECOND_IMPULSE] = second;
    records[to + Contact.FRICTION_IMPULSE] = old[from + Contact.FRICTION_IMPULSE]!;
  }
}

/** Carries over the contacts of two shapes that sleep. One that keeps its place is only marked. */
function keepContacts(
  context: StepContext,
  old: readonly number[],
  start: number,
  end: number,
): void {
  const offset = context.recordsLength - start;
  context.recordsLength = end + offset;
  if (context.recordsLength > context.records.length) growRecords(context);
  const { records } = context;
  if (offset !== 0) for (let at = start; at < end; at++) records[at + offset] = old[at]!;
  else for (let at = start; at < end; at += Contact.CONTACT_SIZE) records[at] = Contact.UNCHANGED;
}

function growRecords(context: StepContext): void {
  context.records = withRoom(context.records, context.recordsLength);
}

function areApart(one: Convex, two: Convex, margin: number): boolean {
  return (
    (one.maxX + margin - two.minX) * (two.maxX + margin - one.minX) < 0 ||
    (one.maxY + margin - two.minY) * (two.maxY + margin - one.minY) < 0
  );
}
