import { NO_CELL, outward, type Grid, type Solid } from './body.ts';
import { PAD, type Path } from './path.ts';
import { Found } from './shelf.ts';
import type { Scene } from './scene.ts';
import { Shape } from './shape.ts';

/** Is shown each solid, or solid cell, that may meet a path. */
export type Visitor = (path: Path, body: Solid, cell: number) => void;

/** After so many stretches without a hit, the rest of a path is searched in one. */
const MOST_STRETCHES = 128;

const found = /* @__PURE__ */ new Found();
const shape = /* @__PURE__ */ new Shape();

/** Whether `sweep` has met anything yet. */
let met = false;

/**
 * Cuts `path.span` short at the first solid that the path runs into or starts in, and says whether
 * there is one. A long path is searched stretch by stretch, so it costs only as far as it gets.
 */
export function sweep(scene: Scene, path: Path): boolean {
  met = false;
  const { grids } = scene.world;
  for (let at = 0; at < grids.length; at++) sweepGrid(grids[at]!, path);
  const speed = Math.abs(path.vx) + Math.abs(path.vy);
  const stride = Math.min(scene.fixed.stride, scene.loose.stride) + path.radius;
  path.to = 0;
  for (let left = MOST_STRETCHES; ; left--) {
    path.from = path.to;
    const isLast = left === 0 || speed * (path.span - path.from) <= stride;
    path.to = isLast ? path.span : path.from + stride / speed;
    path.enclose();
    scene.search(path, found);
    for (let at = 0; at < found.count; at++) shorten(path, found.pieces[at]!, NO_CELL);
    if (path.to >= path.span) return met;
  }
}

/** Shows a visitor all that may lie within the bounds of a path. */
export function visitNear(scene: Scene, path: Path, visit: Visitor): void {
  scene.search(path, found);
  for (let at = 0; at < found.count; at++) visit(path, found.pieces[at]!, NO_CELL);
  const { grids } = scene.world;
  for (let at = 0; at < grids.length; at++) visitCells(grids[at]!, path, visit);
}

/** Where a body's id and a cell stand in a list of what a ball passes, or −1. */
export function findPassing(passing: readonly number[] | null, id: number, cell: number): number {
  if (passing === null) return -1;
  for (let at = 0; at < passing.length; at += 2) {
    if (passing[at] === id && passing[at + 1] === cell) return at;
  }
  return -1;
}

/** Whether a measured body lets through a circle that touches it, for being one-way. */
export function letsThrough(body: Solid, measured: Shape): boolean {
  return body.oneWay !== null && (measured.isOverlapped() || outward(body.oneWay, measured) < 1e-9);
}

function shorten(path: Path, body: Solid, cell: number): void {
  if ((body.layer & path.mask) === 0 || findPassing(path.passing, body.id, cell) >= 0) return;
  shape.load(body, cell);
  shape.measure(path);
  if (shape.gap <= shape.slack && letsThrough(body, shape)) return;
  const wait = shape.isOverlapped() ? 0 : shape.wait;
  if (wait > path.span) return;
  path.span = wait;
  met = true;
}

function sweepGrid(grid: Grid, path: Path): void {
  if ((grid.layer & path.mask) === 0) return;
  const halfWidth = (grid.cols * grid.cellWidth) / 2;
  const halfHeight = (grid.rows * grid.cellHeight) / 2;
  const stride = grid.cellWidth + grid.cellHeight + path.radius;
  const speed = Math.abs(path.vx) + Math.abs(path.vy);
  let last = path.span;
  path.to = 0;
  if (speed * last > stride) {
    // Only the time in which the path is over the grid, along the axis on which it is faster.
    const flat = Math.abs(path.vx) > Math.abs(path.vy);
    const velocity = flat ? path.vx : path.vy;
    const way = flat ? grid.left + halfWidth - path.x : grid.top + halfHeight - path.y;
    const reach = (flat ? halfWidth : halfHeight) + stride + Math.abs(way) * PAD;
    path.to = Math.max(0, way / velocity - reach / Math.abs(velocity));
    last = way / velocity + reach / Math.abs(velocity);
  }
  while (path.to <= Math.min(last, path.span)) {
    path.from = path.to;
    const end = Math.min(last, path.span);
    // The second term is for a path so long that one stride is lost in the rounding of its time.
    path.to = Math.min(end, path.from + Math.max(stride / speed, path.from * PAD));
    path.enclose();
    visitCells(grid, path, shorten);
    if (path.to === end) return;
  }
}

function visitCells(grid: Grid, path: Path, visit: Visitor): void {
  const { left, top, cols, cellWidth, cellHeight, cells } = grid;
  const pad = (Math.abs(left) + Math.abs(top) + cellWidth + cellHeight) * PAD;
  const firstCol = Math.max(0, Math.floor((path.left - pad - left) / cellWidth));
  const lastCol = Math.min(cols - 1, Math.floor((path.right + pad - left) / cellWidth));
  const firstRow = Math.max(0, Math.floor((path.top - pad - top) / cellHeight));
  const lastRow = Math.min(grid.rows - 1, Math.floor((path.bottom + pad - top) / cellHeight));
  if (firstCol > lastCol || firstRow > lastRow) return;
  for (let row = firstRow | 0; row <= lastRow; row++) {
    for (let col = firstCol | 0; col <= lastCol; col++) {
      if (cells[row * cols + col]) visit(path, grid, row * cols + col);
    }
  }
}
