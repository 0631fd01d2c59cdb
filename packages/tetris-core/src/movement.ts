import { parseOptions, type Values } from '@arcade/loop/options';
import type { Board } from './board.ts';
import { standardKicks, type Kicks } from './kicks.ts';
import { movementOptions, type MovementOptions } from './movement-options.ts';
import { createPiece, type Piece } from './piece.ts';
import { fits, STANDARD_PIECES, type Pose } from './shape.ts';

/** A set of pieces, and how they spawn and turn. Made by {@link createMovement}, or by a game. */
export interface Movement {
  /** The name of each piece. */
  readonly names: readonly string[];
  /** Where pieces appear: in the top visible rows, from the topmost upward, or above them all. */
  readonly spawn: 'top' | 'edge' | 'above';
}

/** What a movement holds beyond its public face: the pieces, by the character code of their names. */
interface PieceSet extends Movement {
  readonly pieces: readonly (Piece | undefined)[];
}

const GUIDELINE = { rotation: 'srs', turnBack: true, spawn: 'edge' } as const;

/**
 * Other pieces, kicks or spawn for {@link placements} than the guideline's with no half turns.
 * Make it once and keep it: it holds what the move generator works out.
 *
 * @throws OptionError that names the option at fault.
 */
export function createMovement(options: Partial<MovementOptions> = {}): Movement {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const merged = { ...GUIDELINE, ...Object.fromEntries(given) };
  return movementOf(parseOptions(movementOptions, merged, 'a movement'));
}

// There are only 36 of these, and a server that verifies replays asks for the same again and again.
const standardSets = /* @__PURE__ */ new Map<string, PieceSet>();

export function movementOf(options: Values<typeof movementOptions>): Movement {
  const { pieces, kicks, rotation, turnBack, halfTurn, spawn } = options;
  if (Object.keys({ ...pieces, ...kicks }).length > 0) return createPieceSet(options);
  const key = [rotation, turnBack, halfTurn, spawn].join();
  const set = standardSets.get(key) ?? createPieceSet(options);
  standardSets.set(key, set);
  return set;
}

function createPieceSet(options: Values<typeof movementOptions>): PieceSet {
  const boxes = { ...STANDARD_PIECES, ...options.pieces };
  const pieces = Array.from({ length: 128 }, (): Piece | undefined => undefined);
  for (const [name, text] of Object.entries(boxes)) {
    const box = text.split('/');
    const own = Object.entries(options.kicks).find(([names]) => names.includes(name))?.[1];
    const kicksOf = (turn: string, quarters: number): Kicks | undefined =>
      (quarters === 2 && !options.halfTurn) || (quarters === 3 && !options.turnBack)
        ? undefined
        : (own?.[turn] ??
          options.kicks['*']?.[turn] ??
          standardKicks(options.rotation, box.length, turn));
    pieces[name.charCodeAt(0)] = createPiece(name, box, kicksOf);
  }
  return { names: Object.keys(boxes), spawn: options.spawn, pieces };
}

export function pieceNamed(movement: Movement, name: string): Piece {
  const piece = name.length === 1 ? (movement as PieceSet).pieces[name.charCodeAt(0)] : undefined;
  return piece ?? refusePiece(movement, name);
}

function refusePiece(movement: Movement, name: string): never {
  const known = movement.names.join(' ');
  throw new RangeError(`There is no piece ${JSON.stringify(name)}. Use one of: ${known}.`);
}

/** The column of a new piece's leftmost cell. An odd box sits right of centre on `top`, else left. */
export function spawnColumn(movement: Movement, board: Board, piece: Piece): number {
  const { cols } = board;
  const boxLeft =
    movement.spawn === 'top' ? (cols >> 1) - (piece.box >> 1) : (cols - piece.box) >> 1;
  return boxLeft + piece.shapes[0]!.left;
}

/** The row of a new piece's lowest cell, before it falls. */
export function spawnRow(movement: Movement, board: Board, piece: Piece): number {
  if (movement.spawn === 'top') return board.rows - piece.box + piece.shapes[0]!.bottom;
  return movement.spawn === 'edge' ? board.rows - 1 : board.rows;
}

/** Where a piece that is not yet in play can first be steered, or `null` if its spawn is blocked. */
export function entryPose(movement: Movement, board: Board, piece: Piece): Pose | null {
  const shape = piece.shapes[0]!;
  const x = spawnColumn(movement, board, piece);
  let y = spawnRow(movement, board, piece);
  if (!fits(board, shape, x, y)) return null;
  if (movement.spawn === 'above' && fits(board, shape, x, y - 1)) y--;
  return { name: piece.name, facing: 0, x, y };
}
