import type { LayerBase } from '@arcade/loop/assets';
import { NESTED_TOO_DEEPLY, quote } from '../files/asset-error.ts';
import { check } from '../files/json.ts';
import { LIMITS } from '../files/limits.ts';
import { TILED } from './parse-file.ts';
import { channelsOf, type PropertyReader } from './properties.ts';
import { layerSchema, type TiledLayer, type TiledMap } from './schema.ts';

/** A layer, and what it comes to within its groups. */
export interface FlatLayer {
  layer: TiledLayer;
  base: LayerBase;
}

/** Lists a map's layers from back to front, with each group replaced by what it holds. */
export function flattenGroups(
  map: TiledMap,
  properties: PropertyReader,
  warn: (message: string) => void,
): FlatLayer[] {
  function flatten(list: readonly unknown[], groups: readonly TiledLayer[]): FlatLayer[] {
    if (groups.length > LIMITS.depth) throw new RangeError(NESTED_TOO_DEEPLY);
    return list.flatMap((fields) => {
      const layer = check(layerSchema, fields, TILED);
      if (layer.mode !== 'normal') {
        warn(
          `The layer ${quote(layer.name)} is drawn without its blend mode ${quote(layer.mode)}. Set the mode to Normal.`,
        );
      }
      const chain = [...groups, layer];
      return layer.type === 'group'
        ? flatten(layer.layers, chain)
        : { layer, base: combine(chain, map, properties) };
    });
  }
  return flatten(map.layers, []);
}

/** @param chain - The groups from the outside in, and then the layer. */
function combine(
  chain: readonly TiledLayer[],
  map: TiledMap,
  { read, defaultsOf }: PropertyReader,
): LayerBase {
  const sum = (field: 'offsetx' | 'offsety'): number =>
    chain.reduce((total, layer) => total + layer[field], 0);
  const product = (factor: (layer: TiledLayer) => number): number =>
    chain.reduce((total, layer) => total * factor(layer), 1);
  const tintShare = (channel: number): number =>
    product(({ tintcolor }) => (tintcolor ? channelsOf(tintcolor)[channel]! / 255 : 1));

  const tint = Buffer.from([0, 1, 2].map((at) => Math.round(tintShare(at) * 255))).toString('hex');
  const [x, y] = [product((layer) => layer.parallaxx), product((layer) => layer.parallaxy)];
  const { parallaxoriginx: originX, parallaxoriginy: originY } = map;
  return {
    name: chain.at(-1)!.name,
    x: sum('offsetx'),
    y: sum('offsety'),
    visible: chain.every((layer) => layer.visible),
    opacity: product((layer) => layer.opacity) * tintShare(3),
    tint: tint === 'ffffff' ? null : `#${tint}`,
    parallax: x === 1 && y === 1 ? null : { x, y, originX, originY, scale: 1 },
    properties: read(
      chain.flatMap((layer) => [...defaultsOf(layer.class, 'layer'), ...layer.properties]),
    ),
  };
}
