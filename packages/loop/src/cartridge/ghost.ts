import type { RichPainter } from './drawing/painter.ts';

/** An earlier run that the player races, as a `draw` sees it. */
export interface GhostView<State = unknown> {
  /**
   * Calls `draw` with the ghost's state in this tick, and makes all that it paints faint. Call it
   * where the player is drawn, so that the same camera applies: `view.ghost?.draw(painter, drawHero)`.
   */
  draw(painter: RichPainter, draw: (painter: RichPainter, state: State) => void): void;
}
