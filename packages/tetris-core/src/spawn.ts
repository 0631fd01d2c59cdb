import type { Emit } from '@arcade/loop';
import { deal } from './dealer.ts';
import type { TetrisEvent } from './events.ts';
import type { Setup } from './hooks.ts';
import { Key, quartersOf } from './keys.ts';
import { pieceNamed, spawnColumn, spawnRow } from './movement.ts';
import type { TetrisRules } from './rules.ts';
import { fits } from './shape.ts';
import { finish, type TetrisState } from './state.ts';
import { descend, turn } from './steer.ts';

/** Brings the next piece into play. `early` has the keys that came while there was none. */
export function spawnNext(
  game: Setup,
  state: TetrisState,
  early: number,
  emit?: Emit<TetrisEvent>,
): void {
  const { rules } = game;
  state.holdUsed = false;
  let name = takeNext(game, state, emit);
  if (early & Key.hold && rules.hold && rules.holdAtSpawn) name = swapHeld(game, state, name, emit);
  enter(game, state, name, rules.turnAtSpawn ? quartersOf(early) : 0, emit);
}

/** Swaps the piece in play for the held one, once a piece. */
export function hold(game: Setup, state: TetrisState, emit?: Emit<TetrisEvent>): void {
  if (!game.rules.hold || state.holdUsed) return;
  enter(game, state, swapHeld(game, state, state.piece.name, emit), 0, emit);
}

function takeNext(game: Setup, state: TetrisState, emit?: Emit<TetrisEvent>): string {
  // Hooks run before the piece is there, and the operations that they call must see that.
  state.wait = 1;
  const name = state.queue.shift()!;
  deal(game, state, emit);
  return game.hooks.beforeSpawn?.({ game, state, emit }, name) ?? name;
}

function swapHeld(game: Setup, state: TetrisState, name: string, emit?: Emit<TetrisEvent>): string {
  const { held } = state;
  state.held = name;
  state.holdUsed = true;
  emit?.({ type: 'hold', name });
  return held ?? takeNext(game, state, emit);
}

/** Puts a piece at the spawn. If it does not fit there, even after an early turn, the game is lost. */
export function enter(
  { rules, movement }: TetrisRules,
  state: TetrisState,
  name: string,
  quarters: number,
  emit?: Emit<TetrisEvent>,
): void {
  const { board, piece, gravity } = state;
  const kind = pieceNamed(movement, name);
  state.wait = 0;
  piece.name = name;
  piece.facing = 0;
  piece.x = spawnColumn(movement, board, kind);
  piece.y = spawnRow(movement, board, kind);
  if (quarters !== 0) turn(board, piece, kind, quarters, emit);
  piece.lowest = piece.y;
  piece.rested = piece.resets = piece.turned = 0;

  const shape = kind.shapes[piece.facing]!;
  if (!fits(board, shape, piece.x, piece.y)) return finish(state, 'lost', 'blockOut');
  // The classic timer runs on through a spawn. The others start anew, with their whole rows at once.
  let rows = movement.spawn === 'above' ? 1 : 0;
  if (rules.gravity !== 'classic') {
    gravity.progress = 0;
    rows = Math.max(rows, (gravity.gain / gravity.perRow) | 0);
  }
  if (rows > 0) descend(board, piece, shape, rows);
  emit?.({ type: 'spawn', name });
}
