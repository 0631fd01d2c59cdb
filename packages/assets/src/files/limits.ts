/** What one import may hold, with all the files that it names. docs/assets.md lists these. */
export const LIMITS = {
  /** In one file. */
  bytes: 100_000_000,
  cells: 25_000_000,
  pixels: 100_000_000,
  /** Layers are merged pixel by pixel. This bounds the time, where a small file repeats large cels. */
  mergedPixels: 400_000_000,
  tiles: 262_144,
  /** Along one side of a picture, as for every sprite. */
  side: 4096,
  /** Of groups, and of properties. */
  depth: 64,
} as const;

const ADVICE = {
  cells: 'cells in all its layers. Make it smaller, or split it into several files.',
  pixels: 'pixels in all its pictures. Use fewer or smaller ones.',
  mergedPixels: 'pixels in all its layers and frames. Merge layers, or split it.',
};

/** Counts what an import is about to allocate, and throws past its limit. */
export type Spend = (what: keyof typeof ADVICE, amount: number) => void;

export function createBudget(): Spend {
  const spent = { cells: 0, pixels: 0, mergedPixels: 0 };
  return (what, amount) => {
    if ((spent[what] += amount) <= LIMITS[what]) return;
    throw new RangeError(`It is too large: the limit is ${count(LIMITS[what])} ${ADVICE[what]}`);
  };
}

export function checkSides(what: string, width: number, height: number): void {
  if (Math.min(width, height) >= 1 && Math.max(width, height) <= LIMITS.side) return;
  throw new RangeError(
    `${what} has ${width} × ${height} pixels. Give each side 1 to ${count(LIMITS.side)}.`,
  );
}

export function count(number: number): string {
  return number.toLocaleString('en');
}
