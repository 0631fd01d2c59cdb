import type { Text } from '@arcade/loop/options';
import { keyName, playerName, words, type Binding } from '@arcade/shell';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useSay } from './preferences.ts';

interface LegendProps {
  bindings: readonly Binding[];
  /** Whether P pauses. */
  pauses: boolean;
}

/** Which key does what, for each player at the keyboard. */
export function Legend({ bindings, pauses }: LegendProps): VNode {
  const say = useSay();
  const nameOf = useKeyNames();
  const players = [...new Set(bindings.map(({ player }) => player))];
  const row = (label: Text, keys: readonly string[]): VNode => (
    <li>
      <span class="arcade-keys">
        {keys.slice(0, 2).map((key) => (
          <kbd>{nameOf(key)}</kbd>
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

/** The part of the Keyboard Map API that names keys. Only some browsers have it. */
interface Keyboard {
  getLayoutMap?(): Promise<ReadonlyMap<string, string>>;
}

/** Keys work by position. Their names are those on the player's keyboard, where the browser tells. */
export function useKeyNames(): (code: string) => string {
  const say = useSay();
  const [layout, setLayout] = useState<ReadonlyMap<string, string>>();
  useEffect(() => {
    // A page in another site's frame is refused, and keeps the American names.
    (navigator as { keyboard?: Keyboard }).keyboard?.getLayoutMap?.().then(setLayout, () => {});
  }, []);
  return (code) => layout?.get(code)?.toUpperCase() ?? say(keyName(code));
}
