import { quote } from './sanitize.ts';

/** Returns a hint for a mistyped name: `Did you mean "cols"?`, or a list of the valid names. */
export function suggestName(given: string, names: readonly string[]): string {
  if (names.length === 0) return 'There are none.';
  const typed = given.slice(0, 64).toLowerCase();
  const distances = names.map((name) => editDistance(typed, name.toLowerCase()));
  const least = distances.reduce((one, other) => Math.min(one, other));
  return least <= Math.max(2, typed.length / 3)
    ? `Did you mean "${names[distances.indexOf(least)]}"?`
    : `Use one of: ${names.join(', ')}.`;
}

/** The Levenshtein distance. Every page carries this, and a library's tuned one is four times the size. */
function editDistance(from: string, to: string): number {
  // `row[at]` is the distance from the letters of `from` so far to the first `at` letters of `to`.
  let row = Array.from({ length: to.length + 1 }, (_, at) => at);
  for (let done = 0; done < from.length; done++) {
    const next = [done + 1];
    for (let at = 0; at < to.length; at++) {
      const replaced = row[at]! + (from[done] === to[at] ? 0 : 1);
      next.push(Math.min(replaced, row[at + 1]! + 1, next[at]! + 1));
    }
    row = next;
  }
  return row[to.length]!;
}

/**
 * Throws if `given` has a key that is not in `names`. Use it to catch a mistyped hook, which would
 * otherwise never be called.
 *
 * @param noun - The word for a key in the message, such as `"hook"`.
 * @throws TypeError that names the key and suggests a valid one.
 */
export function checkNames(given: object, names: readonly string[], noun: string): void {
  const unknown = Object.keys(given).find((key) => !names.includes(key));
  if (unknown === undefined) return;
  throw new TypeError(`Unknown ${noun} ${quote(unknown)}. ${suggestName(unknown, names)}`);
}
