import { extname } from 'node:path';
import type { Sheet } from '@arcade/loop/assets';
import { readAseprite } from '../aseprite/read-aseprite.ts';
import { readExport } from '../aseprite/read-export.ts';
import { AssetError } from '../files/asset-error.ts';
import { textOf, type Context, type SourceFile } from '../files/context.ts';
import { readLdtk } from '../ldtk/read-ldtk.ts';
import type { ParsedMap } from '../map/parsed-map.ts';
import { readTiled } from '../tiled/read-tiled.ts';

export function extensionOf(path: string): string {
  return extname(path).toLowerCase();
}

export function parseMap(file: SourceFile, context: Context): ParsedMap {
  const extension = extensionOf(file.path);
  // LDtk can name its project .json too.
  const isLdtk =
    extension === '.json' ? /"jsonVersion"\s*:/.test(textOf(file)) : extension === '.ldtk';
  if (isLdtk) return readLdtk(file, context);
  if (['.tmx', '.tmj', '.json', '.xml'].includes(extension)) return readTiled(file, context);
  throw unknownExtension(file.path, 'a map', "Give Tiled's .tmx, .tmj or .json, or LDtk's .ldtk.");
}

export function parseSheet(file: SourceFile, context: Context): Sheet {
  const extension = extensionOf(file.path);
  if (extension === '.json') return readExport(file, context);
  if (extension === '.aseprite' || extension === '.ase') return readAseprite(file, context);
  const advice = "Give Aseprite's .aseprite or .ase, or the .json of a sheet that it exported.";
  throw unknownExtension(file.path, 'a sprite sheet', advice);
}

export function unknownExtension(path: string, what: string, advice: string): AssetError {
  const extension = extensionOf(path);
  const cause = extension
    ? `The extension ${extension} is not that of`
    : 'It has no extension, and so is not';
  return new AssetError(path, `${cause} ${what}. ${advice}`);
}
