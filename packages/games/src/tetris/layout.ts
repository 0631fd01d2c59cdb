// Everything lies on a grid of half cells, which is what a terminal can show. The origin is the top
// left corner of the first board.
//
//   classic              with hold and a queue            two boards
//   |board| next         hold |board| next  panel         hold |board| next  hold |board| next
//   |     | panel             |     |
import type { Area, Size } from '@arcade/loop/cartridge';
import { pieceShape, type Cell, type TetrisRules } from '@arcade/tetris-core';
import type { TetrisView } from './looks.ts';

/** A column beside a board, with a caption on its first row and pieces under that. */
export interface Tray extends Area {
  /** The side of a cell of its pieces. */
  cell: number;
  /** The height that one piece takes. */
  slot: number;
  slots: number;
}

/** One player's board, and what stands around it. */
export interface Station extends Area {
  cell: number;
  /** The rows above the board in which pieces are still drawn. */
  headroom: number;
  hold?: Tray;
  next?: Tray;
}

export interface Layout {
  size: Size;
  stations: Station[];
}

/** In cells. */
const GUTTER = 0.5;
const PANEL = 8;
const LEAST_PANEL_ROWS = 12;
const FLOOR = 1;

export function layoutOf({ game, looks }: TetrisView, boards: 1 | 2): Layout {
  const { cellSize: cell, compact } = looks;
  const { cols, rows, hold, previews, spawn } = game.rules;
  const largest = largestPiece(game);
  const headroom = spawn === 'above' && largest.height > 2 ? 2 : 1;
  const hasPanel = boards === 1 && !compact;
  const fitsWhole = previews * (largest.height + 1) < rows;
  const scale = hasPanel && fitsWhole ? 1 : 0.5;
  const slot = (largest.height + 1) * scale;
  const slots = Math.min(previews, Math.floor((rows - 1.5) / slot));
  const underQueue = previews > 0 ? Math.ceil(slots * slot) + 2 : 0;
  const sharesColumn = hasPanel && previews <= 1 && rows - underQueue >= LEAST_PANEL_ROWS;
  // A terminal needs 3.5 cells for the longest caption.
  const trayWidth = Math.max((largest.width + 1) * scale, compact ? 2.5 : 3.5);
  const nextWidth = sharesColumn ? Math.max(PANEL - 1, trayWidth) : previews > 0 ? trayWidth : 0;

  function tray(x: number, width: number, count: number): Tray {
    const height = 1 + count * slot + (sharesColumn ? 0 : scale);
    const pieces = { cell: scale * cell, slot: slot * cell, slots: count };
    return { x: x * cell, y: 0, width: width * cell, height: height * cell, ...pieces };
  }

  function station(x: number): Station {
    return {
      ...{ x: x * cell, y: 0, width: cols * cell, height: rows * cell, cell, headroom },
      hold: hold ? tray(x - GUTTER - trayWidth, trayWidth, 1) : undefined,
      next: slots > 0 ? tray(x + cols + GUTTER, nextWidth, slots) : undefined,
    };
  }

  const margin = compact ? 0 : GUTTER;
  const left = margin + GUTTER + (hold ? trayWidth : 0);
  let right = cols + GUTTER + nextWidth;
  const stations = [station(0)];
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
  } else if (boards > game.players && compact && nextWidth > 0 && underQueue < rows - 5) {
    // The computer's board shrinks to a thumbnail under the player's queue.
    const room = { width: (nextWidth - GUTTER) * cell, height: (rows - underQueue) * cell };
    const small = Math.min(room.width / cols, room.height / rows);
    const [x, y] = [(cols + 1.5 * GUTTER) * cell, rows * (cell - small)];
    stations.push({ x, y, width: cols * small, height: rows * small, cell: small, headroom: 0 });
  } else if (boards === 2) {
    const shift = right + GUTTER + left;
    stations.push(station(shift));
    right += shift;
  }
  const [width, height] = [(left + right + margin) * cell, (headroom + rows + FLOOR) * cell];
  return { stations, size: { x: -left * cell, y: -headroom * cell, width, height, cell, panel } };
}

/** The box that every piece that the rules can deal fits in. */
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

export function areaOn(station: Station, { x, y }: Cell): Area {
  const { cell } = station;
  const top = station.y + station.height - (y + 1) * cell;
  return { x: station.x + x * cell, y: top, width: cell, height: cell };
}

/** Where a square of the first player's board is drawn. Rows count up from the bottom. */
export function cellArea({ game, looks: { cellSize } }: TetrisView, { x, y }: Cell): Area {
  const top = (game.rules.rows - 1 - y) * cellSize;
  return { x: x * cellSize, y: top, width: cellSize, height: cellSize };
}
