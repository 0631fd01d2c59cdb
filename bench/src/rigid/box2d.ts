// phaser-box2d and box2d3-wasm are both Box2D 3, so one function loads a scene into either.

import {
  GRAVITY,
  RATE,
  type Point,
  type Scene,
  type SceneShape,
  type Simulation,
} from './scenes.ts';

/** The calls that the two have in common. */
interface Box2d {
  b2Vec2: new (x: number, y: number) => Point;
  b2Capsule: new () => object;
  b2BodyType: Record<`b2_${'static' | 'kinematic' | 'dynamic'}Body`, unknown>;
  b2DefaultWorldDef(): object;
  b2DefaultBodyDef(): object;
  b2CreateWorld(def: unknown): object;
  b2CreateBody(world: unknown, def: unknown): object;
  b2CreateRevoluteJoint(world: unknown, def: unknown): unknown;
  b2CreateCircleShape(body: unknown, def: unknown, circle: unknown): unknown;
  b2CreateCapsuleShape(body: unknown, def: unknown, capsule: unknown): unknown;
  b2CreatePolygonShape(body: unknown, def: unknown, polygon: unknown): unknown;
  b2MakePolygon(hull: unknown, radius: number): object;
  b2World_Step(world: unknown, seconds: number, substeps: number): void;
  b2Body_GetPosition(body: unknown): Point;
  b2Body_GetRotation(body: unknown): { c: number; s: number };
}

/** What each makes in its own way. All points are the engine's own vectors. */
export interface Makers {
  shapeDef(): { filter: { maskBits: unknown } };
  circle(center: Point, radius: number): object;
  box(halfWidth: number, halfHeight: number, center: Point): object;
  hull(points: Point[]): object;
  hingeDef(a: object, b: object, anchorA: Point, anchorB: Point): object;
}

export function loadIntoBox2d(b2: Box2d, make: Makers, scene: Scene): Simulation {
  const vector = (x: number, y: number): Point => new b2.b2Vec2(x, y);

  function addShape(body: object, shape: SceneShape): unknown {
    const def = make.shapeDef();
    if (scene.joints.length > 0) def.filter.maskBits = 0;
    if (shape.kind === 'circle') {
      return b2.b2CreateCircleShape(body, def, make.circle(vector(0, 0), shape.radius));
    }
    if (shape.kind === 'capsule') {
      const [center1, center2] = [vector(-shape.length / 2, 0), vector(shape.length / 2, 0)];
      const fields = { center1, center2, radius: shape.radius };
      return b2.b2CreateCapsuleShape(body, def, Object.assign(new b2.b2Capsule(), fields));
    }
    const polygon =
      shape.kind === 'box'
        ? make.box(shape.width / 2, shape.height / 2, vector(shape.x, shape.y))
        : b2.b2MakePolygon(make.hull(shape.points.map(({ x, y }) => vector(x, y))), 0);
    return b2.b2CreatePolygonShape(body, def, polygon);
  }

  const settings = { gravity: vector(0, GRAVITY), enableSleep: scene.sleeps };
  const world = b2.b2CreateWorld(Object.assign(b2.b2DefaultWorldDef(), settings));
  const bodies = scene.bodies.map(({ type, x, y, vx = 0, spin = 0, shapes }) => {
    const def = Object.assign(b2.b2DefaultBodyDef(), {
      type: b2.b2BodyType[`b2_${type}Body`],
      position: vector(x, y),
      linearVelocity: vector(vx, 0),
      angularVelocity: spin,
    });
    const body = b2.b2CreateBody(world, def);
    for (const shape of shapes) addShape(body, shape);
    return body;
  });
  for (const { a, b, x, y } of scene.joints) {
    const anchorOn = (at: number): Point =>
      vector(x - scene.bodies[at]!.x, y - scene.bodies[at]!.y);
    b2.b2CreateRevoluteJoint(
      world,
      make.hingeDef(bodies[a]!, bodies[b]!, anchorOn(a), anchorOn(b)),
    );
  }
  return {
    step: () => b2.b2World_Step(world, 1 / RATE, 4),
    poses: () =>
      bodies.map((body) => {
        const [{ x, y }, { c, s }] = [b2.b2Body_GetPosition(body), b2.b2Body_GetRotation(body)];
        return { x, y, angle: Math.atan2(s, c) };
      }),
  };
}
