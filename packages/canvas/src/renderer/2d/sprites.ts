import type { Sprite } from '@arcade/loop/cartridge';
import { FLIP_X, FLIP_Y, QUAD_WORDS, TURNED, WHITE, type QuadWriter } from '../quad.ts';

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
let tinted = new WeakMap<Sprite, Map<number, Texture>>();
let tintedPixels = 0;
let hasSharpPatterns: boolean | undefined;

/** The fill and the opacity of a context. Each is set only if it changes. */
interface Brush {
  setFill(fill: CanvasPattern): void;
  setOpacity(opacity: number): void;
}

/** Draws the quads of sprites on a context when they are closed, and leaves it transformed. */
export function createSpriteCanvas(context: CanvasRenderingContext2D, brush: Brush): QuadWriter {
  const sprites: Sprite[] = [];
  const quads = {
    words: new Uint32Array(0),
    floats: new Float32Array(0),
    length: 0,
    // No picture has it, so each quad tells its sprite.
    stamp: -1,
    open(count: number) {
      quads.length = 0;
      if (count * QUAD_WORDS <= quads.words.length) return;
      quads.words = new Uint32Array(count * QUAD_WORDS);
      quads.floats = new Float32Array(quads.words.buffer);
    },
    locate: ({ sprite }: { sprite: Sprite }) => void (sprites[quads.length / QUAD_WORDS] = sprite),
    close() {
      for (let at = 0; at < quads.length; at += QUAD_WORDS) draw(sprites[at / QUAD_WORDS]!, at);
    },
  };

  function draw(sprite: Sprite, at: number): void {
    const { words, floats } = quads;
    const color = words[at + 5]! & WHITE;
    const { image, pattern } = color === WHITE ? plain(sprite) : tint(sprite, color);
    const across = floats[at + 2]!;
    const down = floats[at + 3]!;
    const turn = floats[at + 4]!;
    const isTurned = words[at + 6]! & TURNED;
    const cos = isTurned ? Math.cos(turn) : QUARTER_COSINES[turn & 3]!;
    const sin = isTurned ? Math.sin(turn) : QUARTER_COSINES[(turn + 3) & 3]!;
    const isOnItsSide = !isTurned && turn & 1;
    const width = (isOnItsSide ? down : across) * (words[at + 6]! & FLIP_X ? -1 : 1);
    const height = (isOnItsSide ? across : down) * (words[at + 6]! & FLIP_Y ? -1 : 1);
    context.setTransform(
      (cos * width) / sprite.width,
      (sin * width) / sprite.width,
      (-sin * height) / sprite.height,
      (cos * height) / sprite.height,
      floats[at]! + (across - cos * width + sin * height) / 2,
      floats[at + 1]! + (down - sin * width - cos * height) / 2,
    );
    brush.setOpacity((words[at + 5]! >>> 24) / 255);
    if (!pattern) return context.drawImage(image, 0, 0);
    brush.setFill(pattern);
    context.fillRect(0, 0, sprite.width, sprite.height);
  }

  return quads;
}

function plain(sprite: Sprite): Texture {
  let texture = textures.get(sprite);
  if (!texture) textures.set(sprite, (texture = createTexture(sprite)));
  return texture;
}

function tint(sprite: Sprite, color: number): Texture {
  return tinted.get(sprite)?.get(color) ?? addTinted(sprite, color);
}

function addTinted(sprite: Sprite, color: number): Texture {
  const { width, height } = sprite;
  if (tintedPixels > MAX_TINTED_PIXELS) [tinted, tintedPixels] = [new WeakMap(), 0];
  tintedPixels += width * height + COPY_OVERHEAD;
  const factors = [color & 255, (color >> 8) & 255, color >> 16, 255];
  const rgba = sprite.rgba.map((value, at) => (value * factors[at & 3]!) / 255);
  const texture = createTexture({ width, height, rgba });
  tinted.set(sprite, (tinted.get(sprite) ?? new Map<number, Texture>()).set(color, texture));
  return texture;
}

function createTexture({ width, height, rgba }: Sprite): Texture {
  const canvas = new OffscreenCanvas(width, height);
  // Kept by the processor, a picture outlives a lost GPU context.
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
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
