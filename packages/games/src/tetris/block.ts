import type { Area, Painter } from '@arcade/loop/cartridge';
import type { Cell } from '@arcade/tetris-core';
import type { BotStyle } from '@arcade/tetris-core/bot';
import type { TetrisView } from './looks.ts';

/** How a variant changes the drawing of a board. */
export interface TetrisSkin {
  /** A few large, faint characters behind the stack, such as the lines left. Not in a terminal. */
  watermark?: string;
  /** How the hint plays, for a variant whose bot has another style than `survive`. */
  style?: BotStyle;
  /** How much of a locked cell shows, from 0 to 1. */
  opacity?(cell: Cell): number;
  /** Draws on top of each cell of a piece: in play, on the board, in the queue and in the hold. */
  decorate?(name: string, area: Area): void;
}

/** What every part of one frame is drawn with. */
export interface Easel {
  painter: Painter;
  view: TetrisView;
  skin: TetrisSkin;
}

/** One cell, with a seam around it. */
export function drawBlock(painter: Painter, area: Area, color: string, opacity = 1): void {
  const seam = area.width / 30;
  const side = area.width - 2 * seam;
  const style = { color, opacity, gradient: true, round: 3 * seam };
  painter.rect(area.x + seam, area.y + seam, side, side, style);
}
