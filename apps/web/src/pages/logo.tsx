import type { VNode } from 'preact';

const LETTERS = [
  ['#4dd0e1', '.##./#..#/####/#..#/#..#'],
  ['#ffd54f', '###./#..#/###./#..#/#..#'],
  ['#ba68c8', '.###/#.../#.../#.../.###'],
  ['#81c784', '.##./#..#/####/#..#/#..#'],
  ['#e57373', '###./#..#/#..#/#..#/###.'],
  ['#90caf9', '####/#.../###./#.../####'],
] as const;

/** The name, built of blocks. */
export function Logo(): VNode {
  const blocks = (rows: string, letter: number): string =>
    [...rows]
      .map((cell, at) =>
        cell === '#' ? `M${letter * 5 + (at % 5)} ${Math.floor(at / 5)}h.88v.88h-.88z` : '',
      )
      .join('');
  return (
    <h1 class="logo">
      <svg viewBox="0 0 29 5" role="img" aria-label="Arcade">
        {LETTERS.map(([color, rows], letter) => (
          <path fill={color} d={blocks(rows, letter)} />
        ))}
      </svg>
    </h1>
  );
}
