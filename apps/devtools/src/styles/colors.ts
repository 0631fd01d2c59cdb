/** For the timeline's canvas. base.css has the same colours. */
export const COLORS = {
  muted: '#a0a9cf',
  line: '#252c4d',
  lane: '#141931',
  accent: '#4dd0e1',
  highlight: '#ffd54f',
  error: '#ff8a9b',
  good: '#7fdc9a',
  violet: '#c3a1ff',
};

const SERIES = ['#ffd54f', '#7fdc9a', '#ff8a9b', '#c3a1ff', '#ffab70', '#82b1ff', '#f48fd8'];

/** The colour of a plot, or of a kind of event. */
export function seriesColor(index: number): string {
  return SERIES[index % SERIES.length]!;
}
