import type { Emit } from '@arcade/loop';
import { fullRows, overflows, paint, removeRows } from './board.ts';
import type { Lock, Spin, TetrisEvent } from './events.ts';
import { admitGarbage, attack } from './garbage.ts';
import { followLevel } from './gravity.ts';
import type { Setup } from './hooks.ts';
import { pieceNamed } from './movement.ts';
import type { TetrisOptions } from './options.ts';
import type { Placement } from './piece.ts';
import { placementAt } from './resting.ts';
import { attackFor, isDifficult, pointsFor, spinOf } from './scoring.ts';
import { spawnNext } from './spawn.ts';
import { finish, type TetrisState } from './state.ts';

/** Fixes the piece in play to the board, settles all that follows, and brings on the next. */
export function lockPiece(game: Setup, state: TetrisState, emit?: Emit<TetrisEvent>): void {
  const { rules, hooks } = game;
  const { board, piece } = state;
  const kind = pieceNamed(game.movement, piece.name);
  const placement = placementAt(kind, piece.facing, piece.x, piece.y);
  const spin = rules.tSpins ? spinOf(board, kind, piece, piece.turned) : 'none';
  const { masks } = kind.shapes[piece.facing]!;
  for (let row = 0; row < masks.length; row++) {
    if (masks[row] !== 0) paint(board, piece.y + row, masks[row]! << piece.x, piece.name);
  }
  state.pieces++;
  // From here on no piece is in play, which the operations that hooks call must see.
  state.wait = 1;
  hooks.beforeClear?.({ game, state, emit }, placement);

  const lock = clearAndScore(rules, state, placement, spin);
  const cleared = lock.rows.length > 0;
  emit?.({ type: 'lock', ...lock });
  if (cleared) emit?.({ type: 'clear', ...lock });
  attack(state, lock.attack, emit);
  hooks.afterLock?.({ game, state, emit }, lock);
  countLines(rules, state, emit);

  if (rules.lockOut && placement.y >= board.rows) finish(state, 'lost', 'lockOut');
  if (overflows(board)) finish(state, 'lost', 'overflow');
  if (!cleared && state.outcome === null) admitGarbage(rules, state, emit);
  if (state.outcome !== null) return;
  state.wait = rules.entryDelay + (cleared ? rules.clearDelay : 0);
  if (state.wait === 0) spawnNext(game, state, 0, emit);
}

function clearAndScore(
  rules: TetrisOptions,
  state: TetrisState,
  { name, cells }: Placement,
  spin: Spin,
): Lock {
  const { board } = state;
  const rows = fullRows(board);
  const lines = rows.length;
  const difficult = rules.backToBack && isDifficult(lines, spin);
  const backToBack = difficult && state.backToBack;
  if (lines > 0) {
    if (rules.clearDelay > 0) state.clearing = rows.map((y) => ({ y, names: board.names[y]! }));
    removeRows(board, rows);
    state.backToBack = difficult;
    state.rewardDue = lines >= 4 && rules.reward !== '';
  }
  const combo = lines > 0 && rules.combos ? state.combo + 1 : -1;
  const perfectClear = lines > 0 && rules.perfectClears && board.filled.length === 0;
  const lock = { name, cells, rows, spin, combo, backToBack, perfectClear, points: 0, attack: 0 };
  // The level from before the clear: the line that levels up is paid at the old rate.
  lock.points = pointsFor(rules, lines, lock) * state.level;
  lock.attack = attackFor(rules, lines, lock);
  state.score += lock.points;
  state.lines += lines;
  state.combo = combo;
  return lock;
}

/** Brings the level and the goal up to date with `state.lines`, which a hook may have raised. */
export function countLines(
  rules: TetrisOptions,
  state: TetrisState,
  emit?: Emit<TetrisEvent>,
): void {
  const { linesPerLevel, lineGoal } = rules;
  if (lineGoal > 0 && state.lines >= lineGoal) return finish(state, 'won', 'lineGoal');
  if (linesPerLevel === 0 || state.lines < state.level * linesPerLevel) return;
  state.level = 1 + Math.floor(state.lines / linesPerLevel);
  followLevel(state.gravity, rules, state.level);
  emit?.({ type: 'level', level: state.level });
}
