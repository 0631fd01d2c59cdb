import type { Shape } from './surface.ts';

/** Past this many pixels in all, or shapes of one colour, the cache starts afresh. */
const MAX_PIXELS = 16_000_000;
const MAX_SHAPES_PER_COLOR = 64;
/** Each picture counts as this many more pixels, so that many tiny shapes also fill the cache. */
const PICTURE_OVERHEAD = 4096;

/** All lengths are device pixels. */
interface Look {
  /** The space around the shape that its shadow takes. */
  margin: number;
  width: number;
  height: number;
  radius: number;
  gradient: boolean;
  blur: number;
}

/** A box that was painted once and is copied from then on. */
interface CachedShape extends Look {
  image: ImageBitmap;
}

/** Returns the picture of a box. `blur` is the radius of its shadow, or 0. */
export type ShapeCache = (box: Shape, gradient: boolean, blur: number) => CachedShape;

/** Gradients, curves and above all `shadowBlur` are slow to paint, and quick to copy. */
export function createShapeCache(): ShapeCache {
  const byColor = new Map<string, CachedShape[]>();
  let pixels = 0;

  function add(
    { width, height, radius, color }: Shape,
    gradient: boolean,
    blur: number,
  ): CachedShape {
    if (byColor.get(color)?.length === MAX_SHAPES_PER_COLOR) byColor.delete(color);
    if (pixels > MAX_PIXELS) {
      byColor.clear();
      pixels = 0;
    }
    const look = { margin: Math.ceil(blur * 1.4), width, height, radius, gradient, blur };
    const image = paintShape(look, color);
    const shape = { image, ...look };
    pixels += image.width * image.height + PICTURE_OVERHEAD;
    byColor.set(color, [...(byColor.get(color) ?? []), shape]);
    return shape;
  }

  return (box, gradient, blur) => {
    const known = byColor.get(box.color);
    for (let at = 0; known && at < known.length; at++) {
      const shape = known[at]!;
      const isSameBox =
        shape.width === box.width && shape.height === box.height && shape.radius === box.radius;
      if (isSameBox && shape.blur === blur && shape.gradient === gradient) return shape;
    }
    return add(box, gradient, blur);
  };
}

function paintShape(shape: Look, color: string): ImageBitmap {
  const { margin, width, height, radius, blur } = shape;
  const canvas = new OffscreenCanvas(width + 2 * margin, height + 2 * margin);
  // Painted by the processor, a picture outlives a lost GPU context.
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.translate(margin, margin);
  context.roundRect(0, 0, width, height, radius);
  context.fillStyle = context.shadowColor = color;
  context.shadowBlur = blur;
  context.fill();
  if (shape.gradient) shadeShape(context, shape);
  return canvas.transferToImageBitmap();
}

/** Lights the context's path from above. */
function shadeShape(
  context: OffscreenCanvasRenderingContext2D,
  { width, height, radius }: Look,
): void {
  const isBall = width === height && 2 * radius >= width;
  const shade = isBall
    ? context.createRadialGradient(width * 0.35, width * 0.3, 0, width / 2, width / 2, width * 0.6)
    : context.createLinearGradient(0, 0, 0, height);
  shade.addColorStop(0, isBall ? '#fffc' : '#ffffff55');
  shade.addColorStop(0.45, '#fff0');
  shade.addColorStop(0.5, '#0000');
  shade.addColorStop(1, '#00000048');
  context.shadowBlur = 0;
  context.fillStyle = shade;
  context.fill();
  if (isBall || Math.min(width, height) < 10) return;

  // A rim of light along the inside, half of which the clip cuts away.
  const rim = context.createLinearGradient(0, 0, 0, height);
  rim.addColorStop(0, '#fff7');
  rim.addColorStop(1, '#ffffff0a');
  context.clip();
  context.strokeStyle = rim;
  context.lineWidth = 2 * Math.max(1, Math.round(Math.min(width, height) / 22));
  context.stroke();
}
