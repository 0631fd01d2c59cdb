import type { Painter, Style } from '@arcade/loop/cartridge';
import { blend, palette, parseColor } from '../terminal/colors.ts';
import type { Grid } from '../terminal/grid.ts';
import { widthOf, type Span } from '../terminal/line.ts';
import type { Field } from './field.ts';
import { paintOf, Pixels, Weight, type Paint } from './pixels.ts';

/** Whole pixels along one axis. */
type Stretch = [start: number, length: number];

/** Paints a field in half-block pixels, and then its texts on top. */
export function paintField(grid: Grid, field: Field, draw: (painter: Painter) => void): void {
  const pixels = new Pixels(field);
  const texts: { col: number; row: number; span: Span }[] = [];
  const { scaleX, scaleY } = field;
  const toX = (x: number): number => (x - (field.size.x ?? 0)) * scaleX;
  const toY = (y: number): number => (y - (field.size.y ?? 0)) * scaleY;

  draw({
    rect(x, y, width, height, style) {
      const paint = paintFor(style);
      if (!paint || !(width > 0 && height > 0)) return;
      const snap = style.key === undefined ? byEdges : byLength;
      const across = snap(toX(x), width * scaleX, pixels.width);
      const down = snap(toY(y), height * scaleY, pixels.height);
      const isWholeField = across[1] >= pixels.width && down[1] >= pixels.height - 1;
      if (isWholeField && paint.weight === Weight.backdrop) paint.weight = Weight.empty;
      if (style.gradient) fillShaded(pixels, across, down, paint);
      else pixels.fill(across[0], down[0], across[1], down[1], paint);
    },
    circle(x, y, radius, style) {
      const paint = paintFor(style);
      if (!paint || !(radius > 0)) return;
      const across = byLength(toX(x - radius), 2 * radius * scaleX, pixels.width);
      const down = byLength(toY(y - radius), 2 * radius * scaleY, pixels.height);
      fillOval(pixels, across, down, paint);
    },
    line(x1, y1, x2, y2, style) {
      const paint = paintFor(style);
      const thickness = (style.thickness ?? 1) * scaleY;
      if (paint) stroke(pixels, [toX(x1), toY(y1)], [toX(x2), toY(y2)], thickness, paint);
    },
    text(words, x, y, style) {
      const paint = paintFor(style);
      const text = String(words);
      const row = Math.floor(toY(y) / 2);
      if (!paint || !(row >= 0 && row < field.rows)) return;
      const before = { left: 0, center: 0.5, right: 1 }[style.align ?? 'left'] * widthOf(text);
      const col = Math.max(0, Math.min(field.cols - widthOf(text), Math.round(toX(x) - before)));
      const color = blend(palette.field, paint.color, 0.3 + 0.7 * paint.opacity);
      texts.push({ col, row, span: { text, color, bold: (style.size ?? 0) > 20 } });
    },
  });

  pixels.copyTo(grid);
  for (const { col, row, span } of texts) {
    grid.write(field.col + col, field.row + row, [span], field.cols - col);
  }
}

function paintFor({ color, opacity = 1, detail }: Style): Paint | undefined {
  return detail || !(opacity > 0) ? undefined : paintOf(parseColor(color), Math.min(1, opacity));
}

/** Shapes that touch in the game touch on the screen. */
function byEdges(start: number, length: number, limit: number): Stretch {
  const first = Math.round(start);
  const rounded = Math.round(start + length) - first;
  return rounded > 0 ? [first, rounded] : byLength(start, length, limit);
}

/** A moving shape keeps its size, and one that lies inside the field stays inside. */
function byLength(start: number, length: number, limit: number): Stretch {
  const rounded = Math.max(1, Math.round(length));
  const first = Math.round(start + (length - rounded) / 2);
  const isInside = start + length / 2 >= 0 && start + length / 2 <= limit;
  return [isInside && rounded === 1 ? Math.min(first, limit - 1) : first, rounded];
}

/** A light top and a dark right side keep neighbours of one colour apart. */
function fillShaded(pixels: Pixels, across: Stretch, down: Stretch, paint: Paint): void {
  const [[left, width], [top, height]] = [across, down];
  if (width < 2 || paint.opacity < 1) return pixels.fill(left, top, width, height, paint);
  const tinted = (toward: number, by: number): Paint => ({
    ...paint,
    color: blend(paint.color, toward, by),
  });
  pixels.fill(left, top, width, height, paint);
  if (height > 1) pixels.fill(left, top, width, 1, tinted(0xffffff, 0.14));
  const side = tinted(0x000000, width > 2 ? 0.25 : 0.1);
  if (width > 4 && width > height) side.weight = Math.min(side.weight, Weight.faint);
  pixels.fill(left + width - 1, top, 1, height, side);
}

function fillOval(
  pixels: Pixels,
  [left, width]: Stretch,
  [top, height]: Stretch,
  paint: Paint,
): void {
  for (let y = Math.max(0, top); y < Math.min(pixels.height, top + height); y++) {
    const fromMiddle = (2 * (y + 0.5 - top)) / height - 1;
    const inset = Math.round((width / 2) * (1 - Math.sqrt(1 - fromMiddle * fromMiddle)));
    pixels.fill(left + inset, y, Math.max(1, width - 2 * inset), 1, paint);
  }
}

type Point = [x: number, y: number];

/** One step a pixel along the longer axis, and only where the field is. */
function stroke(pixels: Pixels, from: Point, to: Point, thickness: number, paint: Paint): void {
  const isFlat = Math.abs(to[0] - from[0]) >= Math.abs(to[1] - from[1]);
  const [along, aside] = isFlat ? ([0, 1] as const) : ([1, 0] as const);
  const limits: Point = [pixels.width, pixels.height];
  const run = to[along] - from[along];
  const slope = run === 0 ? 0 : (to[aside] - from[aside]) / run;
  const [first, length] = byEdges(Math.min(from[along], to[along]), Math.abs(run), limits[along]);
  for (let at = Math.max(0, first); at < Math.min(limits[along], first + length); at++) {
    const middle = from[aside] + (at + 0.5 - from[along]) * slope;
    const [start, size] = byLength(middle - thickness / 2, thickness, limits[aside]);
    if (isFlat) pixels.fill(at, start, 1, size, paint);
    else pixels.fill(start, at, size, 1, paint);
  }
}
