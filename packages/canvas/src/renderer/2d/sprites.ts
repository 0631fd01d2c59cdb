import type { Sprite } from '@arcade/loop/cartridge';
import { parseColor } from '../colors.ts';
import { WHITE, type Shape } from '../surface.ts';

/** Past this many pixels of tinted copies, all are forgotten. */
const MAX_TINTED_PIXELS = 16_000_000;
/** Each copy counts as this many more pixels, so that many tiny ones also reach the limit. */
const COPY_OVERHEAD = 2048;
const QUARTER_COSINES = [1, 0, -1, 0];

interface Texture {
  image: ImageBitmap;
  /** Filling with a pattern takes less than half the script time of `drawImage`. */
  pattern: CanvasPattern | undefined;
}

const textures = new WeakMap<Sprite, Texture>();
let tinted = new WeakMap<Sprite, Map<string, Texture>>();
let tintedPixels = 0;
let hasSharpPatterns: boolean | undefined;

/** Draws a sprite, and leaves the context transformed. */
export function drawSprite(
  context: CanvasRenderingContext2D,
  setFill: (fill: CanvasPattern) => void,
  sprite: Sprite,
  shape: Shape,
): void {
  const { image, pattern } = shape.color === WHITE ? plain(sprite) : tint(sprite, shape.color);
  const { angle, turns } = shape;
  const cos = angle === 0 ? QUARTER_COSINES[turns]! : Math.cos(angle);
  const sin = angle === 0 ? QUARTER_COSINES[(turns + 3) & 3]! : Math.sin(angle);
  const isOnItsSide = angle === 0 && (turns & 1) === 1;
  const width = (isOnItsSide ? shape.height : shape.width) * (shape.flipX ? -1 : 1);
  const height = (isOnItsSide ? shape.width : shape.height) * (shape.flipY ? -1 : 1);
  context.setTransform(
    (cos * width) / sprite.width,
    (sin * width) / sprite.width,
    (-sin * height) / sprite.height,
    (cos * height) / sprite.height,
    shape.x + (shape.width - cos * width + sin * height) / 2,
    shape.y + (shape.height - sin * width - cos * height) / 2,
  );
  if (!pattern) return context.drawImage(image, 0, 0);
  setFill(pattern);
  context.fillRect(0, 0, sprite.width, sprite.height);
}

function plain(sprite: Sprite): Texture {
  let texture = textures.get(sprite);
  if (!texture) textures.set(sprite, (texture = createTexture(sprite)));
  return texture;
}

function tint(sprite: Sprite, color: string): Texture {
  return tinted.get(sprite)?.get(color) ?? addTinted(sprite, color);
}

function addTinted(sprite: Sprite, color: string): Texture {
  const { width, height } = sprite;
  if (tintedPixels > MAX_TINTED_PIXELS) [tinted, tintedPixels] = [new WeakMap(), 0];
  tintedPixels += width * height + COPY_OVERHEAD;
  const { rgb, alpha } = parseColor(color);
  const factors = [rgb & 255, (rgb >> 8) & 255, rgb >> 16, alpha];
  const rgba = sprite.rgba.map((value, at) => (value * factors[at & 3]!) / 255);
  const texture = createTexture({ width, height, rgba });
  tinted.set(sprite, (tinted.get(sprite) ?? new Map<string, Texture>()).set(color, texture));
  return texture;
}

function createTexture({ width, height, rgba }: Sprite): Texture {
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d')!;
  context.putImageData(new ImageData(rgba, width, height), 0, 0);
  const image = canvas.transferToImageBitmap();
  hasSharpPatterns ??= enlargesPatternsSharply();
  const pattern = hasSharpPatterns ? context.createPattern(image, 'no-repeat')! : undefined;
  return { image, pattern };
}

/** The standard demands it, but a browser that blurs patterns would spoil every sprite. */
function enlargesPatternsSharply(): boolean {
  const source = new OffscreenCanvas(2, 1);
  source.getContext('2d')!.fillRect(0, 0, 1, 1);
  const context = new OffscreenCanvas(8, 4).getContext('2d')!;
  context.imageSmoothingEnabled = false;
  context.scale(4, 4);
  context.fillStyle = context.createPattern(source, 'no-repeat')!;
  context.fillRect(0, 0, 2, 1);
  return context.getImageData(3, 2, 1, 1).data[3] === 255;
}
