import type { Shape } from '../surface.ts';
import type { Batch } from './batch.ts';
import { KIND_SHIFT, POLYGON } from '../quad.ts';

/** Each pixel of a polygon's quad looks at all of its edges. With more than this, it is cut into bands. */
const MAX_WHOLE_CORNERS = 12;
/** The height of a band, which has only the edges that come near it. */
const BAND_ROWS = 16;

/**
 * Adds the quads of a polygon whose bounds are in `shape`, within a canvas. Returns the work for the
 * GPU: how often a pixel will look at an edge.
 */
export function addPolygon(
  batch: Batch,
  corners: Float64Array,
  length: number,
  shape: Shape,
  canvas: { width: number; height: number },
): number {
  const { edges } = batch;
  const margin = shape.thickness / 2 + 0.5;
  const first = Math.max(0, Math.floor(shape.y - margin));
  const last = Math.min(canvas.height, Math.ceil(shape.y + shape.height + margin));
  const rows = length > 2 * MAX_WHOLE_CORNERS ? BAND_ROWS : last - first;
  let work = 0;
  for (let top = first; top < last; top += rows) {
    const bottom = Math.min(last, top + rows);
    batch.drawIfFull();
    const start = edges.length / 4;
    let left = Infinity;
    let right = -Infinity;
    let x1 = corners[length - 2]!;
    let y1 = corners[length - 1]!;
    for (let at = 0; at < length; at += 2) {
      const x2 = corners[at]!;
      const y2 = corners[at + 1]!;
      const isAbove = y1 < top - margin && y2 < top - margin;
      if (!isAbove && !(y1 > bottom + margin && y2 > bottom + margin)) {
        const edge = edges.add(4);
        const { floats } = edges;
        floats[edge] = x1;
        floats[edge + 1] = y1;
        floats[edge + 2] = x2;
        floats[edge + 3] = y2;
        left = Math.min(left, x1, x2);
        right = Math.max(right, x1, x2);
      }
      x1 = x2;
      y1 = y2;
    }
    const count = edges.length / 4 - start;
    shape.x = Math.max(0, Math.floor(left - margin));
    shape.y = top;
    shape.width = Math.min(canvas.width, Math.ceil(right + margin)) - shape.x;
    shape.height = bottom - top;
    if (!(shape.width > 0)) continue;
    batch.add(shape, shape.thickness, (POLYGON << KIND_SHIFT) | start, count);
    work += shape.width * shape.height * count;
  }
  return work;
}
