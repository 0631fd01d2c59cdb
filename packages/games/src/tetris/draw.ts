import type { Painter } from '@arcade/loop/cartridge';
import type { TetrisState } from '@arcade/tetris-core';
import { adviceFor } from './advice.ts';
import type { Easel, TetrisSkin } from './block.ts';
import { layoutOf, type Station } from './layout.ts';
import type { TetrisView } from './looks.ts';
import { drawTrays } from './trays.ts';
import { drawHint, drawWell } from './well.ts';

/** Draws a one-player game, as `tetrisPresentation.draw` does, with a variant's changes. */
export function drawTetris(
  painter: Painter,
  state: unknown,
  view: TetrisView,
  skin: TetrisSkin = {},
): void {
  const [station] = layoutOf(view, 1).stations;
  drawStation({ painter, view, skin }, station!, view.game.playerState(state, 0), view.hints);
}

export function drawStation(
  easel: Easel,
  station: Station,
  state: TetrisState,
  hints: boolean,
): void {
  const advice = hints ? adviceFor(easel.view.game, state, easel.skin.style) : null;
  drawTrays(easel, station, state, advice?.hold ?? false);
  drawWell(easel, station, state);
  if (advice && !advice.hold) drawHint(easel, station, advice.placement);
}
