import { finite, nonNegative, oneOf, positive, throwInvalid } from '../../world/validate.ts';
import { boolean, checkFields, checkKeys, type Rules } from './fields.ts';

/** The range of a joint: an angle for a revolute joint, a length for a distance joint, or a travel. */
export interface Limit {
  min: number;
  max: number;
  /** What it applied in the last step. Only the engine writes it. */
  readonly force?: number;
}

/** Turns a revolute or wheel joint, or moves a prismatic or distance joint. */
export interface Motor {
  /** In radians or units of length a tick. At 0 it is a brake. Otherwise it keeps its bodies awake. */
  speed: number;
  /** The most force or torque that it has. The default easily lifts the heavier of the two bodies. */
  maxForce: number;
  /** What it applied in the last step. Only the engine writes it. */
  readonly force?: number;
}

/** Pulls a joint back to where it was added, or a distance joint to its `length`. */
export interface Spring {
  /** The ticks of one swing with only the two bodies on it. Less is stiffer. Default 15. */
  period: number;
  /** At 0 it swings on, and at 1 it just does not overshoot. Default 0.7. */
  damping: number;
  /** What it applied in the last step. Only the engine writes it. */
  readonly force?: number;
}

/** What every joint has. Between steps you may set any field that is not read-only. */
export interface JointBase {
  /** Unique in its world, and the same in every copy of that world. */
  readonly id: number;
  /** The id of the second body. */
  readonly b: number;
  /** The anchor on `b`, in that body's own coordinates. */
  bx: number;
  by: number;
  /** What held the joint together in the last step. {@link measureJoint} sums it up. */
  readonly forceX: number;
  readonly forceY: number;
}

/**
 * A joint between two bodies.
 *
 * - `revolute`: a hinge.
 * - `prismatic`: `b` slides along an axis of `a`, and does not turn.
 * - `distance`: a rod between two anchors. With a `limit` it is a rope, and with a `spring` a spring.
 * - `weld`: the two move as one. With a `spring`, it bends.
 * - `wheel`: `b` turns, and rides on a spring along an axis of `a`.
 */
export interface BodyJoint extends JointBase {
  readonly kind: 'revolute' | 'prismatic' | 'distance' | 'weld' | 'wheel';
  /** The id of the first body, or 0 for the world itself. */
  readonly a: number;
  /** The anchor on `a`, in that body's own coordinates. */
  ax: number;
  ay: number;
  /** The direction of a prismatic or wheel joint, in the coordinates of `a`. */
  axisX: number;
  axisY: number;
  /** The angle of `b` less that of `a` at which the joint's angle is 0. */
  angle: number;
  /** The length of a distance joint. */
  length: number;
  limit: Limit | null;
  motor: Motor | null;
  spring: Spring | null;
  /** Whether the two bodies hit each other. */
  collide: boolean;
  /** What kept the bodies from turning in the last step. */
  readonly torque: number;
}

/** Pulls a point of `b` toward (`x`, `y`) in the world. Set those to drag the body. */
export interface MouseJoint extends JointBase {
  readonly kind: 'mouse';
  x: number;
  y: number;
  spring: Spring;
  /** The most force that it has along x, and along y. */
  maxForce: number;
}

/** Any joint. */
export type Joint = BodyJoint | MouseJoint;

/** The fields of a new joint between two bodies. Places and directions are in the world. */
export interface BodyJointSpec {
  kind: BodyJoint['kind'];
  /** The id of the first body. Without it, `b` is joined to the world. */
  a?: number;
  /** The id of the second body. */
  b: number;
  /** The anchor. Default: the position of `b`, and for a distance joint that of `a`. */
  x?: number;
  y?: number;
  /** The end of a distance joint on `b`. Default: the position of `b`. */
  x2?: number;
  y2?: number;
  /** The length of a distance joint. Default: the distance between its ends. */
  length?: number;
  /** The direction of travel. Default: right for a prismatic joint, and down for a wheel. */
  axisX?: number;
  axisY?: number;
  /** Not for a weld. A side that is left out is open. */
  limit?: Partial<Pick<Limit, 'min' | 'max'>> | null;
  /** Not for a weld. Its speed is 0 by default. */
  motor?: Partial<Pick<Motor, 'speed' | 'maxForce'>> | null;
  /** A wheel has one by default. */
  spring?: Partial<Pick<Spring, 'period' | 'damping'>> | null;
  /** Whether the two bodies hit each other. Default `false`. */
  collide?: boolean;
}

/** The fields of a new mouse joint. */
export interface MouseJointSpec {
  kind: 'mouse';
  /** The id of the body. */
  b: number;
  /** Where the body is grabbed, in the world. Default: its position. */
  x?: number;
  y?: number;
  spring?: Partial<Pick<Spring, 'period' | 'damping'>>;
  /** The default easily lifts the body. */
  maxForce?: number;
}

const PARTS = ['limit', 'motor', 'spring', 'collide'];

const SPEC_FIELDS: Record<Joint['kind'], string[]> = {
  revolute: ['a', ...PARTS],
  prismatic: ['a', 'axisX', 'axisY', ...PARTS],
  distance: ['a', 'x2', 'y2', 'length', ...PARTS],
  weld: ['a', 'spring', 'collide'],
  wheel: ['a', 'axisX', 'axisY', ...PARTS],
  mouse: ['spring', 'maxForce'],
};

export const LIMIT: Rules = { min: finite, max: finite };
export const MOTOR: Rules = { speed: finite, maxForce: nonNegative };
export const SPRING: Rules = { period: positive, damping: nonNegative };

const part = (rules: Rules) => (name: string, value: { force?: number } | null) => {
  if (value === null) return;
  checkKeys(name, value, [...Object.keys(rules), 'force']);
  checkFields(name, value, rules);
  finite(`${name}.force`, value.force ?? 0);
};

const COMMON: Rules = { bx: finite, by: finite, forceX: finite, forceY: finite };
const MOUSE_JOINT: Rules = { x: finite, y: finite, maxForce: nonNegative, spring: part(SPRING) };
const BODY_JOINT: Rules = {
  ax: finite,
  ay: finite,
  axisX: finite,
  axisY: finite,
  angle: finite,
  length: nonNegative,
  limit: part(LIMIT),
  motor: part(MOTOR),
  spring: part(SPRING),
  collide: boolean,
  torque: finite,
};

export function checkJointSpec(spec: BodyJointSpec | MouseJointSpec): void {
  checkKind('joint', spec);
  checkKeys(`A ${spec.kind} joint`, spec, ['kind', 'b', 'x', 'y', ...SPEC_FIELDS[spec.kind]]);
}

/** Throws an error that names the field if a joint has a bad value. */
export function checkJoint(name: string, joint: Joint): void {
  checkKind(name, joint);
  // V8 would make new layouts for each merge of these, and that garbage scatters a world in memory.
  checkFields(name, joint, COMMON);
  checkFields(name, joint, joint.kind === 'mouse' ? MOUSE_JOINT : BODY_JOINT);
  if (joint.kind === 'mouse') {
    if (!joint.spring) throwInvalid(`${name}.spring`, 'an object', joint.spring);
    return;
  }
  const { limit, axisX, axisY } = joint;
  if (limit && limit.min > limit.max) {
    throwInvalid(`${name}.limit.min`, `at most its max, ${limit.max}`, limit.min);
  }
  if (axisX * axisX + axisY * axisY === 0) {
    throw new RangeError(`${name}.axisX and axisY are both 0, which is no direction.`);
  }
}

function checkKind(name: string, joint: Pick<Joint, 'kind'> | undefined): void {
  oneOf(`${name}.kind`, joint?.kind, Object.keys(SPEC_FIELDS));
}
