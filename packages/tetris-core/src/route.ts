import type { Spin } from './events.ts';
import { Key, readKeys } from './keys.ts';
import { pieceNamed } from './movement.ts';
import type { TetrisRules } from './rules.ts';
import { spinOf } from './scoring.ts';
import { fits, landingRow, type Pose } from './shape.ts';
import { fall, steer, type Steered } from './steer.ts';

/** One key on the way to a placement: `idle` ticks of nothing, then `key` for `ticks`. */
export interface Stroke {
  key: number;
  idle: number;
  ticks: number;
}

/** The strokes that lock a piece somewhere, and the spin with which they do. */
export interface Route {
  strokes: Stroke[];
  spin: Spin;
}

/** How the keys are played. */
export interface Fingering {
  /** The ticks of nothing before each key. Between two presses of one key there is one at least. */
  gap: number;
  /** Whether the soft drop may be held, and not only tapped. */
  holds: boolean;
}

interface Step extends Stroke {
  before: Step | null;
  after: Steered;
  locked: boolean;
}

const AIR_KEYS = [Key.cw, Key.ccw, Key.halfTurn, Key.left, Key.right];
const SPIN_RANK = { none: 0, mini: 1, full: 2 };
/** The longest that a soft drop is held in one stroke, in ticks. */
const LONGEST_HOLD = 240;

/**
 * Finds keys by playing them, breadth first, on copies of the piece under the game's own rules, so
 * gravity, lock delay and the player's settings all count. It searches only as far as it is asked
 * to, without the soft drop at first, and goes on from there for the next target.
 */
export function createRouter(
  game: TetrisRules,
  start: Steered,
  { gap, holds }: Fingering,
): (target: Pose) => Route | null {
  const { board } = start;
  const kind = pieceNamed(game.movement, start.piece.name);
  const steps: Step[] = [];
  const seen = new Set<number>();
  const landings = new Map<number, { step: Step; spin: Spin }>();
  let steered = 0;
  let lowered = 0;

  function visit(step: Step): void {
    const { piece } = step.after;
    const y = landingRow(board, kind.shapes[piece.facing]!, piece.x, piece.y);
    const spin =
      game.rules.tSpins && y === piece.y ? spinOf(board, kind, piece, piece.turned) : 'none';
    const landing = poseKey(piece.facing % kind.period, piece.x, y);
    const known = landings.get(landing);
    if (!known || SPIN_RANK[spin] > SPIN_RANK[known.spin]) landings.set(landing, { step, spin });
    const pose = poseKey(piece.facing, piece.x, piece.y);
    if (step.locked || seen.has(pose)) return;
    seen.add(pose);
    steps.push(step);
  }

  /** Tries the next keys, and says whether any were left to try. */
  function explore(): boolean {
    if (steered < steps.length) {
      const step = steps[steered++]!;
      for (const key of AIR_KEYS) visit(press(game, step, key, gap, 1));
    } else if (lowered < steps.length) {
      const step = steps[lowered++]!;
      if (isResting(game, step.after)) return true;
      if (holds) visit(press(game, step, Key.softDrop, gap, LONGEST_HOLD));
      visit(press(game, step, Key.softDrop, gap, 1));
    } else return false;
    return true;
  }

  visit({ key: 0, idle: 0, ticks: 0, before: null, after: start, locked: false });
  return (target) => {
    const wanted = poseKey(target.facing % kind.period, target.x, target.y);
    const best = game.rules.tSpins ? spinOf(board, kind, target, 1) : 'none';
    const isFound = (): boolean => {
      const landing = landings.get(wanted);
      return landing !== undefined && SPIN_RANK[landing.spin] >= SPIN_RANK[best];
    };
    while (!isFound() && explore());
    const landing = landings.get(wanted);
    return landing ? { strokes: strokesTo(game, landing.step, gap), spin: landing.spin } : null;
  };
}

function poseKey(facing: number, x: number, y: number): number {
  return (y << 7) | (x << 2) | facing;
}

function isResting({ movement }: TetrisRules, { board, piece }: Steered): boolean {
  return !fits(board, pieceNamed(movement, piece.name).shapes[piece.facing]!, piece.x, piece.y - 1);
}

/** Field by field: a spread gives objects another hidden class, which slows every game's ticks. */
export function copySteered({ board, piece, gravity, handling }: Steered): Steered {
  const { name, facing, x, y, rested, resets, lowest, turned, guard } = piece;
  const { gain, perRow, progress, fixed } = gravity;
  const { das, arr, softDropFactor, held, leftFor, rightFor, sunk } = handling;
  return {
    board,
    piece: { name, facing, x, y, rested, resets, lowest, turned, guard },
    gravity: { gain, perRow, progress, fixed },
    handling: { das, arr, softDropFactor, held, leftFor, rightFor, sunk },
    score: 0,
  };
}

/** Plays one tick for the piece alone, and says whether it locked. */
export function rehearse(game: TetrisRules, state: Steered, input: number): boolean {
  const pressed = readKeys(state.handling, input);
  return (input !== 0 && steer(game, state, pressed)) || fall(game, state);
}

/** Waits, then holds a key for `most` ticks or until the piece rests. A lock cuts it short. */
function press(game: TetrisRules, before: Step, key: number, gap: number, most: number): Step {
  const after = copySteered(before.after);
  const step = { key, idle: 0, ticks: 0, before, after, locked: false };
  const pause = Math.max(gap, after.handling.held & key ? 1 : 0);
  while (!step.locked && (step.idle < pause || (key === Key.hardDrop && after.piece.guard > 0))) {
    step.idle++;
    step.locked = rehearse(game, after, 0);
  }
  while (!step.locked && step.ticks < most && (step.ticks === 0 || !isResting(game, after))) {
    step.ticks++;
    step.locked = rehearse(game, after, key);
  }
  return step;
}

function strokesTo(game: TetrisRules, last: Step, gap: number): Stroke[] {
  const strokes: Stroke[] = [];
  let step = last.locked ? last : press(game, last, Key.hardDrop, gap, 1);
  for (; step.before !== null; step = step.before) {
    strokes.push({ key: step.key, idle: step.idle, ticks: step.ticks });
  }
  return strokes.reverse();
}
