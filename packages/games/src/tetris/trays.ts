import { pieceShape, preview, type TetrisState } from '@arcade/tetris-core';
import { drawBlock, type Easel } from './block.ts';
import type { Station, Tray } from './layout.ts';
import { INK, pieceColor } from './looks.ts';

const HOLD = { en: 'HOLD', es: 'RESERVA' };
const NEXT = { en: 'NEXT', es: 'PRÓXIMA' };

/** The hold and the queue. The hold's caption lights up where a hint is to use it. */
export function drawTrays(
  easel: Easel,
  { hold, next, cell }: Station,
  state: TetrisState,
  shouldHold: boolean,
): void {
  const { say } = easel.view;
  if (hold) {
    drawTray(easel, hold, cell, say(HOLD), shouldHold);
    if (state.held !== null) drawPiece(easel, hold, 0, state.held, state.holdUsed ? 0.35 : 1);
  }
  if (next) {
    drawTray(easel, next, cell, say(NEXT), false);
    const names = preview(state).slice(0, next.slots);
    names.forEach((name, slot) => drawPiece(easel, next, slot, name, 1));
  }
}

function drawTray(easel: Easel, tray: Tray, row: number, caption: string, isLit: boolean): void {
  const { painter, view } = easel;
  const { x, y, width, height } = tray;
  painter.rect(x, y, width, height, { color: isLit ? INK.frame : view.looks.well, round: row / 5 });
  const color = isLit ? INK.bright : INK.caption;
  painter.text(caption, x + width / 2, y + row / 2, { color, size: row / 2, align: 'center' });
}

function drawPiece(easel: Easel, tray: Tray, slot: number, name: string, opacity: number): void {
  const { painter, view, skin } = easel;
  const { width, height, cells } = pieceShape(view.game, name);
  const { cell } = tray;
  const half = view.looks.cellSize / 2;
  const left = tray.x + centred(tray.width - width * cell, half);
  const top = tray.y + tray.height - (tray.slots - slot) * tray.slot;
  const bottom = top + centred(tray.slot - cell - height * cell, half) + height * cell;
  for (const { x, y } of cells) {
    const area = { x: left + x * cell, y: bottom - (y + 1) * cell, width: cell, height: cell };
    drawBlock(painter, area, pieceColor(view, name), opacity);
    skin.decorate?.(name, area);
  }
}

/** Half the room, but never midway between two of a terminal's pixels, where a piece would tear. */
function centred(room: number, pixel: number): number {
  const pixels = Math.round(room / pixel) / 2;
  return (Number.isInteger(pixels) ? pixels : pixels - 0.125) * pixel;
}
