import { closest, distance } from 'fastest-levenshtein';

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
