// A world that the first release saved lacks the optional fields, so each must be read with a default.

/** A side of a body. y grows downward, so `top` faces toward −y. */
export type Side = 'top' | 'bottom' | 'left' | 'right';

/**
 * What a contact does to the ball.
 *
 * - `bounce`: it is mirrored in the surface.
 * - `axis`: vx or vy is reversed, even at a corner, so that it keeps its speed and its slope.
 * - `stop`: it takes the body's velocity.
 * - `pass`: it goes on, and ignores the body until the two no longer touch. This makes a body a sensor.
 */
export type ContactResponse = 'bounce' | 'axis' | 'stop' | 'pass';

/** What every body has. */
export interface BodyBase<Data = unknown> {
  /** Unique in its world, and the same in every copy of that world. */
  readonly id: number;
  /** A ball hits the body if `ball.mask & layer` is not 0. Two balls need this both ways. Default 1. */
  layer: number;
  /** The share of speed that a bounce keeps. Those of the two bodies are multiplied. Default 1. */
  restitution: number;
  /**
   * How much a contact slows a ball along the surface: 0.05 is like ice, and 1 like rubber. The
   * greater value of the two bodies counts. Default 0.
   */
  friction?: number;
  /** Your own JSON. It is copied when the body is added. Default `null`. */
  data: Data | null;
}

/** What boxes, segments and grids have. */
export interface Surface<Data = unknown> extends BodyBase<Data> {
  /** Default `bounce`. */
  response: ContactResponse;
  /**
   * The only side that is solid. Default `null`: all are. A one-way body has no ends: a ball that
   * comes from the side, and is not wholly above a `top` box, passes it.
   */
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
  /** It matters only when two balls collide. Default 1. */
  mass: number;
  /** The layers that it can hit. Default: all. */
  mask: number;
  /** The share of its speed that it loses in each tick, from 0 to 1. Default 0. */
  drag?: number;
  /** The speed that moving boxes have given it so far. Only the engine writes it. */
  boost: number;
  /** What it is passing through, as pairs of an id and a cell. Only the engine writes it. */
  passing: number[] | null;
  /** The forces on it while it lies in a heap, and otherwise `null`. Only the engine writes it. */
  heap?: number[] | null;
}

/** How a box or a segment moved in a step. */
export interface Motion {
  vx: number;
  vy: number;
  spin: number;
}

/** An upright rectangle. `x` and `y` are its centre. If it moves, nothing stops it. */
export interface Box<Data = unknown> extends Surface<Data> {
  readonly kind: 'box';
  x: number;
  y: number;
  vx: number;
  vy: number;
  width: number;
  height: number;
  /** Whether its position and size are read-only. A fixed body costs almost no time. */
  readonly fixed: boolean;
  /** How the last step moved it, or `null`. Only the engine writes it. */
  lastMotion?: Motion | null;
  /** It is `null` until `moveCharacter` or `moveAndSlide` moves the box. Only the engine writes it. */
  character?: CharacterState | null;
}

/** What the engine remembers of a character from one call to the next. */
export interface CharacterState {
  /** The mask of its last move. */
  mask: number;
  /** A normal with no more than this `ny` belongs to a floor. It is `null` for `moveAndSlide`. */
  floorNy: number | null;
  /** The world's `nextId` at its last move. */
  nextId: number;
  /** Whether the platforms have had their turn to move it since the last step. */
  hasFollowed: boolean;
  /** Whether they left it no room. */
  isCrushed: boolean;
  /** How far the turn of its platform may have parted the two, or `null` if it rode on none. */
  tilt: number | null;
  /**
   * The one-way floor that it drops through: the body's id, or 0 for a grid, and the line on which
   * the character's centre would be if it still stood there.
   */
  drop: { id: number; nx: number; ny: number; offset: number } | null;
}

/** A line at any angle. With a radius it is a capsule. If its ends are equal too, it is a circle. */
export interface Segment<Data = unknown> extends Surface<Data> {
  readonly kind: 'segment';
  x1: number;
  y1: number;
  x2: number;
  y2: number;
  /** Half its thickness. Default 0. */
  radius: number;
  /** The velocity of its first end. Default 0. */
  vx?: number;
  vy?: number;
  /** How fast it turns about its first end, in radians a tick, clockwise, within ±100. Default 0. */
  spin?: number;
  /** Whether its position and size are read-only. A fixed body costs almost no time. */
  readonly fixed: boolean;
  /** How the last step moved it, or `null`. Only the engine writes it. */
  lastMotion?: Motion | null;
}

/** How some cells differ from the rest of their grid. */
export interface CellKind {
  /** `pass` makes them sensors. */
  response?: ContactResponse;
  oneWay?: Side | null;
  /**
   * The heights of the left and the right edge, as shares of the cell. `[0, 1]` rises to the right,
   * and `[0.5, 0.5]` is a block of half the height. Negative heights hang from the top.
   */
  slope?: readonly [left: number, right: number];
}

/** A grid of tiles, which is as fast with many tiles as with few. */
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
  /** The kinds of cell by their values, such as `{ 2: { oneWay: 'top' } }`. Default `null`. */
  cellKinds?: Record<number, CellKind> | null;
  /**
   * Whether its cells never change. It then shares the list that it was given, so `constant` cells
   * cost a snapshot nothing. Default `false`.
   */
  readonly fixed?: boolean;
}

/** Anything in a world. */
export type Body<Data = unknown> = Ball<Data> | Box<Data> | Segment<Data> | Grid<Data>;

/** A solid that is one shape. A grid is many. */
export type Primitive = Box | Segment;

/** A body that balls cannot move. */
export type Solid = Primitive | Grid;

/** The `cell` of a body that is not a grid. */
export const NO_CELL = -1;

export const ALL_LAYERS = -1;

/** How far a normal points out of a side: 1 straight out, −1 straight in. */
export function outward(side: Side, normal: { nx: number; ny: number }): number {
  if (side === 'top') return -normal.ny;
  if (side === 'bottom') return normal.ny;
  return side === 'left' ? -normal.nx : normal.nx;
}
