import { closest, distance } from 'fastest-levenshtein';
import { quote } from '../quote.ts';

/** The way out of a wrong name: `Did you mean "cols"?`, or the names that there are. */
export function suggestName(given: string, names: readonly string[]): string {
  if (names.length === 0) return 'There are none.';
  const typed = given.slice(0, 64).toLowerCase();
  const lowered = names.map((name) => name.toLowerCase());
  const nearest = closest(typed, lowered);
  return distance(typed, nearest) <= Math.max(2, typed.length / 3)
    ? `Did you mean "${names[lowered.indexOf(nearest)]}"?`
    : `Use one of: ${names.join(', ')}.`;
}

/**
 * Refuses a key that is not one of `names`, such as a mistyped hook, which would never be called.
 *
 * @param noun - What the message calls a key.
 * @throws TypeError that names the key and the way out.
 */
export function checkNames(given: object, names: readonly string[], noun: string): void {
  const unknown = Object.keys(given).find((key) => !names.includes(key));
  if (unknown === undefined) return;
  throw new TypeError(`Unknown ${noun} ${quote(unknown)}. ${suggestName(unknown, names)}`);
}
