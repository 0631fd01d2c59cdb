import { fallingPiece, ghostPiece, shownRows, waitingGarbage } from '@arcade/tetris-core';
import type { Cell, Placement, TetrisOptions, TetrisState } from '@arcade/tetris-core';
import { drawBlock, type DrawContext } from './block.ts';
import { areaOfCell, type BoardLayout } from './layout.ts';
import { UI_COLORS, pieceColor } from './looks.ts';

/** A stack that leaves this few rows free turns the walls red. */
const DANGER_ROWS = 4;

export function isInDanger({ board }: TetrisState): boolean {
  return board.filled.length >= Math.max(board.rows - DANGER_ROWS, board.rows * 0.75);
}

/** A board whose game has ended needs no warning. */
export function showsDanger(state: TetrisState): boolean {
  return isInDanger(state) && state.outcome === null;
}

/** Draws a board with its walls, its stack and the piece in play. */
export function drawBoard(context: DrawContext, layout: BoardLayout, state: TetrisState): void {
  const { painter, view } = context;
  drawWalls(context, layout, state);
  drawWaitingGarbage(context, layout, state);
  painter.rect(layout.x, layout.y, layout.width, layout.height, { color: view.looks.well });
  if (view.looks.grid && layout.cell === view.looks.cellSize) drawGrid(context, layout);
  drawWatermark(context, layout);
  drawStack(context, layout, state);
  drawFallingPiece(context, layout, state);
}

/** The floor also shows the progress to the goal. */
function drawWalls({ painter, view }: DrawContext, layout: BoardLayout, state: TetrisState): void {
  const { x, y, width, height, cell } = layout;
  const wall = cell * 0.3;
  const color = showsDanger(state) ? UI_COLORS.danger : UI_COLORS.frame;
  painter.rect(x - wall, y, wall, height, { color });
  painter.rect(x + width, y, wall, height, { color });
  if (layout.isBare) return;

  painter.rect(x - wall, y + height, width + 2 * wall, wall, { color });
  const done = progress(view.game.rules, state) * width;
  if (done > 0) painter.rect(x, y + height, done, wall, { color: view.looks.pieceI });
}

/** A bar to the left of the board. */
function drawWaitingGarbage(
  { painter }: DrawContext,
  layout: BoardLayout,
  state: TetrisState,
): void {
  const { x, y, height, cell } = layout;
  const waiting = Math.min(height, waitingGarbage(state) * cell);
  if (waiting <= 0) return;
  const color = showsDanger(state) ? UI_COLORS.gold : UI_COLORS.danger;
  painter.rect(x - cell / 2, y + height - waiting, cell / 2, waiting, { color });
}

function progress({ lineGoal, timeLimit }: TetrisOptions, { lines, tick }: TetrisState): number {
  const byLines = lineGoal > 0 ? lines / lineGoal : 0;
  return Math.min(1, Math.max(byLines, timeLimit > 0 ? tick / (timeLimit * 60) : 0));
}

function drawGrid(
  { painter, view }: DrawContext,
  { x, y, width, height, cell }: BoardLayout,
): void {
  const { cols, rows } = view.game.rules;
  const style = { color: UI_COLORS.bright, opacity: 0.06, detail: true };
  for (let col = 1; col < cols; col++) {
    painter.line(x + col * cell, y, x + col * cell, y + height, style);
  }
  for (let row = 1; row < rows; row++) {
    painter.line(x, y + row * cell, x + width, y + row * cell, style);
  }
}

function drawWatermark({ painter, skin }: DrawContext, { x, y, width, height }: BoardLayout): void {
  if (!skin.watermark) return;
  const size = Math.min(height / 4, (1.3 * width) / Math.max(3, skin.watermark.length));
  const style = {
    color: UI_COLORS.bright,
    opacity: 0.1,
    size,
    align: 'center',
    detail: true,
  } as const;
  painter.text(skin.watermark, x + width / 2, y + height * 0.3, style);
}

function drawStack(
  { painter, view, skin }: DrawContext,
  layout: BoardLayout,
  state: TetrisState,
): void {
  const { board, clearing } = state;
  const { rows, names } = board;
  const shown =
    clearing.length === 0
      ? names
      : [...shownRows(state).reverse(), ...names.slice(rows, rows + layout.headroom)];
  for (let y = 0; y < Math.min(shown.length, rows + layout.headroom); y++) {
    const row = shown[y]!;
    const isClearing = clearing.length > 0 && isCleared(state, y);
    for (let x = 0; x < row.length; x++) {
      const name = row[x]!;
      if (name === '.') continue;
      const opacity = isClearing ? 1 : (skin.opacity?.({ x, y }) ?? 1);
      if (opacity <= 0) continue;
      const area = areaOfCell(layout, { x, y });
      const color = isClearing ? UI_COLORS.bright : pieceColor(view, name);
      drawBlock(painter, area, color, state.outcome === 'lost' ? opacity * 0.55 : opacity);
      skin.decorate?.(name, area);
    }
  }
}

function isCleared({ clearing }: TetrisState, y: number): boolean {
  return clearing.some((cleared) => cleared.y === y);
}

function drawFallingPiece(
  { painter, view, skin }: DrawContext,
  layout: BoardLayout,
  state: TetrisState,
): void {
  const { game, looks } = view;
  const piece = fallingPiece(game, state);
  if (!piece) return;
  const color = pieceColor(view, piece.name);
  if (looks.ghost > 0) {
    for (const cell of visibleCells(layout, ghostPiece(game, state)!)) {
      drawBlock(painter, areaOfCell(layout, cell), color, looks.ghost);
    }
  }
  // A resting piece dims as its lock delay runs out.
  const opacity = 1 - 0.4 * Math.min(1, state.piece.rested / (game.rules.lockDelay || Infinity));
  for (const cell of visibleCells(layout, piece)) {
    const area = areaOfCell(layout, cell);
    drawBlock(painter, area, color, opacity);
    skin.decorate?.(piece.name, area);
  }
}

/** Outlines the bot's placement. A terminal shows no outline, so each cell also gets a dot. */
export function drawHint(
  { painter }: DrawContext,
  layout: BoardLayout,
  placement: Placement,
): void {
  const side = layout.cell;
  const style = { color: UI_COLORS.bright, opacity: 0.85, thickness: side / 15, detail: true };
  const isPart = (x: number, y: number): boolean =>
    placement.cells.some((cell) => cell.x === x && cell.y === y);
  for (const { x, y } of visibleCells(layout, placement)) {
    const { x: left, y: top } = areaOfCell(layout, { x, y });
    const [right, bottom] = [left + side, top + side];
    if (!isPart(x - 1, y)) painter.line(left, top, left, bottom, style);
    if (!isPart(x + 1, y)) painter.line(right, top, right, bottom, style);
    if (!isPart(x, y + 1)) painter.line(left, top, right, top, style);
    if (!isPart(x, y - 1)) painter.line(left, bottom, right, bottom, style);
    painter.circle(left + side / 2, top + side / 2, side / 12, { color: UI_COLORS.bright });
  }
}

function visibleCells(
  { height, cell, headroom }: BoardLayout,
  { cells }: Placement,
): readonly Cell[] {
  const top = Math.round(height / cell) + headroom;
  const isVisible = ({ y }: Cell): boolean => y < top;
  return cells.every(isVisible) ? cells : cells.filter(isVisible);
}
