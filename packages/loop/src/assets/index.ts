/**
 * The plain data that the import of a map or a sprite sheet gives, and what a game does with it.
 * `@arcade/assets` reads the files when the game is built.
 *
 * @example
 * ```ts
 * import { frameOf, type Frame, type Sheet } from '@arcade/loop/assets';
 *
 * // In a cartridge: import hero from './hero.aseprite';
 * const frame = (duration: number): Frame => ({ width: 1, height: 1, rgba: new Uint8ClampedArray(4), duration });
 * const hero: Sheet = {
 *   frames: [frame(100), frame(250)],
 *   tags: [{ name: 'run', from: 0, to: 1, direction: 'forward', repeat: 0 }],
 *   slices: [],
 * };
 * console.log(frameOf(hero, 'run', 6).duration); // 250
 * ```
 *
 * @packageDocumentation
 */
export { drawLayer, drawLevel } from './draw.ts';
export { layerOf, objectsOf } from './find-layer.ts';
export { gridOf, type GridCellKind, type LayerGrid } from './grid.ts';
export type {
  GridLayer,
  ImageLayer,
  Layer,
  LayerBase,
  MapLevel,
  MapObject,
  Neighbour,
  ObjectLayer,
  Parallax,
  Properties,
  MapTile,
  TileLayer,
  TileMap,
  ValueLayer,
} from './map.ts';
export { frameOf, type Frame, type Sheet, type Slice, type Tag } from './sheet.ts';
export { stampCartridges, unpackMap, unpackSheet, unpackSprites } from './unpack.ts';
