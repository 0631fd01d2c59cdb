import { finite, MAX_MAGNITUDE, throwInvalid } from '../world/validate.ts';
import { Transform, type Point } from './collision/transform.ts';
import { massOf } from './forces.ts';
import type { RigidBody } from './world/body.ts';
import { checkKeys, fill, type Rules } from './world/fields.ts';
import { checkJoint, checkJointSpec, LIMIT, MOTOR, SPRING } from './world/joint.ts';
import type { BodyJoint, BodyJointSpec, Joint, MouseJoint, MouseJointSpec } from './world/joint.ts';
import { findBody, type RigidWorld } from './world/world.ts';

/** How a joint stands. */
export interface JointMeasure {
  /** Its anchors in the world. */
  anchorA: Point;
  anchorB: Point;
  /** How far `b` has turned against `a` since the joint was added. */
  angle: number;
  /** The length of a distance joint, or how far a prismatic or wheel joint is along its axis. */
  travel: number;
  /** The force that it bore in the last step. To make it breakable, remove it when this is high. */
  force: number;
}

const ORIGIN = { x: 0, y: 0, angle: 0 };

/**
 * Adds a mouse joint, which drags a body.
 *
 * @throws RangeError if a field is not valid. The message names it, and the world is unchanged.
 */
export function addJoint(world: RigidWorld, spec: MouseJointSpec): MouseJoint;
/**
 * Joins two bodies as they stand now.
 *
 * @throws RangeError if a field is not valid. The message names it, and the world is unchanged.
 */
export function addJoint(world: RigidWorld, spec: BodyJointSpec): BodyJoint;
export function addJoint(world: RigidWorld, spec: BodyJointSpec | MouseJointSpec): Joint {
  checkJointSpec(spec);
  const b = bodyAt(world, 'b', spec.b);
  const joint =
    spec.kind === 'mouse'
      ? createMouseJoint(world.nextId, b, spec)
      : createBodyJoint(world.nextId, 'a' in spec ? bodyAt(world, 'a', spec.a) : null, b, spec);
  checkJoint('joint', joint);
  world.nextId++;
  world.joints.push(joint);
  return joint;
}

function bodyAt(world: RigidWorld, end: string, id: unknown): RigidBody {
  const body = typeof id === 'number' ? findBody(world, id) : undefined;
  return body ?? throwInvalid(`joint.${end}`, 'the id of a body that is in the world', id);
}

function createMouseJoint(id: number, b: RigidBody, spec: MouseJointSpec): MouseJoint {
  const [x, y] = [finite('joint.x', spec.x ?? b.x), finite('joint.y', spec.y ?? b.y)];
  const anchor = Transform.of(b).toLocal(x, y);
  return {
    id,
    kind: 'mouse',
    b: b.id,
    bx: anchor.x + 0,
    by: anchor.y + 0,
    x,
    y,
    spring: createPart('spring', spec.spring ?? {}, { period: 12, damping: 0.7 }, SPRING),
    maxForce: spec.maxForce ?? strengthFor([b], false),
    forceX: 0,
    forceY: 0,
  };
}

function createBodyJoint(
  id: number,
  a: RigidBody | null,
  b: RigidBody,
  spec: BodyJointSpec,
): BodyJoint {
  const { kind, limit, motor, spring = kind === 'wheel' ? {} : null } = spec;
  if (a === b) throwInvalid('joint.a', 'another body than joint.b', b.id);
  const isDistance = kind === 'distance';
  const start = isDistance ? (a ?? b) : b;
  const [x, y] = [finite('joint.x', spec.x ?? start.x), finite('joint.y', spec.y ?? start.y)];
  const x2 = isDistance ? finite('joint.x2', spec.x2 ?? b.x) : x;
  const y2 = isDistance ? finite('joint.y2', spec.y2 ?? b.y) : y;
  const frame = Transform.of(a ?? ORIGIN);
  const [anchorA, anchorB] = [frame.toLocal(x, y), Transform.of(b).toLocal(x2, y2)];
  const axis = axisOf(spec);
  const open = { min: -MAX_MAGNITUDE, max: MAX_MAGNITUDE };
  const isTurned = kind === 'revolute' || kind === 'wheel';
  const strength = motor ? strengthFor(a ? [a, b] : [b], isTurned) : 0;
  return {
    id,
    kind,
    a: a?.id ?? 0,
    b: b.id,
    ax: anchorA.x + 0,
    ay: anchorA.y + 0,
    bx: anchorB.x + 0,
    by: anchorB.y + 0,
    axisX: frame.cos * axis.x + frame.sin * axis.y + 0,
    axisY: frame.cos * axis.y - frame.sin * axis.x + 0,
    angle: b.angle - frame.angle,
    length: spec.length ?? Math.sqrt((x2 - x) * (x2 - x) + (y2 - y) * (y2 - y)),
    limit: isGiven(limit) ? createPart('limit', limit, open, LIMIT) : null,
    motor: isGiven(motor)
      ? createPart('motor', motor, { speed: 0, maxForce: strength }, MOTOR)
      : null,
    spring: isGiven(spring)
      ? createPart('spring', spring, { period: 15, damping: 0.7 }, SPRING)
      : null,
    collide: spec.collide ?? false,
    forceX: 0,
    forceY: 0,
    torque: 0,
  };
}

const isGiven = <Part>(part: Part | null | undefined): part is Part =>
  part !== undefined && part !== null;

function axisOf({ kind, axisX, axisY }: BodyJointSpec): Point {
  if (axisX !== undefined || axisY !== undefined) {
    return { x: finite('joint.axisX', axisX ?? 0), y: finite('joint.axisY', axisY ?? 0) };
  }
  return kind === 'wheel' ? { x: 0, y: 1 } : { x: 1, y: 0 };
}

function createPart<Part extends object>(
  name: string,
  spec: object,
  defaults: Part,
  rules: Rules,
): Part {
  checkKeys(`joint.${name}`, spec, Object.keys(rules));
  // With the spread first, V8 would give each part a layout of its own.
  return fill(`joint.${name}`, { force: 0, ...defaults }, spec, rules);
}

/** A force or a torque that moves the heaviest of some bodies by about its own size in a tick. */
function strengthFor(bodies: readonly RigidBody[], isTorque: boolean): number {
  const strengths = bodies.map((body) => {
    if (body.type !== 'dynamic') return 0;
    const { mass, inertia } = massOf(body);
    return isTorque ? inertia : Math.sqrt(mass * inertia);
  });
  return Math.min(Math.max(...strengths), MAX_MAGNITUDE);
}

/** Returns where a joint is, how far it has moved, and the force on it. */
export function measureJoint(world: RigidWorld, joint: Joint): JointMeasure {
  const isMouse = joint.kind === 'mouse';
  const a = Transform.of(isMouse || joint.a === 0 ? ORIGIN : bodyAt(world, 'a', joint.a));
  const b = Transform.of(bodyAt(world, 'b', joint.b));
  const anchorA = isMouse ? { x: joint.x, y: joint.y } : a.toWorld(joint.ax, joint.ay);
  const anchorB = b.toWorld(joint.bx, joint.by);
  const [dx, dy] = [anchorB.x - anchorA.x, anchorB.y - anchorA.y];
  let travel = Math.sqrt(dx * dx + dy * dy);
  let along = joint.forceX;
  if (joint.kind === 'prismatic' || joint.kind === 'wheel') {
    const { axisX, axisY } = joint;
    const projected = (a.cos * dx + a.sin * dy) * axisX + (a.cos * dy - a.sin * dx) * axisY;
    travel = projected / Math.sqrt(axisX * axisX + axisY * axisY);
  }
  if (!isMouse && joint.kind !== 'revolute' && joint.kind !== 'weld') {
    const { kind, limit, spring, motor } = joint;
    const parts = [limit, spring, kind === 'wheel' ? null : motor].filter(isGiven);
    if (parts.length > 0) along = parts.reduce((sum, part) => sum + (part.force ?? 0), 0);
  }
  const angle = b.angle - a.angle - (isMouse ? 0 : joint.angle);
  const force = Math.sqrt(along * along + joint.forceY * joint.forceY);
  return { anchorA, anchorB, angle, travel, force };
}
