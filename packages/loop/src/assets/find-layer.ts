import { quote } from '../contract/text/sanitize.ts';
import { suggestName } from '../contract/text/suggest.ts';
import type { Layer, MapLevel, MapObject } from './map.ts';
import { isSameName } from './same-name.ts';

/**
 * Returns the first layer of a level that has this name and kind.
 *
 * @throws RangeError if there is none.
 */
export function layerOf<Kind extends Layer['kind']>(
  level: MapLevel,
  name: string,
  kind: Kind,
): Extract<Layer, { kind: Kind }> {
  return layersNamed(level, name, [kind])[0];
}

/** Returns the objects of all layers of a level, or only those of one `type`. */
export function objectsOf(level: MapLevel, type?: string): MapObject[] {
  return layersOf(level)
    .flatMap((layer) => (layer.kind === 'objects' ? layer.objects : []))
    .filter((object) => type === undefined || isSameName(object.type, type));
}

type Layers<Kind> = [Extract<Layer, { kind: Kind }>, ...Extract<Layer, { kind: Kind }>[]];

export function layersNamed<Kind extends Layer['kind']>(
  level: MapLevel,
  name: string,
  kinds?: readonly Kind[],
): Layers<Kind> {
  const layers = layersOf(level).filter(({ kind }) => kinds?.includes(kind as Kind) ?? true);
  const found = layers.filter((layer) => isSameName(layer.name, name));
  if (found.length > 0) return found as Layers<Kind>;
  const hint = suggestName(String(name), [...new Set(layers.map((layer) => layer.name))]);
  throw new RangeError(
    `The level ${quote(level.name)} has no layer ${quote(name)}${kinds ? ` of ${kinds.join(' or ')}` : ''}. ${hint}`,
  );
}

export function layersOf(level: MapLevel): readonly Layer[] {
  if (level?.layers) return level.layers;
  throw new TypeError('Give one level of a map, such as map.levels[0].');
}
