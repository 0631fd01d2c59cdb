import type { Status } from '@arcade/loop';
import { formatTime } from '@arcade/loop/cartridge';

/** How a game stands, such as `lost after 1:07.25 (4035 ticks), score 120, lines 3`. */
export function describeOutcome(status: Status, ticks: number, tickRate: number): string {
  const stats = Object.entries(status.stats).map(([name, value]) => `${name} ${value}`);
  const time = `${formatTime(ticks, tickRate)} (${ticks} ticks)`;
  return [`${endOf(status)} after ${time}`, `score ${status.scores.join(' – ')}`, ...stats].join(
    ', ',
  );
}

export function endOf({ over, outcomes }: Status): string {
  if (!over) return 'not over';
  const winner = outcomes.indexOf('won');
  return outcomes.length > 1 && winner >= 0 ? `player ${winner + 1} won` : (outcomes[0] ?? 'over');
}
