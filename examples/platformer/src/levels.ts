import { objectsOf, type MapLevel, type MapObject, type TileMap } from '@arcade/loop/assets';
import beetleHill from './levels/beetle_hill.tmx';
import dawnLake from './levels/dawn_lake.tmx';
import meadow from './levels/meadow.tmx';
import mushroomHollow from './levels/mushroom_hollow.tmx';
import treetops from './levels/treetops.tmx';

/** A map, with its objects sorted by their class in Tiled. Each stands on its point. */
export interface Level {
  name: string;
  map: MapLevel;
  start: MapObject;
  beacon: MapObject;
  lanterns: MapObject[];
  fireflies: MapObject[];
  mushrooms: MapObject[];
  /** Each has the property `text`. */
  signs: MapObject[];
  /** Each is a line, along which it walks to and fro. */
  beetles: MapObject[];
  /** Each is a line, and has the property `seconds` for the way there and back. */
  rafts: MapObject[];
}

export const levels = [meadow, treetops, beetleHill, mushroomHollow, dawnLake].map(levelOf);

function levelOf({ levels: [map] }: TileMap): Level {
  function only(type: string): MapObject {
    const [object] = objectsOf(map, type);
    if (object) return object;
    throw new Error(`The level ${map.name} has no ${type}. Add a point of that class.`);
  }
  return {
    name: map.name,
    map,
    start: only('start'),
    beacon: only('beacon'),
    lanterns: objectsOf(map, 'lantern'),
    fireflies: objectsOf(map, 'firefly'),
    mushrooms: objectsOf(map, 'mushroom'),
    signs: objectsOf(map, 'sign'),
    beetles: objectsOf(map, 'beetle'),
    rafts: objectsOf(map, 'raft'),
  };
}
