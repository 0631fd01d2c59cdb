import type { BodySim } from '../dynamics/body-sim.ts';
import { MAX_PUSH_SPEED, SLEEP_SPEED, SLOP } from '../dynamics/tolerances.ts';
import type { WorldSim } from '../dynamics/world-sim.ts';
import type { RigidWorld } from '../world/world.ts';

/** Up to this, a body can bear a heavier one with the usual substeps. */
const STEADY_LOAD_RATIO = 20;
/** The extra substeps, times the size of the world, stay under this: a few milliseconds. */
const MAX_WORK = 30_000;

/**
 * Turns a stiffness and a damping into the two numbers of a soft constraint, which is an implicit
 * spring that is stable at any stiffness. See Erin Catto, "Soft Constraints" (2011).
 */
export class Softness {
  /** The speed at which an error is corrected, for each unit of it. */
  biasRate = 0;
  /** The share of the rigid impulse that is applied. */
  massScale = 1;

  /** `period` and `substep` are in ticks. */
  set(period: number, dampingRatio: number, substep: number): void {
    const frequency = (2 * Math.PI) / Math.max(period, 1e-9);
    const damped = 2 * dampingRatio + substep * frequency;
    const stiffness = substep * frequency * damped;
    this.biasRate = frequency / damped;
    this.massScale = stiffness / (1 + stiffness);
  }
}

/** The work space of a step. All worlds share it, and nothing in it lasts from step to step. */
export class StepContext {
  substeps = 0;
  unit = 0;
  gravity = 0;
  gravityX = 0;
  gravityY = 0;
  maxSpeed = 0;
  slop = 0;
  maxPushSpeed = 0;
  sleepSpeed = 0;
  /** A contact that closes faster than this bounces, and is reported as a hit. */
  hitSpeed = 0;
  readonly contactSoftness = new Softness();
  /** For a contact with a body that is not dynamic. */
  readonly wallSoftness = new Softness();
  readonly jointSoftness = new Softness();
  /** Up to this error, a joint has its full stiffness. */
  stiffJointError = 0;

  /** The bodies that move in this step, and where their rows start. */
  readonly awake: BodySim[] = [];
  awakeStates = new Int32Array(0);
  awakeCount = 0;
  states = new Float64Array(0);

  constraints = new Float64Array(0);
  details = new Float64Array(0);
  links = new Int32Array(0);
  constraintCount = 0;
  /** The greatest ratio of a body's mass to that of a body on which it lies. */
  loadRatio = 0;

  /** The next `world.contacts`. */
  records = new Float64Array(0);
  recordsLength = 0;

  readSettings(world: RigidWorld, { unit, massRatio }: WorldSim): void {
    const { gravityX, gravityY } = world;
    const gravity = Math.sqrt(gravityX * gravityX + gravityY * gravityY);
    this.gravity = gravity;
    this.unit = unit;
    const substeps = world.substeps || substepsFor(gravity / unit, massRatio);
    this.#setSubsteps(substeps, (MAX_PUSH_SPEED * unit * substeps) / 4);
    this.gravityX = gravityX;
    this.gravityY = gravityY;
    this.maxSpeed = world.maxSpeed;
    this.slop = SLOP * unit;
    this.sleepSpeed = SLEEP_SPEED * unit;
    this.hitSpeed = Math.max(3 * gravity, 2 * this.sleepSpeed);
  }

  /**
   * A contact is only as stiff as its lighter body is heavy. So a step in which a body lies under
   * a far heavier one gets more substeps. Call it once the contacts are known.
   */
  suitLoads({ bodies, joints, unit }: WorldSim): void {
    if (this.loadRatio <= STEADY_LOAD_RATIO) return;
    const needed =
      (Math.min(this.loadRatio, 100) / 3) * Math.sqrt(heavinessOf(this.gravity / unit));
    const affordable = MAX_WORK / (this.constraintCount + bodies.length + joints.length);
    const substeps = Math.min(needed, affordable, 96) | 0;
    // The heavy body keeps the speed with which it is pushed out, and would jump.
    if (substeps > this.substeps) this.#setSubsteps(substeps, MAX_PUSH_SPEED * unit);
  }

  /**
   * The share that a joint acts on of an error over `stiffJointError`. Such an error comes when a
   * wall stops one body of a joint. Closed at once, it would throw the bodies, the harder the more
   * substeps there are. So the excess closes over some ticks.
   */
  correctedShare(error: number): number {
    const share = this.stiffJointError / error;
    return share + (1 - share) / this.substeps;
  }

  #setSubsteps(substeps: number, maxPushSpeed: number): void {
    this.substeps = substeps;
    this.maxPushSpeed = maxPushSpeed;
    // A spring is as stiff as it can be when one swing takes a few substeps.
    const substep = 1 / this.substeps;
    this.contactSoftness.set(8 * substep, 10, substep);
    this.wallSoftness.set(4 * substep, 10, substep);
    this.jointSoftness.set(4 * substep, 2, substep);
    this.stiffJointError = (2 * maxPushSpeed) / this.jointSoftness.biasRate;
  }
}

/**
 * A stack sags by its load times the square of a substep. Four substeps are enough for crates of a
 * metre on the earth, at 60 ticks a second. `gravity` is in units.
 */
function substepsFor(gravity: number, massRatio: number): number {
  const load = heavinessOf(gravity) * Math.max(1, Math.min(4, massRatio / 25));
  return Math.min(24, Math.round(4 * Math.sqrt(load))) | 0;
}

const heavinessOf = (gravity: number): number => Math.max(1, 300 * gravity);
