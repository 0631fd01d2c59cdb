import { quote } from '../../contract/text/sanitize.ts';

/** A small picture. One pixel is one unit of the game. Do not change it after it was drawn. */
export interface Sprite {
  readonly width: number;
  readonly height: number;
  /** Four bytes for each pixel, row by row: red, green, blue and opacity. */
  readonly rgba: Uint8ClampedArray<ArrayBuffer>;
}

/** The most pixels along one side of a sprite or a sprite sheet. */
export const MAX_SPRITE_SIDE = 4096;

const CLEAR = '.';

/**
 * Creates a sprite from rows of text. Each character is a pixel, and `.` is clear. Create sprites
 * once, at the top of the file, and not in `draw`.
 *
 * @param palette - The colour of each character, as `#rgb`, `#rrggbb` or `#rrggbbaa`.
 * @throws TypeError or RangeError that names the bad row or colour.
 *
 * @example
 * ```ts
 * import { createSprite } from '@arcade/loop/cartridge';
 *
 * const ship = createSprite(['.g.', 'ggg'], { g: '#00ff00' });
 * console.log(ship.width, ship.height); // 3 2
 * ```
 */
export function createSprite(
  rows: readonly string[],
  palette: Readonly<Record<string, string>>,
): Sprite {
  if (!Array.isArray(rows as unknown) || !rows.every((row) => typeof row === 'string')) {
    throw new TypeError(`The rows of a sprite must be a list of texts, such as ['.g.', 'ggg'].`);
  }
  const [width, height] = [[...(rows[0] ?? '')].length, rows.length];
  checkSpriteSize('A sprite', width, height);
  const colors = new Map(Object.entries(palette ?? {}).map(parseEntry));
  const rgba = new Uint8ClampedArray(width * height * 4);
  rows.forEach((row, y) => {
    const fail = (problem: string): never => {
      throw new RangeError(`Row ${y + 1} of a sprite, ${quote(row)}, ${problem}`);
    };
    const pixels = [...row];
    if (pixels.length !== width) {
      fail(`has ${pixels.length} pixels, but row 1 has ${width}. Fill short rows with dots.`);
    }
    pixels.forEach((pixel, x) => {
      const color = colors.get(pixel);
      if (color) rgba.set(color, (y * width + x) * 4);
      else if (pixel !== CLEAR) fail(`has ${quote(pixel)}. Add it to the palette, or use a dot.`);
    });
  });
  return { width, height, rgba };
}

export function checkSprite(sprite: Sprite): void {
  if (!sprite?.rgba) refuse(sprite);
}

/** Apart from the check, which must stay small to be inlined into a game's loop. */
function refuse(sprite: unknown): never {
  throw new TypeError(`sprite needs what createSprite returns, not ${quote(sprite)}.`);
}

export function checkSpriteSize(name: string, width: number, height: number): void {
  if (Math.min(width, height) >= 1 && Math.max(width, height) <= MAX_SPRITE_SIDE) return;
  throw new RangeError(
    `${name} has ${width} × ${height} pixels. Each side must have 1 to ${MAX_SPRITE_SIDE}.`,
  );
}

function parseEntry([character, color]: [string, string]): [string, number[]] {
  const digits = /^#([\da-f]{3}|[\da-f]{6}|[\da-f]{8})$/i.exec(color)?.[1];
  if (!digits) {
    throw new RangeError(
      `The colour of ${quote(character)} in a sprite must be like "#00ff00", not ${quote(color)}.`,
    );
  }
  const long = digits.length === 3 ? digits.replace(/./g, '$&$&') : digits;
  return [character, [0, 2, 4, 6].map((at) => parseInt(`${long}ff`.slice(at, at + 2), 16))];
}
