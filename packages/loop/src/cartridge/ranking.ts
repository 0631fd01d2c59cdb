import type { Status } from '../game.ts';

/** How the results of a game compare. */
export interface Ranking {
  /** Which value is the better one. */
  readonly best: 'highest' | 'lowest';
  /** What the value counts. */
  readonly unit: 'points' | 'ticks';
  /** The value of a game that is over, or `null` where it does not rank. */
  value(status: Status, ticks: number): number | null;
}

/** The highest score is best. A cartridge ranks so unless it says otherwise. */
export const byScore: Ranking = {
  best: 'highest',
  unit: 'points',
  value: (status) => status.scores[0] ?? null,
};

/** The quickest win is best, and a game that was not won does not rank. */
export const byTime: Ranking = {
  best: 'lowest',
  unit: 'ticks',
  value: (status, ticks) => (status.outcomes[0] === 'won' ? ticks : null),
};

/** Ticks as a stopwatch shows them, such as `1:07.25`, for a HUD or a list of results. */
export function formatTime(ticks: number, tickRate = 60): string {
  const hundredths = Math.floor((ticks * 100) / tickRate);
  const twoDigits = (value: number): string => String(Math.floor(value)).padStart(2, '0');
  const seconds = twoDigits((hundredths / 100) % 60);
  return `${Math.floor(hundredths / 6000)}:${seconds}.${twoDigits(hundredths % 100)}`;
}
