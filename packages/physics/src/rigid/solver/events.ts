import type { Collider } from '../dynamics/body-sim.ts';
import type { WorldSim } from '../dynamics/world-sim.ts';
import type { RigidBody } from '../world/body.ts';
import * as Contact from '../world/contact-list.ts';
import type { Shape } from '../world/shape.ts';
import type { StepContext } from './context.ts';
import type { Impact } from './continuous.ts';
import * as At from './layout.ts';

/** News about two shapes. Body `a` was added before `b`. A chain counts as one shape. */
export interface ContactEvent<Data = unknown> {
  /**
   * - `begin`: they have started to touch, or to overlap if one is a sensor.
   * - `hit`: they struck each other, also if they already touched. It follows the `begin` of its step.
   *   Shapes that close by less than three ticks of gravity do not hit, and do not bounce.
   * - `end`: they no longer touch.
   */
  type: 'begin' | 'hit' | 'end';
  a: RigidBody<Data>;
  b: RigidBody<Data>;
  shapeA: Shape;
  shapeB: Shape;
  /** Where they touch. For a sensor or an `end`, the position of `b`. */
  x: number;
  y: number;
  /** The unit normal, from `a` to `b`. It and the numbers below are 0 for a sensor or an `end`. */
  nx: number;
  ny: number;
  /** How fast they closed along the normal. */
  speed: number;
  /** The momentum that passed between them along the normal in this step. */
  impulse: number;
}

/** Compares the contacts of this step with the `old` ones, pair by pair. */
export function listEvents(
  sim: WorldSim,
  context: StepContext,
  old: readonly number[],
  passes: readonly Impact[],
): ContactEvent[] {
  const { records, recordsLength, links, constraintCount } = context;
  const events: ContactEvent[] = [];
  let before = 0;
  let now = 0;
  let constraint = 0;
  while (before < old.length || now < recordsLength) {
    const isUnchanged = now < recordsLength && records[now] === Contact.UNCHANGED;
    if (isUnchanged && before === now) {
      before = now += Contact.CONTACT_SIZE;
      continue;
    }
    const isOldFirst =
      isUnchanged ||
      now >= recordsLength ||
      (before < old.length &&
        (old[before]! - records[now]! || old[before + 1]! - records[now + 1]!) < 0);
    const keyA = isOldFirst ? old[before + Contact.KEY_A]! : records[now + Contact.KEY_A]!;
    const keyB = isOldFirst ? old[before + Contact.KEY_B]! : records[now + Contact.KEY_B]!;
    let touched = 0;
    let touches = 0;
    for (; before < old.length && old[before] === keyA && old[before + 1] === keyB;) {
      touched |= old[before + Contact.FLAGS]! & Contact.TOUCHING;
      before += Contact.CONTACT_SIZE;
    }
    for (; now < recordsLength && records[now] === keyA && records[now + 1] === keyB;) {
      touches |= records[now + Contact.FLAGS]! & Contact.TOUCHING;
      now += Contact.CONTACT_SIZE;
    }
    let fastest = -1;
    let speed = -Infinity;
    let impulse = 0;
    for (; constraint < constraintCount; constraint++) {
      const link = At.LINK_SIZE * constraint;
      if (links[link + At.RECORD]! >= now) break;
      for (let point = 0; point < links[link + At.POINT_COUNT]!; point++) {
        const at = At.CONSTRAINT_SIZE * constraint + (point === 0 ? At.FIRST : At.SECOND);
        const total = context.constraints[at + At.TOTAL_IMPULSE]!;
        const approach = context.details[At.DETAIL_SIZE * constraint + At.APPROACH + point]!;
        const counted = total > 0 && approach > 0 ? approach : 0;
        impulse += total;
        if (counted <= speed) continue;
        speed = counted;
        fastest = constraint;
      }
    }
    const isHit = speed > context.hitSpeed;
    if (touches === touched && !isHit) continue;
    const [a, b] = [findCollider(sim, keyA), findCollider(sim, keyB)];
    if (!a || !b) continue;
    const event = createEvent(touches ? 'begin' : 'end', a, b);
    if (touches && fastest >= 0) {
      event.x = context.details[At.DETAIL_SIZE * fastest + At.POINT_X]!;
      event.y = context.details[At.DETAIL_SIZE * fastest + At.POINT_Y]!;
      event.nx = context.constraints[At.CONSTRAINT_SIZE * fastest + At.NX]! + 0;
      event.ny = context.constraints[At.CONSTRAINT_SIZE * fastest + At.NY]! + 0;
      event.speed = speed;
      event.impulse = impulse;
    }
    if (touches !== touched) events.push(event);
    if (isHit) events.push({ ...event, type: 'hit' });
  }
  for (const { mover, obstacle } of passes) {
    const [a, b] = mover.key < obstacle.key ? [mover, obstacle] : [obstacle, mover];
    events.push(createEvent('begin', a, b), createEvent('end', a, b));
  }
  return events;
}

function findCollider(sim: WorldSim, key: number): Collider | undefined {
  return sim.findBody(Contact.bodyIdOf(key))?.shapes[key % Contact.KEYS_PER_BODY];
}

function createEvent(type: ContactEvent['type'], one: Collider, two: Collider): ContactEvent {
  const [a, b] = [one.body.json, two.body.json];
  const [shapeA, shapeB] = [a.shapes[one.index]!, b.shapes[two.index]!];
  return { type, a, b, shapeA, shapeB, x: b.x, y: b.y, nx: 0, ny: 0, speed: 0, impulse: 0 };
}
