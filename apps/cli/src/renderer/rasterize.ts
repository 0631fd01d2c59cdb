import type { Sprite, SpriteStyle, Transform } from '@arcade/loop/cartridge';
import { channels, parseColor, type Rgb } from '../terminal/colors.ts';
import { paintOf, type Paint, type Pixels } from './pixels.ts';
import type { Viewport } from './viewport.ts';

/** A position in pixels. */
export type Point = [x: number, y: number];

/** A pixel that covers several of a sprite's looks at up to this many of them along each side. */
const MAX_SAMPLES = 4;
/** A pixel is painted if the sprite covers this much of it. */
const MIN_COVERAGE = 0.3;
/** A sample that lies just on the edge between two tiles must belong to one of them. */
const TIE_BREAK = 1e-6;

/** Paints the pixels whose middle is inside a polygon, and says whether there were any. */
export function fillPolygon(pixels: Pixels, corners: readonly Point[], paint: Paint): boolean {
  const heights = corners.map(([, y]) => y);
  const bottom = Math.min(pixels.height, Math.max(...heights));
  let hasPainted = false;
  for (let row = Math.max(0, Math.floor(Math.min(...heights))); row < bottom; row++) {
    const y = row + 0.5;
    const edges = corners
      .flatMap(([x2, y2], at) => {
        const [x1, y1] = corners.at(at - 1)!;
        return y1 <= y === y2 <= y ? [] : Math.round(x1 + ((y - y1) / (y2 - y1)) * (x2 - x1));
      })
      .sort((one, other) => one - other);
    for (let at = 0; at < edges.length; at += 2) {
      pixels.fill(edges[at]!, row, edges[at + 1]! - edges[at]!, 1, paint);
      hasPainted ||= edges[at + 1]! > edges[at]!;
    }
  }
  return hasPainted;
}

/**
 * Paints a sprite whose centre is given in pixels. Each pixel takes the commonest colour under it,
 * so no colours are mixed. A sprite that is smaller than a pixel gets one.
 */
export function paintSprite(
  pixels: Pixels,
  { scaleX, scaleY }: Viewport,
  sprite: Sprite,
  centre: Transform,
  { flipX, flipY, opacity = 1, tint }: SpriteStyle,
): void {
  const { width, height, rgba } = sprite;
  const bytes = new DataView(rgba.buffer, rgba.byteOffset);
  const [cos, sin] = [Math.cos(centre.angle), Math.sin(centre.angle)];
  // The size of one of the sprite's pixels, in the terminal's.
  const zoom = Math.max(1, 1 / (Math.max(width * scaleX, height * scaleY) * centre.scale));
  const [unitX, unitY] = [scaleX * centre.scale * zoom, scaleY * centre.scale * zoom];
  const reachX = ((Math.abs(cos) * width + Math.abs(sin) * height) * unitX) / 2;
  const reachY = ((Math.abs(sin) * width + Math.abs(cos) * height) * unitY) / 2;
  const samples = Math.min(MAX_SAMPLES, Math.ceil(1 / Math.min(unitX, unitY) - 1e-9));

  /** The sprite's colour at a point, as 0xrrggbbaa, unless the point is outside its rectangle. */
  function colorAt(x: number, y: number): number | undefined {
    const [dx, dy] = [(x + TIE_BREAK - centre.x) / unitX, (y + TIE_BREAK - centre.y) / unitY];
    const col = Math.floor(width / 2 + (dx * cos + dy * sin) * (flipX ? -1 : 1));
    const row = Math.floor(height / 2 + (dy * cos - dx * sin) * (flipY ? -1 : 1));
    const isInside = col >= 0 && col < width && row >= 0 && row < height;
    return isInside ? bytes.getUint32((row * width + col) * 4) : undefined;
  }

  /** The colours of the samples of a pixel that lie in the sprite's rectangle. */
  function colorsUnder(x: number, y: number): number[] {
    const colors: number[] = [];
    for (let down = 0.5; down < samples; down++) {
      for (let across = 0.5; across < samples; across++) {
        const color = colorAt(x + across / samples, y + down / samples);
        if (color !== undefined) colors.push(color);
      }
    }
    return colors;
  }

  function paint(x: number, y: number, colors: readonly number[]): void {
    const color = commonest(colors);
    const rgb = tint === undefined ? color >>> 8 : multiply(color >>> 8, parseColor(tint));
    pixels.fill(x, y, 1, 1, paintOf(rgb, (Math.min(1, opacity) * (color & 255)) / 255));
  }

  if (!(opacity > 0 && centre.scale > 0)) return;
  let hasPainted = false;
  let fullest = { x: 0, y: 0, colors: [] as number[] };
  const right = Math.min(pixels.width, centre.x + reachX);
  const bottom = Math.min(pixels.height, centre.y + reachY);
  const enough = MIN_COVERAGE * samples * samples;
  for (let y = Math.max(0, Math.floor(centre.y - reachY)); y < bottom; y++) {
    for (let x = Math.max(0, Math.floor(centre.x - reachX)); x < right; x++) {
      const under = colorsUnder(x, y);
      const colors = under.filter((color) => (color & 255) > 0);
      // Where four tiles meet, none covers enough. The one under the pixel's middle fills it.
      const isSolid = colors.length > 0 && colors.length === under.length;
      if (colors.length >= enough || (isSolid && colorAt(x + 0.5, y + 0.5) !== undefined)) {
        paint(x, y, colors);
        hasPainted = true;
      }
      if (colors.length > fullest.colors.length) fullest = { x, y, colors };
    }
  }
  const { x, y, colors } = fullest;
  if (colors.length > 0 && !hasPainted) paint(x, y, colors);
}

function multiply(one: Rgb, other: Rgb): Rgb {
  const factors = channels(other);
  return channels(one).reduce(
    (rgb, value, at) => (rgb << 8) | Math.round((value * factors[at]!) / 255),
    0,
  );
}

function commonest(colors: readonly number[]): number {
  const counts = colors.map((color) => colors.filter((other) => other === color).length);
  return colors[counts.indexOf(Math.max(...counts))]!;
}
