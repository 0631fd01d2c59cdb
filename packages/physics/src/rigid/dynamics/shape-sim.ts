import { Chain } from '../collision/chain.ts';
import { Convex, cornersOf, createConvex } from '../collision/convex.ts';
import { innerRadius, massOfConvex, type Mass } from '../collision/mass.ts';
import type { AnyShape, Shape } from '../world/shape.ts';
import { mixAll } from './checksum.ts';

const NO_MASS: Mass = { mass: 0, inertia: 0, x: 0, y: 0 };

/**
 * The last few shapes that were unlike all others. A world has many equal shapes, which share what
 * never changes, so that more of the world fits in the processor's caches.
 */
const recent: ShapeSim[] = [];
const MAX_RECENT = 16;

/** What the engine works out from a shape. An edit of the shape makes a new one. */
export class ShapeSim<Body = unknown> {
  readonly body: Body;
  /** Its place in the shapes of its body. */
  readonly index: number;
  /** A copy of its fields. */
  readonly fields: AnyShape;
  /** For a chain, this is the box around it. */
  readonly convex: Convex;
  readonly chain: Chain | null;
  readonly mass: Mass = NO_MASS;
  readonly innerRadius: number = 0;
  /** Its name in `world.contacts`. */
  key = 0;
  /** How far its core reaches from the centre of its body's mass. */
  reach = 0;

  constructor(body: Body, index: number, shape: Shape) {
    const twin = recent.find((other) => other.matches(shape as AnyShape));
    this.body = body;
    this.index = index;
    this.fields = twin?.fields ?? copyFields(shape as AnyShape);
    this.chain = shape.kind === 'chain' ? new Chain(cornersOf(shape)) : null;
    this.convex = this.chain ? new Convex(this.chain.outerCorners(), 0) : createConvex(shape);
    if (this.chain) return;
    this.mass = twin?.mass ?? massOfConvex(this.convex, shape.density);
    this.innerRadius = innerRadius(this.convex, this.mass);
    if (twin) this.convex.local = twin.convex.local;
    else if (recent.unshift(this) > MAX_RECENT) recent.pop();
  }

  matches(shape: AnyShape | undefined): boolean {
    const own = this.fields;
    return (
      !!shape &&
      shape.kind === own.kind &&
      shape.x === own.x &&
      shape.y === own.y &&
      shape.angle === own.angle &&
      shape.radius === own.radius &&
      shape.width === own.width &&
      shape.height === own.height &&
      shape.density === own.density &&
      shape.friction === own.friction &&
      shape.restitution === own.restitution &&
      shape.layer === own.layer &&
      shape.mask === own.mask &&
      shape.sensor === own.sensor &&
      (own.points === null || haveSamePoints(own.points, shape.points))
    );
  }

  addToChecksum(checksum: number): number {
    const { density, friction, restitution, layer, mask, sensor } = this.fields;
    const traits = [density, friction, restitution, layer, mask, sensor, this.convex.radius];
    return mixAll(mixAll(checksum, traits), this.chain?.points ?? this.convex.local);
  }
}

// Spelt out, because a spread would give each copy the layout of its source.
function copyFields(shape: AnyShape): AnyShape {
  return {
    kind: shape.kind,
    x: shape.x,
    y: shape.y,
    angle: shape.angle,
    radius: shape.radius,
    width: shape.width,
    height: shape.height,
    points: shape.points ? [...shape.points] : null,
    density: shape.density,
    friction: shape.friction,
    restitution: shape.restitution,
    layer: shape.layer,
    mask: shape.mask,
    sensor: shape.sensor,
  };
}

function haveSamePoints(own: readonly number[], other: readonly number[] | null): boolean {
  if (own.length !== other?.length) return false;
  for (let at = 0; at < own.length; at++) if (own[at] !== other[at]) return false;
  return true;
}
