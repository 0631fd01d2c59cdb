import type { TetrisOptions } from './options.ts';

/** How fast pieces fall: `gain / perRow` rows a tick, in whole numbers so that nothing drifts. */
export interface Gravity {
  gain: number;
  perRow: number;
  /** The gain since the last row. */
  progress: number;
  /** Whether {@link setGravity} has taken it from the level's control. */
  fixed: boolean;
}

export const ROW = 65536;
const MAX_GAIN = 1_310_720; // 20 rows a tick

/** By level, from (0.8 − 0.007 × (level − 1)) ^ (level − 1) seconds a row, rounded up. */
const GUIDELINE_GAINS = [
  1093, 1378, 1769, 2311, 3076, 4169, 5759, 8107, 11635, 17027, 25416, 38709, 60169, 95484, 154743,
  256187, 433425, 749597,
];

/** Sets the speed to that of a level, unless it is fixed. */
export function followLevel(gravity: Gravity, rules: TetrisOptions, level: number): void {
  if (gravity.fixed) return;
  if (rules.gravity === 'classic') {
    const { dropInterval, dropIntervalStep, minDropInterval } = rules;
    const shortest = Math.min(minDropInterval, dropInterval);
    const interval = Math.max(shortest, dropInterval - (level - 1) * dropIntervalStep);
    gravity.gain = 1;
    gravity.perRow = Math.ceil((interval * 60) / 1000) | 0;
    return;
  }
  gravity.perRow = ROW;
  if (rules.gravity === 'guideline') gravity.gain = GUIDELINE_GAINS[level - 1] ?? MAX_GAIN;
  else gravity.gain = rules.gravity === 'instant' ? MAX_GAIN : 0;
}

/** Counts one tick, and gives the rows to fall in it. */
export function rowsDue(gravity: Gravity): number {
  const { gain, perRow } = gravity;
  // A new level can shorten the interval to less than has already passed. That is one row, not two.
  const progress = Math.min(gravity.progress, perRow - 1) + gain;
  if (progress < perRow) {
    gravity.progress = progress;
    return 0;
  }
  gravity.progress = progress % perRow;
  return (progress / perRow) | 0;
}

/** What a held soft drop gains in a tick, in 65536ths of a row. */
export function softDropGain(gravity: Gravity, rules: TetrisOptions, factor: number): number {
  // Under `steady`, the usual factor of 20 gives a row every second tick.
  if (rules.softDrop === 'steady') return Math.ceil((factor * ROW) / 40) | 0;
  const pull = Math.max(GUIDELINE_GAINS[0]!, (gravity.gain * ROW) / gravity.perRow);
  return Math.min(4 * MAX_GAIN, Math.ceil(factor * pull)) | 0;
}
