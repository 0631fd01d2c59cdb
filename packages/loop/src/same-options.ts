import type { Json } from './game.ts';

/** A game's options by their keys. Options that are no object count as one, with the key `""`. */
export function optionsByKey(options: Json): Map<string, Json> {
  return new Map(
    typeof options === 'object' && options !== null ? Object.entries(options) : [['', options]],
  );
}

/** The first key whose values differ, or `undefined` for the same options in any order. */
export function differingOption(one: Json, other: Json): string | undefined {
  if (same(one, other)) return undefined;
  const ours = optionsByKey(one);
  const theirs = optionsByKey(other);
  return [...ours.keys(), ...theirs.keys()].find((key) => !same(ours.get(key), theirs.get(key)));
}

// Not by `hash`, in which a forger could find kinder options that collide with the defaults.
function same(one: unknown, other: unknown): boolean {
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return one === other;
  if (Array.isArray(one) !== Array.isArray(other)) return false;
  const [ours, theirs] = [one as Record<string, unknown>, other as Record<string, unknown>];
  const keys = Object.keys(ours);
  return (
    keys.length === Object.keys(theirs).length && keys.every((key) => same(ours[key], theirs[key]))
  );
}
