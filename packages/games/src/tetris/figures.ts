import { formatTime, type HudValue } from '@arcade/loop/cartridge';
import type { TetrisState } from '@arcade/tetris-core';
import type { TetrisView } from './looks.ts';

/**
 * What a HUD can show. `lines` counts towards the `lineGoal`, `time` counts down to the `timeLimit`,
 * and `pace` is pieces a second.
 */
export type TetrisFigure = 'score' | 'lines' | 'level' | 'time' | 'pieces' | 'pace';

export const LABELS = {
  score: { en: 'Score', es: 'Puntos' },
  lines: { en: 'Lines', es: 'Líneas' },
  level: { en: 'Level', es: 'Nivel' },
  time: { en: 'Time', es: 'Tiempo' },
  pieces: { en: 'Pieces', es: 'Piezas' },
  pace: { en: 'Pieces/s', es: 'Piezas/s' },
};

/** A HUD of these figures, for the first player's board. */
export function tetrisHud(
  state: unknown,
  view: TetrisView,
  figures: readonly TetrisFigure[] = ['score', 'lines', 'level'],
): HudValue[] {
  const own = view.game.playerState(state, 0);
  return figures.map((figure) => ({ label: LABELS[figure], value: valueOf(figure, own, view) }));
}

function valueOf(figure: TetrisFigure, state: TetrisState, view: TetrisView): number | string {
  const { lineGoal, timeLimit } = view.game.rules;
  const { lines, tick } = state;
  if (figure === 'time') return formatTime(timeLimit > 0 ? timeLimit * 60 - tick : tick);
  if (figure === 'pace') return piecesASecond(state);
  return figure === 'lines' && lineGoal > 0 ? `${lines}/${lineGoal}` : state[figure];
}

export function piecesASecond({ pieces, tick }: TetrisState): string {
  return ((pieces * 60) / Math.max(60, tick)).toFixed(2);
}
