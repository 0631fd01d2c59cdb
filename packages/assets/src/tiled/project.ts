// A map holds only the properties that differ from the defaults of their class. The classes are in
// the project's file, which the map does not name.
// https://doc.mapeditor.org/en/stable/manual/custom-properties/#custom-classes

import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { AssetError, inFile, quote } from '../files/asset-error.ts';
import type { Context } from '../files/context.ts';
import { check, parseJson } from '../files/json.ts';
import { parseTiledFile, TILED } from './parse-file.ts';
import { projectSchema, type TiledClass, type TiledProperties } from './schema.ts';

export type ClassUse = 'map' | 'layer' | 'object' | 'tile' | 'property';

/** Returns the members of a class with their defaults, if the project has it for this use. */
export type FindClass = (name: string, use: ClassUse) => TiledProperties | undefined;

/** The project is the nearest one in the map's folder or above it. It is read on first use. */
export function classesOfProject(mapPath: string, context: Context): FindClass {
  let classes: TiledClass[] | undefined;
  return (name, use) => {
    classes ??= readClasses(mapPath, context);
    return classes.find((each) => each.name === name && (each.useAs?.includes(use) ?? true))
      ?.members;
  };
}

function readClasses(mapPath: string, context: Context): TiledClass[] {
  const paths = findProjects(dirname(mapPath));
  const [classes = [], ...others] = paths.map((path) => readProject(path, context));
  const other = others.findIndex((each) => JSON.stringify(each) !== JSON.stringify(classes));
  if (other < 0) return classes;
  throw new AssetError(
    paths[0]!,
    `Its classes differ from those of ${quote(basename(paths[other + 1]!))} beside it, and a map does not say which project it is in. Move one of them.`,
  );
}

/** What lies outside a repository differs from machine to machine, so the search ends there. */
function findProjects(folder: string): string[] {
  let names: string[];
  try {
    names = readdirSync(folder);
  } catch {
    return [];
  }
  const projects = names.filter((name) => name.endsWith('.tiled-project')).sort();
  const isLast = projects.length > 0 || names.includes('.git') || dirname(folder) === folder;
  return isLast ? projects.map((name) => join(folder, name)) : findProjects(dirname(folder));
}

function readProject(path: string, context: Context): TiledClass[] {
  const { propertyTypes, objectTypesFile } = inFile(path, () => {
    const fields = parseJson(context.open(path), { ...TILED, name: 'a Tiled project' });
    return check(projectSchema, fields, TILED);
  });
  const classes = propertyTypes.filter(({ type }) => type === 'class');
  // Before Tiled 1.9, objects and tiles had their types in a file of its own.
  const file = objectTypesFile && context.openOptional(path, objectTypesFile, 'object types file');
  if (!file) return classes;
  const old = inFile(file.path, () =>
    check(projectSchema, parseTiledFile(file, 'objecttypes', context), TILED),
  );
  return [...old.propertyTypes, ...classes];
}
