import { inFile, quote } from '../files/asset-error.ts';
import type { Context, SourceFile } from '../files/context.ts';
import { check, checkVersion, parseJson, wrongKind } from '../files/json.ts';
import type { ParsedLevel, ParsedMap } from '../map/parsed-map.ts';
import { readFields } from './entities.ts';
import { readBackground, readLayer, type Project } from './layers.ts';
import { LDTK, levelSchema, projectSchema, type LdtkLevel, type LdtkWorld } from './schema.ts';
import { createTilesets } from './tilesets.ts';

const NEWEST_VERSION = [1, 5] as const;
const LEVEL = { ...LDTK, name: 'an LDtk level' };

/** Reads an LDtk project, with its separate level files and pictures. Several worlds give one list. */
export function readLdtk(file: SourceFile, context: Context): ParsedMap {
  const { path } = file;
  return inFile(path, () => {
    const json = parseJson(file, LDTK);
    if (!('jsonVersion' in json)) throw wrongKind(file, LDTK);
    checkVersion(context, path, json.jsonVersion, NEWEST_VERSION, LDTK);
    const { defs, worlds, ...onlyWorld } = check(projectSchema, json, LDTK);
    const levels = [onlyWorld, ...worlds].flatMap(placeLevels);
    if (levels.length === 0) throw new RangeError('It has no levels. Add one in LDtk.');

    const tilesets = createTilesets(defs.tilesets, path, context);
    const project = { path, definitions: defs.layers, tilesets, context };
    const indexes = new Map(levels.map(({ iid, uid }, index) => [iid ?? uid, index]));
    return {
      levels: levels.map((level) => ({
        ...readLevel(level, project),
        neighbours: level.__neighbours.flatMap(({ dir: direction, levelIid, levelUid }) => {
          const index = indexes.get(levelIid ?? levelUid ?? -1);
          return index === undefined ? [] : { level: index, direction };
        }),
      })),
      tiles: tilesets.tiles,
    };
  });
}

/** In a linear world the file gives no places, and each level follows the one before. */
function placeLevels({ worldLayout, levels }: LdtkWorld): LdtkLevel[] {
  if (!worldLayout?.startsWith('Linear')) return levels;
  let [worldX, worldY] = [0, 0];
  return levels.map((level) => {
    const placed = { ...level, worldX, worldY };
    if (worldLayout === 'LinearHorizontal') worldX += level.pxWid;
    else worldY += level.pxHei;
    return placed;
  });
}

function readLevel(listed: LdtkLevel, project: Project): Omit<ParsedLevel, 'neighbours'> {
  const { level, path } = listed.layerInstances
    ? { level: listed, ...project }
    : openLevel(listed, project);
  return inFile(path, () => ({
    name: level.identifier,
    left: 0,
    top: 0,
    width: level.pxWid,
    height: level.pxHei,
    worldX: listed.worldX,
    worldY: listed.worldY,
    background: level.__bgColor,
    properties: readFields(level.fieldInstances, project.tilesets),
    layers: [
      ...readBackground(level, project),
      // LDtk lists the top layer first.
      ...level.layerInstances!.toReversed().flatMap((layer) => readLayer(layer, level, project)),
    ],
  }));
}

function openLevel(
  listed: LdtkLevel,
  { path, context }: Project,
): { level: LdtkLevel; path: string } {
  if (!listed.externalRelPath) {
    throw new RangeError(
      `The level ${quote(listed.identifier)} has no layers. Save the project again in LDtk.`,
    );
  }
  const file = context.openNamed(path, listed.externalRelPath, 'level');
  return inFile(file.path, () => {
    const json = parseJson(file, LEVEL);
    if (!json.layerInstances) throw wrongKind(file, LEVEL);
    return { level: check(levelSchema, json, LEVEL), path: file.path };
  });
}
