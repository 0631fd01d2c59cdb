import type { TetrisRules } from '../options/read-rules.ts';
import { getPieceType } from '../pieces/movement.ts';
import { fits, landingRow, type Pose } from '../pieces/shape.ts';
import type { Spin } from '../rules/events.ts';
import { applyGravity } from '../rules/drops.ts';
import { applyKeys } from '../rules/falling-piece.ts';
import { Key, readKeys } from '../rules/handling.ts';
import { detectSpin } from '../rules/scoring.ts';
import type { PieceState } from '../rules/state.ts';

/** One key press of a path: `idle` ticks with no key, and then `key` held for `ticks`. */
export interface KeyPress {
  key: number;
  idle: number;
  ticks: number;
}

/** The key presses that lock a piece in one place, and the spin that they earn. */
export interface Path {
  presses: KeyPress[];
  spin: Spin;
}

/** Limits on how keys are pressed. */
export interface KeyTiming {
  /** The idle ticks before each key. Two presses of the same key always have at least one. */
  gap: number;
  /** Whether the soft drop may be held, and not only tapped. */
  canHoldSoftDrop: boolean;
}

interface PathNode extends KeyPress {
  parent: PathNode | null;
  state: PieceState;
  locked: boolean;
}

const MOVE_KEYS = [Key.cw, Key.ccw, Key.halfTurn, Key.left, Key.right];
const SPIN_RANK = { none: 0, mini: 1, full: 2 };
/** The longest that one press holds the soft drop. */
const MAX_SOFT_DROP_TICKS = 240;

/**
 * Returns a function that finds the path to a placement, by breadth-first search.
 *
 * The search presses keys on copies of the piece under the game's own rules, so gravity, the lock
 * delay and the player's settings all count. It tries shifts and rotations before soft drops. It
 * stops when it finds the target, and continues from there for the next target.
 */
export function createPathfinder(
  game: TetrisRules,
  start: PieceState,
  { gap, canHoldSoftDrop }: KeyTiming,
): (target: Pose, seeksSpin?: boolean) => Path | null {
  const { board } = start;
  const pieceType = getPieceType(game.movement, start.piece.name);
  const nodes: PathNode[] = [];
  const visited = new Set<number>();
  const landings = new Map<number, { node: PathNode; spin: Spin }>();
  let nextToMove = 0;
  let nextToDrop = 0;

  function visit(node: PathNode): void {
    const { piece } = node.state;
    const y = landingRow(board, pieceType.shapes[piece.facing]!, piece.x, piece.y);
    const spin =
      y === piece.y ? detectSpin(game.rules, board, pieceType, piece, piece.turned) : 'none';
    const landing = poseKey(piece.facing % pieceType.distinctShapes, piece.x, y);
    const known = landings.get(landing);
    if (!known || SPIN_RANK[spin] > SPIN_RANK[known.spin]) landings.set(landing, { node, spin });
    const pose = poseKey(piece.facing, piece.x, piece.y);
    if (node.locked || visited.has(pose)) return;
    visited.add(pose);
    nodes.push(node);
  }

  /** Tries the keys of the next node. Returns false when no node is left. */
  function expandNext(): boolean {
    if (nextToMove < nodes.length) {
      const node = nodes[nextToMove++]!;
      const waited = gap > 0 ? press(game, node, 0, gap, 0) : undefined;
      for (const key of MOVE_KEYS) visit(press(game, node, key, gap, 1, waited));
    } else if (nextToDrop < nodes.length) {
      const node = nodes[nextToDrop++]!;
      if (isGrounded(game, node.state)) return true;
      if (canHoldSoftDrop) visit(press(game, node, Key.softDrop, gap, MAX_SOFT_DROP_TICKS));
      visit(press(game, node, Key.softDrop, gap, 1));
    } else return false;
    return true;
  }

  visit({ key: 0, idle: 0, ticks: 0, parent: null, state: start, locked: false });
  return (target, seeksSpin = true) => {
    const wanted = poseKey(target.facing % pieceType.distinctShapes, target.x, target.y);
    const best = seeksSpin ? detectSpin(game.rules, board, pieceType, target, 1) : 'none';
    const isFound = (): boolean => {
      const landing = landings.get(wanted);
      return landing !== undefined && SPIN_RANK[landing.spin] >= SPIN_RANK[best];
    };
    while (!isFound() && expandNext());
    const landing = landings.get(wanted);
    return landing ? { presses: pressesTo(game, landing.node, gap), spin: landing.spin } : null;
  };
}

function poseKey(facing: number, x: number, y: number): number {
  return (y << 7) | (x << 2) | facing;
}

function isGrounded({ movement }: TetrisRules, { board, piece }: PieceState): boolean {
  const shape = getPieceType(movement, piece.name).shapes[piece.facing]!;
  return !fits(board, shape, piece.x, piece.y - 1);
}

/**
 * Copies each field by name. A spread would give the objects another hidden class, and that slows
 * the ticks of every game.
 */
export function copyPieceState({ board, piece, gravity, handling, level }: PieceState): PieceState {
  const { name, facing, x, y, rested, resets, lowest, turned, guard } = piece;
  const { gain, perRow, progress, fixed } = gravity;
  const { das, arr, softDropFactor, held, leftFor, rightFor, sunk } = handling;
  return {
    board,
    piece: { name, facing, x, y, rested, resets, lowest, turned, guard },
    gravity: { gain, perRow, progress, fixed },
    handling: { das, arr, softDropFactor, held, leftFor, rightFor, sunk },
    score: 0,
    level,
  };
}

/** Simulates one tick for the piece alone, and returns whether it locked. */
export function simulateTick(game: TetrisRules, state: PieceState, input: number): boolean {
  const pressed = readKeys(game.rules, state.handling, input);
  return (input !== 0 && applyKeys(game, state, pressed)) || applyGravity(game, state);
}

/**
 * Waits, and then holds a key for `maxTicks` or until the piece lands. It stops at a lock.
 *
 * @param waited - The parent after its gap, if that is known. It is the same for every key.
 */
function press(
  game: TetrisRules,
  parent: PathNode,
  key: number,
  gap: number,
  maxTicks: number,
  waited?: PathNode,
): PathNode {
  const state = copyPieceState((waited ?? parent).state);
  const node = { key, idle: waited?.idle ?? 0, ticks: 0, parent, state, locked: !!waited?.locked };
  const pause = Math.max(gap, parent.state.handling.held & key ? 1 : 0);
  while (!node.locked && (node.idle < pause || (key === Key.hardDrop && state.piece.guard > 0))) {
    node.idle++;
    node.locked = simulateTick(game, state, 0);
  }
  while (!node.locked && node.ticks < maxTicks && (node.ticks === 0 || !isGrounded(game, state))) {
    node.ticks++;
    node.locked = simulateTick(game, state, key);
  }
  return node;
}

/** Where a hard drop does not lock, the soft drop is held until the piece does. */
function pressUntilLocked(game: TetrisRules, last: PathNode, gap: number): PathNode {
  const { hardDrop } = game.rules;
  const dropped = hardDrop === 'none' ? last : press(game, last, Key.hardDrop, gap, 1);
  if (dropped.locked) return dropped;
  const node = press(game, dropped, Key.softDrop, gap, 1);
  for (; !node.locked; node.ticks++) node.locked = simulateTick(game, node.state, Key.softDrop);
  return node;
}

function pressesTo(game: TetrisRules, last: PathNode, gap: number): KeyPress[] {
  const presses: KeyPress[] = [];
  let node = last.locked ? last : pressUntilLocked(game, last, gap);
  for (; node.parent !== null; node = node.parent) {
    presses.push({ key: node.key, idle: node.idle, ticks: node.ticks });
  }
  return presses.reverse();
}
