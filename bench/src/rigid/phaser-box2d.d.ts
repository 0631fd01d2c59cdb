// The package has no types. These are the parts of it that the benchmark calls.
declare module 'phaser-box2d/dist/PhaserBox2D.js' {
  type Fields = Record<string, unknown>;
  type Vector = { x: number; y: number };
  type ShapeDef = Fields & { filter: { maskBits: number } };

  export const b2Vec2: new (x: number, y: number) => Vector;
  export const b2Circle: new (center: Vector, radius: number) => Fields;
  export const b2Capsule: new () => Fields;
  export const b2BodyType: Record<`b2_${'static' | 'kinematic' | 'dynamic'}Body`, number>;
  export function b2CreateWorldArray(): void;
  export function b2DefaultWorldDef(): Fields;
  export function b2DefaultBodyDef(): Fields;
  export function b2DefaultShapeDef(): ShapeDef;
  export function b2DefaultRevoluteJointDef(): Fields;
  export function b2CreateWorld(def: Fields): Fields;
  export function b2CreateBody(world: Fields, def: Fields): Fields;
  export function b2CreateRevoluteJoint(world: Fields, def: Fields): Fields;
  export function b2CreateCircleShape(body: Fields, def: ShapeDef, circle: Fields): Fields;
  export function b2CreateCapsuleShape(body: Fields, def: ShapeDef, capsule: Fields): Fields;
  export function b2CreatePolygonShape(body: Fields, def: ShapeDef, polygon: Fields): Fields;
  export function b2MakeOffsetBox(hx: number, hy: number, center: Vector, angle: number): Fields;
  export function b2ComputeHull(points: Vector[], count: number): Fields;
  export function b2MakePolygon(hull: Fields, radius: number): Fields;
  export function b2World_Step(world: Fields, seconds: number, substeps: number): void;
  export function b2Body_GetPosition(body: Fields): Vector;
  export function b2Body_GetRotation(body: Fields): { c: number; s: number };
}
