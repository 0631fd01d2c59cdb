import type { Painter, Style } from '@arcade/loop/cartridge';
import { blend, palette, parseColor } from '../terminal/colors.ts';
import type { CellBuffer } from '../terminal/cell-buffer.ts';
import { widthOf, type Span } from '../terminal/line.ts';
import { ROW_PIXELS, type Viewport } from './viewport.ts';
import { paintOf, Pixels, Weight, type Paint } from './pixels.ts';
import { fillPolygon, paintSprite, type Point } from './rasterize.ts';
import { createSnapper, type Snapper } from './snap.ts';

/** Whole pixels along one axis. */
type PixelRange = [start: number, length: number];

interface PlacedText {
  col: number;
  row: number;
  span: Span;
}

const HAIRLINE = 0.49;
/** Equal shapes that lie just between two pixels must all round the same way. */
const TIE_BREAK = 1e-6;

/**
 * Paints a viewport in half-block pixels, and then its texts on top.
 *
 * @param snapper - Give the same one in each frame of a game, so that it can tell what moves.
 */
export function paintViewport(
  buffer: CellBuffer,
  viewport: Viewport,
  draw: (painter: Painter) => void,
  snapper: Snapper = createSnapper(),
): void {
  const pixels = new Pixels(viewport);
  let texts: PlacedText[] = [];
  const { scaleX, scaleY } = viewport;
  const { cell = 0 } = viewport.size;
  // The plane's origin lies on a whole pixel, and with it a grid's cells.
  const toX = (x: number): number => x * scaleX - Math.round((viewport.size.x ?? 0) * scaleX);
  const toY = (y: number): number => y * scaleY - Math.round((viewport.size.y ?? 0) * scaleY);

  draw({
    snap: snapper(viewport),
    measureText: (line) => ({ width: widthOf(line) / scaleX, lineHeight: ROW_PIXELS / scaleY }),
    rect(x, y, width, height, style) {
      const paint = paintFor(style);
      if (!paint || !(width > 0 && height > 0)) return;
      const isMoving = style.key !== undefined;
      const snap = (length: number): typeof snapEdges =>
        isMoving || (length > 0.75 * cell && length <= cell) ? snapLength : snapEdges;
      const across = snap(width)(toX(x), width * scaleX, pixels.width);
      const down = snap(height)(toY(y), height * scaleY, pixels.height);
      // Without colour a board is dotted, to count cells by. A tray or the whole viewport is not.
      const share = (across[1] * down[1]) / (pixels.width * pixels.height);
      if (paint.weight === Weight.backdrop && (share < 1 / 6 || share > 0.9))
        paint.weight = Weight.empty;
      // 256 colours have no steps fine enough for a block of two pixels.
      const canShade = (!isMoving || cell > 0) && across[1] >= (buffer.depth === 'true' ? 2 : 4);
      if (style.gradient && canShade) fillShaded(pixels, across, down, paint);
      else pixels.fill(across[0], down[0], across[1], down[1], paint);
    },
    circle(x, y, radius, style) {
      const paint = paintFor(style);
      if (!paint || !(radius > 0)) return;
      // On a widened viewport a ball of one or two pixels would turn into a dash.
      const height = 2 * radius * scaleY;
      const width = height < 2 ? height : 2 * radius * scaleX;
      const across = snapLength(toX(x) - width / 2, width, pixels.width);
      const down = snapLength(toY(y) - height / 2, height, pixels.height);
      fillOval(pixels, across, down, paint);
    },
    line(x1, y1, x2, y2, style) {
      const paint = paintFor(style);
      const thickness = (style.thickness ?? 1) * scaleY;
      if (paint) stroke(pixels, [toX(x1), toY(y1)], [toX(x2), toY(y2)], thickness, paint);
    },
    text(content, x, y, style) {
      const paint = paintFor(style);
      const text = String(content);
      const row = Math.floor(toY(y) / ROW_PIXELS + TIE_BREAK);
      // Where a grid's cells are smaller than letters, a small text would cover the cells beside it.
      const isTooSmall = (style.size ?? Infinity) < cell && cell * scaleY < ROW_PIXELS - TIE_BREAK;
      if (!paint || isTooSmall || !(row >= 0 && row < viewport.rows)) return;
      const before = { left: 0, center: 0.5, right: 1 }[style.align ?? 'left'] * widthOf(text);
      const col = Math.max(0, Math.min(viewport.cols - widthOf(text), Math.round(toX(x) - before)));
      const color = blend(palette.background, paint.color, 0.3 + 0.7 * paint.opacity);
      const placed = { col, row, span: { text, color, bold: (style.size ?? 0) > 20 } };
      // Two texts in one place would read as a third, so the later takes the place of the earlier.
      if (texts.some((other) => overlap(other, placed)))
        texts = texts.filter((other) => !overlap(other, placed));
      texts.push(placed);
    },
    polygon(points, style) {
      const paint = paintFor(style);
      if (!paint) return;
      const corners: Point[] = [];
      for (let at = 0; at < points.length; at += 2) {
        corners.push([toX(points[at]!), toY(points[at + 1]!)]);
      }
      // A polygon that covers the middle of no pixel would vanish, so it gets its outline.
      if (!style.outline && fillPolygon(pixels, corners, paint)) return;
      const thickness = style.outline ? (style.thickness ?? 1) * scaleY : 1;
      corners.forEach((to, at) => stroke(pixels, corners.at(at - 1)!, to, thickness, paint));
    },
    sprite(sprite, x, y, style = {}) {
      const { angle = 0, scale = 1, detail } = style;
      if (detail) return;
      const centreX = toX(x + (sprite.width * scale) / 2);
      const centreY = toY(y + (sprite.height * scale) / 2);
      paintSprite(pixels, viewport, sprite, { x: centreX, y: centreY, angle, scale }, style);
    },
  });

  pixels.copyTo(buffer);
  for (const { col, row, span } of texts) {
    buffer.write(viewport.col + col, viewport.row + row, [span], viewport.cols - col);
  }
}

function overlap(one: PlacedText, other: PlacedText): boolean {
  const end = ({ col, span }: PlacedText): number => col + widthOf(span.text);
  return one.row === other.row && one.col < end(other) && other.col < end(one);
}

function paintFor({ color, opacity = 1, detail }: Style): Paint | undefined {
  return detail || !(opacity > 0) ? undefined : paintOf(parseColor(color), Math.min(1, opacity));
}

/** A gap of under half a pixel never opens, so bricks with a hairline between them form a wall. */
function snapEdges(start: number, length: number, limit: number): PixelRange {
  if (length < 1) return snapLength(start, length, limit);
  const first = Math.round(start - HAIRLINE / 2);
  return [first, Math.round(start + length + HAIRLINE / 2) - first];
}

/** The shape keeps its size wherever it is, and one that lies inside the viewport stays inside. */
function snapLength(start: number, length: number, limit: number): PixelRange {
  const rounded = Math.max(1, Math.round(length));
  const first = Math.round(start + (length - rounded) / 2 + TIE_BREAK);
  const isInside = start + length / 2 >= 0 && start + length / 2 <= limit;
  return [isInside && rounded === 1 ? Math.min(first, limit - 1) : first, rounded];
}

/** A light top and a dark left side keep neighbours of one colour apart, also where they overlap. */
function fillShaded(pixels: Pixels, across: PixelRange, down: PixelRange, paint: Paint): void {
  const [[left, width], [top, height]] = [across, down];
  if (paint.opacity < 0.5) return pixels.fill(left, top, width, height, paint);
  const light = { ...paint, color: blend(paint.color, 0xffffff, height > 1 ? 0.12 : 0) };
  const dark = { ...paint, color: blend(paint.color, 0x000000, width > 3 ? 0.2 : 0.11) };
  if (width > 3 && width > 1.5 * height) dark.weight = Math.min(dark.weight, Weight.ghost);
  pixels.fill(left + 1, top, width - 1, 1, light);
  pixels.fill(left + 1, top + 1, width - 1, height - 1, paint);
  pixels.fill(left, top, 1, 1, width <= 3 && height > 1 ? paint : dark);
  pixels.fill(left, top + 1, 1, height - 1, dark);
}

function fillOval(
  pixels: Pixels,
  [left, width]: PixelRange,
  [top, height]: PixelRange,
  paint: Paint,
): void {
  for (let y = Math.max(0, top); y < Math.min(pixels.height, top + height); y++) {
    const fromMiddle = (2 * (y + 0.5 - top)) / height - 1;
    const inset = Math.round((width / 2) * (1 - Math.sqrt(1 - fromMiddle * fromMiddle)));
    pixels.fill(left + inset, y, Math.max(1, width - 2 * inset), 1, paint);
  }
}

/** One step a pixel along the longer axis, and only where the viewport is. */
function stroke(pixels: Pixels, from: Point, to: Point, thickness: number, paint: Paint): void {
  const isFlat = Math.abs(to[0] - from[0]) >= Math.abs(to[1] - from[1]);
  const [along, aside] = isFlat ? ([0, 1] as const) : ([1, 0] as const);
  const limits: Point = [pixels.width, pixels.height];
  const run = to[along] - from[along];
  const slope = run === 0 ? 0 : (to[aside] - from[aside]) / run;
  const [first, length] = snapEdges(Math.min(from[along], to[along]), Math.abs(run), limits[along]);
  for (let at = Math.max(0, first); at < Math.min(limits[along], first + length); at++) {
    const middle = from[aside] + (at + 0.5 - from[along]) * slope;
    const [start, size] = snapLength(middle - thickness / 2, thickness, limits[aside]);
    if (isFlat) pixels.fill(at, start, 1, size, paint);
    else pixels.fill(start, at, size, 1, paint);
  }
}
