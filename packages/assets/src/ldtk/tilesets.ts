import type { Properties, MapTile } from '@arcade/loop/assets';
import type { Sprite } from '@arcade/loop/cartridge';
import * as v from 'valibot';
import { quote } from '../files/asset-error.ts';
import type { Context } from '../files/context.ts';
import { checkJson, positive, whole } from '../files/json.ts';
import { readPicture, reserveTiles } from '../map/parsed-map.ts';
import { crop, unlessClear } from '../pixels/sprites.ts';
import type { LdtkRect, LdtkTileset } from './schema.ts';

/** LDtk has no animated tiles, so a tile's custom data can list them. */
const animationSchema = v.object({
  animation: v.array(whole),
  duration: v.optional(positive, 100),
});

/** A project's tilesets. Each is read when it is first used, so that a game carries no others. */
export interface Tilesets {
  tiles: (MapTile | null)[];
  /** Adds all tiles of a tileset. Returns the number of the first, and their size. */
  use(uid: number): { first: number; size: number };
  /** Adds a part of a tileset as one tile, and returns its number. LDtk's own icons have none. */
  useRect(rect: LdtkRect): number | undefined;
}

export function createTilesets(
  list: readonly LdtkTileset[],
  path: string,
  context: Context,
): Tilesets {
  const tiles: (MapTile | null)[] = [null];
  const pictures = new Map<number, Sprite>();
  const numbers = new Map<string, number>();

  function find(uid: number): LdtkTileset {
    const tileset = list.find((each) => each.uid === uid);
    if (tileset) return tileset;
    throw new RangeError(
      `It uses the tileset ${uid}, which it does not define. Save it again in LDtk.`,
    );
  }

  function cut(
    { uid, relPath }: LdtkTileset,
    { x, y, w, h }: Omit<LdtkRect, 'tilesetUid'>,
  ): Sprite | null {
    if (!relPath) return null;
    if (!pictures.has(uid)) {
      pictures.set(uid, readPicture(context.openNamed(path, relPath, 'tileset'), context));
    }
    return unlessClear(crop(pictures.get(uid)!, { x, y, width: w, height: h }, context.spend));
  }

  function addOnce(
    key: string,
    count: number,
    create: (id: number, first: number) => MapTile,
  ): number {
    if (!numbers.has(key)) {
      const first = tiles.length;
      reserveTiles(tiles, first + count);
      for (let id = 0; id < count; id++) tiles[first + id] = create(id, first);
      numbers.set(key, first);
    }
    return numbers.get(key)!;
  }

  return {
    tiles,
    use(uid) {
      const tileset = find(uid);
      const { tileGridSize: size, padding, spacing } = tileset;
      // A tile that the edge of the picture cuts counts too.
      const fit = (side: number): number =>
        Math.max(0, Math.ceil((side - 2 * padding) / (size + spacing)));
      const cols = fit(tileset.pxWid);
      let describe: ReturnType<typeof createDescriber> | undefined;
      const first = addOnce(String(uid), cols * fit(tileset.pxHei), (id, first) => {
        describe ??= createDescriber(tileset, first);
        const x = padding + (id % cols) * (size + spacing);
        const y = padding + Math.floor(id / cols) * (size + spacing);
        return { sprite: cut(tileset, { x, y, w: size, h: size }), ...describe(id) };
      });
      return { first, size };
    },
    useRect(rect) {
      const tileset = find(rect.tilesetUid);
      if (!tileset.relPath) return undefined;
      return addOnce(JSON.stringify(rect), 1, () => {
        return {
          sprite: cut(tileset, rect),
          tileset: tileset.identifier,
          type: '',
          properties: {},
        };
      });
    },
  };
}

function createDescriber(
  tileset: LdtkTileset,
  first: number,
): (id: number) => Omit<MapTile, 'sprite'> {
  const { identifier } = tileset;
  const texts = new Map(tileset.customData.map(({ tileId, data }) => [tileId, data.trim()]));
  const tagged = tileset.enumTags.map((tag) => ({
    name: tag.enumValueId,
    ids: new Set(tag.tileIds),
  }));
  return (id) => {
    const tags = tagged.filter(({ ids }) => ids.has(id)).map(({ name }) => name);
    const data = parseCustomData(texts.get(id), `tile ${id} of ${quote(identifier)}`);
    const properties = { ...Object.fromEntries(tags.map((tag) => [tag, true])), ...data };
    const tile = { tileset: identifier, type: tags[0] ?? '', properties };
    if (!v.is(animationSchema, data)) return tile;
    const { animation, duration } = v.parse(animationSchema, data);
    return { ...tile, animation: animation.map((frame) => ({ tile: first + frame, duration })) };
  };
}

/** Custom data is any text. What is not a JSON object becomes the property `data`. */
function parseCustomData(text: string | undefined, what: string): Properties {
  if (!text) return {};
  if (!/^\{\s*"/.test(text)) return { data: text };
  try {
    return checkJson(JSON.parse(text)) as Properties;
  } catch (cause) {
    throw new SyntaxError(`The custom data of ${what} is not valid JSON. Correct it in LDtk.`, {
      cause,
    });
  }
}
