import type { Vector } from '../../math/helpers.ts';
import type { Sprite } from './sprite.ts';
import type { Font } from './text.ts';
import type { TileGrid, TileRange, TileStyle } from './tile-grid.ts';
import type { Transform } from './transform.ts';

/** How a shape is painted. A terminal keeps the colour and the opacity, and little else. */
export interface Style {
  /** `#rrggbb`. */
  color: string;
  /** From 0 to 1. The default is 1. */
  opacity?: number;
  /**
   * Identifies a moving shape, so that a canvas can interpolate it between ticks. It must be unique
   * within a frame.
   */
  key?: string | number;
  /** Leaves a fading trail. Needs a `key`. */
  trail?: boolean;
  /** Shades the shape from light to dark. */
  gradient?: boolean;
  /**
   * Casts a soft shadow in its own colour. This is slow, so use it for a few dozen shapes at most.
   */
  shadow?: boolean;
  /** The radius of a rectangle's corners. */
  round?: number;
  /** The width of a line. The default is 1. */
  thickness?: number;
  /** Marks a fine detail, such as a grid. A terminal does not draw it. */
  detail?: boolean;
}

/** How a text is painted. */
export interface TextStyle extends Style {
  /** The height of the letters. The default is 16. A terminal has one size. */
  size?: number;
  /** Where `x` lies in the text. The default is `left`. */
  align?: 'left' | 'center' | 'right';
  /** An imported .ttf, .otf or .woff2 file. The default is a bold monospace. A terminal has its own. */
  font?: Font;
  /** Wraps the text into lines that are at most this wide. */
  width?: number;
  /** The distance from one line to the next. The default is 1.25 times `size`. */
  lineHeight?: number;
}

/** How a polygon is painted. It has no `gradient`, `shadow` or `round`. */
export interface PolygonStyle extends Omit<Style, 'gradient' | 'shadow' | 'round'> {
  /** Draws only the edges, as lines of the given `thickness`. */
  outline?: boolean;
}

/** How a sprite is painted. */
export interface SpriteStyle extends Pick<Style, 'opacity' | 'key' | 'detail'> {
  /** Mirrors the sprite from left to right. */
  flipX?: boolean;
  /** Mirrors the sprite from top to bottom. */
  flipY?: boolean;
  /** Turns the sprite about its centre, in radians, clockwise. */
  angle?: number;
  /** The size of one pixel, in units. The default is 1. */
  scale?: number;
  /** `#rrggbb`. Each pixel is multiplied by it, so white takes this colour and black stays black. */
  tint?: string;
}

/** Where a group is. By default it is not moved, turned or scaled. */
export interface GroupTransform extends Partial<Transform> {
  /** Lets a canvas move, turn and scale the group smoothly between ticks, with all that is in it. */
  key?: string | number;
  /** Multiplies the opacity of each shape in the group. The default is 1. */
  opacity?: number;
}

/** The six shapes, in the game's own units, with y growing downward. */
export interface Shapes {
  /** A filled rectangle, from its top left corner. */
  rect(x: number, y: number, width: number, height: number, style: Style): void;
  /** A filled circle, from its centre. */
  circle(x: number, y: number, radius: number, style: Style): void;
  /** A straight line. */
  line(x1: number, y1: number, x2: number, y2: number, style: Style): void;
  /** Text, with the middle of its first line at the height `y`. A host gets one line at a time. */
  text(text: string, x: number, y: number, style: TextStyle): void;
  /** A polygon, from a list of x, y, x, y… Where it overlaps itself, it has a hole. */
  polygon(points: readonly number[], style: PolygonStyle): void;
  /** A sprite, from the top left corner that it has before it is turned. */
  sprite(sprite: Sprite, x: number, y: number, style?: SpriteStyle): void;
}

/**
 * What a host draws. It needs only the six shapes, and gets each at its place on the screen. A host
 * that wants to apply groups and wrap text by itself gives a {@link RichPainter} instead.
 */
export interface Painter extends Shapes {
  /**
   * For a host that draws between ticks: returns where a keyed group or polygon is in this frame.
   * The host moves the other keyed shapes by itself. `trail` is given for a polygon that leaves one.
   */
  interpolate?(key: string | number, target: Transform, trail?: Style): Transform;
  /**
   * Measures one line of text, for wrapping. By default, a letter is 0.6 times `size` wide. A host
   * with fixed rows also gives their `lineHeight`.
   */
  measureText?(line: string, style: TextStyle): { width: number; lineHeight?: number };
  /**
   * For a host with coarse pixels: moves the origin of a group to the nearest corner of a pixel, so
   * that the things in it keep their distances. `keyed` is the place in the group of a keyed thing.
   * Along an axis on which that moves, return the origin as it is: a camera may be following it.
   */
  snap?(origin: Vector, keyed?: Vector & { key: string | number }): Vector;
}

/** What the `draw` of a cartridge receives: the host's shapes, and groups to place them with. */
export interface RichPainter extends Shapes {
  /**
   * Moves, turns and scales all that `draw` paints. Groups can be nested. Text stays upright, and
   * a turned rectangle is plain.
   */
  group(transform: GroupTransform, draw: () => void): void;
  /** The part of the plane that is on the screen, in the units of the current group. */
  visibleArea(): Area;
  /** A host's quick way to draw many tiles. A cartridge calls {@link drawTiles}, which uses it. */
  tiles?(grid: TileGrid, x: number, y: number, range: TileRange, style: TileStyle): void;
}

/** A rectangle in the game's own units, from its top left corner. */
export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The part of the game's plane that a host shows. */
export interface Size {
  width: number;
  height: number;
  /** The left edge. The default is 0. */
  x?: number;
  /** The top edge. The default is 0. */
  y?: number;
  /** For a game on a grid, the side of a cell: a terminal gives each a whole number of pixels. */
  cell?: number;
  /** On a grid, the smallest length that must show. The default is `cell`. A terminal gives it a pixel. */
  smallest?: number;
  /** On a grid, the part of the first and the last row of cells that a low terminal may write over. */
  freeEdges?: Pick<Area, 'x' | 'width'>;
  /** Where the host shows the HUD and the controls. Without it, the HUD is above the game. */
  panel?: Area;
}
