import Matter from 'matter-js';
import * as b2 from 'phaser-box2d/dist/PhaserBox2D.js';
import * as planck from 'planck';
import { loadIntoBox2d, type Makers } from './box2d.ts';
import { FRICTION, GRAVITY, RATE } from './scenes.ts';
import type { Engine, Point, SceneShape } from './scenes.ts';

export const phaser: Engine = {
  name: 'phaser-box2d',
  language: 'JavaScript',
  load(scene) {
    const traits = { friction: FRICTION, restitution: 0, enableContactEvents: false };
    b2.b2CreateWorldArray();
    const makers: Makers = {
      shapeDef: () => Object.assign(b2.b2DefaultShapeDef(), traits),
      circle: (center, radius) => new b2.b2Circle(center, radius),
      box: (halfWidth, halfHeight, center) => b2.b2MakeOffsetBox(halfWidth, halfHeight, center, 0),
      hull: (points) => b2.b2ComputeHull(points, points.length),
      hingeDef: (bodyIdA, bodyIdB, localAnchorA, localAnchorB) =>
        Object.assign(b2.b2DefaultRevoluteJointDef(), {
          bodyIdA,
          bodyIdB,
          localAnchorA,
          localAnchorB,
        }),
    };
    return loadIntoBox2d(b2, makers, scene);
  },
};

/** planck has no capsules, so they are polygons of eight corners. */
function planckShape(shape: SceneShape): planck.Shape {
  if (shape.kind === 'circle') return new planck.Circle(shape.radius);
  if (shape.kind === 'box') return new planck.Box(shape.width / 2, shape.height / 2, shape);
  if (shape.kind === 'polygon') return new planck.Polygon(shape.points);
  const points = [-3, -1, 1, 3, 3, 5, 7, 9].map((sixths, at) => ({
    x: (at < 4 ? 0.5 : -0.5) * shape.length + shape.radius * Math.cos((sixths * Math.PI) / 6),
    y: shape.radius * Math.sin((sixths * Math.PI) / 6),
  }));
  return new planck.Polygon(points);
}

export const planckEngine: Engine = {
  name: 'planck',
  language: 'JavaScript',
  load(scene) {
    const world = new planck.World({ gravity: { x: 0, y: GRAVITY }, allowSleep: scene.sleeps });
    const bodies = scene.bodies.map(({ type, x, y, vx = 0, spin = 0, shapes }) => {
      const motion = { linearVelocity: { x: vx, y: 0 }, angularVelocity: spin };
      const body = world.createBody({ type, position: { x, y }, ...motion });
      const filterMaskBits = scene.joints.length > 0 ? 0 : 0xffff;
      for (const shape of shapes) {
        body.createFixture(planckShape(shape), { density: 1, friction: FRICTION, filterMaskBits });
      }
      return body;
    });
    for (const { a, b, x, y } of scene.joints) {
      world.createJoint(new planck.RevoluteJoint({}, bodies[a]!, bodies[b]!, { x, y }));
    }
    return {
      step: () => world.step(1 / RATE, 8, 3),
      poses: () => bodies.map((body) => ({ ...body.getPosition(), angle: body.getAngle() })),
    };
  },
};

/** matter-js is tuned for pixels. */
const PIXELS = 40;

function matterPart(shape: SceneShape, { x, y }: Point): Matter.Body {
  const [left, top] = [x * PIXELS, y * PIXELS];
  if (shape.kind === 'circle') return Matter.Bodies.circle(left, top, shape.radius * PIXELS);
  if (shape.kind === 'polygon') {
    const vertices = shape.points.map((point) => Matter.Vector.mult(point, PIXELS));
    return Matter.Body.create({ position: { x: left, y: top }, vertices });
  }
  if (shape.kind === 'capsule') {
    const radius = shape.radius * PIXELS;
    const options = { chamfer: { radius: 0.95 * radius } };
    const width = shape.length * PIXELS + 2 * radius;
    return Matter.Bodies.rectangle(left, top, width, 2 * radius, options);
  }
  const size = [shape.width * PIXELS, shape.height * PIXELS] as const;
  return Matter.Bodies.rectangle(left + shape.x * PIXELS, top + shape.y * PIXELS, ...size);
}

/** One update a tick is its default. Large scenes need more to be stable. */
export const matter = (substeps: number): Engine => ({
  name: substeps > 1 ? `matter-js, ${substeps} substeps` : 'matter-js',
  language: 'JavaScript',
  load(scene) {
    const gravity = { x: 0, y: 1, scale: (GRAVITY * PIXELS) / 1e6 };
    const engine = Matter.Engine.create({ gravity, enableSleeping: scene.sleeps });
    const turned: [Matter.Body, number][] = [];
    const bodies = scene.bodies.map((spec) => {
      const parts = spec.shapes.map((shape) => matterPart(shape, spec));
      const body = parts.length > 1 ? Matter.Body.create({ parts }) : parts[0]!;
      Object.assign(body, { friction: 0.1, frictionAir: 0 });
      if (scene.joints.length > 0) body.collisionFilter.mask = 0;
      if (spec.type !== 'dynamic') Matter.Body.setStatic(body, true);
      if (spec.spin) turned.push([body, spec.spin / RATE / substeps]);
      if (spec.vx) Matter.Body.setVelocity(body, { x: (spec.vx * PIXELS) / RATE, y: 0 });
      return body;
    });
    // It has no kinematic bodies, and a static one that turns wakes nothing.
    scene.bodies.forEach(({ type }, at) => {
      const isInDrum = scene.bodies.slice(0, at + 1).some(({ spin }) => spin);
      if (isInDrum && type !== 'static') bodies[at]!.sleepThreshold = Infinity;
    });
    const joints = scene.joints.map(({ a, b, x, y }) => {
      const [bodyA, bodyB] = [bodies[a]!, bodies[b]!];
      const [pointA, pointB] = [bodyA, bodyB].map(({ position }) =>
        Matter.Vector.sub({ x: x * PIXELS, y: y * PIXELS }, position),
      );
      return Matter.Constraint.create({ bodyA, bodyB, pointA, pointB, length: 0, stiffness: 0.7 });
    });
    Matter.Composite.add(engine.world, [...bodies, ...joints]);
    // Its types lack the last parameter, which gives the body the speed of the turn.
    const rotate = Matter.Body.rotate as (...all: [Matter.Body, number, undefined, true]) => void;
    return {
      step() {
        for (let left = substeps; left > 0; left--) {
          for (const [body, turn] of turned) rotate(body, turn, undefined, true);
          Matter.Engine.update(engine, 1000 / RATE / substeps);
        }
      },
      poses: () =>
        bodies.map(({ position, angle }) => ({ ...Matter.Vector.div(position, PIXELS), angle })),
    };
  },
});
