import { constant } from '../contract/state/constant.ts';
import type { Json } from '../contract/state/json.ts';
import { quote } from '../contract/text/sanitize.ts';
import { checkNames } from '../contract/text/suggest.ts';
import { layersNamed } from './find-layer.ts';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from './map.ts';
import type { MapLevel, MapTile, TileLayer, ValueLayer } from './map.ts';
import { isSameName } from './same-name.ts';

/** How a cell differs from a solid block. It is the `CellKind` of `@arcade/physics`. */
export interface GridCellKind {
  /** `pass` makes it a sensor. */
  response?: 'bounce' | 'axis' | 'stop' | 'pass';
  /** The only side that is solid. `top` makes it a plank. */
  oneWay?: 'top' | 'bottom' | 'left' | 'right' | null;
  /** The heights of its left and its right edge. `[0, 1]` rises to the right. */
  slope?: readonly [left: number, right: number];
}

/** What `addGrid` of `@arcade/physics` takes. */
export interface LayerGrid {
  left: number;
  top: number;
  cols: number;
  rows: number;
  cellWidth: number;
  cellHeight: number;
  /** The values of an IntGrid. For tiles, 1 is a solid block, and each other kind has a number. */
  cells: number[];
  cellKinds: Record<number, GridCellKind>;
  /** The cells are constant, so no snapshot copies them. To break tiles, set this to `false`. */
  fixed: boolean;
}

type Kinds = Readonly<Record<string, GridCellKind | null>>;
type Cells = Pick<LayerGrid, 'cells' | 'cellKinds'>;

const SIDES = ['left', 'top', 'right', 'bottom'] as const;

/** Each `init` asks again, and a large layer takes milliseconds. */
const cache = /* @__PURE__ */ new WeakMap<object, Map<string, Cells>>();

/**
 * Turns a layer into a grid for the physics: `addGrid(world, gridOf(level, 'Ground'))`.
 *
 * A tile is a solid block, unless it has one of these properties. A flipped tile gets a flipped shape.
 *
 * - `slope`: the heights of its left and its right edge, such as `0, 1`
 * - `oneWay`: `true` for a plank, or the side that is solid
 * - `sensor`: `true` if it reports a contact, but stops nothing
 * - `solid`: `false` to leave it out
 *
 * @param kinds - Kinds by the name or number of an IntGrid's value, or by a tile's `type`, such as
 * `{ plank: { oneWay: 'top' } }`. `null` leaves those cells out.
 * @throws RangeError for an unknown layer or a bad property, and TypeError for an unknown name in `kinds`.
 */
export function gridOf(level: MapLevel, name: string, kinds: Kinds = {}): LayerGrid {
  const layers = layersNamed(level, name, ['values', 'tiles']);
  const [layer] = layers;
  const known = cache.get(layer) ?? new Map<string, Cells>();
  const key = JSON.stringify(kinds);
  // The result is frozen, and the caller's own objects must not be.
  const copy = JSON.parse(key) as Kinds;
  const cells =
    known.get(key) ??
    constant(
      layer.kind === 'values'
        ? cellsOfValues(layer, copy)
        : cellsOfTiles(level, layers.filter(isStackedOn(layer)), copy),
    );
  cache.set(layer, known.set(key, cells));
  const { x: left, y: top, cols, rows, cellWidth, cellHeight } = layer;
  return { left, top, cols, rows, cellWidth, cellHeight, ...cells, fixed: true };
}

function isStackedOn({ x, y, cols, rows }: TileLayer) {
  return (other: TileLayer | ValueLayer): other is TileLayer =>
    other.kind === 'tiles' &&
    other.x === x &&
    other.y === y &&
    other.cols === cols &&
    other.rows === rows;
}

/** Returns the kinds with their names spelled as in the map. Throws for a name that it lacks. */
function matchKinds(given: Kinds, names: readonly string[], noun: string): Kinds {
  const inMap = (name: string): string => names.find((each) => isSameName(each, name)) ?? name;
  const kinds = Object.fromEntries(
    Object.entries(given).map(([name, kind]) => [inMap(name), kind]),
  );
  checkNames(kinds, names, noun);
  return kinds;
}

function cellsOfValues(layer: ValueLayer, given: Kinds): Cells {
  const values = Object.entries(layer.values);
  const names = values.flatMap(([value, { name }]) => (name ? [name, value] : [value]));
  const kinds = matchKinds(given, names, `value of the layer ${quote(layer.name)}:`);
  const cellKinds: Cells['cellKinds'] = {};
  const leftOut = new Set<number>();
  for (const [value, { name }] of values) {
    const kind = Object.hasOwn(kinds, name) ? kinds[name] : kinds[value];
    if (kind) cellKinds[Number(value)] = kind;
    else if (kind === null) leftOut.add(Number(value));
  }
  const cells =
    leftOut.size > 0 ? layer.cells.map((value) => (leftOut.has(value) ? 0 : value)) : layer.cells;
  return { cells: cells as number[], cellKinds };
}

/** Tiles of one shape get one number, so that a change of art does not change the state. */
function cellsOfTiles({ tiles }: MapLevel, layers: readonly TileLayer[], given: Kinds): Cells {
  const types = [...new Set(tiles.flatMap((tile) => tile?.type || []))];
  const kinds = matchKinds(given, types, 'type of tile');
  const cellKinds: Cells['cellKinds'] = {};
  const valueOfKind = new Map([
    ['null', 0],
    ['{}', 1],
  ]);
  function valueOf(number: number, flips: number): number {
    const tile = tiles[number];
    if (!tile) return 1;
    const upright = Object.hasOwn(kinds, tile.type) ? kinds[tile.type] : kindOfTile(tile);
    const kind = upright ? flipKind(upright, flips, tile) : null;
    const text = JSON.stringify(kind);
    if (!valueOfKind.has(text)) {
      cellKinds[valueOfKind.size] = kind!;
      valueOfKind.set(text, valueOfKind.size);
    }
    return valueOfKind.get(text)!;
  }

  const valueOfTile = new Map<number, number>();
  const cells = layers[0]!.cells.map(() => 0);
  for (const layer of layers) {
    layer.cells.forEach((number, cell) => {
      if (number === 0) return;
      const flips = layer.flips?.[cell] ?? 0;
      const key = number * 8 + flips;
      let value = valueOfTile.get(key);
      if (value === undefined) valueOfTile.set(key, (value = valueOf(number, flips)));
      cells[cell] ||= value;
    });
  }
  return { cells, cellKinds };
}

function kindOfTile(tile: MapTile): GridCellKind | null {
  const property = (name: string): Json | undefined =>
    Object.entries(tile.properties).find(([key]) => key.toLowerCase() === name)?.[1];
  const isSet = (name: string, to: boolean): boolean => String(property(name)) === String(to);
  const kind: GridCellKind = {};
  if (isSet('sensor', true)) kind.response = 'pass';
  else if (isSet('solid', false)) return null;

  const oneWay = property('oneway');
  if (oneWay && !isSet('oneway', false)) {
    kind.oneWay =
      SIDES.find((side) => side === (isSet('oneway', true) ? 'top' : oneWay)) ??
      fail(tile, `the "oneWay" ${quote(oneWay)}. Give true, or a side such as "top".`);
  }
  const slope = property('slope');
  if (slope !== undefined && slope !== '') {
    const heights = JSON.stringify(slope).match(/[^\s,"[\]]+/g) ?? [];
    const [left = NaN, right = NaN] = heights.map(Number);
    if (heights.length !== 2 || !(left * right >= 0 && left * left <= 1 && right * right <= 1)) {
      fail(tile, `the "slope" ${quote(slope)}. Give two heights from 0 to 1, such as "0, 1".`);
    }
    kind.slope = [left, right];
  }
  return kind;
}

function flipKind(kind: GridCellKind, flips: number, tile: MapTile): GridCellKind {
  const flipped = { ...kind };
  if (kind.oneWay) {
    let side = SIDES.indexOf(kind.oneWay);
    if (flips & FLIP_DIAGONAL) side ^= 1;
    if (flips & (side % 2 === 0 ? FLIP_X : FLIP_Y)) side ^= 2;
    flipped.oneWay = SIDES[side];
  }
  if (kind.slope) {
    let [left, right] = flips & FLIP_DIAGONAL ? transposeSlope(kind.slope, tile) : kind.slope;
    if (flips & FLIP_X) [left, right] = [right, left];
    flipped.slope = flips & FLIP_Y ? [0 - left, 0 - right] : [left, right];
  }
  return flipped;
}

/** A cell has no shape that is solid along one of its sides only, so only half cells can be turned. */
function transposeSlope(
  slope: readonly [number, number],
  tile: MapTile,
): readonly [number, number] {
  const [left, right] = slope;
  if (left * right === 1) return slope;
  if (Math.abs(left + right) !== 1 || left * right !== 0) {
    fail(tile, `the slope ${left}, ${right} and is rotated in the map. Only flip such a tile.`);
  }
  // The right angle moves only if it is at the bottom left or the top right.
  return left === 1 || right === -1 ? [0 - right, 0 - left] : slope;
}

function fail({ tileset }: MapTile, problem: string): never {
  throw new RangeError(`A tile of ${quote(tileset)} has ${problem}`);
}
