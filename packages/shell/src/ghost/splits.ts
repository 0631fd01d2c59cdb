/** The ticks at which a run first came as far as each of its values of progress. Both rise. */
export interface Splits {
  values: number[];
  ticks: number[];
}

/** Notes the progress at a tick, if the run has never come so far. */
export function addSplit({ values, ticks }: Splits, value: number, tick: number): void {
  if (!(value > (values.at(-1) ?? -Infinity))) return;
  values.push(value);
  ticks.push(tick);
}

/**
 * How many ticks a run is behind a finished one, at the furthest point that both have reached. It is
 * negative for a run that is ahead, and `undefined` while there is nothing to compare.
 */
export function gapAt(
  tick: number,
  own: Splits,
  rival: Splits,
  rivalTicks: number,
): number | undefined {
  const reached = Math.min(own.values.at(-1) ?? NaN, rival.values.at(-1) ?? NaN);
  const [ownTick = 0, rivalTick = 0] = [own, rival].map(
    ({ values, ticks }) => ticks[firstIndex(values, (value) => value >= reached)],
  );
  // A run that stands still falls behind from the moment at which the other moved on.
  const late =
    tick - (rival.ticks[firstIndex(rival.values, (value) => value > reached)] ?? rivalTicks);
  if (ownTick === 0) return late > 0 ? late : undefined;
  return Math.max(ownTick - rivalTick, late);
}

/** A binary search in a list in which `matches` is first false and then true. */
function firstIndex(values: readonly number[], matches: (value: number) => boolean): number {
  let [low, high] = [0, values.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (matches(values[middle]!)) high = middle;
    else low = middle + 1;
  }
  return low;
}
