import type { Style } from '@arcade/loop/cartridge';

/** Past this many pixels in all, or sprites of one colour, the cache starts afresh. */
const MOST_PIXELS = 16_000_000;
const MOST_OF_A_COLOR = 64;
/** What the cache charges for a canvas itself, so that endless tiny ones fill it too. */
const CANVAS_PIXELS = 4096;

/** A shape, painted once. All lengths are device pixels. */
interface Sprite {
  image: HTMLCanvasElement;
  /** The room around the shape that its shadow takes. */
  margin: number;
  width: number;
  height: number;
  radius: number;
  gradient: boolean;
}

export type Sprites = (width: number, height: number, radius: number, style: Style) => Sprite;

/** Gradients, curves and above all `shadowBlur` are slow to paint, and quick to copy. */
export function createSprites(blur: number): Sprites {
  const byColor = new Map<string, Sprite[]>();
  let pixels = 0;

  return (width, height, radius, { color, gradient = false, shadow }) => {
    const margin = shadow ? Math.ceil(blur * 1.4) : 0;
    let known = byColor.get(color) ?? [];
    for (const sprite of known) {
      const isSameShape =
        sprite.width === width && sprite.height === height && sprite.radius === radius;
      if (isSameShape && sprite.margin === margin && sprite.gradient === gradient) return sprite;
    }
    if (pixels > MOST_PIXELS || known.length >= MOST_OF_A_COLOR) {
      byColor.clear();
      known = [];
      pixels = 0;
    }
    const image = document.createElement('canvas');
    const sprite = { image, margin, width, height, radius, gradient };
    paintSprite(sprite, color, shadow ? blur : 0);
    pixels += image.width * image.height + CANVAS_PIXELS;
    byColor.set(color, [...known, sprite]);
    return sprite;
  };
}

function paintSprite(sprite: Sprite, color: string, blur: number): void {
  const { image, margin, width, height, radius } = sprite;
  image.width = width + 2 * margin;
  image.height = height + 2 * margin;
  const context = image.getContext('2d')!;
  context.translate(margin, margin);
  context.roundRect(0, 0, width, height, radius);
  context.fillStyle = context.shadowColor = color;
  context.shadowBlur = blur;
  context.fill();
  if (!sprite.gradient) return;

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
