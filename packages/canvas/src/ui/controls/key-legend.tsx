import type { Text } from '@arcade/loop/options';
import type { Binding, Command } from '@arcade/shell';
import { keyName, labels, legendRows } from '@arcade/shell/round';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useSay } from '../config.ts';

interface KeyLegendProps {
  bindings: readonly Binding[];
  /** The command that pauses, if the session has one. */
  pause: Command | undefined;
}

/** Shows which key does what, for each player at the keyboard. */
export function KeyLegend({ bindings, pause }: KeyLegendProps): VNode {
  const say = useSay();
  const nameOf = useKeyNames();
  const players = [...new Set(bindings.map(({ player }) => player))];
  const row = (label: Text, keys: readonly string[]): VNode => (
    <li>
      <span class="arcade-keys">
        {keys.map((key) => (
          <kbd>{nameOf(key)}</kbd>
        ))}
      </span>
      <span>{say(label)}</span>
    </li>
  );
  const pauseRow = pause && row(pause.label, pause.keys.slice(0, 1));
  return (
    <div class="arcade-key-legend" role="group" aria-label={say(labels.controls)}>
      {players.map((player) => (
        <ul>
          {(players.length > 1 || player > 0) && (
            <li class="arcade-label">{say(labels.player(player))}</li>
          )}
          {legendRows(bindings).map((each) => each.player === player && row(each.label, each.keys))}
          {players.length === 1 && pauseRow}
        </ul>
      ))}
      {players.length > 1 && pauseRow && <ul class="arcade-shared-keys">{pauseRow}</ul>}
    </div>
  );
}

/** The part of the Keyboard Map API that names keys. Only some browsers have it. */
interface Keyboard {
  getLayoutMap?(): Promise<ReadonlyMap<string, string>>;
}

/** Keys work by position. They are named as on the player’s keyboard, if the browser knows it. */
function useKeyNames(): (code: string) => string {
  const say = useSay();
  const [layout, setLayout] = useState<ReadonlyMap<string, string>>();
  useEffect(() => {
    // A page in another site's frame is refused, and keeps the American names.
    (navigator as { keyboard?: Keyboard }).keyboard?.getLayoutMap?.().then(setLayout, () => {});
  }, []);
  return (code) => layout?.get(code)?.toUpperCase() ?? say(keyName(code));
}
