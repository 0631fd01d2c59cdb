/** A side of a body. y grows downward, so `top` faces toward −y. */
export type Side = 'top' | 'bottom' | 'left' | 'right';

/**
 * What a contact does to the ball.
 *
 * - `bounce`: it is mirrored in the surface.
 * - `axis`: vx or vy is reversed, even at a corner, so that it keeps its speed and its slope.
 * - `stop`: it takes the body's velocity.
 * - `pass`: it goes on, and ignores the body until it is clear. This makes a body a sensor.
 */
export type ContactResponse = 'bounce' | 'axis' | 'stop' | 'pass';

/** What every body has. */
export interface BodyBase<Data = unknown> {
  /** Unique in its world, and the same in every copy of that world. */
  readonly id: number;
  /** Bits that a mask is tested against. Default 1. */
  layer: number;
  /** A bounce keeps this share of the speed along the normal, times the other's. Default 1. */
  restitution: number;
  /** Your own JSON. It is copied when the body is added. Default `null`. */
  data: Data | null;
}

/** What boxes, segments and grids have. */
export interface Surface<Data = unknown> extends BodyBase<Data> {
  /** Default `bounce`. */
  response: ContactResponse;
  /** The only side that is solid. Default `null`: all are. */
  oneWay: Side | null;
}

/** A circle that flies and bounces. `x` and `y` are its centre; velocities are per tick. */
export interface Ball<Data = unknown> extends BodyBase<Data> {
  readonly kind: 'ball';
  x: number;
  y: number;
  vx: number;
  vy: number;
  radius: number;
  /** Counts only against other balls. Default 1. */
  mass: number;
  /** The layers that it meets. Default: all. */
  mask: number;
  /** The engine's own: the speed that moving boxes have given it so far. */
  boost: number;
  /** The engine's own: what it ignores until it is clear, as an id and a cell each. */
  passing: number[] | null;
}

/** An upright rectangle. `x` and `y` are its centre. With a velocity it moves, unstoppably. */
export interface Box<Data = unknown> extends Surface<Data> {
  readonly kind: 'box';
  x: number;
  y: number;
  vx: number;
  vy: number;
  width: number;
  height: number;
  /** A promise that its place and size never change, which makes it nearly free. */
  readonly fixed: boolean;
}

/** A line at any angle. With a radius it is a capsule, and with equal ends too, a round bumper. */
export interface Segment<Data = unknown> extends Surface<Data> {
  readonly kind: 'segment';
  x1: number;
  y1: number;
  x2: number;
  y2: number;
  /** Half its thickness. Default 0. */
  radius: number;
  /** A promise that its place and size never change, which makes it nearly free. */
  readonly fixed: boolean;
}

/** A grid of tiles, which costs the same to hit however many it has. */
export interface Grid<Data = unknown> extends Surface<Data> {
  readonly kind: 'grid';
  left: number;
  top: number;
  readonly cols: number;
  readonly rows: number;
  cellWidth: number;
  cellHeight: number;
  /** Row by row: cell `row * cols + col`. 0 is empty, any other number solid. Write to it freely. */
  cells: number[];
}

/** Anything in a world. */
export type Body<Data = unknown> = Ball<Data> | Box<Data> | Segment<Data> | Grid<Data>;

/** What the broad phase sorts. A grid is its own index. */
export type Piece = Box | Segment;

/** Whatever a ball cannot move. */
export type Solid = Piece | Grid;

/** The `cell` of a body that is not a grid. */
export const NO_CELL = -1;

export const ALL_LAYERS = -1;

/** How far a normal points out of a side: 1 straight out, −1 straight in. */
export function outward(side: Side, normal: { nx: number; ny: number }): number {
  if (side === 'top') return -normal.ny;
  if (side === 'bottom') return normal.ny;
  return side === 'left' ? -normal.nx : normal.nx;
}
