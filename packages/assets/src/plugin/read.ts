import { fileURLToPath } from 'node:url';
import {
  unpackMap,
  unpackSheet,
  unpackSprites,
  type Sheet,
  type TileMap,
} from '@arcade/loop/assets';
import {
  createContext,
  type Context,
  type ReadOptions,
  type SourceFile,
} from '../files/context.ts';
import { packMap, packSprites } from './pack.ts';
import { parseMap, parseSheet } from './read-asset.ts';

// Both pack and unpack, so that they give exactly what an import does.

/**
 * Reads a map of Tiled (`.tmx`, `.tmj` or `.json`) or LDtk (`.ldtk`), with the files that it names.
 *
 * @throws AssetError that names the file, the cause and the way out.
 */
export function readMap(path: string | URL, options: ReadOptions = {}): Promise<TileMap> {
  return read(path, options, (file, context) => {
    const { packed, pictures } = packMap(parseMap(file, context));
    return unpackMap(packed, pictures.map(unpackSprites));
  });
}

/**
 * Reads Aseprite's own file (`.aseprite` or `.ase`), or the `.json` of a sheet that it exported.
 *
 * @throws AssetError that names the file, the cause and the way out.
 */
export function readSheet(path: string | URL, options: ReadOptions = {}): Promise<Sheet> {
  return read(path, options, (file, context) => {
    const { frames, ...rest } = parseSheet(file, context);
    return unpackSheet(packSprites(frames), rest);
  });
}

function read<Asset>(
  path: string | URL,
  options: ReadOptions,
  convert: (file: SourceFile, context: Context) => Asset,
): Promise<Asset> {
  return new Promise((resolve) => {
    const context = createContext(options);
    resolve(convert(context.open(path instanceof URL ? fileURLToPath(path) : path), context));
  });
}
