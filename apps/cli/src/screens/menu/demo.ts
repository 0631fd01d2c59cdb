import type { Cartridge } from '@arcade/loop/cartridge';
import { createRound, createView } from '@arcade/shell';
import { paintViewport } from '../../renderer/painter.ts';
import { createSnapper } from '../../renderer/snap.ts';
import { placeViewport } from '../../renderer/viewport.ts';
import type { CellBuffer, CellRect } from '../../terminal/cell-buffer.ts';
import { palette } from '../../terminal/colors.ts';
import { displayPreferences } from '../display.ts';

export interface Demo {
  cartridge: Cartridge;
  update(): void;
  isOver(): boolean;
  draw(buffer: CellBuffer, box: CellRect): CellRect;
}

/** A small preview of a game that its bot plays, with no HUD and no text. */
export function createDemo(cartridge: Cartridge): Demo {
  const round = createRound(cartridge, { bots: true });
  const looks = 'compact' in cartridge.looks ? { compact: true } : {};
  const view = createView(round, displayPreferences(cartridge, looks));
  const snapper = createSnapper();
  round.play();
  return {
    cartridge,
    update: round.update,
    isOver: () => round.screen === 'over',
    draw(buffer, box) {
      const viewport = placeViewport(cartridge.size(view), box);
      paintViewport(
        buffer,
        viewport,
        (painter) => cartridge.draw({ ...painter, text() {} }, round.state, view),
        snapper,
      );
      buffer.frame(viewport, palette.frame);
      return viewport;
    },
  };
}
