import type { Sprite } from '../cartridge/drawing/sprite.ts';
import type { Json } from '../contract/state/json.ts';

/** The custom properties of Tiled, or the fields of LDtk. A colour is `#rrggbb` or `#rrggbbaa`. */
export type Properties = Readonly<Record<string, Json>>;

/** What the import of a `.tmx`, `.tmj` or `.ldtk` file gives. All lengths are in pixels. */
export interface TileMap {
  /** A Tiled map has one. */
  readonly levels: readonly [MapLevel, ...MapLevel[]];
}

/** One level of a map. It holds pictures, so keep its number in the state, and not the level. */
export interface MapLevel {
  /** In Tiled, the name of the file without its extension. */
  readonly name: string;
  /** The left edge. Only an infinite map of Tiled has another than 0. */
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** Where the level is in an LDtk world. */
  readonly worldX: number;
  readonly worldY: number;
  /** The colour behind all layers, as `#rrggbb`. */
  readonly background: string | null;
  readonly properties: Properties;
  /** Back to front, with groups flattened. */
  readonly layers: readonly Layer[];
  /** The tiles of all tilesets, by the number that a cell holds. A map's levels share this list. */
  readonly tiles: readonly (MapTile | null)[];
  readonly neighbours: readonly Neighbour[];
}

/** A level that touches another in an LDtk world. */
export interface Neighbour {
  /** Its index in `levels`. */
  readonly level: number;
  /** `n`, `e`, `s`, `w`, a corner such as `ne`, `o` if they overlap, or `<` and `>` for depth. */
  readonly direction: string;
}

/** One tile of a tileset. */
export interface MapTile {
  /** It is `null` if every pixel is clear. */
  readonly sprite: Sprite | null;
  /** The name of its tileset. */
  readonly tileset: string;
  /** Its class in Tiled, or its first enum tag in LDtk. It may be empty. */
  readonly type: string;
  /** In LDtk, its custom data if that is a JSON object, and `true` for each of its enum tags. */
  readonly properties: Properties;
  /** How far it is drawn from its place, which is in the bottom left corner of its cell. */
  readonly offsetX?: number;
  readonly offsetY?: number;
  /** The tiles that are shown in its place, each for some milliseconds. */
  readonly animation?: readonly { readonly tile: number; readonly duration: number }[];
  /** The shapes from Tiled's collision editor, measured from its top left corner. */
  readonly shapes?: readonly MapObject[];
}

/** A layer of a level. All but an image layer are constant data, so a state may hold them. */
export type Layer = TileLayer | ValueLayer | ObjectLayer | ImageLayer;

/** What every layer has. The values of the groups around it are already applied. */
export interface LayerBase {
  readonly name: string;
  /** Its top left corner. */
  readonly x: number;
  readonly y: number;
  readonly visible: boolean;
  /** From 0 to 1. */
  readonly opacity: number;
  /** The colour by which it is multiplied, as `#rrggbb`. */
  readonly tint: string | null;
  readonly parallax: Parallax | null;
  /** With those of its groups. If `detail` is `true`, a terminal does not draw the layer. */
  readonly properties: Properties;
}

/** How a layer moves when the camera does. */
export interface Parallax {
  /** At 1 it moves with the level, at 0.5 half as fast, and at 0 it stays on the screen. */
  readonly x: number;
  readonly y: number;
  /** The layer is at its own place when the middle of the screen is here. */
  readonly originX: number;
  readonly originY: number;
  /** LDtk can draw a far layer smaller. */
  readonly scale: number;
}

/** What the layers of tiles and of values have. */
export interface GridLayer extends LayerBase {
  readonly cols: number;
  readonly rows: number;
  readonly cellWidth: number;
  readonly cellHeight: number;
  /** Row by row: cell `row * cols + col`. 0 is empty. */
  readonly cells: readonly number[];
}

/**
 * Each cell holds an index in the level's `tiles`. Where LDtk stacks tiles in a cell, the upper
 * ones are in further layers of the same name.
 */
export interface TileLayer extends GridLayer {
  readonly kind: 'tiles';
  /**
   * For each cell, the sum of 1 if its tile is mirrored from left to right, 2 if from top to bottom,
   * and 4 if its rows and columns are swapped first. It is missing if no tile is flipped.
   */
  readonly flips?: readonly number[];
  /** The tiles that LDtk moves or fades, by their cell. */
  readonly adjustments?: Readonly<Record<number, readonly [x: number, y: number, opacity: number]>>;
  /** How far a tile of this layer reaches out of its cell at most. */
  readonly overhang: number;
}

/** An IntGrid of LDtk. Its auto-tiles are further layers of the same name, and then it is hidden. */
export interface ValueLayer extends GridLayer {
  readonly kind: 'values';
  /** What each number in `cells` stands for. A name may be empty. */
  readonly values: Readonly<Record<number, { readonly name: string; readonly color: string }>>;
}

/** The objects of Tiled, or the entities of LDtk. */
export interface ObjectLayer extends LayerBase {
  readonly kind: 'objects';
  readonly objects: readonly MapObject[];
  /** Whether they are drawn by their `y`, and not in the order of the list. */
  readonly sorted: boolean;
}

/** An image layer of Tiled, or the background picture of an LDtk level. */
export interface ImageLayer extends LayerBase {
  readonly kind: 'image';
  readonly sprite: Sprite | null;
  /** The size of one of its pixels. */
  readonly scale: number;
  readonly repeatX: boolean;
  readonly repeatY: boolean;
}

/** An object of Tiled, or an entity of LDtk. */
export interface MapObject {
  /** A property that refers to this object holds this value. */
  readonly id: number | string;
  /** In LDtk, it is the same as `type`. */
  readonly name: string;
  /** Its class in Tiled, or its identifier in LDtk. */
  readonly type: string;
  /** The point by which the editor places it, such as an entity's pivot. */
  readonly x: number;
  readonly y: number;
  /** Its top left corner, before it is turned. */
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** How it is turned about `x` and `y`, in radians, clockwise. */
  readonly angle: number;
  readonly visible: boolean;
  readonly shape: 'box' | 'ellipse' | 'capsule' | 'point' | 'polygon' | 'polyline' | 'text';
  /** With those of its template, its tile and its class. */
  readonly properties: Properties;
  /** The corners of a polygon or a polyline, as x, y, x, y… in the level, before it is turned. */
  readonly points?: readonly number[];
  /** Its picture, as an index in the level's `tiles`. */
  readonly tile?: number;
  /** How its tile is flipped, as in the `flips` of a {@link TileLayer}. */
  readonly flips?: number;
  /** From 0 to 1. It is missing if it is 1. */
  readonly opacity?: number;
  /** What a text object says. */
  readonly text?: string;
  /** The tags of an LDtk entity. */
  readonly tags?: readonly string[];
}

export const FLIP_X = 1;
export const FLIP_Y = 2;
export const FLIP_DIAGONAL = 4;
