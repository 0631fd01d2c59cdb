import { parseColor } from '../colors.ts';
import type { Shape, Surface } from '../surface.ts';
import { Atlas, MAX_SIDE, type Image, type Region } from './atlas.ts';
import { Batch } from './batch.ts';
import { addPolygon } from './polygons.ts';
import type { Program } from './program.ts';
import {
  BOX,
  KIND_SHIFT,
  LINE,
  PICTURE,
  QUAD_WORDS,
  type GridDrawing,
  type Picture,
  type QuadWriter,
} from '../quad.ts';
import { createTextCache } from './text-cache.ts';
import { TileLayers } from './tile-layers.ts';

/** An upload takes as long as this many more pixels would. */
const UPLOAD_OVERHEAD = 20_000;
/** A frame may look at the edges of polygons this often. More could stall a small GPU. */
const MAX_POLYGON_WORK = 500_000_000;
/** A box with a greater width and height together is cut down, since a GPU's floats are coarse far away. */
const MAX_BOX_SIDES = 16_000;

export interface WebGlSurface extends Surface {
  /** Of the last frame. */
  readonly report: {
    /** The pixels that were uploaded for pictures, with an overhead for each picture. */
    uploads: number;
    /** Whether something was left out, because it was too large or too slow for the GPU. */
    isIncomplete: boolean;
  };
}

/** Draws with WebGL 2. It gathers the shapes of a frame, and draws them at its end. */
export function createWebGlSurface(gl: WebGL2RenderingContext, program: Program): WebGlSurface {
  const batch = new Batch(gl, program);
  const layers = new TileLayers(gl, batch);
  const atlas = new Atlas(gl, () => batch.draw());
  const textOf = createTextCache();
  const canvas = { width: 0, height: 0 };
  const report = { uploads: 0, polygonWork: 0, isIncomplete: false };
  let clearColor = '';
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);

  /** Finds or uploads an image, for the next quad. */
  function regionOf(image: Image): Region {
    let region = atlas.find(image);
    if (!region) {
      report.uploads += image.width * image.height + UPLOAD_OVERHEAD;
      region = atlas.add(image);
    }
    if (region.texture) {
      region.frame = atlas.frame;
      batch.useLarge(region.texture);
    }
    return region;
  }

  function fits({ width, height }: Image): boolean {
    if (Math.max(width, height) > MAX_SIDE) report.isIncomplete = true;
    return !report.isIncomplete;
  }

  const quads: QuadWriter & { stamp: number } = Object.assign(batch.quads, {
    stamp: atlas.stamp,
    open(count: number) {
      batch.drawIfFull();
      batch.quads.reserve(count * QUAD_WORDS);
      quads.stamp = atlas.stamp;
    },
    locate(picture: Picture) {
      if (!fits(picture.sprite)) return;
      const { source, texture } = regionOf(picture.sprite);
      picture.source = source;
      quads.stamp = atlas.stamp;
      // A large picture comes here each time, to have its texture bound.
      if (!texture) picture.stamp = atlas.stamp;
    },
    close() {},
    addGrid: (drawing: GridDrawing) => layers.add(drawing, quads),
  });

  /** Adds an image pixel for pixel, with its corner at the shape's. */
  function addCopy(image: Image, shape: Shape, isTurned: boolean): void {
    if (!fits(image)) return;
    const { width, height } = image;
    const source = (PICTURE << KIND_SHIFT) | regionOf(image).source;
    const { color } = shape;
    shape.width = isTurned ? height : width;
    shape.height = isTurned ? width : height;
    shape.color = '#ffffff';
    batch.add(shape, isTurned ? 1 : 0, source, width | (height << 16));
    shape.color = color;
  }

  /** Cuts off what is far outside the canvas. Round corners stay outside. */
  function clip(shape: Shape): void {
    const margin = 2 * shape.radius;
    const right = Math.min(shape.x + shape.width, canvas.width + margin);
    const bottom = Math.min(shape.y + shape.height, canvas.height + margin);
    shape.x = Math.max(shape.x, -margin);
    shape.y = Math.max(shape.y, -margin);
    shape.width = right - shape.x;
    shape.height = bottom - shape.y;
  }

  return {
    report,
    begin(background, width, height) {
      if (width !== canvas.width || height !== canvas.height) {
        Object.assign(gl.canvas, Object.assign(canvas, { width, height }));
        program.setCanvasSize(width, height);
        // A GPU that is short of memory gives a smaller buffer.
        report.isIncomplete ||= gl.drawingBufferWidth < width || gl.drawingBufferHeight < height;
      }
      if (background !== clearColor) {
        const { rgb } = parseColor((clearColor = background));
        gl.clearColor((rgb & 255) / 255, ((rgb >> 8) & 255) / 255, (rgb >> 16) / 255, 1);
      }
      report.uploads = report.polygonWork = 0;
      atlas.frame++;
      layers.begin();
      // A frame that ended in an error has left its quads behind.
      batch.draw();
      gl.clear(gl.COLOR_BUFFER_BIT);
    },
    box(shape) {
      if (shape.width + shape.height > MAX_BOX_SIDES) clip(shape);
      batch.add(shape, shape.radius, BOX << KIND_SHIFT, 0);
    },
    line: (shape) => batch.add(shape, shape.thickness, LINE << KIND_SHIFT, 0),
    polygon(corners, length, shape) {
      if (report.polygonWork > MAX_POLYGON_WORK) report.isIncomplete = true;
      else report.polygonWork += addPolygon(batch, corners, length, shape, canvas);
    },
    image: (image, shape) => addCopy(image, shape, false),
    quads: () => quads,
    text(line, family, align, shape) {
      const sprite = textOf(line, family, align, shape);
      if (!sprite) return void (report.isIncomplete = true);
      const { isTurned } = shape;
      shape.x -= isTurned ? sprite.height - sprite.top : sprite.left;
      shape.y -= isTurned ? sprite.left : sprite.top;
      addCopy(sprite, shape, isTurned);
    },
    end() {
      report.isIncomplete ||= report.polygonWork > MAX_POLYGON_WORK;
      if (!report.isIncomplete) batch.draw();
    },
  };
}
