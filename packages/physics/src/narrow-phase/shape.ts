import type { Body, CellKind, ContactResponse, Grid, Side } from '../world/body.ts';

/** An upright box, by its centre. */
export interface UprightBox {
  x: number;
  y: number;
  halfWidth: number;
  halfHeight: number;
}

/**
 * The shape that the narrow phase knows: an oriented rectangle, rounded by a radius. A box or a cell
 * has no radius, a segment has no height, and a ball has neither width nor height. A slope is the
 * rectangle around it, with one corner cut off.
 */
export class Shape {
  x = NaN;
  y = NaN;
  vx = NaN;
  vy = NaN;
  halfWidth = NaN;
  halfHeight = NaN;
  radius = NaN;
  /** The unit vector along its width. */
  ux = NaN;
  uy = NaN;
  /** It turns about the end that `ux` and `uy` point away from. */
  spin = NaN;
  response: ContactResponse = 'bounce';
  oneWay: Side | null = null;
  isSlope = false;
  /** Where the surface of a slope meets the left and the right edge, and its unit normal. */
  leftY = NaN;
  rightY = NaN;
  slopeNx = NaN;
  slopeNy = NaN;

  /** Becomes the shape of a body, or of one cell of a grid. */
  load(body: Body, cell: number): void {
    this.ux = 1;
    this.uy = this.vx = this.vy = this.spin = this.radius = this.halfWidth = this.halfHeight = 0;
    this.isSlope = false;
    if (body.kind === 'ball') {
      this.x = body.x;
      this.y = body.y;
      this.radius = body.radius;
      return;
    }
    this.response = body.response;
    this.oneWay = body.oneWay;
    if (body.kind === 'grid') return this.loadCell(body, cell);
    if (body.kind === 'box') {
      this.x = body.x;
      this.y = body.y;
      this.halfWidth = body.width / 2;
      this.halfHeight = body.height / 2;
      if (body.fixed) return;
      this.vx = body.vx;
      this.vy = body.vy;
      return;
    }
    this.placeLine(body.x1, body.y1, body.x2, body.y2);
    this.radius = body.radius;
    if (body.fixed) return;
    this.vx = body.vx ?? 0;
    this.vy = body.vy ?? 0;
    this.spin = body.spin ?? 0;
  }

  placeLine(x1: number, y1: number, x2: number, y2: number): void {
    const dx = x2 - x1;
    const dy = y2 - y1;
    const length = Math.sqrt(dx * dx + dy * dy);
    this.x = x1 + dx / 2;
    this.y = y1 + dy / 2;
    this.halfWidth = length / 2;
    this.ux = length === 0 ? 1 : dx / length;
    this.uy = length === 0 ? 0 : dy / length;
  }

  private loadCell(grid: Grid, cell: number): void {
    const row = Math.floor(cell / grid.cols);
    this.x = grid.left + (cell - row * grid.cols + 0.5) * grid.cellWidth;
    this.y = grid.top + (row + 0.5) * grid.cellHeight;
    this.halfWidth = grid.cellWidth / 2;
    this.halfHeight = grid.cellHeight / 2;
    const kind = grid.cellKinds?.[grid.cells[cell]!];
    if (kind) this.applyKind(kind);
  }

  private applyKind({ response = this.response, oneWay = this.oneWay, slope }: CellKind): void {
    this.response = response;
    this.oneWay = oneWay;
    if (!slope) return;
    const height = 2 * this.halfHeight;
    const side = slope[0] + slope[1] < 0 ? 1 : -1;
    const baseY = this.y - side * this.halfHeight;
    const rise = (slope[1] - slope[0]) * height;
    const length = Math.sqrt(rise * rise + 4 * this.halfWidth * this.halfWidth);
    this.isSlope = rise !== 0;
    this.leftY = baseY - slope[0] * height;
    this.rightY = baseY - slope[1] * height;
    this.slopeNx = (side * rise) / length;
    this.slopeNy = (side * 2 * this.halfWidth) / length;
    this.halfHeight *= Math.max(Math.abs(slope[0]), Math.abs(slope[1]));
    this.y = baseY + side * this.halfHeight;
  }
}

/**
 * For the separating axis test: the distance along a unit axis between the centres of an upright
 * box and a shape, when their projections on that axis just touch.
 */
export function projectedRadii(nx: number, ny: number, box: UprightBox, shape: Shape): number {
  const { ux, uy, halfWidth, halfHeight, radius } = shape;
  const ofBox = box.halfWidth * Math.abs(nx) + box.halfHeight * Math.abs(ny);
  const ofWidth = halfWidth * Math.abs(nx * ux + ny * uy);
  return ofBox + ofWidth + halfHeight * Math.abs(ny * ux - nx * uy) + radius;
}

/** The distance from the line of a slope's surface to a point. It is negative on the solid side. */
export function distanceToSlope(x: number, y: number, shape: Shape): number {
  return (x - shape.x) * shape.slopeNx + (y - (shape.leftY + shape.rightY) / 2) * shape.slopeNy;
}

/** The same for the nearest corner of a box. */
export function separationFromSlope(box: UprightBox, shape: Shape): number {
  const ofBox = box.halfWidth * Math.abs(shape.slopeNx) + box.halfHeight * Math.abs(shape.slopeNy);
  return distanceToSlope(box.x, box.y, shape) - ofBox;
}
