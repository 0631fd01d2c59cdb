// Solved one at a time, a row of welds bends like rubber, because each sees only two light bodies.
// So welded bodies are solved together, and exactly. Without the welds that close a loop, they form
// trees. A pass from the root gives each body the velocity that its weld demands. If the root is
// free, the whole tree then takes on the motion that keeps its momentum. A pass back to the root sums
// the impulses that this took. An exact solution needs no warm start.

import type { BodySim } from '../dynamics/body-sim.ts';
import type { JointSim } from '../dynamics/joint-sim.ts';
import type { BodyJoint } from '../world/joint.ts';
import type { StepContext } from './context.ts';
import * as At from './layout.ts';

/** An impulse, and its moment about the origin. */
class Load {
  x = 0;
  y = 0;
  torque = 0;

  clear(): void {
    this.x = this.y = this.torque = 0;
  }

  add(x: number, y: number, torque: number): void {
    this.x += x;
    this.y += y;
    this.torque += torque;
  }
}

/** A body in a tree. The origin of a tree is where its root began the step. */
export class WeldedBody {
  readonly body: BodySim;
  /** A root has no parent and no weld. */
  readonly parent: WeldedBody | undefined;
  readonly json: BodyJoint | undefined;
  readonly root: WeldedBody;
  x = 0;
  y = 0;
  /** Where its weld is. */
  ax = 0;
  ay = 0;
  /** The velocity that it must have. */
  vx = 0;
  vy = 0;
  spin = 0;
  /** What it and its children take in this pass, and what its weld has borne in this substep. */
  readonly load = new Load();
  readonly total = new Load();
  /** A free root has the mass of its tree, and that times x, y, and the square of the distance. */
  mass = 0;
  readonly massMoments = new Load();

  constructor(body: BodySim, parent?: WeldedBody, json?: BodyJoint) {
    this.body = body;
    this.parent = parent;
    this.json = json;
    this.root = parent?.root ?? this;
  }
}

/** Returns the bodies of some welds, parents first, and leaves in `welds` those that close a loop. */
export function findWeldTrees(welds: Set<JointSim>, joints: readonly JointSim[]): WeldedBody[] {
  const nodes: WeldedBody[] = [];
  const seen = new Set<BodySim>();
  const add = (body: BodySim, parent?: WeldedBody, json?: BodyJoint): boolean =>
    !seen.has(body) && nodes.push(new WeldedBody(body, parent, json)) === seen.add(body).size;
  let next = 0;
  function grow(): void {
    for (; next < nodes.length; next++) {
      const { body } = nodes[next]!;
      for (let at = body.firstJoint; at >= 0;) {
        const joint = joints[at]!;
        const other = joint.a === body ? joint.b : joint.a;
        if (welds.has(joint) && add(other, nodes[next], joint.json as BodyJoint))
          welds.delete(joint);
        at = joint.a === body ? joint.nextOfA : joint.nextOfB;
      }
    }
  }
  // The trees on walls grow side by side, so that each end of a bridge bears half of it.
  for (const { a, b } of welds) if (!a.isDynamic || !b.isDynamic) add(a.isDynamic ? b : a);
  grow();
  for (const { a } of welds) if (add(a)) grow();
  return nodes;
}

export function solveWeldTrees(
  nodes: WeldedBody[],
  context: StepContext,
  usesBias: boolean,
  startsSubstep: boolean,
): void {
  const biasRate = usesBias ? context.jointSoftness.biasRate : 0;
  for (const node of nodes) {
    if (startsSubstep) node.total.clear();
    followParent(node, context.states, biasRate);
    if (node.root.body.isDynamic) addToRoot(node, context.states);
  }
  for (let at = nodes.length - 1; at >= 0; at--) {
    if (nodes[at]!.body.isDynamic) setVelocity(nodes[at]!, context.states);
  }
}

function followParent(node: WeldedBody, states: Float64Array, biasRate: number): void {
  const { body, parent, json, root } = node;
  const at = At.STATE_SIZE * body.index;
  node.x = body.sweep.x - root.body.sweep.x + states[at + At.DX]!;
  node.y = body.sweep.y - root.body.sweep.y + states[at + At.DY]!;
  node.load.clear();
  if (!parent || !json) {
    node.vx = states[at + At.VX]!;
    node.vy = states[at + At.VY]!;
    node.spin = states[at + At.SPIN]!;
    node.mass = 0;
    node.massMoments.clear();
    node.total.clear();
    return;
  }
  placeAnchor(node, parent, json, states);
  const { ax, ay } = node;
  placeAnchor(node, node, json, states);
  const turn = states[at + At.TURN]! - states[At.STATE_SIZE * parent.body.index + At.TURN]!;
  const angle = body.pose.angle - parent.body.pose.angle + turn;
  const spin = parent.spin - biasRate * (angle - (body.id === json.b ? json.angle : -json.angle));
  node.spin = spin;
  node.vx =
    parent.vx -
    parent.spin * (ay - parent.y) +
    spin * (node.ay - node.y) -
    biasRate * (node.ax - ax);
  node.vy =
    parent.vy +
    parent.spin * (ax - parent.x) -
    spin * (node.ax - node.x) -
    biasRate * (node.ay - ay);
}

/** Sets the anchor of `node` to where one of the two bodies has it. */
function placeAnchor(
  node: WeldedBody,
  { body, x, y }: WeldedBody,
  json: BodyJoint,
  states: Float64Array,
): void {
  const at = At.STATE_SIZE * body.index;
  const localX = (body.id === json.b ? json.bx : json.ax) - body.sweep.localX;
  const localY = (body.id === json.b ? json.by : json.ay) - body.sweep.localY;
  node.ax = x + (states[at + At.COS]! * localX - states[at + At.SIN]! * localY);
  node.ay = y + (states[at + At.SIN]! * localX + states[at + At.COS]! * localY);
}

/** A root has no weld, so its `total` is used for the impulse that the whole tree would take. */
function addToRoot(node: WeldedBody, states: Float64Array): void {
  const { body, root, x, y } = node;
  const mass = 1 / body.inverseMass;
  root.mass += mass;
  root.massMoments.add(mass * x, mass * y, mass * (x * x + y * y) + 1 / body.inverseInertia);
  addImpulse(root.total, node, states);
}

/** Adds to `load` the impulse that gives a body the velocity that it must have. */
function addImpulse(load: Load, node: WeldedBody, states: Float64Array): void {
  const { body } = node;
  const at = At.STATE_SIZE * body.index;
  const x = (node.vx - states[at + At.VX]!) / body.inverseMass;
  const y = (node.vy - states[at + At.VY]!) / body.inverseMass;
  load.add(
    x,
    y,
    (node.spin - states[at + At.SPIN]!) / body.inverseInertia + node.x * y - node.y * x,
  );
}

function setVelocity(node: WeldedBody, states: Float64Array): void {
  const {
    body,
    parent,
    load,
    root: { mass, massMoments, total },
  } = node;
  if (mass > 0) {
    const x = massMoments.x / mass;
    const y = massMoments.y / mass;
    const spin =
      (total.torque - x * total.y + y * total.x) / (massMoments.torque - mass * (x * x + y * y));
    node.vx -= total.x / mass - spin * (node.y - y);
    node.vy -= total.y / mass + spin * (node.x - x);
    node.spin -= spin;
  }
  addImpulse(load, node, states);
  const at = At.STATE_SIZE * body.index;
  states[at + At.WARM_X]! -= node.vx - states[at + At.VX]!;
  states[at + At.WARM_Y]! -= node.vy - states[at + At.VY]!;
  states[at + At.WARM_SPIN]! -= node.spin - states[at + At.SPIN]!;
  states[at + At.VX] = node.vx;
  states[at + At.VY] = node.vy;
  states[at + At.SPIN] = node.spin;
  if (!parent) return;
  parent.load.add(load.x, load.y, load.torque);
  node.total.add(load.x, load.y, load.torque - node.ax * load.y + node.ay * load.x);
}

/** Writes to each weld what it did to its body `b`. */
export function storeWeldTrees(nodes: WeldedBody[], { substeps }: StepContext): void {
  for (const { body, json, total } of nodes) {
    if (!json) continue;
    const forces: { forceX: number; forceY: number; torque: number } = json;
    const scale = body.id === json.b ? substeps : -substeps;
    forces.forceX = total.x * scale + 0;
    forces.forceY = total.y * scale + 0;
    forces.torque = total.torque * scale + 0;
  }
}
