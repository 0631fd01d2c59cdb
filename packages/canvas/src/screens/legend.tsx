import type { Text } from '@arcade/loop/options';
import { keyName, playerName, words, type Binding } from '@arcade/shell';
import type { VNode } from 'preact';
import { useSay } from './preferences.ts';

interface LegendProps {
  bindings: readonly Binding[];
  /** Whether P pauses. */
  pauses: boolean;
}

/** Which key does what, for each player at the keyboard. */
export function Legend({ bindings, pauses }: LegendProps): VNode {
  const say = useSay();
  const players = [...new Set(bindings.map(({ player }) => player))];
  const row = (label: Text, keys: readonly string[]): VNode => (
    <li>
      <span class="arcade-keys">
        {keys.slice(0, 2).map((key) => (
          <kbd>{say(keyName(key))}</kbd>
        ))}
      </span>
      <span>{say(label)}</span>
    </li>
  );
  return (
    <div class="arcade-legend" role="group" aria-label={say(words.controls)}>
      {players.map((player) => (
        <ul>
          {players.length > 1 && <li class="arcade-label">{say(playerName(player))}</li>}
          {bindings.map((bound) => bound.player === player && row(bound.label, bound.keys))}
          {pauses && players.length === 1 && row(words.pause, ['KeyP'])}
        </ul>
      ))}
    </div>
  );
}
