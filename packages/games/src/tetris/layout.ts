// Everything lies on a grid of half cells, which is what a terminal can show. The origin is the top
// left corner of the first board.
//
//   classic              with hold and a queue            two boards
//   |board| next         hold |board| next  panel         hold |board| next  hold |board| next
//   |     | panel             |     |
import type { Area, Size } from '@arcade/loop/cartridge';
import { pieceShape, type Cell, type TetrisRules } from '@arcade/tetris-core';
import type { TetrisView } from './looks.ts';

/** The box of the hold or the queue. It has a caption on its first row, and pieces below. */
export interface PreviewBox extends Area {
  /** The side of a cell of its pieces. */
  cell: number;
  /** The height that one piece takes. */
  slot: number;
  slots: number;
}

/** Where one player's board is drawn, with its hold and its queue. */
export interface BoardLayout extends Area {
  cell: number;
  /** The rows above the board in which pieces are still drawn. */
  headroom: number;
  /** A thumbnail, which has a name above it and no floor. */
  isBare?: boolean;
  hold?: PreviewBox;
  next?: PreviewBox;
}

export interface ScreenLayout {
  size: Size;
  boards: BoardLayout[];
}

// These lengths are in cells.
export const GUTTER = 0.5;
/** What a terminal needs for the longest caption. */
const CAPTION = 3.5;
const PANEL = 8;
const MIN_PANEL_ROWS = 12;
export const FLOOR = 1;

/** Every frame asks for the layout, so the last one is kept. */
let last: (Pick<TetrisView, 'game' | 'looks' | 'player'> & { layout: ScreenLayout }) | undefined;

export function layoutOf(view: TetrisView, boardCount: 1 | 2): ScreenLayout {
  const { game, looks, player } = view;
  const isSameView = last?.game === game && last.looks === looks && last.player === player;
  if (!isSameView || last!.layout.boards.length !== boardCount) {
    last = { game, looks, player, layout: createLayout(view, boardCount) };
  }
  return last!.layout;
}

function createLayout({ game, looks, player }: TetrisView, boardCount: 1 | 2): ScreenLayout {
  const { cellSize: cell, compact } = looks;
  const { cols, rows, hold, previews, spawn } = game.rules;
  const largest = largestPiece(game);
  const headroom = spawn === 'above' && largest.height > 2 ? 2 : 1;
  const hasPanel = boardCount === 1 && !compact;
  const isAlone = boardCount === 2 && (game.players === 1 || player !== undefined);
  const fitsWhole = previews * (largest.height + 1) < rows;
  const scale = hasPanel && fitsWhole ? 1 : 0.5;
  const slot = (largest.height + 1) * scale;
  const slots = Math.min(previews, Math.floor((rows - 1.5) / slot));
  const underQueue = previews > 0 ? Math.ceil(slots * slot) + 2 : 0;
  const sharesColumn = hasPanel && previews <= 1 && rows - underQueue >= MIN_PANEL_ROWS;
  const boxWidth = Math.max((largest.width + 1) * scale, compact ? 2.5 : CAPTION);
  const nextWidth = sharesColumn ? Math.max(PANEL - 1, boxWidth) : previews > 0 ? boxWidth : 0;

  function boxAt(x: number, width: number, count: number): PreviewBox {
    const height = 1 + count * slot + (sharesColumn ? 0 : scale);
    const pieces = { cell: scale * cell, slot: slot * cell, slots: count };
    return { x: x * cell, y: 0, width: width * cell, height: height * cell, ...pieces };
  }

  function boardAt(x: number): BoardLayout {
    return {
      x: x * cell,
      y: 0,
      width: cols * cell,
      height: rows * cell,
      cell,
      headroom,
      hold: hold ? boxAt(x - GUTTER - boxWidth, boxWidth, 1) : undefined,
      next: slots > 0 ? boxAt(x + cols + GUTTER, nextWidth, slots) : undefined,
    };
  }

  const margin = compact ? 0 : GUTTER;
  const left = margin + GUTTER + (hold ? boxWidth : 0);
  let right = cols + GUTTER + nextWidth;
  const boards = [boardAt(0)];
  let panel: Area | undefined;
  if (hasPanel) {
    const x = sharesColumn ? cols + 2 * GUTTER : right + 1;
    const y = sharesColumn ? underQueue : 0;
    if (!sharesColumn) right = x + PANEL;
    panel = {
      x: x * cell,
      y: y * cell,
      width: (right + margin - x) * cell,
      height: (rows - y) * cell,
    };
  } else if (isAlone && compact && nextWidth > 0 && underQueue < rows - 5) {
    // The opponent's board shrinks to a thumbnail under the player's queue.
    const room = { width: (nextWidth - GUTTER) * cell, height: (rows - underQueue) * cell };
    const small = Math.min(room.width / cols, room.height / rows);
    const [x, y] = [(cols + 1.5 * GUTTER) * cell, rows * (cell - small)];
    boards.push({ x, y, width: cols * small, height: rows * small, cell: small, headroom: 0 });
    if (player === 1) boards.reverse();
  } else if (boardCount === 2) {
    const shift = right + GUTTER + left;
    boards.push(boardAt(shift));
    right += shift;
  }
  const [width, height] = [(left + right + margin) * cell, (headroom + rows + FLOOR) * cell];
  const x = -left * cell;
  const smallest = hold || slots > 0 ? scale * cell : cell;
  const freeEdges = { x, width };
  return {
    boards,
    size: { x, y: -headroom * cell, width, height, cell, smallest, freeEdges, panel },
  };
}

/** Returns the smallest size that holds each of the pieces that the rules can deal. */
function largestPiece(game: TetrisRules): { width: number; height: number } {
  let largest = largestPieces.get(game.rules);
  if (!largest) {
    const { pool, pieces, specialChance, specialPool, reward, sequence } = game.rules;
    const special = specialChance > 0 ? specialPool : '';
    const names = new Set([pool, special, reward, sequence, ...Object.keys(pieces)].join(''));
    const shapes = Array.from(names, (name) => pieceShape(game, name));
    largest = {
      width: Math.max(4, ...shapes.map(({ width }) => width)),
      height: Math.max(2, ...shapes.map(({ height }) => height)),
    };
    largestPieces.set(game.rules, largest);
  }
  return largest;
}

const largestPieces = /* @__PURE__ */ new WeakMap<object, { width: number; height: number }>();

/** Whether a box is too narrow for a terminal to write a long caption in it. */
export function isNarrow({ width }: PreviewBox, { looks }: TetrisView): boolean {
  return width < CAPTION * looks.cellSize;
}

export function areaOfCell(layout: BoardLayout, { x, y }: Cell): Area {
  const { cell } = layout;
  const top = layout.y + layout.height - (y + 1) * cell;
  return { x: layout.x + x * cell, y: top, width: cell, height: cell };
}

/** Returns where a cell of the first player's board is drawn. Rows count up from the bottom. */
export function cellArea({ game, looks: { cellSize } }: TetrisView, { x, y }: Cell): Area {
  const top = (game.rules.rows - 1 - y) * cellSize;
  return { x: x * cellSize, y: top, width: cellSize, height: cellSize };
}
