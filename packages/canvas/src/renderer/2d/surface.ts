import { sprites } from '../features.ts';
import type { QuadWriter } from '../quad.ts';
import { createShapeCache } from '../shape-cache.ts';
import { cssFont, type Shape, type Surface } from '../surface.ts';

/** A round box of more pixels than this is drawn as a path: it may well be growing. */
const MAX_CACHED_PIXELS = 64 * 64;

/** Draws with Canvas 2D, one call for each shape. */
export function create2dSurface(canvas: HTMLCanvasElement): Surface {
  const context = canvas.getContext('2d', { alpha: false })!;
  const cachedShape = createShapeCache();
  // Setting these on a context costs more than a small shape does.
  const last = { fill: '' as string | CanvasPattern, stroke: '', opacity: 1, family: '', size: 0 };
  let quads: QuadWriter | undefined;
  let isTransformed = false;

  function setFill(fill: string | CanvasPattern): void {
    if (fill !== last.fill) context.fillStyle = last.fill = fill;
  }

  function setOpacity(opacity: number): void {
    if (opacity !== last.opacity) context.globalAlpha = last.opacity = opacity;
  }

  function prepare(shape: Shape): void {
    if (isTransformed) context.resetTransform();
    isTransformed = false;
    setOpacity(shape.opacity);
  }

  function stroke({ color, thickness }: Shape): void {
    if (color !== last.stroke) context.strokeStyle = last.stroke = color;
    context.lineWidth = thickness;
    context.stroke();
  }

  function image(picture: ImageBitmap, shape: Shape): void {
    prepare(shape);
    context.drawImage(picture, shape.x, shape.y);
  }

  return {
    begin(background, width, height) {
      // A change of size, or a lost context, turns smoothing on again, and resets the font too.
      if (context.imageSmoothingEnabled) last.size = 0;
      context.imageSmoothingEnabled = false;
      context.lineJoin = 'round';
      context.textBaseline = 'middle';
      last.stroke = '';
      context.resetTransform();
      context.globalAlpha = last.opacity = 1;
      context.fillStyle = last.fill = background;
      context.fillRect(0, 0, width, height);
    },
    box(shape) {
      const { x, y, width, height, radius } = shape;
      const isRound = radius >= 1;
      if (isRound && width * height <= MAX_CACHED_PIXELS) {
        return image(cachedShape(shape, false, 0).image, shape);
      }
      prepare(shape);
      setFill(shape.color);
      if (!isRound) return context.fillRect(x, y, width, height);
      context.beginPath();
      context.roundRect(x, y, width, height, radius);
      context.fill();
    },
    line(shape) {
      prepare(shape);
      context.beginPath();
      context.moveTo(shape.x, shape.y);
      context.lineTo(shape.x + shape.width, shape.y + shape.height);
      stroke(shape);
    },
    polygon(corners, length, shape) {
      prepare(shape);
      context.beginPath();
      for (let at = 0; at < length; at += 2) context.lineTo(corners[at]!, corners[at + 1]!);
      context.closePath();
      if (shape.thickness > 0) return stroke(shape);
      setFill(shape.color);
      context.fill('evenodd');
    },
    image,
    quads() {
      isTransformed = true;
      // Only the painter of that feature draws sprites, so it has arrived.
      return (quads ??= sprites.loaded!.createSpriteCanvas(context, { setFill, setOpacity }));
    },
    text(line, family, align, shape) {
      prepare(shape);
      setFill(shape.color);
      if (shape.height !== last.size || family !== last.family) {
        context.font = cssFont((last.family = family), (last.size = shape.height));
      }
      context.textAlign = align;
      if (!shape.isTurned) return context.fillText(line, shape.x, shape.y);
      context.setTransform(0, 1, -1, 0, shape.x, shape.y);
      isTransformed = true;
      context.fillText(line, 0, 0);
    },
    end() {},
  };
}
