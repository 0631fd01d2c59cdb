import { finite, oneOf, share, throwInvalid } from '../../world/validate.ts';
import { boolean, checkFields, checkKeys, fill, type Rules } from './fields.ts';
import { checkShape, createShape, type Shape, type ShapeSpec } from './shape.ts';

/**
 * - `dynamic`: forces and contacts move it.
 * - `kinematic`: it moves by its velocity and spin, and nothing stops it.
 * - `static`: it has no velocity.
 */
export type BodyType = 'dynamic' | 'kinematic' | 'static';

/** A rigid body. Between steps you may set any field that is not read-only, which also wakes it. */
export interface RigidBody<Data = unknown> {
  /** Unique in its world, and the same in every copy of that world. */
  readonly id: number;
  /** Default `dynamic`. */
  type: BodyType;
  /** The point from which its shapes are placed. Default 0. */
  x: number;
  y: number;
  /** In radians, clockwise. It counts whole turns too. Default 0. */
  angle: number;
  /** The velocity of its centre of mass, per tick. Default 0. */
  vx: number;
  vy: number;
  /** In radians a tick. A dynamic body is held to half a turn a tick. Default 0. */
  spin: number;
  /** Acts on its centre of mass in the next step, which sets it back to 0. */
  forceX: number;
  forceY: number;
  torque: number;
  /** Multiplies the world's gravity. Default 1. */
  gravityScale: number;
  /** Linear damping: the share of its speed that it loses in each tick, from 0 to 1. Default 0. */
  drag: number;
  /** Angular damping: the same for its spin. Default 0. */
  spinDrag: number;
  /** Nothing turns it, as for the hero of a platformer. Default `false`. */
  fixedRotation: boolean;
  /**
   * No body passes through a static or kinematic one, at any speed. A bullet does not pass through
   * dynamic ones either, which takes more time. Default `false`.
   */
  bullet: boolean;
  /** Default `true`. */
  canSleep: boolean;
  /** It has come to rest, with all that it touches, and costs almost no time. */
  readonly asleep: boolean;
  /** How many ticks it has been nearly at rest. While it sleeps, a checksum that shows an edit. */
  readonly rest: number;
  /** From 1 to 65,536 shapes. To add one, copy another or take it from {@link createShapes}. */
  shapes: Shape[];
  /** Your own JSON. It is copied when the body is added. Default `null`. */
  data: Data | null;
}

/** The fields of a new body. Only `shapes` is required. */
export interface BodySpec<Data = unknown> extends Partial<
  Omit<RigidBody<Data>, 'id' | 'asleep' | 'rest' | 'shapes'>
> {
  shapes: readonly ShapeSpec[];
}

const MAX_SHAPES = 65_536;

const TYPES: readonly BodyType[] = ['dynamic', 'kinematic', 'static'];

const RULES: Rules = {
  type: (name, value: BodyType) => oneOf(name, value, TYPES),
  x: finite,
  y: finite,
  angle: finite,
  vx: finite,
  vy: finite,
  spin: finite,
  forceX: finite,
  forceY: finite,
  torque: finite,
  gravityScale: finite,
  drag: share,
  spinDrag: share,
  fixedRotation: boolean,
  bullet: boolean,
  canSleep: boolean,
};

export function createBody<Data>(id: number, spec: BodySpec<Data>): RigidBody<Data> {
  // Another body is a valid spec. What only the engine writes is not copied.
  const isBody = typeof (spec as Partial<RigidBody> | undefined)?.rest === 'number';
  const ignored = isBody ? ['id', 'asleep', 'rest'] : [];
  checkKeys('body', spec, ['shapes', ...Object.keys(RULES), 'data', ...ignored]);
  const body: RigidBody<Data> = {
    id,
    type: 'dynamic',
    x: 0,
    y: 0,
    angle: 0,
    vx: 0,
    vy: 0,
    spin: 0,
    forceX: 0,
    forceY: 0,
    torque: 0,
    gravityScale: 1,
    drag: 0,
    spinDrag: 0,
    fixedRotation: false,
    bullet: false,
    canSleep: true,
    asleep: false,
    rest: 0,
    shapes: createShapes(spec.shapes),
    data: copyData(spec.data ?? null),
  };
  checkType('body', fill('body', body, spec, RULES));
  return body;
}

/**
 * Returns checked shapes with all their defaults, to put in the `shapes` of a body that exists.
 *
 * @throws RangeError if a shape is not valid. The message names it.
 */
export function createShapes(specs: readonly ShapeSpec[]): Shape[] {
  checkShapeCount('body', specs);
  return Array.from(specs, (spec, at) => createShape(`body.shapes[${at}]`, spec) as Shape);
}

/** Throws an error that names the field if a body was given a bad value. */
export function checkBody(body: RigidBody): void {
  const name = `Body ${body.id}: body`;
  checkFields(name, body, RULES);
  checkShapeCount(name, body.shapes);
  for (const [at, shape] of body.shapes.entries()) checkShape(`${name}.shapes[${at}]`, shape);
  checkType(name, body);
}

function checkShapeCount(name: string, shapes: readonly unknown[]): void {
  if (!Array.isArray(shapes)) throwInvalid(`${name}.shapes`, 'a list of shapes', shapes);
  if (shapes.length >= 1 && shapes.length <= MAX_SHAPES) return;
  throwInvalid(`${name}.shapes.length`, `from 1 to ${MAX_SHAPES}`, shapes.length);
}

function checkType(name: string, body: RigidBody): void {
  if (body.type === 'static') {
    const moving = (['vx', 'vy', 'spin'] as const).find((field) => body[field] !== 0);
    const wanted = '0 in a static body (a kinematic one can move)';
    if (moving) throwInvalid(`${name}.${moving}`, wanted, body[moving]);
  }
  if (body.type !== 'dynamic') return;
  if (body.shapes.some(({ kind }) => kind === 'chain')) {
    throwInvalid(`${name}.type`, 'static or kinematic in a body with a chain', body.type);
  }
  if (body.shapes.every(({ density }) => density < 1e-30)) {
    throw new RangeError(`${name} is dynamic but has no mass. Give a shape a density over 0.`);
  }
}

// Without a copy, many bodies could share one object, and JSON would not keep that.
function copyData<Data>(data: Data): Data {
  if (typeof data === 'number') finite('body.data', data);
  return data && typeof data === 'object' ? (JSON.parse(JSON.stringify(data)) as Data) : data;
}
