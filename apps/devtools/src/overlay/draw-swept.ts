import type { Area } from '@arcade/loop/cartridge';
import { clamp } from '@arcade/loop/math';
import type { Box, CellKind, Grid, Surface, World } from '@arcade/physics';
import type { ShapePainter, ShapeStyle } from '@arcade/physics/rigid';

const COLORS = { solid: '#90a4ae', moving: '#ffb74d', oneWay: '#5c9ce6', sensor: '#81c784' };

/** Draws the bodies of a swept world. Of a grid, it draws only the cells in `area`. */
export function drawSweptWorld(painter: ShapePainter, world: World, area: Area): void {
  for (const grid of world.grids) drawGrid(painter, grid, area);
  for (const box of world.boxes) painter.polygon(cornersOf(box), styleOf(box, !box.fixed));
  for (const segment of world.segments) {
    const { x1, y1, x2, y2, radius, fixed } = segment;
    const style = styleOf(segment, !fixed);
    painter.line(x1, y1, x2, y2, { ...style, thickness: 2 * radius });
    if (radius === 0) continue;
    painter.circle(x1, y1, radius, style);
    painter.circle(x2, y2, radius, style);
  }
  for (const { x, y, radius } of world.balls)
    painter.circle(x, y, radius, { color: COLORS.moving });
}

function drawGrid(painter: ShapePainter, grid: Grid, area: Area): void {
  const { left, top, cols, rows, cellWidth, cellHeight } = grid;
  const colAt = (x: number): number => clamp(Math.floor((x - left) / cellWidth), 0, cols - 1);
  const rowAt = (y: number): number => clamp(Math.floor((y - top) / cellHeight), 0, rows - 1);
  for (let row = rowAt(area.y); row <= rowAt(area.y + area.height); row++) {
    for (let col = colAt(area.x); col <= colAt(area.x + area.width); col++) {
      const value = grid.cells[row * cols + col];
      if (!value) continue;
      const kind = grid.cellKinds?.[value];
      const points = cellOutline(kind).map((share, at) =>
        at % 2 === 0 ? left + (col + share) * cellWidth : top + (row + share) * cellHeight,
      );
      const { response = grid.response, oneWay = grid.oneWay } = kind ?? {};
      painter.polygon(points, styleOf({ response, oneWay }, false));
    }
  }
}

/** As shares of the cell. A slope with negative heights hangs from the top. */
function cellOutline({ slope: [first, second] = [1, 1] }: CellKind = {}): number[] {
  const base = first < 0 || second < 0 ? 0 : 1;
  return [0, base, 0, base - first, 1, base - second, 1, base];
}

function cornersOf({ x, y, width, height }: Box): number[] {
  const [left, right, top, bottom] = [x - width / 2, x + width / 2, y - height / 2, y + height / 2];
  return [left, top, right, top, right, bottom, left, bottom];
}

function styleOf(body: Pick<Surface, 'response' | 'oneWay'>, canMove: boolean): ShapeStyle {
  if (body.response === 'pass') return { color: COLORS.sensor };
  return { color: body.oneWay ? COLORS.oneWay : canMove ? COLORS.moving : COLORS.solid };
}
