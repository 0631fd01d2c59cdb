import type { BodySim } from '../dynamics/body-sim.ts';
import type { JointSim } from '../dynamics/joint-sim.ts';
import type { BodyJoint } from '../world/joint.ts';
import { AxisConstraint, type ForceField, type Forces, type Measure } from './axis-constraint.ts';
import type { StepContext } from './context.ts';
import { PinConstraints } from './pin-constraints.ts';
import { findWeldTrees, solveWeldTrees, storeWeldTrees, type WeldedBody } from './weld-trees.ts';

/** What the limit and the spring of each kind of joint act on. */
const FREEDOM: Record<BodyJoint['kind'], Measure> = {
  revolute: 'angle',
  prismatic: 'along',
  distance: 'distance',
  weld: 'angle',
  wheel: 'along',
};

/** A tree of welds cannot hold a dynamic body whose inertia is endless. */
const canTurn = (body: BodySim): boolean => !body.isDynamic || !body.fixedRotation;

/** Takes the joints of a step apart into pins and constraints on one axis, and solves those. */
export class JointSolver {
  readonly #context: StepContext;
  readonly #pins = new PinConstraints();
  readonly #axes: AxisConstraint[] = [];
  #axisCount = 0;
  #welded: WeldedBody[] | undefined;

  constructor(context: StepContext) {
    this.#context = context;
  }

  /** @returns Whether any joint has work to do. */
  load(joints: readonly JointSim[]): boolean {
    this.#pins.count = this.#axisCount = 0;
    let welds: Set<JointSim> | undefined;
    for (let at = 0; at < joints.length; at++) {
      const joint = joints[at]!;
      const { a, b, json } = joint;
      if (!(a.isDynamic && a.isAwake) && !(b.isDynamic && b.isAwake)) continue;
      if (json.kind === 'mouse') {
        const context = this.#context;
        const along = this.#add(joint, 'along', json, 'forceX');
        const across = this.#add(joint, 'across', json, 'forceY');
        along.makeSpring(json.spring, context).limitForce(json.maxForce, context);
        across.makeSpring(json.spring, context).limitForce(json.maxForce, context);
      } else if (json.kind === 'weld' && !json.spring && canTurn(a) && canTurn(b)) {
        (welds ??= new Set()).add(joint);
      } else {
        // What comes last is met best, so that is what holds the joint together.
        if (json.spring ?? json.motor ?? json.limit) this.#addParts(joint, json);
        this.#addLocks(joint, json);
      }
    }
    this.#welded = welds && findWeldTrees(welds, joints);
    if (welds) for (const joint of welds) this.#addLocks(joint, joint.json as BodyJoint);
    this.measure();
    return this.#pins.count + this.#axisCount > 0 || !!welds;
  }

  #addParts(joint: JointSim, { kind, spring, motor, limit, length }: BodyJoint): void {
    const context = this.#context;
    const freedom = FREEDOM[kind];
    if (spring) {
      const constraint = this.#add(joint, freedom, spring, 'force').makeSpring(spring, context);
      constraint.target = kind === 'distance' ? length : 0;
    }
    if (motor) {
      const constraint = this.#add(joint, kind === 'wheel' ? 'angle' : freedom, motor, 'force');
      constraint.makeMotor(motor.speed).limitForce(motor.maxForce, context);
    }
    if (limit) {
      this.#add(joint, freedom, limit, 'force').makeLimit(limit.min, 1);
      this.#add(joint, freedom, limit, 'force').makeLimit(limit.max, -1);
    }
  }

  #addLocks(joint: JointSim, json: BodyJoint): void {
    const { kind } = json;
    if (kind === 'revolute') return this.#pins.add(joint, json, this.#context);
    if (kind === 'distance') {
      const isRod = !(json.spring ?? json.motor ?? json.limit);
      if (isRod) this.#add(joint, 'distance', json, 'forceX').target = json.length;
      return;
    }
    if (kind === 'prismatic' || (kind === 'weld' && !json.spring)) {
      this.#add(joint, 'angle', json, 'torque');
    }
    if (kind === 'weld') this.#add(joint, 'along', json, 'forceX');
    this.#add(joint, 'across', json, 'forceY');
  }

  #add(joint: JointSim, measure: Measure, owner: Forces, field: ForceField): AxisConstraint {
    const constraint = (this.#axes[this.#axisCount++] ??= new AxisConstraint());
    return constraint.reset(joint, measure, owner, field, this.#context);
  }

  measure(): void {
    for (let at = 0; at < this.#axisCount; at++) this.#axes[at]!.measure(this.#context.states);
    this.#pins.measure(this.#context);
  }

  solve(usesBias: boolean): void {
    if (this.#welded) solveWeldTrees(this.#welded, this.#context, usesBias, usesBias);
    for (let at = 0; at < this.#axisCount; at++) this.#axes[at]!.solve(this.#context, usesBias);
    this.#pins.solve(this.#context, usesBias);
  }

  /**
   * Contacts and other joints turn single bodies of a tree. If the bodies moved like that, the next
   * substep would swing the whole tree after them, each time wider. So call this before they move.
   */
  solveWeldsAgain(): void {
    if (this.#welded) solveWeldTrees(this.#welded, this.#context, true, false);
  }

  /** Keeps the impulses of the last substep in the joints, for the next step. */
  store(): void {
    if (this.#welded) storeWeldTrees(this.#welded, this.#context);
    for (let at = 0; at < this.#axisCount; at++) this.#axes[at]!.store(this.#context);
    this.#pins.store(this.#context);
  }
}
