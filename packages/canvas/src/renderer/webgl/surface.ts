import { parseColor } from '../colors.ts';
import { WHITE, type Shape, type Surface } from '../surface.ts';
import { Atlas, MAX_SIDE, type Picture, type Region } from './atlas.ts';
import { Batch } from './batch.ts';
import { addPolygon } from './polygons.ts';
import type { Program } from './program.ts';
import { FLIP_X, FLIP_Y, Kind, KIND_SHIFT } from './quad.ts';
import { createTextCache } from './text-cache.ts';

const FULL_TURN = 2 * Math.PI;
/** An upload takes as long as this many more pixels would. */
const UPLOAD_OVERHEAD = 20_000;
/** A frame may look at the edges of polygons this often. More could stall a small GPU. */
const MAX_POLYGON_WORK = 500_000_000;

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
  const batch = new Batch(gl);
  const atlas = new Atlas(gl, () => batch.draw());
  const textOf = createTextCache();
  const canvas = { width: 0, height: 0 };
  const report = { uploads: 0, polygonWork: 0, isIncomplete: false };
  let lastPicture: Picture | undefined;
  let lastRegion: Region | undefined;
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);

  function upload(picture: Picture): Region | undefined {
    const { width, height } = picture;
    if (Math.max(width, height) > MAX_SIDE) return void (report.isIncomplete = true);
    report.uploads += width * height + UPLOAD_OVERHEAD;
    return atlas.add(picture);
  }

  function addPicture(picture: Picture, shape: Shape): void {
    if (picture !== lastPicture) {
      lastRegion = atlas.find(picture) ?? upload(picture);
      lastPicture = picture;
    }
    const region = lastRegion;
    if (!region) return;
    if (region.texture) {
      region.frame = atlas.frame;
      batch.useLarge(region.texture);
    }
    const { angle } = shape;
    const kind = angle === 0 ? Kind.upright : Kind.turned;
    const flips = (shape.flipX ? FLIP_X : 0) | (shape.flipY ? FLIP_Y : 0);
    // A GPU's sine is exact only near 0.
    const turn =
      angle === 0 ? shape.turns : angle - FULL_TURN * Math.floor(angle / FULL_TURN + 0.5);
    batch.add(shape, turn, (kind << KIND_SHIFT) | flips | region.source, region.size);
  }

  /** Adds a picture pixel for pixel, with its corner at the shape's. */
  function addCopy(picture: Picture, shape: Shape, turns: number): void {
    shape.width = turns ? picture.height : picture.width;
    shape.height = turns ? picture.width : picture.height;
    shape.angle = 0;
    shape.turns = turns;
    shape.flipX = shape.flipY = false;
    const { color } = shape;
    shape.color = WHITE;
    addPicture(picture, shape);
    shape.color = color;
  }

  return {
    report,
    begin(background) {
      const { width, height } = gl.canvas;
      if (width !== canvas.width || height !== canvas.height) {
        program.setCanvasSize((canvas.width = width), (canvas.height = height));
      }
      // A GPU that is short of memory gives a smaller buffer.
      report.isIncomplete = gl.drawingBufferWidth < width || gl.drawingBufferHeight < height;
      report.uploads = report.polygonWork = 0;
      lastPicture = undefined;
      atlas.frame++;
      // A frame that ended in an error has left its quads behind.
      batch.draw();
      const { rgb } = parseColor(background);
      gl.clearColor((rgb & 255) / 255, ((rgb >> 8) & 255) / 255, (rgb >> 16) / 255, 1);
      gl.clear(gl.COLOR_BUFFER_BIT);
    },
    box: (shape) => batch.add(shape, shape.radius, Kind.box << KIND_SHIFT, 0),
    line: (shape) => batch.add(shape, shape.thickness, Kind.line << KIND_SHIFT, 0),
    polygon(corners, length, shape) {
      if (report.polygonWork > MAX_POLYGON_WORK) report.isIncomplete = true;
      else report.polygonWork += addPolygon(batch, corners, length, shape, canvas);
    },
    image: (image, shape) => addCopy(image, shape, 0),
    sprite: addPicture,
    text(line, family, align, shape) {
      const sprite = textOf(line, family, align, shape);
      if (!sprite) return void (report.isIncomplete = true);
      const { turns } = shape;
      shape.x -= turns ? sprite.height - sprite.top : sprite.left;
      shape.y -= turns ? sprite.left : sprite.top;
      addCopy(sprite, shape, turns);
    },
    end() {
      report.isIncomplete ||= report.polygonWork > MAX_POLYGON_WORK;
      if (!report.isIncomplete) batch.draw();
    },
  };
}
