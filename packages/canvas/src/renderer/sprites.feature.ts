import type { RichPainter, Sprite, Tile, TileGrid } from '@arcade/loop/cartridge';
import type { TileRange, TileStyle } from '@arcade/loop/cartridge';
import type { Stage } from './stage.ts';
import { toPixel, WHITE } from './surface.ts';

export { drawSprite } from './2d/sprites.ts';

const QUARTER_TURN = Math.PI / 2;
/** An angle this near to a quarter turn, in quarter turns, counts as one. */
const TURN_TOLERANCE = 1e-4;
/** The cache of tiles has 2 to the power of this many places. */
const CACHE_BITS = 10;

/** What a number in a grid shows during one call of `tiles`. */
class CachedTile {
  cell = 0;
  call = 0;
  tile: Tile | undefined;
  /** Set if the tile covers exactly its cell. */
  sprite: Sprite | undefined;
  turns = 0;
  flipX = false;
  flipY = false;
}

/** Returns the painter's `sprite` and `tiles`. */
export function createSpritePainter(stage: Stage): Required<Pick<RichPainter, 'sprite' | 'tiles'>> {
  const { groups, shape } = stage;
  const { pose } = groups;
  const cache: (CachedTile | undefined)[] = Array.from({ length: 2 ** CACHE_BITS });
  let edges = new Int32Array(0);
  let calls = 0;

  /**
   * Paints a sprite around the pose. One that is upright, or turned by quarters, takes whole pixels.
   *
   * @param isStill - Rounds each edge by itself, so that neighbours leave no seam. What moves must
   *   keep its size instead.
   * @param overlap - The pixels by which one at another angle grows, to cover the seams of its soft edges.
   */
  function paint(sprite: Sprite, isStill: boolean, overlap: number): void {
    const width = sprite.width * pose.scale;
    const height = sprite.height * pose.scale;
    const turns = quarterTurns(pose.angle);
    if (turns < 0) {
      shape.width = width + overlap;
      shape.height = height + overlap;
      shape.x = pose.x - shape.width / 2;
      shape.y = pose.y - shape.height / 2;
      shape.angle = pose.angle;
    } else {
      const across = turns & 1 ? height : width;
      const down = turns & 1 ? width : height;
      shape.x = toPixel(pose.x - across / 2);
      shape.y = toPixel(pose.y - down / 2);
      shape.width = Math.max(1, toPixel(isStill ? pose.x + across / 2 - shape.x : across));
      shape.height = Math.max(1, toPixel(isStill ? pose.y + down / 2 - shape.y : down));
      shape.angle = 0;
      shape.turns = turns;
    }
    const margin = turns < 0 ? (width + height) / 2 : 0;
    if (width > 0 && stage.shows(margin)) stage.surface.sprite(sprite, shape);
  }

  function lookUp(grid: TileGrid, cell: number): CachedTile {
    const cached = (cache[Math.imul(cell, 0x9e3779b1) >>> (32 - CACHE_BITS)] ??= new CachedTile());
    if (cached.cell !== (cell | 0) || cached.call !== calls) fill(cached, grid, cell);
    return cached;
  }

  function fill(cached: CachedTile, grid: TileGrid, cell: number): void {
    const tile = grid.tileOf(cell);
    cached.cell = cell | 0;
    cached.call = calls;
    cached.tile = tile;
    cached.sprite = undefined;
    if (!tile) return;
    const { sprite, x = 0, y = 0, angle = 0, scale = 1 } = tile;
    if (!sprite?.rgba) throw new TypeError(`The tile for the cell ${cell} has no sprite.`);
    const turns = (cached.turns = quarterTurns(angle));
    cached.flipX = !!tile.flipX;
    cached.flipY = !!tile.flipY;
    const { cellWidth, cellHeight } = grid;
    const fits = sprite.width * scale === cellWidth && sprite.height * scale === cellHeight;
    const staysInside = turns >= 0 && (turns % 2 === 0 || cellWidth === cellHeight);
    if (fits && staysInside && x === 0 && y === 0) cached.sprite = sprite;
  }

  /** Paints any tile, whose cell has its corner at (x, y). */
  function paintTile(tile: Tile, x: number, y: number): void {
    const { sprite, angle = 0, scale = 1 } = tile;
    const centreX = x + (tile.x ?? 0) + (sprite.width * scale) / 2;
    groups.at(centreX, y + (tile.y ?? 0) + (sprite.height * scale) / 2, angle, scale);
    groups.place(undefined, false);
    paint(sprite, true, groups.current.shown.angle === 0 ? 0 : 1);
  }

  function tiles(grid: TileGrid, x: number, y: number, range: TileRange, style: TileStyle): void {
    if (!stage.paint(style.tint ?? WHITE, style.opacity)) return;
    const { cols, cellWidth, cellHeight, cells } = grid;
    const { left, top, right, bottom } = range;
    const { surface } = stage;
    groups.at(x, y, 0, 1);
    groups.place(undefined, false);
    const { x: originX, y: originY, angle, scale } = pose;
    if (edges.length <= right - left) edges = new Int32Array(2 * (right - left) + 1);
    for (let col = left; col <= right; col++) {
      edges[col - left] = toPixel(originX + col * cellWidth * scale);
    }
    calls++;
    for (let row = top; row < bottom; row++) {
      const upper = toPixel(originY + row * cellHeight * scale);
      const lower = toPixel(originY + (row + 1) * cellHeight * scale);
      for (let col = left; col < right; col++) {
        const cell = cells[row * cols + col]!;
        if (cell === 0) continue;
        const { tile, sprite, turns, flipX, flipY } = lookUp(grid, cell);
        shape.flipX = flipX;
        shape.flipY = flipY;
        if (sprite && angle === 0) {
          shape.x = edges[col - left]!;
          shape.y = upper;
          shape.width = edges[col - left + 1]! - shape.x;
          shape.height = lower - upper;
          shape.angle = 0;
          shape.turns = turns;
          if (shape.width > 0 && lower > upper && stage.shows(0)) surface.sprite(sprite, shape);
        } else if (tile) paintTile(tile, x + col * cellWidth, y + row * cellHeight);
      }
    }
  }

  return {
    tiles,
    sprite(sprite, x, y, style = {}) {
      const { angle = 0, scale = 1, key } = style;
      groups.at(x + (sprite.width * scale) / 2, y + (sprite.height * scale) / 2, angle, scale);
      groups.place(key, false);
      shape.flipX = !!style.flipX;
      shape.flipY = !!style.flipY;
      if (stage.paint(style.tint ?? WHITE, style.opacity)) paint(sprite, key === undefined, 0);
    },
  };
}

/** The number of quarter turns in an angle, from 0 to 3, or −1 if it is between two. */
function quarterTurns(angle: number): number {
  const turns = angle / QUARTER_TURN;
  const whole = Math.floor(turns + 0.5);
  return Math.abs(turns - whole) < TURN_TOLERANCE ? whole & 3 : -1;
}
