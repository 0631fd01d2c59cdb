import { isBlocked, type Board } from './board.ts';
import type { Lock, Spin } from './events.ts';
import type { TetrisOptions } from './options.ts';
import type { Piece } from './piece.ts';
import type { Pose } from './shape.ts';

/** What decides a lock's points and its attack. */
export type Feat = Pick<Lock, 'spin' | 'combo' | 'backToBack' | 'perfectClear'>;

/** The three-corner rule, before rows clear. `turned` is as a falling piece counts it. */
export function spinOf(board: Board, kind: Piece, pose: Pose, turned: number): Spin {
  const shape = kind.shapes[pose.facing]!;
  if (turned === 0 || kind.name !== 'T' || kind.box !== 3 || shape.cells.length !== 4)
    return 'none';
  const x = pose.x - shape.left;
  const y = pose.y - shape.bottom;
  // Clockwise from the top left, so that a facing's front corners are its own and the next.
  const corners = [
    isBlocked(board, x, y + 2),
    isBlocked(board, x + 2, y + 2),
    isBlocked(board, x + 2, y),
    isBlocked(board, x, y),
  ];
  if (corners.filter(Boolean).length < 3) return 'none';
  return turned === 2 || (corners[pose.facing] && corners[(pose.facing + 1) & 3]) ? 'full' : 'mini';
}

/** Whether a clear keeps a back-to-back chain alive. */
export function isDifficult(lines: number, spin: Spin): boolean {
  return lines >= 4 || (lines > 0 && spin !== 'none');
}

/** A lock's points at level 1. */
export function pointsFor(rules: TetrisOptions, lines: number, feat: Feat): number {
  let points = byLines(lines, feat.spin, rules.lineScores, rules.miniScores, rules.spinScores);
  if (feat.backToBack) points = Math.floor(points * rules.backToBackFactor);
  if (feat.combo > 0) points += rules.comboScore * feat.combo;
  if (!feat.perfectClear) return points;
  const doubled = feat.backToBack && lines >= 4;
  return points + (doubled ? rules.perfectBackToBackScore : entry(rules.perfectScores, lines - 1));
}

/** The rows of garbage that a lock is worth. */
export function attackFor(rules: TetrisOptions, lines: number, feat: Feat): number {
  if (lines === 0) return 0;
  if (feat.perfectClear) return rules.perfectAttack;
  return (
    byLines(lines, feat.spin, rules.lineAttack, rules.miniAttack, rules.spinAttack) +
    (feat.backToBack ? rules.backToBackAttack : 0) +
    (feat.combo >= 0 ? entry(rules.comboAttack, feat.combo) : 0)
  );
}

type Table = readonly number[];

/** Tables of plain clears start at one line, and those of spins at none. */
function byLines(lines: number, spin: Spin, plain: Table, mini: Table, full: Table): number {
  if (spin === 'none') return lines === 0 ? 0 : entry(plain, lines - 1);
  return entry(spin === 'mini' ? mini : full, lines);
}

function entry(table: Table, at: number): number {
  return table[Math.min(at, table.length - 1)]!;
}
