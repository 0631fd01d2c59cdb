export type Key = string | number;

/** A ghost is drawn with the keys of the hero. So the second use of a key in a frame gets another. */
export function ownKey(key: Key, used: ReadonlyMap<Key, unknown>): Key {
  return used.has(key) ? `${key} again` : key;
}
