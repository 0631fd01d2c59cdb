import type { PolygonStyle, RichPainter, Style } from '@arcade/loop/cartridge';
import { sprites } from './features.ts';
import { createShapeCache } from './shape-cache.ts';
import type { Stage } from './stage.ts';
import { Shape, toPixel } from './surface.ts';
import { createTextPainter } from './text.ts';

/** The blur radius of a shadow, as a fraction of the canvas's longer side. */
const SHADOW_BLUR = 1 / 48;
/** A shape of more device pixels than this is painted flat. */
const MAX_SHADED_PIXELS = 4_000_000;
const PLAIN = {};

/**
 * A shape as the game gave it. `rect`, `circle` and `line` only fill this in, and are small enough to
 * be inlined into the game's code. So its fractions and its style are never allocated.
 */
class Given extends Shape {
  key: Style['key'];
  trail: Style['trail'];
  gradient: Style['gradient'];
  shadow: Style['shadow'];

  setBox(x: number, y: number, width: number, height: number): void {
    this.x = x;
    this.y = y;
    this.width = width;
    this.height = height;
  }

  setStyle(style: Style): void {
    this.color = style.color;
    this.opacity = style.opacity ?? 1;
    this.key = style.key;
    this.trail = style.trail;
    this.radius = style.round ?? 0;
    this.gradient = style.gradient;
    this.shadow = style.shadow;
  }
}

export interface CanvasPainter extends RichPainter {
  trails: boolean;
  /**
   * The code for sprites is fetched when the first one is drawn, and until then none shows. Call this
   * after a frame. It returns whether the code has just arrived, so that the frame must be painted again.
   */
  loadSprites(): boolean;
}

/**
 * Works out where each shape lies, and hands it to the stage's surface. Upright shapes take whole
 * device pixels, so their edges are sharp.
 *
 * @param isTurned - Whether CSS turns the canvas a quarter anticlockwise.
 */
export function createPainter(stage: Stage, isTurned: boolean): CanvasPainter {
  const { groups, shape } = stage;
  const { pose } = groups;
  const given = new Given();
  const cachedShape = createShapeCache();
  let corners = new Float64Array(64);
  let lacksSprites = false;

  /** Takes the pose to pixels, and paints the trail of a keyed shape. */
  function place(): void {
    const { key } = given;
    const hasTrail = key !== undefined && given.trail === true && painter.trails;
    groups.place(key, hasTrail);
    if (hasTrail) paintTrail(groups.trail());
  }

  function paintTrail(trail: readonly number[]): void {
    const width = Math.min(given.width, given.height) * pose.scale;
    const { x, y, cos, sin } = groups.current.anchor.shown;
    shape.x = toPixel(pose.x);
    shape.y = toPixel(pose.y);
    for (let at = 0; at < trail.length; at += 2) {
      const strength = 1 - at / trail.length;
      const toX = toPixel(x + trail[at]! * cos - trail[at + 1]! * sin);
      const toY = toPixel(y + trail[at]! * sin + trail[at + 1]! * cos);
      shape.width = toX - shape.x;
      shape.height = toY - shape.y;
      shape.thickness = width * (0.25 + 0.65 * strength);
      if (stage.paint(given.color, given.opacity * 0.32 * strength)) paintLine();
      shape.x = toX;
      shape.y = toY;
    }
  }

  function paintLine(): void {
    const { width, height, thickness } = shape;
    const length = Math.abs(width) + Math.abs(height);
    if (length > 0 && thickness > 0 && stage.shows(length + thickness)) stage.surface.line(shape);
  }

  /** Engines inline no function of this length. That keeps `rect` and `circle` small. */
  function paintBox(isCircle: boolean): void {
    const { x, y, width, height } = given;
    if (!(width > 0 && height > 0)) return;
    stage.flush();
    groups.at(isCircle ? x : x + width / 2, isCircle ? y : y + height / 2, 0, 1);
    place();
    const across = width * pose.scale;
    const down = height * pose.scale;
    if (!(across > 0 && stage.paint(given.color, given.opacity))) return;
    if (pose.angle !== 0 && !isCircle) return paintTurnedRect();
    shape.x = toPixel(pose.x - across / 2);
    shape.y = toPixel(pose.y - down / 2);
    // Neighbours leave no seam if each edge is rounded by itself. What moves must keep its size.
    const isStill = given.key === undefined && !isCircle;
    shape.width = Math.max(1, toPixel(isStill ? pose.x + across / 2 - shape.x : across));
    shape.height = Math.max(1, toPixel(isStill ? pose.y + down / 2 - shape.y : down));
    const radius = isCircle ? Infinity : Math.max(0, toPixel(given.radius * pose.scale));
    shape.radius = Math.min(radius, shape.width / 2, shape.height / 2);
    if ((given.gradient || given.shadow) && shape.width * shape.height <= MAX_SHADED_PIXELS) {
      paintShadedBox();
    } else if (stage.shows(0)) stage.surface.box(shape);
  }

  function paintShadedBox(): void {
    const { gradient = false, shadow } = given;
    const blur = shadow ? Math.round(Math.max(stage.width, stage.height) * SHADOW_BLUR) : 0;
    if (!stage.shows(2 * blur)) return;
    const { image, margin } = cachedShape(shape, gradient, blur);
    shape.x -= margin;
    shape.y -= margin;
    stage.surface.image(image, shape);
  }

  /** Paints the rectangle around the pose as a thick line. */
  function paintTurnedRect(): void {
    shape.width = Math.cos(pose.angle) * given.width * pose.scale;
    shape.height = Math.sin(pose.angle) * given.width * pose.scale;
    shape.x = pose.x - shape.width / 2;
    shape.y = pose.y - shape.height / 2;
    shape.thickness = given.height * pose.scale;
    paintLine();
  }

  function paintGivenLine(): void {
    const { x, y, width, height } = given;
    stage.flush();
    groups.at(x, y, 0, 1);
    groups.place(given.key, false);
    const { cos, sin, scale } = groups.current.shown;
    const thickness = (shape.thickness = Math.max(1, toPixel(given.thickness * scale)));
    const toX = pose.x + width * cos - height * sin;
    const toY = pose.y + width * sin + height * cos;
    shape.x = lineEnd(pose.x, thickness, stage.width);
    shape.y = lineEnd(pose.y, thickness, stage.height);
    shape.width = lineEnd(toX, thickness, stage.width) - shape.x;
    shape.height = lineEnd(toY, thickness, stage.height) - shape.y;
    if (stage.paint(given.color, given.opacity)) paintLine();
  }

  /** Fills `corners` with the points in pixels, and the shape's box with their bounds. */
  function placeCorners(points: readonly number[], style: PolygonStyle): void {
    const { current } = groups;
    let { x, y, cos, sin, scale } = current.shown;
    x += current.snapX;
    y += current.snapY;
    if (style.key !== undefined) {
      // A keyed polygon glides and turns about its middle.
      setBounds(points, points.length);
      const middleX = shape.x + shape.width / 2;
      const middleY = shape.y + shape.height / 2;
      groups.at(middleX, middleY, 0, 1);
      given.setBox(middleX, middleY, shape.width, shape.height);
      given.setStyle(style);
      place();
      scale = pose.scale;
      cos = Math.cos(pose.angle) * scale;
      sin = Math.sin(pose.angle) * scale;
      x = pose.x - middleX * cos + middleY * sin;
      y = pose.y - middleX * sin - middleY * cos;
    }
    if (corners.length < points.length) corners = new Float64Array(2 * points.length);
    for (let at = 0; at < points.length; at += 2) {
      corners[at] = x + points[at]! * cos - points[at + 1]! * sin;
      corners[at + 1] = y + points[at]! * sin + points[at + 1]! * cos;
    }
    setBounds(corners, points.length);
    shape.thickness = style.outline && scale > 0 ? Math.max(1, (style.thickness ?? 1) * scale) : 0;
  }

  function setBounds(points: ArrayLike<number>, length: number): void {
    let left = Infinity;
    let top = Infinity;
    let right = -Infinity;
    let bottom = -Infinity;
    for (let at = 0; at < length; at += 2) {
      const x = points[at]!;
      const y = points[at + 1]!;
      if (x < left) left = x;
      if (x > right) right = x;
      if (y < top) top = y;
      if (y > bottom) bottom = y;
    }
    shape.x = left;
    shape.y = top;
    shape.width = right - left;
    shape.height = bottom - top;
  }

  const painter: CanvasPainter = {
    trails: true,

    loadSprites() {
      if (!lacksSprites) return false;
      sprites.get()?.addSprites(stage);
      lacksSprites = !stage.queue;
      if (lacksSprites) stage.repaint();
      return !lacksSprites;
    },

    rect(x, y, width, height, style) {
      given.setBox(x, y, width, height);
      given.setStyle(style);
      paintBox(false);
    },

    circle(x, y, radius, style) {
      given.setBox(x, y, 2 * radius, 2 * radius);
      given.setStyle(style);
      paintBox(true);
    },

    line(x1, y1, x2, y2, style) {
      given.setBox(x1, y1, x2 - x1, y2 - y1);
      given.color = style.color;
      given.opacity = style.opacity ?? 1;
      given.key = style.key;
      given.thickness = style.thickness ?? 1;
      paintGivenLine();
    },

    polygon(points, style) {
      stage.flush();
      placeCorners(points, style);
      if (stage.paint(style.color, style.opacity) && stage.shows(shape.thickness)) {
        stage.surface.polygon(corners, points.length, shape);
      }
    },

    text: createTextPainter(stage, isTurned),
    sprite(sprite, x, y, style) {
      const { queue } = stage;
      if (queue) queue.add(sprite, x, y, style ?? PLAIN);
      else lacksSprites = true;
    },

    tiles(grid, x, y, range, style) {
      if (stage.tiles) stage.tiles(grid, x, y, range, style);
      else lacksSprites = true;
    },

    group(transform, draw) {
      stage.flush();
      groups.enter(transform);
      try {
        draw();
      } finally {
        stage.flush();
        groups.leave();
      }
    },

    visibleArea: () => groups.areaOf(stage.width, stage.height),
  };
  return painter;
}

/** A line of odd width is sharp only along pixel centres. At the far edge it moves inward. */
function lineEnd(position: number, thickness: number, edge: number): number {
  const pixel = toPixel(position);
  if (thickness % 2 === 0) return pixel;
  return pixel === edge ? pixel - 0.5 : pixel + 0.5;
}
