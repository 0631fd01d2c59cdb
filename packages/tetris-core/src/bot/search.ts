import type { Board } from '../board.ts';
import { entryPose, pieceNamed, type Movement } from '../movement.ts';
import type { Placement } from '../piece.ts';
import type { Pose } from '../shape.ts';
import { sweep } from '../sweep.ts';
import type { Weights } from './features.ts';
import { tryOut } from './trial.ts';
import { wellOf } from './well.ts';

/** What a bot may know. */
export interface Position {
  board: Board;
  /** The piece in play, then those that are shown. */
  queue: readonly string[];
  /** Where the piece in play is; at the spawn unless given. */
  pose?: Pose;
  held: string | null;
  /** When the hold can first be used. */
  hold: 'now' | 'next' | 'never';
}

/** A move. */
export interface Advice {
  /** Whether it starts with a hold. The placement is then that of the other piece. */
  hold: boolean;
  placement: Placement;
}

/** `survive` keeps the stack low. `attack` builds for four lines at once while that is safe. */
export type BotStyle = 'survive' | 'attack';

/** How a search judges, and how far it goes. */
export interface Thinking {
  weights: Weights;
  style: BotStyle;
  /** The most placements that it judges. Those of the first move are judged in any case. */
  nodes: number;
}

/** A sequence of moves, and where it leads. */
interface Line {
  /** The index of its first move. */
  first: number;
  /** The board before its last move, and that move. */
  board: Board;
  placement: Placement | null;
  held: string | null;
  /** The index in the queue of the piece that is in play after it. */
  next: number;
  /** The worth of its moves, and that with the worth of the stack that they leave. */
  earned: number;
  worth: number;
}

/** About how many placements a piece has in each column of the board. */
const PLACEMENTS_A_COLUMN = 2.3;
/** Narrower than this, a beam gains less by going deeper than it loses in breadth. */
const NARROWEST = 4;
/** What a move costs that ends the game: more than any stack can. */
const LOSS = -1e6;

/**
 * A beam search over the queue and the hold. It gives every first move, best first: those whose
 * lines stayed in the beam longest, and among them by worth.
 */
export function search(movement: Movement, position: Position, thinking: Thinking): Advice[] {
  const { queue, board } = position;
  const { weights } = thinking;
  const well = thinking.style === 'attack' ? wellOf(board) : undefined;
  const moves: (Advice & { depth: number; worth: number; order: number })[] = [];
  const branching = board.cols * PLACEMENTS_A_COLUMN * (position.hold === 'never' ? 1 : 2);
  const affordable = Math.floor(thinking.nodes / branching) - 1;
  const plies = Math.min(queue.length, 1 + Math.max(0, Math.ceil(affordable / NARROWEST)));
  const width = Math.max(1, Math.ceil(affordable / Math.max(1, plies - 1)));
  let budget = thinking.nodes;
  let depth = 0;
  let beam: Line[] = [];

  function branch(line: Line, on: Board, name: string, held: string | null, next: number): void {
    const kind = pieceNamed(movement, name);
    const isHold = held !== line.held;
    const start = (depth === 0 && !isHold && position.pose) || entryPose(movement, on, kind);
    if (start === null) return;
    const options = sweep(on, kind, start);
    if (depth > 0 && options.length > budget) return;
    budget -= options.length;
    for (const placement of options) {
      const { masks } = kind.shapes[placement.facing]!;
      const trial = tryOut(on, masks, placement.x, placement.y, weights, well);
      const isLost = placement.y >= on.rows || trial.height > on.rows + on.hiddenRows;
      const earned = line.earned + trial.moveWorth + (isLost ? LOSS : 0);
      const worth = earned + trial.stackWorth;
      const first = depth === 0 ? moves.length : line.first;
      if (depth === 0) moves.push({ hold: isHold, placement, depth, worth, order: first });
      if (beam.length === width && worth <= beam[width - 1]!.worth) continue;
      admit(beam, { first, board: on, placement, held, next, earned, worth }, width);
    }
  }

  function extend(line: Line): void {
    const { held, next } = line;
    // With the queue used up, the held piece can still be played, for one that is not yet known.
    const name = queue[next];
    const on = boardAfter(movement, line, weights);
    if (name !== undefined) branch(line, on, name, held, next + 1);
    if (position.hold === 'never' || (position.hold === 'next' && depth === 0)) return;
    if (held !== null && held !== name) branch(line, on, held, name ?? null, next + 1);
    else if (held === null && next + 1 < queue.length) {
      branch(line, on, queue[next + 1]!, name!, next + 2);
    }
  }

  let lines: Line[] = [
    { first: 0, board, placement: null, held: position.held, next: 0, earned: 0, worth: 0 },
  ];
  for (; depth < plies && lines.length > 0; depth++, lines = beam) {
    beam = [];
    lines.forEach(extend);
    for (const { first, worth } of beam) {
      const move = moves[first]!;
      if (move.depth < depth) Object.assign(move, { depth, worth });
    }
  }
  return moves.sort((a, b) => b.depth - a.depth || b.worth - a.worth || a.order - b.order);
}

/** Puts a line in its place, best first. One of equal worth is the same stack by another order. */
function admit(beam: Line[], line: Line, width: number): void {
  let at = beam.length;
  while (at > 0 && beam[at - 1]!.worth < line.worth) at--;
  if (at > 0 && beam[at - 1]!.worth === line.worth && beam[at - 1]!.held === line.held) return;
  if (beam.length < width) beam.push(line);
  for (let last = beam.length - 1; last > at; last--) beam[last] = beam[last - 1]!;
  beam[at] = line;
}

/** The search reads masks alone, so its boards have no names. */
function boardAfter(movement: Movement, { board, placement }: Line, weights: Weights): Board {
  if (placement === null) return board;
  const { masks } = pieceNamed(movement, placement.name).shapes[placement.facing]!;
  const { stack, height } = tryOut(board, masks, placement.x, placement.y, weights);
  const filled: number[] = [];
  for (let y = 0; y < height; y++) filled.push(stack[y]!);
  return { cols: board.cols, rows: board.rows, hiddenRows: board.hiddenRows, filled, names: [] };
}
