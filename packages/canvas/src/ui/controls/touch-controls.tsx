import type { VNode } from 'preact';
import { feature } from '../../features/feature.ts';
import { useFeature } from '../../features/use-feature.ts';
import { isDirection, type LocalPlayers } from '../../input/local-players.ts';

const touchFeature = feature(() => import('./touch.feature.tsx'));

interface TouchControlsProps {
  players: LocalPlayers;
  /** Whether a drag steers, so that the directions need no buttons. */
  isSteered: boolean;
}

/** The on-screen sticks and buttons, if the game needs any. */
export function TouchControls({ players, isSteered }: TouchControlsProps): VNode | undefined {
  const shown = players.controls.filter((control) => {
    if (control.stick) return control.touch !== false && control.stick.direction === 'left';
    return control.touch !== false && !(isSteered && isDirection(control));
  });
  const touch = useFeature(touchFeature, shown.length > 0);
  return touch && <touch.Thumbs players={players} shown={shown} />;
}
