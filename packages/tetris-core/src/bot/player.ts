import { createRandom, randomFraction, randomInt, type Bot, type Random } from '@arcade/loop';
import { checkNames } from '@arcade/loop/options';
import type { TetrisBoards } from '../game.ts';
import { Key } from '../keys.ts';
import { copySteered, createRouter, rehearse, type Stroke } from '../route.ts';
import type { TetrisRules } from '../rules.ts';
import type { Pose } from '../shape.ts';
import { isFalling, type TetrisState } from '../state.ts';
import type { Steered } from '../steer.ts';
import { preview } from '../view.ts';
import { bcts, type Weights } from './features.ts';
import { search, type Advice, type Position, type BotStyle, type Thinking } from './search.ts';

/** How well a bot plays. */
export type Strength = 'easy' | 'normal' | 'hard';

/** How a bot thinks. */
export interface SearchOptions {
  /** `hard` unless given. It sets `nodes`, and how often the bot takes a move that is not its best. */
  strength?: Strength;
  /** The most placements judged for a move, up to 1,000,000. With 0 it looks at one piece. */
  nodes?: number;
  /** `survive` unless given. */
  style?: BotStyle;
  /** {@link bcts} unless given. */
  weights?: Weights;
}

/** How a bot thinks and plays. */
export interface BotOptions extends SearchOptions {
  /**
   * `full` (the default) is a key a tick, `human` is six a second, and a number is the ticks from
   * one key to the next, up to 600. A slow bot hurries where gravity would spoil its move.
   */
  pace?: 'full' | 'human' | number;
}

/** A bot's memory, as plain JSON. */
export interface BotMemory {
  /** The inputs to come, last first, in threes: the ticks, the input, and what it expects to see. */
  plan: number[];
  random: Random;
}

const STRENGTHS = {
  easy: { nodes: 0, slips: 0.15 },
  normal: { nodes: 200, slips: 0.04 },
  hard: { nodes: 800, slips: 0 },
};
const OPTIONS: readonly (keyof BotOptions)[] = ['pace', 'strength', 'nodes', 'style', 'weights'];
const PACES = { full: 1, human: 10 };
/** A slip takes one of this many next-best moves. */
const SLIP_RANGE = 3;
const ANYTHING = -1;

/** A bot that plays any seat of a game through ordinary inputs, under any rules and settings. */
export function createBot<State>(
  game: TetrisBoards<State>,
  options: BotOptions = {},
): Bot<State, BotMemory> {
  checkNames(options, OPTIONS, 'bot option');
  const { pace = 'full' } = options;
  const thinking = thinkingOf(options);
  const period = typeof pace === 'number' ? pace : PACES[pace];
  if (!Number.isInteger(period) || period < 1 || period > 600) {
    throw new RangeError(`The pace must be "full", "human" or 1 to 600 ticks, not ${pace}.`);
  }
  const rules = { rules: game.rules, movement: game.movement };

  function think(state: TetrisState, random: Random): Stroke[] {
    const moves = search(game.movement, positionOf(game, state), thinking);
    if (thinking.slips > 0 && randomFraction(random) < thinking.slips) {
      moves.unshift(...moves.splice(1 + randomInt(random, SLIP_RANGE), 1));
    }
    return firstPlayable(rules, state, moves, period - 1);
  }

  return {
    init: (seed) => ({ plan: [], random: createRandom(seed, 'tetris bot') }),
    input(whole, memory, player) {
      const state = game.playerState(whole, player);
      if (!isFalling(state)) return 0;
      const expected = memory.plan.at(-1);
      if (expected !== ANYTHING && expected !== sight(state)) {
        memory.plan = planOf(rules, state, think(state, memory.random));
      }
      const { plan } = memory;
      const input = plan[plan.length - 2]!;
      plan[plan.length - 1] = ANYTHING;
      if (--plan[plan.length - 3]! === 0) plan.length -= 3;
      return input;
    },
  };
}

/** The move that the bot would make for the piece in play, or `null` with none. */
export function hint(
  game: TetrisRules,
  state: TetrisState,
  options: SearchOptions = {},
): Advice | null {
  checkNames(options, OPTIONS, 'bot option');
  if (!isFalling(state)) return null;
  const [best] = search(game.movement, positionOf(game, state), thinkingOf(options));
  return best ? { hold: best.hold, placement: best.placement } : null;
}

/**
 * The inputs, one a tick from now on, that lock the piece in play at a placement, under the game's
 * gravity and lock delay and the player's settings. It is `null` if none were found in time.
 */
export function inputsTo(game: TetrisRules, state: TetrisState, placement: Pose): number[] | null {
  if (!isFalling(state) || placement.name !== state.piece.name) return null;
  const route = createRouter(game, copySteered(state), { gap: 0, holds: true })(placement);
  const inputs = route?.strokes.flatMap(({ key, idle, ticks }) =>
    Array.from({ length: idle + ticks }, (_, tick) => (tick < idle ? 0 : key)),
  );
  return inputs ?? null;
}

export function thinkingOf(options: SearchOptions): Thinking & { slips: number } {
  const { strength = 'hard', style = 'survive', weights = bcts } = options;
  if (style !== 'survive' && style !== 'attack') {
    throw new RangeError(`The style must be "survive" or "attack", not ${String(style)}.`);
  }
  if (!Object.hasOwn(STRENGTHS, strength)) {
    throw new RangeError(`The strength must be "easy", "normal" or "hard", not ${strength}.`);
  }
  const { nodes = STRENGTHS[strength].nodes } = options;
  if (!Number.isInteger(nodes) || nodes < 0 || nodes > 1_000_000) {
    throw new RangeError(`The nodes must be a whole number from 0 to 1000000, not ${nodes}.`);
  }
  for (const feature of Object.keys(bcts) as (keyof Weights)[]) {
    if (Number.isFinite(weights[feature])) continue;
    throw new RangeError(
      `The weight "${feature}" must be a finite number. Give 0 to leave it out.`,
    );
  }
  return { nodes, style, weights, slips: STRENGTHS[strength].slips };
}

function positionOf({ rules }: TetrisRules, state: TetrisState): Position {
  const { board, piece, held, holdUsed } = state;
  const hold = !rules.hold ? 'never' : holdUsed ? 'next' : 'now';
  return { board, queue: [piece.name, ...preview(state)], pose: piece, held, hold };
}

/** The keys of the best move that the piece can still make: at the bot's pace, or else at full. */
function firstPlayable(
  game: TetrisRules,
  state: TetrisState,
  moves: Advice[],
  gap: number,
): Stroke[] {
  const start = copySteered(state);
  const paced = createRouter(game, start, { gap, holds: true });
  let hurried = gap === 0 ? paced : undefined;
  for (const { hold, placement } of moves) {
    if (hold) {
      const isUrgent = state.gravity.gain * gap >= state.gravity.perRow;
      const idle = Math.max(isUrgent ? 0 : gap, state.handling.held & Key.hold ? 1 : 0);
      return [{ key: Key.hold, idle, ticks: 1 }];
    }
    const route =
      paced(placement) ??
      (hurried ??= createRouter(game, start, { gap: 0, holds: true }))(placement);
    if (route) return route.strokes;
  }
  return [{ key: 0, idle: 1, ticks: 0 }];
}

/** Rehearses the strokes, to know what each should find. Garbage or a hook may change that. */
function planOf(game: TetrisRules, state: TetrisState, strokes: readonly Stroke[]): number[] {
  const rehearsed = copySteered(state);
  const plan: number[] = [];
  function add(input: number, ticks: number): void {
    if (ticks > 0) plan.push(sight(rehearsed), input, ticks);
    for (let tick = 0; tick < ticks; tick++) rehearse(game, rehearsed, input);
  }
  for (const { key, idle, ticks } of strokes) {
    add(0, idle);
    add(key, ticks);
  }
  return plan.reverse();
}

/** A digest of the piece and the stack, never negative. */
function sight({ piece, board }: Steered): number {
  let digest = (piece.name.charCodeAt(0) << 14) | (piece.y << 7) | (piece.x << 2) | piece.facing;
  for (const row of board.filled) digest = Math.imul(digest, 0x01000193) ^ row;
  return digest & 0x3fffffff;
}
